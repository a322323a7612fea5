"""What a bot does before its next draw. The stock is taken away before it starts to think."""

from heapq import heappop, heappush

from solrace.engine import Move, Position, Rules
from solrace.solver.choices import choices, settle
from solrace.solver.costs import Costs
from solrace.solver.lines import moves_of, trimmed
from solrace.solver.piles import FOUNDATIONS, SEPARATOR, apply, pack, piles_of
from solrace.solver.steps import Steps

_SLICE = 400


def plan(rules: Rules, position: Position, costs: Costs, *, goal: int, breadth: int) -> Steps[list[Move]]:
    """The way to the best of `breadth` positions. Empty if none is better than this one."""
    position = position._replace(stock=b"")
    piles = piles_of(position)
    codes: tuple[int, ...] = ()
    seen: set[bytes] = set()
    heap: list[tuple[int, int, bytes, tuple[int, ...]]] = []
    best_cost, best = costs.total(piles) + 1, codes
    for tried in range(1, breadth * 3):
        settle(rules, piles)
        key = pack(piles)
        if key not in seen:
            seen.add(key)
            if sum(piles[FOUNDATIONS]) >= goal:
                best = codes
                break
            cost = costs.total(piles) + _MOVE_COST * len(codes)
            if cost < best_cost or not codes:
                best_cost, best = cost, codes
            for change, code in choices(rules, costs, piles):
                heappush(heap, (cost + change, len(codes), key, (*codes, code)))
        if not heap or len(seen) >= breadth:
            break
        if tried % _SLICE == 0:
            yield 0.0
        _, _, key, codes = heappop(heap)
        piles = key.split(SEPARATOR)
        apply(rules, piles, codes[-1])
    return trimmed(rules, position, moves_of(rules, position, best))


_MOVE_COST = 3
