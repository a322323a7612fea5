"""One racer's board: the engine, plus undo, restart and the race's goal."""

from typing import Literal

from solrace.engine import DRAW, REDEAL, IllegalMove, Move, Position, is_stuck, parse_move, play
from solrace.race.settings import Settings

Status = Literal["racing", "stuck", "finished", "resigned", "out"]
STILL_RACING = ("racing", "stuck")
REWINDS = ("undo", "restart")
MOST_MOVES = 5000

# A position for every move would cost more memory than the racer's socket, so undo replays from these.
_CHECKPOINT_EVERY = 32


class Board:
    __slots__ = ("_checkpoints", "_line", "_rules", "_settings", "drawn", "position", "seq")

    def __init__(self, settings: Settings, opening: Position) -> None:
        self._settings = settings
        self._rules = settings.rules
        self._line: list[Move] = []
        self._checkpoints = [opening]
        self.position = opening
        self.seq = 0
        self.drawn = b""
        """The cards that the last move turned up."""

    def play(self, text: str) -> None:
        """Raises MalformedMove or IllegalMove, and then nothing has changed."""
        if text in REWINDS:
            self._rewind(text)
            self.drawn = b""
        else:
            move, before = parse_move(text), self.position
            self.position = play(self._rules, before, move)
            self.drawn = before.stock[: self._rules.draw] if move is DRAW else b""
            self._line.append(move)
            if len(self._line) % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(self.position)
        self.seq += 1

    def status(self) -> Status:
        if self.position.home >= self._settings.goal:
            return "finished"
        if is_stuck(self._rules, self.position):
            return "out" if self._settings.undo == "strict" else "stuck"
        return "racing"

    def undoable(self) -> int:
        """How many moves undo could take back from here."""
        if self._settings.undo == "strict":
            for back, move in enumerate(reversed(self._line)):
                if move in (DRAW, REDEAL):
                    return back
        return len(self._line)

    def _rewind(self, text: str) -> None:
        if self._settings.undo == "strict":
            if text == "restart":
                raise IllegalMove("There is no restart in a strict race.")
            if self._line and self._line[-1] in (DRAW, REDEAL):
                raise IllegalMove("In a strict race, undo stops at the last draw or redeal.")
        if text == "undo" and not self._line:
            raise IllegalMove("There is nothing to undo.")
        del self._line[0 if text == "restart" else -1 :]
        passed = len(self._line) // _CHECKPOINT_EVERY
        del self._checkpoints[passed + 1 :]
        self.position = self._checkpoints[-1]
        for move in self._line[passed * _CHECKPOINT_EVERY :]:
            self.position = play(self._rules, self.position, move)
