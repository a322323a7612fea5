"""The two lengths of a race that are one tap away. A room may still choose any goal and any time."""

from typing import Literal, NamedTuple

from solrace.engine import Rules

LengthName = Literal["sprint", "full"]


class Length(NamedTuple):
    goal: int
    minutes: int


_BY_DECKS: dict[int, dict[LengthName, Length]] = {
    1: {"sprint": Length(goal=13, minutes=5), "full": Length(goal=52, minutes=12)},
    2: {"sprint": Length(goal=20, minutes=8), "full": Length(goal=104, minutes=25)},
}


def lengths_of(rules: Rules) -> dict[LengthName, Length]:
    return _BY_DECKS[rules.decks]


def length_for(rules: Rules, goal: int) -> LengthName:
    """The length by which a deal is graded for this goal."""
    return "sprint" if goal <= lengths_of(rules)["sprint"].goal else "full"
