"""Best-first search with full information. It skips no needed move, so failing proves a loss."""

from array import array
from collections.abc import Set
from heapq import heappop, heappush

from solrace.engine import Position
from solrace.games import game_for
from solrace.solver.search.base import Search
from solrace.solver.search.lines import up_to_goal
from solrace.solver.search.one_deck.decoding import moves_of, steps_along
from solrace.solver.search.one_deck.table import BYTE, DRAWN, FOUNDATIONS, SEPARATOR, Piles, Table

_POSITIONS_PER_STEP = 40
# A heap entry is one integer: the cost, then the node (newest first).
_NODE_BITS = 20
_LAST_NODE = (1 << _NODE_BITS) - 1


class OneDeckSearch(Search):
    def __init__(self, table: Table, position: Position, goal: int, lost: Set[bytes] = frozenset()) -> None:
        super().__init__(position, goal, lost)
        self._table = table
        self._parents, self._efforts = array("i"), array("i")
        self._drawn = bytearray()
        """Packing forgets how far the stock is turned where that changes nothing but the effort."""
        piles = table.piles_of(position)
        table.make(piles, ())
        self._visit(piles, parent=-1, effort=0)

    def advance(self) -> None:
        table, left = self._table, _POSITIONS_PER_STEP
        while left > 0 and not self.over:
            for heap in [heap for heap in self._heaps.values() if heap]:
                left -= 1
                node = ~heappop(heap) & _LAST_NODE
                piles = self._packed[node].split(SEPARATOR)
                piles[DRAWN] = BYTE[self._drawn[node]]
                for choice in table.choices(piles):
                    after = piles.copy()
                    table.make(after, choice)
                    self._visit(after, node, self._efforts[node] + table.effort(piles, choice))
                    if self.line is not None:
                        return

    def _visit(self, piles: Piles, parent: int, effort: int) -> None:
        table, node = self._table, len(self._packed)
        key = table.pack(piles)
        if key in self.seen or key in self._lost:
            return
        self.seen.add(key)
        self._packed.append(key)
        self._parents.append(parent)
        self._efforts.append(effort)
        self._drawn.append(piles[DRAWN][0])
        self.most_home = max(self.most_home, sum(piles[FOUNDATIONS]))
        if self.most_home >= self._goal:
            self.line = self._line_to(node)
        cost = table.cost(piles) + effort
        heappush(self._heaps[table.stage(piles)], (cost << _NODE_BITS) + _LAST_NODE - node)

    def _line_to(self, node: int) -> list[str]:
        path = []
        while node >= 0:
            path.append(self._packed[node])
            node = self._parents[node]
        rules, position = self._table.rules, self._position
        moves = moves_of(game_for(rules), position, steps_along(self._table, position, path[::-1]))
        line = up_to_goal(rules, position, list(moves), self._goal)
        if line is None:
            raise AssertionError("The search's line falls short of the goal.")
        return line
