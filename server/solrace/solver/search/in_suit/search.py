"""Best-first search with full information. It skips no needed move, so failing proves a loss."""

from array import array
from collections.abc import Set
from heapq import heappop, heappush
from typing import cast

from solrace.engine import Position, Rules
from solrace.engine.tuning import Weights
from solrace.solver.search.base import Search
from solrace.solver.search.in_suit.choices import choices, waste_choices
from solrace.solver.search.in_suit.costs import costs_for
from solrace.solver.search.in_suit.decoding import winning_line
from solrace.solver.search.in_suit.piles import (
    BYTE,
    CODE_BITS,
    FOUNDATIONS,
    ONLY_TURN,
    REDEALS,
    SEPARATOR,
    SOURCE_MASK,
    STOCK,
    TURNS_SHIFT,
    Piles,
    apply,
    pack,
    piles_of,
    turn_stock,
)
from solrace.solver.search.in_suit.settling import has_safe_waste_card, settle
from solrace.solver.search.in_suit.targets import Targets, targets_in, turns_to_a_move
from solrace.solver.search.weights import solver_weights

_MOVES_PER_STEP = 200
# A heap entry is one integer: the cost, then the parent (newest first), then the move's code.
_NODE_BITS = 20
_LAST_NODE = (1 << _NODE_BITS) - 1
_COST_SHIFT = _NODE_BITS + CODE_BITS
_CODE_MASK = (1 << CODE_BITS) - 1


class InSuitSearch(Search):
    def __init__(self, rules: Rules, position: Position, goal: int, lost: Set[bytes] = frozenset()) -> None:
        super().__init__(position, goal, lost)
        self._rules = rules
        self._costs = costs_for(cast(Weights, solver_weights(rules, goal)))
        self._entries = array("q")
        self._visit(piles_of(position), 0)

    def advance(self) -> None:
        left = _MOVES_PER_STEP
        while left > 0 and not self.over:
            for heap in list(self._heaps.values()):
                while heap:
                    left -= 1
                    if self._follow(heappop(heap)) or left < -_MOVES_PER_STEP:
                        break
                if self.line is not None:
                    return

    def _follow(self, entry: int) -> bool:
        """Makes a queued move, and says whether it led to a new position."""
        rules, code = self._rules, entry & _CODE_MASK
        piles = self._packed[~entry >> CODE_BITS & _LAST_NODE].split(SEPARATOR)
        redeals = piles[REDEALS]
        apply(rules, piles, code)
        if code & SOURCE_MASK != ONLY_TURN or has_safe_waste_card(piles):
            return self._visit(piles, entry)
        # Any other move could have been made before the stock was turned, so only a waste move follows.
        targets, heap = targets_in(rules, piles), self._heap_for(piles)
        for change, move in waste_choices(rules, self._costs, piles, targets):
            heappush(heap, entry - ONLY_TURN + (change << _COST_SHIFT) + move)
        self._queue_turn(piles, targets, entry - ONLY_TURN, may_redeal=piles[REDEALS] == redeals)
        return False

    def _visit(self, piles: Piles, entry: int) -> bool:
        """Queues the moves of a position, and says whether it was new."""
        rules, costs = self._rules, self._costs
        settle(rules, piles)
        key = pack(piles)
        if key in self.seen or key in self._lost:
            return False
        if piles[REDEALS][0] < rules.redeals and self._seen_with_more_redeals(piles):
            return False
        self.seen.add(key)
        node = len(self._packed)
        self._packed.append(key)
        self._entries.append(entry)
        self.most_home = max(self.most_home, sum(piles[FOUNDATIONS]))
        if self.most_home >= self._goal:
            self.line = self._line_to(node)
            return True

        entry = (costs.total(piles) << _COST_SHIFT) + (_LAST_NODE - node << CODE_BITS)
        targets, heap = targets_in(rules, piles), self._heap_for(piles)
        for change, code in choices(rules, costs, piles, targets):
            heappush(heap, entry + (change << _COST_SHIFT) + code)
        self._queue_turn(piles, targets, entry, may_redeal=True)
        return True

    def _seen_with_more_redeals(self, piles: Piles) -> bool:
        better = piles.copy()
        for redeals in range(better[REDEALS][0] + 1, self._rules.redeals + 1):
            better[REDEALS] = BYTE[redeals]
            key = SEPARATOR.join(better)
            if key in self.seen or key in self._lost:
                return True
        return False

    def _queue_turn(self, piles: Piles, targets: Targets, entry: int, *, may_redeal: bool) -> None:
        if turns := turns_to_a_move(self._rules, piles, targets, may_redeal=may_redeal):
            before = self._costs.wastes_and_stock(piles)
            turn_stock(self._rules, piles, turns)
            change = self._costs.wastes_and_stock(piles) - before
            heappush(
                self._heap_for(piles), entry + (change << _COST_SHIFT) + (turns << TURNS_SHIFT) + ONLY_TURN
            )

    def _heap_for(self, piles: Piles) -> list[int]:
        draws_left = -(-len(piles[STOCK]) // self._rules.draw)
        return self._heaps[piles[REDEALS][0], draws_left]

    def _line_to(self, node: int) -> list[str]:
        codes = []
        while node:
            entry = self._entries[node]
            codes.append(entry & _CODE_MASK)
            node = ~entry >> CODE_BITS & _LAST_NODE
        return winning_line(self._rules, self._position, codes[::-1], self._goal)
