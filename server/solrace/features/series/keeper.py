"""Keeps rooms, and lists them for their members. A room itself says whose it is; the lists only find it."""

from contextlib import suppress
from typing import Literal

from solrace.features.series.messages import Keep, KeptRoom, LetGo, MyRooms, MyRoomsMessage, NewSeason
from solrace.race import clubs
from solrace.race.errors import Refusal, require
from solrace.race.events import ProfileRemoved, RaceResult
from solrace.race.room import Room
from solrace.race.text import clean_name
from solrace.service.rooms.hub import Hubs
from solrace.service.sessions.commands import Commands
from solrace.service.sessions.registry import Registry
from solrace.service.sessions.visit import Visit
from solrace.service.transport import limits
from solrace.service.transport.wire import encode
from solrace.store import keys
from solrace.store.events import Delivery
from solrace.store.link import Damaged, Unavailable
from solrace.store.profiles import Profiles

MOST_OWNED = 5
MOST_JOINED = 15
KEEPING = limits.Rate(
    20, 1 / 3600, "Too many rooms were kept from your address. Try again in an hour.", "keeping"
)
_BEING_KEPT_MS = 10_000
"""A room goes on its owner's list just before it is kept, so for this long it counts either way."""
_TABLES_IN_A_ROOM = 4

Role = Literal["owned", "joined"]


def list_key(profile: str, role: Role) -> str:
    return f"{keys.profile(profile)}:{role}"


class Keeper:
    def __init__(self, hubs: Hubs, commands: Commands, profiles: Profiles, rates: limits.Limits) -> None:
        self._hubs = hubs
        self._commands = commands
        self._profiles = profiles
        self._rates = rates
        self._link = profiles.link
        self._link.load_lua(__package__)

    def register(self, registry: Registry) -> None:
        registry.on(Keep, self._keep)
        registry.on(LetGo, self._let_go)
        registry.on(NewSeason, self._new_season)
        registry.on(MyRooms, self._my_rooms)
        registry.on_event(RaceResult, self._note_members)
        registry.on_event(ProfileRemoved, self._forget)
        registry.export("kept_rooms", self._kept_rooms)

    async def _keep(self, visit: Visit, keep: Keep) -> None:
        (hub, player), name = visit.require_seat(), clean_name(keep.name)
        profile, room = await self._profiles.current(visit.require_profile()), await hub.mirror.refresh()
        clubs.keep(room, player, profile.id, name)  # so that a refusal costs nothing
        if not room.club:
            await self._rooms_on(profile.id, "owned")
            await self._rates.spend_shared(KEEPING, visit.wire.address)
            listed = await self._list(profile.id, "owned", room.id)
            require(listed, f"You can keep at most {MOST_OWNED} rooms. Stop keeping one of the others first.")
        await self._commands.run(visit, keep, lambda room, player: clubs.keep(room, player, profile.id, name))

    async def _let_go(self, visit: Visit, command: LetGo) -> None:
        before = visit.require_seat()[0].mirror.room
        await self._commands.run(visit, command, clubs.let_go)
        if before and before.club:
            await self._link.command("ZREM", list_key(before.club.owner, "owned"), before.id)

    async def _new_season(self, visit: Visit, command: NewSeason) -> None:
        await self._commands.run(visit, command, clubs.new_season)

    async def _my_rooms(self, visit: Visit, _: MyRooms) -> None:
        self._rates.spend(limits.TABLES, visit.wire.address)
        rooms = await self._kept_rooms((await self._profiles.current(visit.require_profile())).id)
        self._rates.charge(limits.TABLES, visit.wire.address, _TABLES_IN_A_ROOM * len(rooms))
        visit.wire.write(encode(MyRoomsMessage(type="my_rooms", rooms=rooms)))

    async def _kept_rooms(self, profile: str) -> list[KeptRoom]:
        rooms = await self._rooms_on(profile, "owned") | await self._rooms_on(profile, "joined")
        return [
            KeptRoom(
                room=room.id,
                code=room.code,
                name=room.club.name,
                game=room.settings.game,
                owned=room.club.owner == profile,
                online=sum(seat.holder is not None for seat in room.seats),
            )
            for room in rooms.values()
            if room.club
        ]

    async def _rooms_on(self, profile: str, role: Role) -> dict[str, Room]:
        """The latest first. Any that no longer belongs on the list is taken off it."""
        key, rooms = list_key(profile, role), {}
        listed = await self._link.command("ZRANGE", key, 0, -1, "REV", "WITHSCORES")
        for room_id, listed_at in zip(listed[::2], listed[1::2], strict=True):
            with suppress(Damaged):
                room = await self._hubs.store.peek(room_id)
                if room and _belongs(room, profile, role):
                    rooms[room_id] = room
                elif float(listed_at) < self._link.now() - _BEING_KEPT_MS:
                    await self._link.command("ZREM", key, room_id)
        return rooms

    async def _list(self, profile: str, role: Role, room_id: str) -> bool:
        terms = (MOST_OWNED, 0) if role == "owned" else (MOST_JOINED, 1)
        touched = list_key(profile, role), keys.profile(profile)
        return bool(await self._link.lua("list_room", room_id, *terms, clubs.KEPT_MS, keys=touched))

    async def _note_members(self, result: RaceResult, _: Delivery) -> None:
        room = await self._hubs.store.peek(result.room) if result.kept_room else None
        if room and room.club:
            await self._list(room.club.owner, "owned", room.id)
            for profile in result.by_profile():
                await self._list(profile, "joined", room.id)

    async def _forget(self, removed: ProfileRemoved, _: Delivery) -> None:
        lists = list_key(removed.profile, "owned"), list_key(removed.profile, "joined")
        for key in lists:
            for room_id in await self._link.command("ZRANGE", key, 0, -1):
                with self._hubs.holding(room_id) as hub:
                    try:
                        await hub.mirror.change(lambda room: clubs.forget(room, removed.profile))
                    except Unavailable:
                        raise
                    except Refusal:  # it has closed, or is damaged
                        pass
        await self._link.command("DEL", *lists)


def _belongs(room: Room, profile: str, role: Role) -> bool:
    if room.club is None or profile in room.barred:
        return False
    return role == "joined" or room.club.owner == profile
