"""What a bot does before its next draw. It plans on a copy of the position that has no stock."""

from heapq import heappop, heappush

from solrace.engine import Move, Position, Rules
from solrace.solver.search.in_suit.choices import choices
from solrace.solver.search.in_suit.costs import Costs
from solrace.solver.search.in_suit.decoding import moves_of
from solrace.solver.search.in_suit.piles import FOUNDATIONS, SEPARATOR, SPLIT_AT, apply, pack, piles_of
from solrace.solver.search.in_suit.settling import settle
from solrace.solver.search.in_suit.targets import targets_in
from solrace.solver.search.lines import replay, trimmed
from solrace.solver.steps import Steps

_MOVE_COST = 3
"""Added for each move, so that a bot prefers the shorter of two similar plans."""
_POSITIONS_PER_STEP = 200


def plan(rules: Rules, position: Position, costs: Costs, *, goal: int, breadth: int) -> Steps[list[Move]]:
    """Goes to the best of `breadth` positions, again and again, until none is better."""
    start = position = position._replace(stock=b"")
    moves: list[Move] = []
    while position.home < goal:
        more = moves_of(rules, position, (yield from _best_codes(rules, position, costs, goal, breadth)))
        if not more:
            break
        moves += more
        position = replay(rules, position, more)[-1]
    return trimmed(rules, start, moves)


def _best_codes(
    rules: Rules, position: Position, costs: Costs, goal: int, breadth: int
) -> Steps[tuple[int, ...]]:
    piles = piles_of(position)
    codes: tuple[int, ...] = ()
    best_cost, best = 0, codes
    seen: set[bytes] = set()
    heap: list[tuple[int, int, bytes, tuple[int, ...]]] = []
    while True:
        settle(rules, piles)
        key = pack(piles)
        if key not in seen:
            if len(seen) % _POSITIONS_PER_STEP == 0:
                yield position.home / goal
            seen.add(key)
            if sum(piles[FOUNDATIONS]) >= goal:
                return codes
            cost = costs.total(piles) + _MOVE_COST * len(codes)
            if not codes or (cost < best_cost and not piles[SPLIT_AT]):
                best_cost, best = cost, codes
            for change, code in choices(rules, costs, piles, targets_in(rules, piles)):
                heappush(heap, (cost + change, len(codes), key, (*codes, code)))
        if not heap or len(seen) >= breadth:
            return best
        _, _, key, codes = heappop(heap)
        piles = key.split(SEPARATOR)
        apply(rules, piles, codes[-1])
