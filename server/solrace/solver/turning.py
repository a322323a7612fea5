"""Finds the move that lost a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solrace.engine import CARD_COUNT, Position, Rules
from solrace.solver.search import Search
from solrace.solver.steps import Budget, Steps


@dataclass(frozen=True, slots=True)
class TurningPoint:
    last_winnable: int | None
    """The greatest index that is proven winnable."""
    first_lost: int | None
    """The least index that is proven lost."""
    moves: list[str]
    """The winning line from `last_winnable`."""


def turning_point(
    rules: Rules,
    positions: Sequence[Position],
    *,
    seconds: float,
    goal: int = CARD_COUNT,
    opening_line: Sequence[str] | None = None,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Steps[TurningPoint]:
    budget = Budget(seconds)
    lost: set[bytes] = set()
    first_lost = None
    for index in reversed(range(len(positions))):
        search = Search(rules, positions[index], goal, lost)
        while not search.over and budget.used < 1 and not out_of_time():
            yield from budget.pause()
            search.advance()
        if search.line is not None:
            return TurningPoint(index, first_lost, search.line)
        if not search.proven_lost:
            break
        lost |= search.seen
        first_lost = index
    return TurningPoint(None if opening_line is None else 0, first_lost, list(opening_line or []))
