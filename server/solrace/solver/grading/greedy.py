"""A simple player with no look-ahead. How far it gets grades a deal."""

from random import Random

from solrace.engine import Position, Rules
from solrace.engine.cards import run_length
from solrace.engine.tuning import OneDeckWeights, Weights
from solrace.games import game_for
from solrace.solver.search.choosing import table_for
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
from solrace.solver.search.one_deck.table import FOUNDATIONS as HEIGHTS
from solrace.solver.search.one_deck.table import Table

_NOISE = 40
"""The most that the one-deck player misjudges a position's cost by."""
_IDLE_MOVES = 6
"""It gives up after this many moves that reach no better position."""


def greedy_home(rules: Rules, position: Position, random: Random) -> int:
    """Plays to the end, and returns how many cards came home."""
    weights = game_for(rules).tuning.bot_weights
    if isinstance(weights, OneDeckWeights):
        return _one_deck_home(table_for(rules, weights), position, random)
    return _in_suit_home(rules, position, random)


def _one_deck_home(table: Table, position: Position, random: Random) -> int:
    """Always moves to the new position that looks best."""
    piles = table.piles_of(position)
    seen, least_cost, idle = set(), table.cost(piles), 0
    while idle < _IDLE_MOVES:
        seen.add(table.pack(piles))
        options = []
        for choice in table.choices(piles):
            after = piles.copy()
            table.make(after, choice)
            if table.pack(after) not in seen:
                options.append((table.cost(after) + _NOISE * random.random(), after))
        if not options:
            break
        piles = min(options)[1]
        cost = table.cost(piles)
        least_cost, idle = min(cost, least_cost), 0 if cost < least_cost else idle + 1
    return sum(piles[HEIGHTS])


def _in_suit_home(rules: Rules, position: Position, random: Random) -> int:
    """Always makes the kind of move that it likes best, and draws when there is none."""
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
