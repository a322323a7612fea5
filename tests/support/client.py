"""A scripted player on a real websocket."""

import asyncio
import json
from contextlib import suppress
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.waiting import PATIENCE

_once_keys = count()


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        """Every message so far."""
        self.joined = self.room = None
        self.seq = 0
        self._unread = []
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, server, **options):
        return cls(await connect(getattr(server, "ws_url", server), proxy=None, max_size=None, **options))

    @property
    def id(self):
        return self.joined["player"]

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def expect(self, *kinds, where=lambda message: True, **fields):
        """Takes the oldest unread message that matches. An error that nobody expects fails the test."""
        try:
            async with asyncio.timeout(PATIENCE):
                while True:
                    for index, message in enumerate(self._unread):
                        if message["type"] in kinds and fields.items() <= message.items() and where(message):
                            return self._unread.pop(index)
                        assert message["type"] != "error", f"waiting for {kinds} {fields}, got {message}"
                    assert not self._reader.done(), (
                        f"closed with {self.socket.close_code}, waiting for {kinds}"
                    )
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise AssertionError(f"no {kinds} with {fields} among {self._unread[-6:]}") from None

    def forget(self):
        self._unread.clear()

    async def refused(self, code_, kind, **fields):
        await self.send(kind, **fields)
        return await self.expect("error", code=code_)

    async def command(self, kind, **fields):
        """Sends a seat's command, and returns once it has been applied."""
        once = str(next(_once_keys))
        await self.send(kind, once=once, **fields)
        await self.expect("done", once=once)

    async def enter(self, kind, **fields):
        """Sends `create`, `join` or `resume`."""
        await self.send(kind, **fields)
        await self.expect("joined")
        await self.expect("room")
        return self

    async def move(self, move):
        return (await self.play([move]))[0]

    async def play(self, moves):
        """Sends the moves without waiting, and returns their acks."""
        first = self.seq + 1
        for move in moves:
            self.seq += 1
            await self.send("move", race=self.room["race"], seq=self.seq, move=move)
        return [await self.expect("ack", seq=seq) for seq in range(first, self.seq + 1)]

    async def resign(self):
        await self.send("resign", race=self.room["race"])

    async def progress(self, player, **fields):
        def tells(message):
            return any({"id": player, **fields}.items() <= entry.items() for entry in message["players"])

        return await self.expect("progress", where=tells)

    async def round_trip(self):
        """Returns once the server has answered everything sent before."""
        await self.refused("bad_message", "nothing")

    async def closed(self):
        await asyncio.wait_for(asyncio.shield(self._reader), PATIENCE)
        return self.socket.close_code

    async def close(self):
        await self.socket.close()
        await self._reader

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                message = json.loads(frame)
                if message["type"] in ("joined", "room"):
                    setattr(self, message["type"], message)
                self.heard.append(message)
                self._unread.append(message)
                self._news.set()
        self._news.set()


class Clients:
    """Opens clients on one server or another, and closes them all at the end."""

    def __init__(self, server=None):
        self.server = server
        self._open = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for client in self._open:
            client.socket.transport.abort()
            await client.closed()

    async def connect(self, on=None, **options):
        self._open.append(await Client.connect(on or self.server, **options))
        return self._open[-1]

    async def create(self, name="Ann", on=None, **settings):
        return await (await self.connect(on)).enter(
            "create", name=name, settings={"difficulty": "any", **settings}
        )

    async def join(self, host, name="Bob", on=None):
        return await (await self.connect(on)).enter("join", code=host.joined["code"], name=name)

    async def resume(self, player, on=None):
        client = await self.connect(on)
        client.seq = player.seq
        return await client.enter("resume", room=player.joined["room"], token=player.joined["token"])

    async def watch(self, player, on=None):
        client = await self.connect(on)
        await client.send("watch", room=player.joined["room"])
        await client.expect("room")
        return client

    async def race(self, players=2, **settings):
        """A new room's racers, once each has a board."""
        host = await self.create(**settings)
        racers = [host] + [await self.join(host, f"Guest {number}") for number in range(1, players)]
        await start(*racers)
        return racers


class OneAddress(Clients):
    """Clients that share an address of their own, on a server that trusts 127.0.0.1 as a proxy."""

    _numbers = count(1)

    def __init__(self, server):
        super().__init__(server)
        self.address = f"192.0.2.{next(self._numbers)}"
        self.headers = {"X-Forwarded-For": self.address}

    async def connect(self, on=None, **options):
        return await super().connect(on, additional_headers=self.headers, **options)


async def start(host, *others):
    await host.send("start")
    for racer in (host, *others):
        racer.seq = 0
        await racer.expect("board", player=racer.id, race=host.room["race"], seq=0)
