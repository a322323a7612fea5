"""The home page's list of races in progress."""

import asyncio
from contextlib import suppress

from solrace.protocol import views
from solrace.race.errors import Refusal
from solrace.service.rooms.hub import Hub, Hubs
from solrace.service.transport.crowd import Crowd
from solrace.service.transport.wire import Wire, encode

_MOST_LISTED = 20


class LiveList:
    """While anyone is looking, this server follows the newest listed races as it does its own rooms."""

    def __init__(self, hubs: Hubs) -> None:
        self._hubs = hubs
        self._browsers = Crowd()
        self._followed: list[Hub] = []
        self._frame = b""
        self._updating = asyncio.Lock()

    async def subscribe(self, wire: Wire) -> None:
        self._browsers.discard(wire)
        async with self._updating:
            if not self._browsers:
                await self._update()
            wire.write(self._frame)
            self._browsers.add(wire)

    def unsubscribe(self, wire: Wire) -> None:
        self._browsers.discard(wire)

    async def tick(self) -> None:
        async with self._updating:
            if self._browsers:
                await self._update()
            else:
                self._follow([])

    async def _update(self) -> None:
        self._follow(await self._hubs.store.newest_listed(_MOST_LISTED))
        races = []
        for hub in self._followed:
            mirror = hub.mirror
            if mirror.room is None:
                with suppress(Refusal):
                    await mirror.refresh()
            if mirror.room and mirror.room.is_live and mirror.timeline:
                races.append(views.live_race(mirror.room, mirror.timeline))
        frame = encode({"type": "live", "races": races})
        if frame != self._frame:
            self._frame = frame
            self._browsers.broadcast(frame)

    def _follow(self, rooms: list[str]) -> None:
        before, self._followed = self._followed, [self._hubs.hold(room) for room in rooms]
        for hub in before:
            self._hubs.release(hub)
