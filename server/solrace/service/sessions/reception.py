"""The ways into a room: `create`, `join`, `resume` and `watch`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from websockets.protocol import OPEN

from solrace.protocol.incoming import Create, Join, Resume, Watch
from solrace.race import disclosure, phases, seating
from solrace.race.errors import Refusal, no_such_room, require
from solrace.race.identifiers import fingerprint, is_room_id, new_secret
from solrace.race.room import Room
from solrace.race.settings import Settings
from solrace.race.text import clean_name
from solrace.service.moves.committer import Committer
from solrace.service.moves.mover import Mover
from solrace.service.moves.repeats import Repeats
from solrace.service.rooms.founding import Founder
from solrace.service.rooms.hub import Hubs
from solrace.service.sessions.charges import Charges
from solrace.service.sessions.registry import Registry
from solrace.service.sessions.visit import Visit
from solrace.service.transport import limits
from solrace.store.records import Records


class Reception:
    def __init__(
        self, hubs: Hubs, founder: Founder, records: Records, committer: Committer, charges: Charges
    ) -> None:
        self._hubs = hubs
        self._founder = founder
        self._records = records
        self._committer = committer
        self._charges = charges

    def register(self, registry: Registry) -> None:
        registry.on(Create, self.create)
        registry.on(Join, self.join)
        registry.on(Resume, self.resume)
        registry.on(Watch, self.watch)

    async def create(self, visit: Visit, message: Create) -> None:
        visit.require_no_seat()
        token, address = new_secret(), visit.wire.address
        room = self._founder.draft(message.settings or Settings())
        room = seating.join(room, clean_name(message.name), fingerprint(token), visit.holder)
        room = seating.own(room, fingerprint(token), visit.owner)
        await self._charges.rates.spend_shared(limits.ROOMS, address)
        if message.challenge is not None:
            record = await self._records.outline(await self._records.replay_of(message.challenge))
            if record is None:
                raise Refusal("no_such_room", "This challenge has expired, or its link is incomplete.")
            room = phases.take_up_challenge(room, record)
        for strength in message.bots:
            room = seating.add_bot(room, room.host, strength)
        if message.start:
            await self._charges.start_race(room, address)
            room = phases.ask_to_start(room, room.host, fingerprint(address))
        with self.undone_if_refused(visit, room.id, token):
            await self._founder.found(room)
            await self.sit(visit, room.id, token, lambda stored: stored)

    async def join(self, visit: Visit, message: Join) -> None:
        visit.require_no_seat()
        name, room_id = (
            clean_name(message.name),
            await self._charges.look_up(message.code, visit.wire.address),
        )
        # The same token on a second try, in case Redis stored the first and did not say so.
        token = visit.unsent_tokens.get(room_id) or new_secret()
        with self.undone_if_refused(visit, room_id, token):
            about = (name, fingerprint(token), visit.holder, visit.profile.id if visit.profile else None)
            await self.sit(visit, room_id, token, lambda room: seating.join(room, *about))

    async def resume(self, visit: Visit, message: Resume) -> None:
        if not (visit.hub and visit.tokens.get(visit.hub.mirror.id) == message.token):
            visit.require_no_seat()
        if not is_room_id(message.room):
            raise no_such_room()
        token_hash = fingerprint(message.token)
        await self.sit(
            visit, message.room, message.token, lambda room: seating.resume(room, token_hash, visit.holder)
        )

    async def watch(self, visit: Visit, message: Watch) -> None:
        visit.require_no_seat()
        room_id, address = message.room, visit.wire.address
        if not is_room_id(room_id):
            room_id = await self._charges.look_up(message.room, address)
        with self._charges.opening(room_id, address) as hub:
            disclosure.require_spectators(await hub.mirror.refresh())
            await hub.fanout.prepare_boards()
            if hub.mirror.room is None:  # it closed meanwhile
                raise no_such_room()
            visit.begin_watching(hub)

    async def sit(self, visit: Visit, room_id: str, token: str, take_seat: Callable[[Room], Room]) -> None:
        """Every way into a seat ends here. After `take_seat`, that token's seat must be this socket's."""
        wire = visit.wire

        def decide(room: Room) -> Room:
            # Whoever gave up waiting on this socket may have their seat on another by now.
            require(wire.state is OPEN, "This connection has closed.")
            seated = seating.own(take_seat(room), fingerprint(token), visit.owner)
            return phases.note_activity(room, seated, hub.mirror.now())

        with self._charges.opening(room_id, wire.address) as hub:
            room = await hub.mirror.change(decide)
            player = next(seat.id for seat in room.seats if seat.token_hash == fingerprint(token))
            pay = partial(self._charges.rates.spend, limits.REPLAYED_MOVES, wire.address)
            repeats = Repeats(player, self._records, pay)
            mover = Mover(wire, hub.mirror, player, visit.holder, self._committer, repeats, self._hubs.tasks)
            visit.sit_down(hub, room, player, token, mover)

    @contextmanager
    def undone_if_refused(self, visit: Visit, room_id: str, token: str) -> Iterator[None]:
        """Gives a new seat back if its token never reaches the client, because nobody could use it."""

        def give_back(room: Room) -> Room:
            seat = next((seat for seat in room.seats if seat.token_hash == fingerprint(token)), None)
            return (
                seating.leave(room, seat.id) if seat and visit.unsent_tokens.get(room_id) == token else room
            )

        try:
            yield
        except Refusal:
            visit.unsent_tokens[room_id] = token
            self._hubs.change_eventually(room_id, give_back)
            raise
