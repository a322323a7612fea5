import asyncio
from functools import partial

import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from solrace.service.transport.keepalive import Keepalive
from solrace.service.transport.limits import Limits
from solrace.service.transport.wire import Wire
from tests.support.client import Clients
from tests.support.processes import Server
from tests.support.tuned import solrace_with
from tests.support.waiting import eventually


@pytest.fixture
async def ends():
    """A real socket's two ends, and the pings that have been sent down it."""
    wires, pings = asyncio.Queue(), []

    class CountingWire(Wire):
        def write_ping(self):
            pings.append(self)
            super().write_ping()

    async def hold(wire):
        wires.put_nowait(wire)
        await wire.wait_closed()

    create = partial(CountingWire, limits=Limits(enabled=False), proxies=())
    async with serve(hold, "127.0.0.1", 0, create_connection=create, ping_interval=None) as server:
        port = server.sockets[0].getsockname()[1]
        client = await connect(f"ws://127.0.0.1:{port}/", ping_interval=None, proxy=None)
        yield client, await wires.get(), pings
        client.transport.abort()


async def rounds(wire, count):
    keepalive = Keepalive()
    keepalive.add(wire)
    for _ in range(count):
        await keepalive.make_round(seconds=0)


async def test_a_socket_that_talks_is_never_pinged(ends):
    client, wire, pings = ends
    for _ in range(6):
        await rounds(wire, 1)
        await client.send("{}")
        await eventually(lambda: wire.silent_rounds == 0)
    assert not pings


async def test_a_quiet_socket_is_kept_for_as_long_as_it_answers(ends):
    _, wire, pings = ends
    for _ in range(3):
        await rounds(wire, 2)
        await eventually(lambda: wire.silent_rounds == 0)
    assert len(pings) == 3
    assert not wire.transport.is_closing()


async def test_a_dead_socket_has_two_rounds_to_answer_and_is_then_dropped(ends):
    client, wire, pings = ends
    client.transport.pause_reading()
    await rounds(wire, 3)
    assert len(pings) == 1
    assert not wire.transport.is_closing()
    await rounds(wire, 1)
    assert wire.transport.is_closing()


async def test_the_server_shows_the_seat_of_a_dead_socket_as_offline(tmp_path):
    quick = (
        "from solrace.service.transport.keepalive import Keepalive; Keepalive.make_round.__defaults__ = (1,)"
    )
    with Server(tmp_path, program=solrace_with(quick)) as server:
        async with Clients(server) as clients:
            ann = await clients.create()
            bob = await clients.join(ann)
            bob.socket.transport.pause_reading()
            await ann.expect("room", where=lambda room: not room["players"][-1]["online"])
            assert ann.socket.close_code is None
