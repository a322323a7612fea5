"""Whether a position can be won, with every card in view."""

from dataclasses import dataclass
from typing import Literal

from solrace.engine import CARD_COUNT, Position, Rules
from solrace.solver.search import Search
from solrace.solver.steps import Budget, Steps


@dataclass(frozen=True, slots=True)
class Solution:
    result: Literal["won", "unwinnable", "unknown"]
    moves: list[str]
    """The winning line, which has no supermove. Empty unless won."""


def solve(rules: Rules, position: Position, *, seconds: float, goal: int = CARD_COUNT) -> Steps[Solution]:
    budget = Budget(seconds)
    search = Search(rules, position, goal)
    while not search.over and budget.used < 1:
        yield from budget.pause()
        search.advance()
    if search.line is not None:
        return Solution("won", search.line)
    return Solution("unwinnable" if search.proven_lost else "unknown", [])
