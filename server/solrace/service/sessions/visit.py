"""Where one connection is: in no room, watching one, or in a seat."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Literal

from websockets.frames import CloseCode
from websockets.protocol import OPEN

from solrace.protocol import incoming
from solrace.race import phases, seating
from solrace.race.errors import Refusal, no_such_room, require
from solrace.race.identifiers import fingerprint, is_room_id, new_code, new_room_id, new_secret, read_code
from solrace.race.room import Room
from solrace.race.settings import Settings
from solrace.race.text import clean_name
from solrace.service.app.parts import Parts
from solrace.service.moves.racer import Racer
from solrace.service.moves.repeats import Repeats
from solrace.service.rooms.fanout import SeatedClient
from solrace.service.rooms.hub import Hub
from solrace.service.runtime.tasks import until_stored
from solrace.service.sessions import commands
from solrace.service.transport import limits
from solrace.service.transport.wire import Wire
from solrace.store.rooms import Change

SEAT_TAKEN_OVER = 4001
_MOVES_OF_A_BOT = 200

_sockets = count(1)


class Visit:
    def __init__(
        self, wire: Wire, parts: Parts, handle_again: Callable[[list[incoming.MoveMessage]], None]
    ) -> None:
        self.holder = f"{parts.link.server}.{next(_sockets)}"
        self.racer: Racer | None = None
        """The seat's move path. It outlasts the seat, so that every move sent still gets its answer."""
        self._wire = wire
        self._parts = parts
        self._handle_again = handle_again
        self._hub: Hub | None = None
        self._sitter: SeatedClient | None = None
        self._leaving = False
        self._claims: dict[str, str] = {}
        """Each room where this socket was given a seat, and the token for it."""
        self._untold: dict[str, str] = {}
        """Likewise for a seat that Redis may have made, though the client was told otherwise."""

    @property
    def seated(self) -> bool:
        return self._sitter is not None

    async def create(self, message: incoming.Create) -> None:
        parts, token = self._parts, new_secret()
        self._require_no_seat()
        room = Room(new_room_id(), new_code(), message.settings or Settings(), parts.link.now())
        room = seating.join(room, clean_name(message.name), fingerprint(token), self.holder)
        parts.limits.spend(limits.ROOMS, self._wire.address)
        if message.challenge is not None:
            record = await parts.records.outline(await parts.records.replay_of(message.challenge))
            if record is None:
                raise Refusal("no_such_room", "This challenge has expired, or its link is incomplete.")
            room = phases.take_up_challenge(room, record)
        for strength in message.bots:
            room = seating.add_bot(room, room.host, strength)
        if message.start:
            await self._pay_for_race(room)
            room = phases.ask_to_start(room, room.host, fingerprint(self._wire.address))
            room = await parts.dealer.deal_into(room)
        with self._undone_if_refused(room.id, token):
            while not await parts.rooms.save(Change(room), 0):
                room = replace(room, code=new_code())
            await self._sit(room.id, token, lambda stored: stored)

    async def join(self, message: incoming.Join) -> None:
        self._require_no_seat()
        name, room_id = clean_name(message.name), await self._room_for(message.code)
        # The same token on a second try, in case Redis stored the first and did not say so.
        token = self._untold.get(room_id) or new_secret()
        with self._undone_if_refused(room_id, token):
            await self._sit(
                room_id, token, lambda room: seating.join(room, name, fingerprint(token), self.holder)
            )

    async def resume(self, message: incoming.Resume) -> None:
        if not (self._hub and self._claims.get(self._hub.mirror.id) == message.token):
            self._require_no_seat()
        if not is_room_id(message.room):
            raise no_such_room()
        token_hash = fingerprint(message.token)
        await self._sit(
            message.room, message.token, lambda room: seating.resume(room, token_hash, self.holder)
        )

    async def watch(self, message: incoming.Watch) -> None:
        self._require_no_seat()
        room_id = message.room if is_room_id(message.room) else await self._room_for(message.room)
        with self._opening(room_id) as hub:
            await hub.mirror.refresh()
            await hub.fanout.prepare_boards()
            if hub.mirror.room is None:  # it closed meanwhile
                raise no_such_room()
            self._enter(hub)
            hub.fanout.admit(self._wire)
            hub.count_audience()

    async def leave(self) -> None:
        require(self._hub, "You are not in a room.")
        if sitter := self._sitter:
            self._leaving = True
            await self._from_seat(lambda room: seating.leave(room, sitter.player), when_full=True)
        if self._hub:
            self._shown_out("left")

    async def command(self, command: incoming.SeatCommand) -> None:
        parts, sitter = self._parts, self._sitter
        if sitter is None:
            raise Refusal("not_allowed", "Take a seat in a room first.")
        if isinstance(command, incoming.Chat | incoming.React):
            assert self._hub
            parts.limits.spend(limits.REMARKS, f"{self._hub.mirror.id} {sitter.player}")
        elif isinstance(command, incoming.Start) and self._hub and self._hub.mirror.room:
            await self._pay_for_race(self._hub.mirror.room)
        await self._from_seat(
            lambda room: commands.apply(room, command, sitter.player, self._wire.address, parts.link.now())
        )
        if command.once:
            self._wire.tell({"type": "done", "once": command.once})

    def end(self) -> None:
        """The socket has closed. Its seat is held, and shows as offline."""
        for room_id in self._claims:
            self._parts.hubs.change_eventually(
                room_id, lambda room: seating.disconnect(room, self.holder, self._parts.link.now())
            )
        self._exit()

    def check_place(self, room: Room | None) -> None:
        if room is None:
            self._shown_out("closed")
        elif self._sitter and self._hub:
            player, mirror = self._sitter.player, self._hub.mirror
            seat = room.seat(player)
            if seat is None:
                self._shown_out("left" if self._leaving else "removed")
            elif seat.holder is None:
                self._parts.tasks.spawn(until_stored(lambda: mirror.change(self._reclaim)))
            elif seat.holder != self.holder:
                self._exit()
                self._wire.hang_up(SEAT_TAKEN_OVER, "This seat was opened somewhere else.")

    def start_over(self) -> None:
        self._exit()
        self._wire.tell({"type": "rolled_back"})
        self._wire.hang_up(CloseCode.SERVICE_RESTART, "Please reconnect.")

    def _reclaim(self, room: Room) -> Room:
        here = self._sitter and self._hub and self._hub.mirror.id == room.id
        return seating.reclaim(room, self._sitter.player, self.holder) if here and self._sitter else room

    def _require_no_seat(self) -> None:
        require(not self._sitter, "You already have a seat. Leave that room first.")

    async def _room_for(self, typed: str) -> str:
        rates, address, code = self._parts.limits, self._wire.address, read_code(typed)
        room_id = await self._parts.rooms.room_for(code) if code else None
        # Judged after the look-up, so that guesses sent together are counted one by one. Once the allowance
        # has gone, a right code gets the same answer as a wrong one.
        rates.check(limits.WRONG_CODES, address)
        if room_id is None:
            rates.spend(limits.WRONG_CODES, address)
            raise no_such_room()
        return room_id

    async def _pay_for_race(self, room: Room) -> None:
        address = self._wire.address
        if not await self._parts.rooms.may_store_more(fingerprint(address)):
            raise Refusal(
                "rate_limited", "Too many races were stored from your address. Try again in an hour."
            )
        moves = _MOVES_OF_A_BOT * sum(seat.racer.kind == "bot" for seat in room.seats)
        moves += room.challenge.moves if room.challenge else 0
        # Each of these moves is stored, read back and recorded.
        self._parts.limits.spend(limits.REPLAYED_MOVES, address, 3 * moves)

    @contextmanager
    def _opening(self, room_id: str) -> Iterator[Hub]:
        """Holds a room that this server may have to load first, at the expense of this address."""
        rates, address = self._parts.limits, self._wire.address
        rates.check(limits.REPLAYED_MOVES, address)
        with self._parts.hubs.holding(room_id) as hub:
            try:
                yield hub
            finally:
                rates.charge(limits.REPLAYED_MOVES, address, hub.mirror.unpaid)
                hub.mirror.unpaid = 0

    async def _sit(self, room_id: str, token: str, take_seat: Callable[[Room], Room]) -> None:
        def decide(room: Room) -> Room:
            # Whoever gave up waiting on this socket may have their seat on another by now.
            require(self._wire.state is OPEN, "This connection has closed.")
            return self._active(room, take_seat(room))

        parts = self._parts
        with self._opening(room_id) as hub:
            room = await hub.mirror.change(decide)
            self._claims[room_id] = token
            if self._untold.get(room_id) == token:
                del self._untold[room_id]
            player = next(seat.id for seat in room.seats if seat.token_hash == fingerprint(token))
            self._enter(hub)
            repeats = Repeats(
                player, parts.records, partial(parts.limits.spend, limits.REPLAYED_MOVES, self._wire.address)
            )
            self.racer = Racer(
                self._wire,
                hub.mirror,
                player,
                self.holder,
                parts.link,
                parts.committer,
                repeats,
                self._handle_again,
            )
            self._sitter = SeatedClient(self._wire, player, self.racer.show_board)
            self._wire.tell(
                {"type": "joined", "room": room.id, "code": room.code, "player": player, "token": token}
            )
            hub.fanout.seat(self._sitter)
            self.check_place(hub.mirror.room)

    async def _from_seat(self, act: Callable[[Room], Room], *, when_full: bool = False) -> None:
        hub, sitter = self._hub, self._sitter
        assert hub and sitter

        def decide(room: Room) -> Room:
            require(self._sitter is sitter, "You no longer have this seat.")
            return self._active(room, act(room))

        with self._parts.hubs.holding(hub.mirror.id):
            if when_full:
                await hub.mirror.change(decide, when_full=True)
            else:
                await self._parts.dealer.change_and_deal(hub.mirror, decide)

    def _active(self, before: Room, after: Room) -> Room:
        return after if after == before else replace(after, active_at=self._parts.link.now())

    @contextmanager
    def _undone_if_refused(self, room_id: str, token: str) -> Iterator[None]:
        """A new seat whose token never reaches the client could be used by nobody."""

        def give_back(room: Room) -> Room:
            seat = next((seat for seat in room.seats if seat.token_hash == fingerprint(token)), None)
            return seating.leave(room, seat.id) if seat and self._untold.get(room_id) == token else room

        try:
            yield
        except Refusal:
            self._untold[room_id] = token
            self._parts.hubs.change_eventually(room_id, give_back)
            raise

    def _enter(self, hub: Hub) -> None:
        self._exit()
        self._hub, self._leaving = self._parts.hubs.hold(hub.mirror.id), False
        hub.occupants.add(self)

    def _shown_out(self, reason: Literal["left", "removed", "closed"]) -> None:
        if self._hub:
            self._claims.pop(self._hub.mirror.id, None)
        self._exit()
        self._wire.tell({"type": "left", "reason": reason})

    def _exit(self) -> None:
        if hub := self._hub:
            hub.occupants.discard(self)
            if self._sitter:
                hub.fanout.seated.remove(self._sitter)
            else:
                hub.fanout.crowd.discard(self._wire)
                hub.count_audience()
            self._hub = self._sitter = None
            self._parts.hubs.release(hub)
