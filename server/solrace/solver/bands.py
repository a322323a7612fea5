"""Fresh deals that are proven winnable, in three bands of difficulty."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal

from solrace.engine import CARD_COUNT, GAMES, Game, deal, fresh_number
from solrace.solver.greedy import greedy_home
from solrace.solver.search import Search
from solrace.solver.steps import Steps

Band = Literal["easy", "medium", "hard"]

_PLAYOUTS = 10
_LEAST_MEAN_HOME: dict[Game, tuple[int, int]] = {"three-pirates": (39, 26), "inquisitor": (47, 19)}
"""For easy, and for medium."""
_MOST_POSITIONS = 8_000
"""Past this, another deal is cheaper than more search."""


@dataclass(frozen=True, slots=True)
class ProvenDeal:
    number: int
    moves: list[str]


def find_deal(game: Game, band: Band) -> Steps[ProvenDeal]:
    return first_proven(game, band, iter(fresh_number, None))


def first_proven(game: Game, band: Band, numbers: Iterator[int]) -> Steps[ProvenDeal]:
    rules = GAMES[game]
    progress = 0.0
    while True:
        number = next(numbers)
        yield progress
        if band_of(game, number) != band:
            continue
        search = Search(rules, deal(rules, number), CARD_COUNT)
        while not search.over and len(search.seen) < _MOST_POSITIONS:
            # Nobody can know how many deals it will take, so progress only ever nears 1.
            progress += (1 - progress) / 100
            yield progress
            search.advance()
        if search.line is not None:
            return ProvenDeal(number, search.line)


def band_of(game: Game, number: int) -> Band:
    rules = GAMES[game]
    opening, random = deal(rules, number), Random(number)
    mean_home = sum(greedy_home(rules, opening, random) for _ in range(_PLAYOUTS)) / _PLAYOUTS
    easy, medium = _LEAST_MEAN_HOME[game]
    return "easy" if mean_home >= easy else "medium" if mean_home >= medium else "hard"
