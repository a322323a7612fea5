"""Picks the search that suits a game, by the kind of weights that the game gives."""

from collections.abc import Set
from functools import lru_cache

from solrace.engine import Position, Rules
from solrace.engine.tuning import OneDeckWeights
from solrace.solver.search.base import Search
from solrace.solver.search.in_suit.search import InSuitSearch
from solrace.solver.search.one_deck.freecell import FreeCellTable
from solrace.solver.search.one_deck.klondike import KlondikeTable
from solrace.solver.search.one_deck.search import OneDeckSearch
from solrace.solver.search.one_deck.table import Table
from solrace.solver.search.weights import solver_weights


def search_for(rules: Rules, position: Position, goal: int, lost: Set[bytes] = frozenset()) -> Search:
    weights = solver_weights(rules, goal)
    if isinstance(weights, OneDeckWeights):
        return OneDeckSearch(table_for(rules, weights), position, goal, lost)
    return InSuitSearch(rules, position, goal, lost)


@lru_cache(maxsize=4)
def table_for(rules: Rules, weights: OneDeckWeights) -> Table:
    return (FreeCellTable if rules.cells else KlondikeTable)(rules, weights)
