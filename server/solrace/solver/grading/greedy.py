"""A simple player with no look-ahead and no knowledge of the stock. How far it gets grades a deal."""

from random import Random

from solrace.engine import Position, Rules
from solrace.engine.cards import run_length
from solrace.engine.tuning import Weights
from solrace.solver.search.in_suit.choices import choices
from solrace.solver.search.in_suit.costs import costs_for
from solrace.solver.search.in_suit.piles import (
    BRIDGED,
    FOUNDATIONS,
    THEN_HOME,
    WASTE,
    Piles,
    apply,
    can_turn_stock,
    parts_of,
    piles_of,
    turn_stock,
)
from solrace.solver.search.in_suit.settling import settle
from solrace.solver.search.in_suit.targets import targets_in


def greedy_home(rules: Rules, position: Position, random: Random) -> int:
    """Plays to the end, and returns how many cards came home."""
    piles, costs = piles_of(position), costs_for(Weights())
    while True:
        settle(rules, piles)
        appeal, _, code = max(
            (
                (_appeal(piles, code), random.random(), code)
                for _, code in choices(rules, costs, piles, targets_in(rules, piles))
            ),
            default=(0, 0, 0),
        )
        if appeal:
            apply(rules, piles, code)
        elif can_turn_stock(piles):
            turn_stock(rules, piles)
        else:
            return sum(piles[FOUNDATIONS])


def _appeal(piles: Piles, code: int) -> int:
    """Higher is better. A move that could lead round in circles gets 0, and is never made."""
    source, target, size = parts_of(code)
    if target == FOUNDATIONS:
        return 5
    if code & (BRIDGED | THEN_HOME):
        return 0
    if source >= WASTE:
        return 3 if piles[target] else 1
    if size < run_length(piles[source]):
        return 0
    return 4 if piles[target] else 2
