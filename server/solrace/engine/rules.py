"""A game's move rules as plain data. A room sends them to the page, which plays by them too."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    game: str
    title: str
    columns: tuple[int, ...]
    """How many cards each column is dealt."""
    wastes: int
    draw: int
    """Cards turned by a draw. They go round the wastes from left to right."""
    redeals: int
    runs: bool
    """Whether a run of any length moves as one."""
    supermove: bool
    """Whether a run moves as one when single moves through empty columns could move it."""
    take_back: bool
    """Whether a foundation's top card may return to the tableau."""
