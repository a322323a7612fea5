"""Tells the people in a room what they are entitled to know of it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from solrace.protocol import views
from solrace.protocol.outgoing import ShownMove
from solrace.race.gallery import Gallery
from solrace.race.room import Room
from solrace.race.timeline import Timeline
from solrace.service.crowd import Crowd
from solrace.service.mirror import Mirror
from solrace.service.wire import Wire, encode

TICK_SECONDS = 0.1
_CROWDED_TICK_SECONDS = 0.2
_CROWDED = 500
_LONGEST_MOVES_BYTES = 2**17


@dataclass(slots=True, eq=False)
class Sitter:
    wire: Wire
    player: str
    show_own_board: Callable[[], None]
    watching: bool = False


class Fanout:
    def __init__(self, mirror: Mirror) -> None:
        self.sitters: list[Sitter] = []
        self.crowd = Crowd()
        self._mirror = mirror
        self._room_frame = b""
        self._shown: Timeline | None = None
        """The race whose cards are on the table: none in a lobby or a countdown."""
        self._gallery: Gallery | None = None
        self._held: list[str] = []
        self._present = b""
        """The boards for an arriving spectator, good until the next tick."""
        self._tick: asyncio.TimerHandle | None = None
        self._next_tick = 0.0

    def seat(self, sitter: Sitter) -> None:
        room = self._room
        sitter.wire.write(self._room_frame)
        if self._shown:
            self._introduce(sitter, self._shown)
        sitter.wire.write(_audience(None, room) + _remarks(None, room))
        self.sitters.append(sitter)

    def admit(self, wire: Wire) -> None:
        if self._tick and len(self.crowd) <= _CROWDED:  # so that the boards are the very latest
            self._flush()
        race = self._for_crowd(self._shown) if self._shown else b""
        wire.write(self._room_frame + race + _audience(None, self._room))
        self.crowd.add(wire)

    def room_changed(self, before: Room | None) -> None:
        room, timeline = self._room, self._mirror.timeline
        if self._shown is timeline:
            if before and before.phase != room.phase:  # the last moves come before the standings
                self._flush()
        else:
            self._shown = self._gallery = None

        frame = encode(views.room(room))
        news = (frame if frame != self._room_frame else b"") + _audience(before, room)
        self._room_frame = frame
        self.crowd.broadcast(news)
        if news := news + _remarks(before, room):
            for sitter in self.sitters:
                sitter.wire.write(news)

        shown = timeline if room.phase in ("racing", "finished") else None
        if shown is not self._shown:
            self._shown, self._gallery, self._held, self._present = shown, None, [], b""
            if shown:
                shown.changed.clear()
                for sitter in self.sitters:
                    self._introduce(sitter, shown)
                if self.crowd:
                    self.crowd.broadcast(self._for_crowd(shown))
        self._let_watch()

    def log_grew(self) -> None:
        """News goes out at once after a quiet tick, and otherwise gathers until the next."""
        if self._tick is None and self._shown and (self._gallery or self._shown.changed):
            if (wait := self._next_tick - monotonic()) > 0:
                self._tick = asyncio.get_running_loop().call_later(wait, self._on_tick)
            else:
                self._on_tick()

    def close(self) -> None:
        if self._tick:
            self._tick.cancel()
        self._shown = self._tick = None

    @property
    def _room(self) -> Room:
        assert self._mirror.room
        return self._mirror.room

    def _on_tick(self) -> None:
        self._tick = None
        self._next_tick = monotonic() + (
            _CROWDED_TICK_SECONDS if len(self.crowd) > _CROWDED else TICK_SECONDS
        )
        self._flush()
        self._let_watch()

    def _flush(self) -> None:
        timeline = self._shown
        if timeline is None:
            return
        self._present = progress = b""
        if timeline.changed:
            progress = encode(views.progress(timeline, timeline.changed))
            timeline.changed.clear()
        if self._gallery and not (self.crowd or any(sitter.watching for sitter in self.sitters)):
            self._gallery = None
        if self._gallery is None:
            for sitter in self.sitters if progress else ():
                sitter.wire.write(progress)
            return

        moves = [views.shown_move(*step) for step in self._gallery.advance(over=not self._room.under_way)]
        held, self._held = self._held, self._gallery.held()
        tail = progress + (self._held_frame() if held != self._held else b"")
        for sitter in self.sitters:
            if frames := self._moves(moves, sitter.player) + tail if sitter.watching else progress:
                sitter.wire.write(frames)
        if self.crowd:
            self.crowd.broadcast(self._moves(moves, None) + tail)

    def _introduce(self, sitter: Sitter, timeline: Timeline) -> None:
        sitter.watching = False
        if sitter.player in timeline.runs:
            sitter.show_own_board()
        sitter.wire.write(encode(views.progress(timeline, timeline.runs)))
        self._let_watch_if_done(sitter, timeline)

    def _let_watch(self) -> None:
        if self._shown:
            for sitter in self.sitters:
                if not sitter.watching:
                    self._let_watch_if_done(sitter, self._shown)

    def _let_watch_if_done(self, sitter: Sitter, timeline: Timeline) -> None:
        run = timeline.runs.get(sitter.player)
        if run is None or not run.active or not self._room.under_way:
            sitter.watching = True
            sitter.wire.write(self._boards(timeline, sitter.player) + self._story(timeline))

    def _for_crowd(self, timeline: Timeline) -> bytes:
        if not self._present:
            progress = encode(views.progress(timeline, timeline.runs))
            self._present = self._boards(timeline, None) + progress + self._story(timeline)
        return self._present

    def _boards(self, timeline: Timeline, but: str | None) -> bytes:
        if self._gallery is None:
            self._gallery = Gallery(timeline, over=not self._room.under_way)
            self._held = self._gallery.held()
        boards = self._gallery.boards.items()
        return b"".join(
            encode(views.board(timeline, player, board)) for player, board in boards if player != but
        )

    def _story(self, timeline: Timeline) -> bytes:
        return encode(views.chart(timeline)) + (self._held_frame() if self._held else b"")

    def _held_frame(self) -> bytes:
        return encode({"type": "held", "players": self._held})

    def _moves(self, moves: list[ShownMove], but: str | None) -> bytes:
        assert self._shown
        moves = [move for move in moves if move["player"] != but]
        frame = encode({"type": "moves", "moves": moves}) if moves else b""
        return frame if len(frame) <= _LONGEST_MOVES_BYTES else self._boards(self._shown, but)


def _audience(before: Room | None, room: Room) -> bytes:
    count = room.spectators
    return (
        encode({"type": "audience", "count": count}) if count != (before.spectators if before else 0) else b""
    )


def _remarks(before: Room | None, room: Room) -> bytes:
    if before is None:
        return (
            encode({"type": "remarks", "remarks": [*room.remarks], "backlog": True}) if room.remarks else b""
        )
    seen = before.remarks[-1].id if before.remarks else 0
    new = [remark for remark in room.remarks if remark.id > seen]
    return encode({"type": "remarks", "remarks": new}) if new else b""
