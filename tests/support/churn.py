"""Rooms that come and go, in every way that a room can."""

import asyncio

from tests.support.client import Clients, start


async def come_and_go(server, rooms, at_once=150):
    turns = asyncio.Semaphore(at_once)

    async def one_room(number):
        async with turns, Clients(server) as clients:
            ann = await clients.create()
            bob = await clients.join(ann)
            await clients.watch(ann)
            if number % 4 < 2:
                await start(ann, bob)
                for racer in (ann, bob):
                    await racer.play(["draw", "draw", "undo"])
                    await racer.resign()
                await ann.expect("room", phase="finished")
            if number % 2:  # the others are abandoned
                for player in (ann, bob):
                    await player.send("leave")
                    await player.expect("left")

    await asyncio.gather(*map(one_room, range(rooms)))
