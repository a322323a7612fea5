"""Each game is one `Rules` value, so no code branches on a game's name."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

Game = Literal["three-pirates", "inquisitor"]


@dataclass(frozen=True, slots=True)
class Rules:
    game: Game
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


THREE_PIRATES = Rules(
    game="three-pirates",
    title="Three Pirates",
    columns=(4,) * 10,
    wastes=3,
    draw=3,
    redeals=0,
    runs=False,
    supermove=True,
    take_back=False,
)
INQUISITOR = Rules(
    game="inquisitor",
    title="Inquisitor",
    columns=tuple(range(1, 11)),
    wastes=1,
    draw=3,
    redeals=2,
    runs=True,
    supermove=False,
    take_back=True,
)
GAMES: dict[Game, Rules] = {rules.game: rules for rules in (THREE_PIRATES, INQUISITOR)}


@cache
def rules_for(game: Game, supermove: bool = True) -> Rules:
    rules = GAMES[game]
    return replace(rules, supermove=rules.supermove and supermove)
