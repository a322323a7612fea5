"""A script of its own, so that its process holds nothing but websockets and uvloop."""

import sys
from contextlib import suppress

import uvloop
from websockets import ConnectionClosed
from websockets.asyncio.server import serve


async def echo(socket):
    with suppress(ConnectionClosed):
        async for message in socket:
            await socket.send(message)


async def main(host, port):
    async with serve(echo, host, int(port), compression=None) as server:
        print("listening", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
