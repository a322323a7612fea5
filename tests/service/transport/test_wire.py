import asyncio
from functools import partial

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from solrace.service.transport.limits import Limits
from solrace.service.transport.wire import Wire


async def test_a_socket_that_fails_to_send_stops_no_other():
    wires = asyncio.Queue()

    async def hold(wire):
        wires.put_nowait(wire)
        await wire.wait_closed()

    create = partial(Wire, limits=Limits(enabled=False), proxies=())
    async with serve(hold, "127.0.0.1", 0, create_connection=create) as server:
        url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        async with connect(url, proxy=None) as unlucky, connect(url, proxy=None) as other:
            broken, sound = await wires.get(), await wires.get()
            broken.send_now = lambda: 1 / 0
            broken.tell({"type": "audience", "count": 0})
            for count in (1, 2):
                sound.tell({"type": "audience", "count": count})
                assert await other.recv() == f'{{"type":"audience","count":{count}}}'
            await unlucky.wait_closed()
