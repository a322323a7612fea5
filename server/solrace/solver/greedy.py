"""A simple player with no look-ahead and no knowledge of the stock. How far it gets grades a deal."""

from random import Random

from solrace.engine import Position, Rules
from solrace.engine.play import run_length
from solrace.solver.choices import choices, settle
from solrace.solver.costs import Weights, costs_for
from solrace.solver.piles import (
    FOUNDATIONS,
    THEN_HOME,
    WASTE,
    Piles,
    apply,
    can_turn_stock,
    piles_of,
    turn_stock,
)


def greedy_home(rules: Rules, position: Position, random: Random) -> int:
    """Plays to the end, and returns how many cards came home."""
    piles, costs = piles_of(position), costs_for(Weights())
    while True:
        settle(rules, piles)
        appeal, _, code = max(
            ((_appeal(piles, code), random.random(), code) for _, code in choices(rules, costs, piles)),
            default=(0, 0, 0),
        )
        if appeal:
            apply(rules, piles, code)
        elif can_turn_stock(piles):
            turn_stock(rules, piles)
        else:
            return sum(piles[FOUNDATIONS])


def _appeal(piles: Piles, code: int) -> int:
    """0 for a move that it never makes: those are the ones that could go round in circles."""
    source, target, size = code & 15, code >> 4 & 15, code >> 8 & 15
    if target == FOUNDATIONS:
        return 5
    if source == FOUNDATIONS or code & THEN_HOME:
        return 0
    if source >= WASTE:
        return 3 if piles[target] else 1
    if size < run_length(piles[source]):
        return 0
    return 4 if piles[target] else 2
