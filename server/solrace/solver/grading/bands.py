"""Fresh deals that are proven winnable, in three bands of difficulty."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal

from solrace.engine import fresh_number
from solrace.games import GAMES, GameName
from solrace.solver.grading.greedy import greedy_home
from solrace.solver.search.choosing import search_for
from solrace.solver.steps import Steps, finish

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
        if (yield from _grade(game, number, progress)) != band:
            continue
        search = search_for(solitaire.rules, solitaire.deal(number), solitaire.card_count)
        while not search.over and len(search.seen) < _MOST_POSITIONS:
            # Nobody can know how many deals it will take, so progress only ever nears 1.
            progress += (1 - progress) / 100
            yield progress
            search.advance()
        if search.line is not None:
            return ProvenDeal(number, search.line)


def band_of(game: GameName, number: int) -> Band:
    return finish(_grade(game, number, 0))


def _grade(game: GameName, number: int, progress: float) -> Steps[Band]:
    rules, tuning = GAMES[game].rules, GAMES[game].tuning
    opening, random, homes = GAMES[game].deal(number), Random(number), 0
    for _ in range(_PLAYOUTS):
        yield progress
        homes += greedy_home(rules, opening, random)
    if homes >= tuning.easy_from * _PLAYOUTS:
        return "easy"
    return "medium" if homes >= tuning.medium_from * _PLAYOUTS else "hard"
