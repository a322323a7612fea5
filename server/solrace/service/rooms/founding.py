"""Makes a room. No socket is needed: seats can be reserved, and taken later with their tokens."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from solrace.race.identifiers import new_code, new_room_id
from solrace.race.kinds import RoomKind
from solrace.race.room import Room
from solrace.race.settings import Settings
from solrace.service.rooms.mirror import Mirror
from solrace.store.rooms import Change, RoomStore


class Dealing(Protocol):
    """Begins the countdown of a room that waits for a deal, once one can be had. The deals feature does."""

    async def deal_into(self, room: Room) -> Room: ...

    async def change_and_deal(self, mirror: Mirror, decide: Callable[[Room], Room]) -> Room: ...


class Founder:
    def __init__(self, store: RoomStore, dealer: Dealing) -> None:
        self._store = store
        self._dealer = dealer

    def draft(self, settings: Settings, kind: RoomKind = "friends") -> Room:
        """An empty room that is not stored yet. Fill it with the functions in `race/`."""
        return Room(new_room_id(), new_code(), settings, self._store.link.now(), kind=kind)

    async def found(self, room: Room) -> Room:
        room = await self._dealer.deal_into(room)
        while not await self._store.save(Change(room), 0):  # another room has that invite code
            room = replace(room, code=new_code())
        return room
