"""A bot's whole race, planned in advance as a timed list of moves."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from solrace.engine import DRAW, REDEAL, Game, Position, Rules, is_stuck, play
from solrace.engine.play import can_redeal
from solrace.solver.costs import Costs
from solrace.solver.pace import Pace
from solrace.solver.planner import plan
from solrace.solver.steps import Steps
from solrace.solver.weights import bot_weights

Strength = Literal["casual", "skilled", "expert"]


class _Skill(NamedTuple):
    breadth: int
    """How many positions it weighs at a time."""
    beat_ms: dict[Game, int]


_SKILLS: dict[Strength, _Skill] = {
    "casual": _Skill(7, {"three-pirates": 3700, "inquisitor": 3200}),
    "skilled": _Skill(25, {"three-pirates": 2250, "inquisitor": 1950}),
    "expert": _Skill(600, {"three-pirates": 1240, "inquisitor": 1050}),
}
_ONLY_SCORE_MATTERS = 1000
"""The worth of a card at home, once the bot sees no way to win."""


@dataclass(frozen=True, slots=True)
class Run:
    moves: list[tuple[int, str]]
    """Each with its time, in ms since the race began."""
    gives_up_at: int | None
    """None if it reaches the goal."""


def plan_run(rules: Rules, position: Position, strength: Strength, *, goal: int, seed: int) -> Steps[Run]:
    skill, random = _SKILLS[strength], Random(seed)
    weights = bot_weights(rules, goal, random)
    costs, pace = Costs(weights), Pace(skill.beat_ms[rules.game], random)
    timed: list[tuple[int, str]] = []
    scraping = False
    while position.home < goal:
        moves = yield from plan(rules, position, costs, goal=goal, breadth=skill.breadth)
        planned = len(moves)
        for move in moves:
            if position.home >= goal or is_stuck(rules, position):
                break
            timed.append((pace.time_of(move, planned=planned), str(move)))
            position, planned = play(rules, position, move), 0
            yield position.home / goal
        if position.home >= goal:
            break
        if position.stock or can_redeal(position):
            turn = DRAW if position.stock else REDEAL
            timed.append((pace.time_of(turn, planned=0), str(turn)))
            position = play(rules, position, turn)
        elif scraping or is_stuck(rules, position):
            return Run(timed, pace.time_of_giving_up())
        else:
            scraping, costs = True, Costs(weights._replace(home=_ONLY_SCORE_MATTERS))
    return Run(timed, None)
