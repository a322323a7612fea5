"""What Klondike and FreeCell share: the search's own form of a position, its cost, and safe cards."""

from abc import ABC, abstractmethod

from solrace.engine import Position, Rules
from solrace.engine.cards import (
    FACE_DOWN,
    IN_ALTERNATE_COLOURS,
    KING,
    card_of,
    face_up,
    next_home,
    rank_of,
    run_length,
    suit_of,
)
from solrace.engine.tuning import OneDeckWeights
from solrace.solver.search.memo import Memo

Piles = list[bytes]
# Indexes into `Piles`. The columns come last.
FOUNDATIONS = 0
RESERVE = 1
"""The cards in the cells, or the waste and then the stock in the order of drawing."""
DRAWN = 2
"""One byte: how many cards of the reserve are in the waste."""
FIRST_COLUMN = 3

Step = tuple[int, int, int]
"""A card, with any that lie on it, and the piles that it moves from and to."""
Choice = tuple[Step, ...]

SEPARATOR = b"\xff"
BYTE = [bytes([value]) for value in range(2 * FACE_DOWN)]
CHILDREN = IN_ALTERNATE_COLOURS


def _safe_cards(heights: bytes) -> frozenset[int]:
    """Cards that can go home, and so could every card that might be built on them."""
    safe = set()
    for suit, height in enumerate(heights):
        other_colour = min(heights[2:] if suit < 2 else heights[:2])
        if height < KING and height <= other_colour + 1 and height <= heights[suit ^ 1] + 2:
            safe.add(card_of(suit, height + 1))
    return frozenset(safe)


WANTED = Memo(next_home)
SAFE = Memo(_safe_cards)
TOP_RUN = Memo(lambda column: column[len(column) - run_length(column, CHILDREN) :])


class Table(ABC):
    def __init__(self, rules: Rules, weights: OneDeckWeights) -> None:
        self.rules, self.weights = rules, weights
        self._column_cost = Memo(self._cost_of_column)

    @abstractmethod
    def piles_of(self, position: Position) -> Piles: ...

    @abstractmethod
    def choices(self, piles: Piles) -> list[Choice]:
        """The moves worth trying. Those left out are never needed (docs/solver.md)."""

    @abstractmethod
    def pack(self, piles: Piles) -> bytes:
        """Equal for positions that differ in nothing that matters. It splits into piles again."""

    @abstractmethod
    def safe_in_reserve(self, piles: Piles) -> int | None:
        """A card of the reserve that can go home with no harm."""

    @abstractmethod
    def stage(self, piles: Piles) -> int:
        """The search gives each stage of a game equal time, so that one dead end cannot take it all."""

    def effort(self, piles: Piles, choice: Choice) -> int:
        """What it costs to make a choice, apart from where it leads. This keeps lines short."""
        return self.weights.move * len(choice)

    def in_natural_order(self, piles: Piles, steps: list[Step]) -> list[Step]:
        return steps

    def make(self, piles: Piles, choice: Choice) -> list[Step]:
        """Makes a choice in place, unchecked, and then sends safe cards home. Returns all the steps."""
        steps = list(choice)
        for step in choice:
            _move(piles, step)
        while safe := self._safe_step(piles):
            _move(piles, safe)
            steps.append(safe)
        return steps

    def cost(self, piles: Piles) -> int:
        """How far a position looks from a win. Costs order the moves, and never rule one out."""
        weights, heights, columns = self.weights, piles[FOUNDATIONS], piles[FIRST_COLUMN:]
        cost = sum(map(self._column_cost.__getitem__, columns)) + weights.reserve * len(piles[RESERVE])
        if weights.covering:
            line = SEPARATOR.join(columns) + SEPARATOR
            for card in WANTED[heights]:
                if (at := line.find(card)) >= 0:
                    cost += weights.covering * (line.index(SEPARATOR, at) - at - 1)
        return cost + weights.gap * (max(heights) - min(heights)) - weights.home * sum(heights)

    def _safe_step(self, piles: Piles) -> Step | None:
        safe = SAFE[piles[FOUNDATIONS]]
        for source in range(FIRST_COLUMN, len(piles)):
            if (column := piles[source]) and column[-1] in safe:
                return column[-1], source, FOUNDATIONS
        card = self.safe_in_reserve(piles)
        return None if card is None else (card, RESERVE, FOUNDATIONS)

    def _cost_of_column(self, column: bytes) -> int:
        weights = self.weights
        if not column:
            return 0
        card, beneath = column[-1] % FACE_DOWN, face_up(column[:-1])
        cost = self._column_cost[column[:-1]] + weights.face_down * (column[-1] >= FACE_DOWN)
        if not beneath:
            return cost + (weights.bottom_king if rank_of(card) == KING else weights.bottom)
        cost += weights.burying * any(rank_of(other) < rank_of(card) for other in beneath)
        if card in CHILDREN[column[-2]]:
            return cost + weights.in_sequence
        cost += weights.blocking * any(suit_of(other) == suit_of(card) and other < card for other in beneath)
        cost += weights.over_parent * sum(card in CHILDREN[other] for other in beneath)
        return cost + weights.out_of_sequence


def targets_in(piles: Piles) -> tuple[dict[int, tuple[int, ...]], int]:
    """The columns that each card can be built on, and one empty column or 0."""
    hosts: dict[int, tuple[int, ...]] = {}
    empty = 0
    for index in range(FIRST_COLUMN, len(piles)):
        if column := piles[index]:
            for child in CHILDREN[column[-1]]:
                hosts[child] = (*hosts[child], index) if child in hosts else (index,)
        elif not empty:
            empty = index
    return hosts, empty


def with_height(heights: bytes, card: int, change: int) -> bytes:
    suit = card // 13
    return heights[:suit] + BYTE[heights[suit] + change] + heights[suit + 1 :]


def _move(piles: Piles, step: Step) -> None:
    card, source, target = step
    pile, cards = piles[source], BYTE[card]
    if source == FOUNDATIONS:
        piles[source] = with_height(pile, card, -1)
    elif source == RESERVE:
        index = pile.index(card)
        piles[source], piles[DRAWN] = pile[:index] + pile[index + 1 :], BYTE[index]
    else:
        index = pile.index(card)
        cards = pile[index:]
        piles[source] = pile[: index - 1] + BYTE[pile[index - 1] % FACE_DOWN] if index else b""
    piles[target] = with_height(piles[target], card, 1) if target == FOUNDATIONS else piles[target] + cards
