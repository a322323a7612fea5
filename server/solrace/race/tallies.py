"""What a room keeps of its races together: its series and, in a kept room, its season and earlier nights."""

from dataclasses import dataclass
from typing import Literal

Stage = Literal["rounds", "final", "over"]


@dataclass(frozen=True, slots=True)
class Line:
    """One racer in a table. It outlasts their seat."""

    player: str
    """Their latest seat."""
    name: str
    profile: str | None = None
    bot: bool = False
    points: int = 0
    wins: int = 0
    gained: int = 0
    """The points from the last race."""
    was: int | None = None
    """Their place before the last race."""
    final_place: int | None = None


@dataclass(frozen=True, slots=True)
class Series:
    """Every room adds up points. They are shown once the host has chosen a series."""

    chosen: bool = False
    rounds: int = 0
    """0 for no end."""
    finalists: int = 0
    """0 for no final."""
    played: int = 0
    final_played: bool = False
    began_at: int = 0
    lines: tuple[Line, ...] = ()

    @property
    def stage(self) -> Stage:
        if self.final_played:
            return "over"
        if not self.rounds or self.played < self.rounds:
            return "rounds"
        return "final" if self.finalists else "over"


@dataclass(frozen=True, slots=True)
class Night:
    number: int
    began_at: int
    table: tuple[tuple[int, str, int, int, str | None], ...]
    """Each racer's place, name, points, wins and profile, best first."""


@dataclass(frozen=True, slots=True)
class Club:
    """What makes a room a kept one."""

    owner: str
    """A profile."""
    name: str
    season: tuple[Line, ...] = ()
    nights: tuple[Night, ...] = ()
    """The latest first."""
