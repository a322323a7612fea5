"""One visitor who asks for too much, in a process of its own so that it can't make the generator late.

It reads its orders as a line of JSON, begins at the next line, and prints its figures as JSON.
"""

import asyncio
import json
import os
from collections import Counter
from contextlib import asynccontextmanager, suppress
from time import perf_counter

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.frames import Opcode

from tests.bench.load.sockets import HOST, masked
from tests.support.client import Client

DEAL_SECONDS = 20
_ADDRESS, _BYSTANDER = "198.51.100.1", "198.51.100.2"
_TURNED_AWAY = ("rate_limited", "unavailable")


class Neighbour:
    def __init__(self, port, seconds, scale, room, replay, challenge):
        self.figures = Counter(served=0, refused=0)
        self._port, self._seconds, self._scale = port, seconds, scale
        self._room, self._replay, self._challenge = room, replay, challenge

    async def quiet(self):
        await asyncio.sleep(self._seconds)
        await self._wait_for_a_deal()

    async def pongs(self):
        async def flood():
            pongs = masked(Opcode.PONG, b"") * self._scaled(150_000)
            async with self._asking("pong", "ping", after=pongs, id=1):
                pass

        await self._again_and_again(flood, pause=1)

    async def bots(self):
        for _ in range(self._scaled(30)):
            await self._start_and_leave(bots=["expert"] * 15, settings={"seats": 16, "difficulty": "any"})
        await self._wait_for_a_deal()

    async def watch(self):
        async def look():
            async with self._asking("board", "watch", room=self._room) as served:
                assert not served or served.room["phase"] == "racing", "the long race is over"

        await self._again_and_again(look, pause=0.05)

    async def challenge(self):
        async def fetch():
            reader, writer = await asyncio.open_connection(HOST, self._port)
            head = f"Host: {HOST}\r\nX-Forwarded-For: {_ADDRESS}\r\n\r\n"
            writer.write(f"GET /challenge/{self._challenge}.json HTTP/1.1\r\n{head}".encode())
            status = (await reader.readline())[9:12]
            writer.close()
            assert status in (b"200", b"429", b"503", b""), status
            self.figures["served" if status == b"200" else "refused"] += 1

        await asyncio.gather(*(fetch() for _ in range(self._scaled(150))))

    async def analyse(self):
        async def ask(seq):
            question = {"replay": self._replay, "player": "p1", "question": "winnable", "seq": seq}
            async with self._asking("analysing", "analyse", id=1, **question):
                await asyncio.sleep(end - perf_counter())  # a server may drop work that nobody waits for

        end = perf_counter() + self._seconds
        await asyncio.gather(*map(ask, range(self._scaled(150))))

    async def ghosts(self):
        for _ in range(self._scaled(10)):
            await self._start_and_leave(challenge=self._challenge)

    def _scaled(self, count):
        return max(1, round(count * self._scale))

    async def _again_and_again(self, act, pause):
        end = perf_counter() + self._seconds
        while perf_counter() < end:
            await asyncio.gather(act(), asyncio.sleep(pause))

    async def _start_and_leave(self, **fields):
        async with self._asking("room", "create", name="Noisy", start=True, **fields) as served:
            if served:
                await served.send("leave")
                await served.expect("left", "error")

    async def _wait_for_a_deal(self):
        client, began = await self._connect(_BYSTANDER), perf_counter()
        await client.send("create", name="Ann", start=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(client.expect("room", phase="countdown"), DEAL_SECONDS)
        self.figures["deal_seconds"] = perf_counter() - began
        await client.close()

    @asynccontextmanager
    async def _asking(self, answer, kind, after=b"", **fields):
        """Asks on a new socket, and yields the client if it was served."""
        client = reply = None
        # It may be turned away at the door, dropped, or never answered.
        with suppress(InvalidHandshake, ConnectionClosed, AssertionError):
            client = await self._connect(_ADDRESS)
            client.socket.transport.write(after)
            await client.send(kind, **fields)
            reply = await client.expect(answer, "error")
        served = reply is not None and reply["type"] == answer
        assert served or not reply or reply["code"] in _TURNED_AWAY, f"asked wrongly: {reply}"
        self.figures["served" if served else "refused"] += 1
        yield client if served else None
        if client:
            client.socket.transport.abort()

    async def _connect(self, address):
        url, headers = f"ws://{HOST}:{self._port}/ws", {"X-Forwarded-For": address}
        return await Client.connect(url, additional_headers=headers, open_timeout=None)


async def _main():
    orders = json.loads(input())
    abuse = orders.pop("abuse")
    neighbour = Neighbour(**orders)
    print("ready", flush=True)
    input()
    await getattr(neighbour, abuse)()
    print(json.dumps(neighbour.figures))


if __name__ == "__main__":
    os.nice(5)  # a real one would have a machine of its own
    asyncio.run(_main())
