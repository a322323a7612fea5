"""Connections that have said hello."""

import json

from tests.support.processes import fetch


async def greeted(clients, name="Ann", on=None, **fields):
    """A connection with a new profile, or with `key` an old one. `client.profile` is the answer."""
    client = await clients.connect(on)
    await client.send("hello", **(fields if "key" in fields else {"name": name, **fields}))
    client.profile = await client.expect("profile")
    return client


async def history(client):
    await client.send("history")
    return await client.expect("history")


def fetch_json(server, path):
    status, _, body = fetch(server.url + path)
    return json.loads(body) if status == 200 else status
