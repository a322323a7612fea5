"""How far a position looks from a win. Costs order the search and never cut it."""

from functools import lru_cache
from typing import NamedTuple

from solrace.engine.cards import KING, builds_on, rank_of
from solrace.solver.memo import Memo
from solrace.solver.piles import COLUMNS, FOUNDATIONS, REDEALS, STOCK, WASTE, Piles


class CardCost(NamedTuple):
    base: int
    blocking: int
    """Added if a lower card of its suit lies beneath it."""
    burying: int
    """Added for each ace beneath it, and less for each higher card, down to nothing for a king."""


class Weights(NamedTuple):
    bottom: int = 250
    bottom_king: int = 120
    in_sequence: CardCost = CardCost(40, 20, 5)
    out_of_sequence: CardCost = CardCost(100, 60, 10)
    last_pass: CardCost = CardCost(120, 40, 3)
    """A card in a waste that will not be turned over again."""
    gap: int = 10
    """For each rank between a suit's two foundations."""
    home: int = 0
    """Taken off for each card that is home."""


class Costs:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.column = Memo(self._column)
        self.foundations = Memo(self._foundations)
        self.last_waste = Memo(self._last_waste)
        self.stock_card = weights.last_pass.base

    def total(self, piles: Piles) -> int:
        cost = sum(map(self.column.__getitem__, piles[:COLUMNS])) + self.foundations[piles[FOUNDATIONS]]
        cost += self.stock_card * len(piles[STOCK])
        if piles[REDEALS][0]:
            return cost + self.stock_card * sum(map(len, piles[WASTE:]))
        return cost + sum(map(self.last_waste.__getitem__, piles[WASTE:]))

    def _column(self, column: bytes) -> int:
        weights = self._weights
        if not column:
            return 0
        if len(column) == 1:
            return weights.bottom_king if rank_of(column[0]) == KING else weights.bottom
        kind = weights.in_sequence if builds_on(column[-1], column[-2]) else weights.out_of_sequence
        return self.column[column[:-1]] + _top_cost(column, kind)

    def _last_waste(self, waste: bytes) -> int:
        return self.last_waste[waste[:-1]] + _top_cost(waste, self._weights.last_pass) if waste else 0

    def _foundations(self, heights: bytes) -> int:
        taller, shorter = sum(heights[::2]), sum(heights[1::2])
        return self._weights.gap * (taller - shorter) - self._weights.home * (taller + shorter)


@lru_cache(maxsize=4)
def costs_for(weights: Weights) -> Costs:
    return Costs(weights)


# Tables for `bytes.translate`.
_RANKS_BELOW_KING = bytes(12 - card % 13 for card in range(256))
_IS_LOWER_IN_SUIT = [bytes(card - card % 13 <= other < card for other in range(256)) for card in range(52)]


def _top_cost(pile: bytes, kind: CardCost) -> int:
    beneath = pile[:-1]
    blocks = 1 in beneath.translate(_IS_LOWER_IN_SUIT[pile[-1]])
    return kind.base + kind.blocking * blocks + kind.burying * sum(beneath.translate(_RANKS_BELOW_KING)) // 12
