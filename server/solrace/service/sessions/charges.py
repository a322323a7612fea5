"""What getting into a room and starting a race cost the address that asks."""

from collections.abc import Iterator
from contextlib import contextmanager

from solrace.race.errors import Refusal, no_such_room
from solrace.race.identifiers import fingerprint, read_code
from solrace.race.room import Room
from solrace.service.rooms.hub import Hub, Hubs
from solrace.service.transport import limits

_MOVES_OF_A_BOT = 200


class Charges:
    def __init__(self, hubs: Hubs, rates: limits.Limits) -> None:
        self.rates = rates
        self._hubs = hubs

    async def look_up(self, typed_code: str, address: str) -> str:
        """The id of the room with that invite code. Only a wrong code costs anything."""
        code = read_code(typed_code)
        room_id = await self._hubs.store.room_for(code) if code else None
        # Judged after the look-up, so that guesses sent together are counted one by one. Once the allowance
        # has gone, a right code gets the same answer as a wrong one.
        await self.rates.spend_shared(limits.WRONG_CODES, address, int(room_id is None))
        if room_id is None:
            raise no_such_room()
        return room_id

    @contextmanager
    def opening(self, room_id: str, address: str) -> Iterator[Hub]:
        """Holds a room, and charges for any moves that this server has to load or replay for it."""
        self.rates.check(limits.REPLAYED_MOVES, address)
        with self._hubs.holding(room_id) as hub:
            try:
                yield hub
            finally:
                self.rates.charge(limits.REPLAYED_MOVES, address, hub.mirror.unpaid)
                hub.mirror.unpaid = 0

    async def require_room_for_records(self, address: str) -> None:
        if not await self._hubs.store.may_store_more(fingerprint(address)):
            raise Refusal(
                "rate_limited", "Too many races were stored from your address. Try again in an hour."
            )

    async def start_race(self, room: Room, address: str) -> None:
        await self.require_room_for_records(address)
        moves = _MOVES_OF_A_BOT * sum(seat.racer.kind == "bot" for seat in room.seats)
        moves += room.challenge.moves if room.challenge else 0
        # Each of these moves is stored, read back and recorded.
        self.rates.spend(limits.REPLAYED_MOVES, address, 3 * moves)
