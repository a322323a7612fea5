"""The move path of one seated connection.

The board here runs ahead of Redis by the moves that wait to be stored. Whenever Redis disagrees or does
not answer, it is thrown away and rebuilt from the log.
"""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from solrace.engine import IllegalMove, MalformedMove
from solrace.protocol import views
from solrace.protocol.incoming import MoveMessage
from solrace.race import seating
from solrace.race.board import MOST_MOVES, STILL_RACING, Board, Status
from solrace.race.errors import Refusal, require
from solrace.race.room import Room
from solrace.race.runs import Entry
from solrace.race.timeline import Timeline
from solrace.service.moves.committer import Committer
from solrace.service.moves.repeats import REPLAYED_MOVES_PER_MESSAGE, Repeats, Spend
from solrace.service.rooms.mirror import Mirror
from solrace.service.runtime import metrics
from solrace.service.transport.wire import Wire, encode
from solrace.store.entries import untimed
from solrace.store.link import RedisLink, Unavailable
from solrace.store.rooms import MoveBatch


class _Unstored(NamedTuple):
    message: MoveMessage
    home: int
    status: Status
    ack: bytes
    checked_at: float


class Racer:
    def __init__(
        self,
        wire: Wire,
        mirror: Mirror,
        player: str,
        holder: str,
        link: RedisLink,
        committer: Committer,
        repeats: Repeats,
        handle_again: Callable[[list[MoveMessage]], None],
    ) -> None:
        self.unstored: list[_Unstored] = []
        self.interrupted = False
        """A move has to be sent again, so those behind it are early rather than wrong."""
        self._wire = wire
        self._mirror = mirror
        self._player = player
        self._holder = holder
        self._link = link
        self._committer = committer
        self._repeats = repeats
        self._handle_again = handle_again
        self._board: Board | None = None
        self._race = 0
        """The race in which the board takes moves, or 0 if it takes none."""
        self._starts_at = 0
        self._in_flight = 0
        self._settled: asyncio.Future[None] | None = None

    def show_board(self) -> None:
        timeline = self._mirror.timeline
        assert timeline
        if self.unstored:  # from an earlier race, and about to be turned down
            self._wire.tell(views.board(timeline, self._player, timeline.board(self._player)))
        else:
            self._wire.tell(views.board(timeline, self._player, self._rebuild(timeline)))

    def take(self, message: MoveMessage) -> bool:
        """Queues a move that is plainly next and legal. Any other needs `answer`."""
        board = self._board
        if (
            board is None
            or message.race != self._race
            or message.seq != board.seq + 1
            or board.seq >= MOST_MOVES
        ):
            return False
        try:
            self._queue(board, message)
        except (IllegalMove, MalformedMove):
            return False
        return True

    async def answer(self, message: MoveMessage, spend: Spend) -> None:
        """Called with no move unstored."""
        mirror, player = self._mirror, self._player
        if (
            self._board is None
            or not mirror.timeline
            or mirror.timeline.number != message.race
            or self._log_lags()
        ):
            await mirror.change(lambda room: seating.reclaim(room, player, self._holder))
            self._board = None
        room, timeline = mirror.room, mirror.timeline
        if room and message.race < (timeline.number if timeline else room.race_number):
            await self._answer_past(room, message, spend)
            return
        if not (
            room and room.race and timeline and timeline.number == message.race and player in timeline.runs
        ):
            raise Refusal("not_allowed", "You are not in that race.")
        require(room.phase != "countdown", "The race has not started yet.")
        if self._board is None:
            spend(1 + len(timeline.runs[player].moves) / REPLAYED_MOVES_PER_MESSAGE)
        board, run = self._board or self._rebuild(timeline), timeline.runs[player]

        if message.seq <= board.seq:
            self._answer_again(timeline, board, message, spend)
            return
        require(room.under_way and self._link.now() < room.race.ends_at, "The race is over.")
        if self._link.now() < room.race.starts_at:  # Redis's clock has stepped back
            raise Unavailable
        require(run.active, "Your game in this race is over.")
        seat = room.seat(player)
        require(seat and seat.holder == self._holder, "This seat is being played somewhere else.")
        require(board.seq < MOST_MOVES, f"A race allows at most {MOST_MOVES} moves.")
        if message.seq > board.seq + 1:
            if self.interrupted:
                raise Refusal("unavailable", "An earlier move has to be sent again first.")
            self._refuse(
                timeline, board, message, Refusal("out_of_order", f"Move {board.seq + 1} comes next.")
            )
            return
        try:
            self._queue(board, message)
        except MalformedMove as why:
            raise Refusal("bad_message", str(why)) from None
        except IllegalMove as why:
            self.interrupted = False
            self._refuse(timeline, board, message, Refusal("illegal_move", str(why)))

    async def settled(self) -> None:
        while self.unstored:
            self._settled = self._settled or asyncio.Future()
            await asyncio.shield(self._settled)

    def share(self) -> MoveBatch | None:
        if not self.unstored:
            return None
        self._in_flight, player, first = len(self.unstored), self._player, self.unstored[0].message
        entries = [untimed(player, move.message.move, move.home, move.status) for move in self.unstored]
        ends_game = self.unstored[-1].status not in STILL_RACING
        return MoveBatch(self._mirror.id, first.race, player, self._holder, first.seq, ends_game, entries)

    def stored(self, log_length: int, now: int) -> None:
        moves, self.unstored = self.unstored[: self._in_flight], self.unstored[self._in_flight :]
        for place, (message, home, status, ack, checked_at) in enumerate(moves, log_length - len(moves) + 1):
            self._wire.write(ack)
            metrics.ACK_LATENCY.observe(monotonic() - checked_at)
            entry = Entry(self._player, message.move, home, status, now - self._starts_at)
            self._mirror.logged(message.race, place, entry)
        self._wake_waiters()

    def turned_down(self) -> None:
        self._handle_again(self._withdraw())

    def in_doubt(self) -> None:
        self.interrupted = True
        for message in self._withdraw():
            metrics.ERRORS.labels("unavailable").inc()
            self._wire.tell(views.error(Unavailable(), message.seq))

    def _queue(self, board: Board, message: MoveMessage) -> None:
        board.play(message.move)
        status = board.status()
        if status not in STILL_RACING:
            self._race = 0
        ack = encode(views.ack(message.move, board))
        self.unstored.append(_Unstored(message, board.position.home, status, ack, monotonic()))
        self.interrupted = False
        self._committer.enlist(self)

    def _withdraw(self) -> list[MoveMessage]:
        messages = [move.message for move in self.unstored]
        self.unstored, self._board = [], None
        self._wake_waiters()
        return messages

    def _wake_waiters(self) -> None:
        if self._settled:
            self._settled.set_result(None)
            self._settled = None

    def _log_lags(self) -> bool:
        timeline = self._mirror.timeline
        run = timeline.runs.get(self._player) if timeline else None
        return not (run and self._board and len(run.moves) == self._board.seq)

    def _rebuild(self, timeline: Timeline) -> Board:
        room = self._mirror.room
        assert room and room.race
        self._board = timeline.board(self._player)
        self._mirror.unpaid += self._board.seq
        self._race = timeline.number if timeline.runs[self._player].active else 0
        self._starts_at = room.race.starts_at
        return self._board

    def _answer_again(
        self, timeline: Timeline, board: Board | None, message: MoveMessage, spend: Spend
    ) -> None:
        moves = timeline.runs[self._player].moves
        if moves[message.seq - 1] == message.move:
            self._wire.tell(self._repeats.ack(timeline, message.seq, spend))
            return
        if board is None:
            spend(len(moves) / REPLAYED_MOVES_PER_MESSAGE)
            board = timeline.board(self._player)
        self._refuse(timeline, board, message, Refusal("out_of_order", "Another move has that number."))

    async def _answer_past(self, room: Room, message: MoveMessage, spend: Spend) -> None:
        timeline = await self._repeats.past_race(room, message.race, spend)
        run = timeline.runs.get(self._player) if timeline else None
        if not (timeline and run and message.seq <= len(run.moves)):
            raise Refusal("not_allowed", "That race is over.")
        self._answer_again(timeline, None, message, spend)

    def _refuse(self, timeline: Timeline, board: Board, message: MoveMessage, refusal: Refusal) -> None:
        metrics.ERRORS.labels(refusal.code).inc()
        self._wire.tell(views.error(refusal, message.seq))
        self._wire.tell(views.board(timeline, self._player, board))
