"""What a bot does next in Klondike or FreeCell. It plans on a copy of the position with no unseen card."""

from heapq import heappop, heappush
from math import inf

from solrace.engine import DRAW, Move, Position, Rules
from solrace.engine.cards import DECK, FACE_DOWN
from solrace.engine.tuning import OneDeckWeights
from solrace.games import game_for
from solrace.solver.search.choosing import table_for
from solrace.solver.search.one_deck.decoding import moves_of
from solrace.solver.search.one_deck.klondike import KlondikeTable
from solrace.solver.search.one_deck.table import FOUNDATIONS, RESERVE, Piles, Step, Table
from solrace.solver.steps import Steps

_BLANK_IF_UNSEEN = bytes(FACE_DOWN + DECK if card & FACE_DOWN else card for card in range(256))
"""For `bytes.translate`. Turned up, a blank card builds on nothing and takes nothing."""
_PATIENCE = 4
"""With no new card to draw, a bot looks this many times further for a better position."""
_POSITIONS_PER_STEP = 20


class _FirstPass(KlondikeTable):
    """Until the whole stock has been seen, a plan can only use the top of the waste."""

    def in_reach(self, piles: Piles) -> list[int]:
        return list(piles[RESERVE][-1:])


def plan_one_deck(
    rules: Rules, position: Position, weights: OneDeckWeights, *, goal: int, breadth: int
) -> Steps[list[Move]]:
    """The way to a better position, as far as the first card that it turns up. Failing that, a draw."""
    game, may_draw = game_for(rules), any(card & FACE_DOWN for card in position.stock)
    known = position._replace(
        tableau=tuple(column.translate(_BLANK_IF_UNSEEN) for column in position.tableau),
        stock=b"" if may_draw else position.stock,
    )
    table = _FirstPass(rules, weights) if may_draw else table_for(rules, weights)
    steps = yield from _best_steps(table, known, goal, breadth, breadth if may_draw else breadth * _PATIENCE)
    moves = []
    for move in moves_of(game, known, table.in_natural_order(table.piles_of(known), steps)):
        moves.append(move)
        if move.source == "t" and game.shown_by(known, move):
            break
        known = game.play(known, move)
    return moves or [DRAW] * may_draw


def _best_steps(table: Table, position: Position, goal: int, breadth: int, most: int) -> Steps[list[Step]]:
    """Tries the moves of `breadth` positions, and of up to `most` while none is better than the first."""
    piles = table.piles_of(position)
    if safe_steps := table.make(piles, ()):
        return safe_steps
    first_cost, best_total, best = table.cost(piles), inf, list[Step]()
    seen, heap = {table.pack(piles)}, [(first_cost, 0, best, piles)]
    for tried in range(most):
        if not heap or (best and tried >= breadth):
            break
        if tried % _POSITIONS_PER_STEP == 0:
            yield position.home / goal
        _, effort_before, steps, piles = heappop(heap)
        for choice in table.choices(piles):
            after = piles.copy()
            made = steps + table.make(after, choice)
            if sum(after[FOUNDATIONS]) >= goal:
                return made
            if (key := table.pack(after)) not in seen:
                seen.add(key)
                cost, effort = table.cost(after), effort_before + table.effort(piles, choice)
                heappush(heap, (cost + effort, effort, made, after))
                if cost < first_cost and cost + effort < best_total:
                    best_total, best = cost + effort, made
    return best
