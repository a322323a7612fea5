"""Best-first search with full information. It drops nothing, so running out of moves proves a loss."""

from array import array
from collections.abc import Set
from heapq import heappop, heappush

from solrace.engine import CARD_COUNT, Position, Rules
from solrace.solver.choices import choices, settle
from solrace.solver.costs import Weights, costs_for
from solrace.solver.lines import winning_line
from solrace.solver.piles import (
    CODE_BITS,
    FOUNDATIONS,
    REDEALS,
    SEPARATOR,
    STOCK,
    TURN_STOCK,
    Piles,
    apply,
    can_turn_stock,
    pack,
    piles_of,
    turn_stock,
)

MOST_POSITIONS = 400_000
"""The memory cap."""

_SLICE = 200
# A heap entry is one integer: the cost, then the parent (newest first), then the move's code.
_NODE_BITS = 20
_LAST_NODE = (1 << _NODE_BITS) - 1
_COST_SHIFT = _NODE_BITS + CODE_BITS
_CODE_MASK = (1 << CODE_BITS) - 1
WEIGHTS = {True: Weights(), False: Weights()}


class Search:
    def __init__(self, rules: Rules, position: Position, goal: int, lost: Set[bytes] = frozenset()) -> None:
        """`lost` holds packed positions that are already proven lost."""
        self._rules, self._position, self._goal, self._lost = rules, position, goal, lost
        self._costs = costs_for(WEIGHTS[rules.runs]._replace(home=0 if goal == CARD_COUNT else 60))
        self.seen: set[bytes] = set()
        self.line: list[str] | None = None
        self._packed: list[bytes] = []
        self._entries = array("q")
        # One heap for each stage of the stock, served in turn. A single heap would
        # either rush through the stock or never leave the first few draws.
        self._heaps: dict[int, list[int]] = {}
        self._visit(piles_of(position), 0)

    @property
    def proven_lost(self) -> bool:
        return self.line is None and not any(self._heaps.values())

    @property
    def over(self) -> bool:
        return self.line is not None or self.proven_lost or len(self._packed) >= MOST_POSITIONS

    def advance(self) -> None:
        """Searches for a few milliseconds."""
        rules, packed, visit = self._rules, self._packed, self._visit
        left = _SLICE
        while left > 0 and not self.over:
            for heap in list(self._heaps.values()):
                while heap:
                    left -= 1
                    entry = heappop(heap)
                    piles = packed[~entry >> CODE_BITS & _LAST_NODE].split(SEPARATOR)
                    apply(rules, piles, entry & _CODE_MASK)
                    if visit(piles, entry) or left < -_SLICE:
                        break
                if self.line is not None:
                    return

    def _visit(self, piles: Piles, entry: int) -> bool:
        """Queues the moves of a position, and says whether it was new."""
        rules, costs = self._rules, self._costs
        settle(rules, piles)
        key = pack(piles)
        if key in self.seen or key in self._lost:
            return False
        self.seen.add(key)
        node = len(self._packed)
        self._packed.append(key)
        self._entries.append(entry)
        if sum(piles[FOUNDATIONS]) >= self._goal:
            self.line = self._line_to(node)
            return True

        parent = (_LAST_NODE - node) << CODE_BITS
        cost = costs.total(piles)
        heap = self._heap_for(piles)
        for change, code in choices(rules, costs, piles):
            heappush(heap, (cost + change << _COST_SHIFT) + parent + code)
        if can_turn_stock(piles):
            turn_stock(rules, piles)
            heappush(self._heap_for(piles), (costs.total(piles) << _COST_SHIFT) + parent + TURN_STOCK)
        return True

    def _heap_for(self, piles: Piles) -> list[int]:
        draws_left = -(-len(piles[STOCK]) // self._rules.draw)
        return self._heaps.setdefault(piles[REDEALS][0] * CARD_COUNT + draws_left, [])

    def _line_to(self, node: int) -> list[str]:
        codes = []
        while node:
            entry = self._entries[node]
            codes.append(entry & _CODE_MASK)
            node = ~entry >> CODE_BITS & _LAST_NODE
        return winning_line(self._rules, self._position, codes[::-1], self._goal)
