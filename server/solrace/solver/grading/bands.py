"""Fresh deals that are proven winnable, in three bands of difficulty."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal

from solrace.engine import fresh_number
from solrace.games import GAMES, GameName
from solrace.solver.grading.greedy import greedy_home
from solrace.solver.search.in_suit.search import InSuitSearch
from solrace.solver.steps import Steps

Band = Literal["easy", "medium", "hard"]

_PLAYOUTS = 10
_MOST_POSITIONS = 8_000
"""Past this, another deal is cheaper than more search."""


@dataclass(frozen=True, slots=True)
class ProvenDeal:
    number: int
    moves: list[str]


def find_deal(game: GameName, band: Band) -> Steps[ProvenDeal]:
    return first_proven(game, band, iter(fresh_number, None))


def first_proven(game: GameName, band: Band, numbers: Iterator[int]) -> Steps[ProvenDeal]:
    solitaire = GAMES[game]
    progress = 0.0
    while True:
        number = next(numbers)
        yield progress
        if band_of(game, number) != band:
            continue
        search = InSuitSearch(solitaire.rules, solitaire.deal(number), solitaire.card_count)
        while not search.over and len(search.seen) < _MOST_POSITIONS:
            # Nobody can know how many deals it will take, so progress only ever nears 1.
            progress += (1 - progress) / 100
            yield progress
            search.advance()
        if search.line is not None:
            return ProvenDeal(number, search.line)


def band_of(game: GameName, number: int) -> Band:
    rules, tuning = GAMES[game].rules, GAMES[game].tuning
    opening, random = GAMES[game].deal(number), Random(number)
    mean_home = sum(greedy_home(rules, opening, random) for _ in range(_PLAYOUTS)) / _PLAYOUTS
    if mean_home >= tuning.easy_from:
        return "easy"
    return "medium" if mean_home >= tuning.medium_from else "hard"
