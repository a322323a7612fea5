"""A bot's whole race, planned in advance as a timed list of moves."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from solrace.engine import CARD_COUNT, DRAW, REDEAL, Game, Position, Rules, is_stuck, play
from solrace.engine.play import can_redeal
from solrace.solver.costs import Weights, costs_for
from solrace.solver.pace import Pace
from solrace.solver.planner import plan
from solrace.solver.steps import Steps

Strength = Literal["casual", "skilled", "expert"]


class _Skill(NamedTuple):
    breadth: int
    """Positions that it weighs for each plan."""
    beat_ms: dict[Game, int]


_SKILLS: dict[Strength, _Skill] = {
    "casual": _Skill(4, {"three-pirates": 3800, "inquisitor": 3300}),
    "skilled": _Skill(30, {"three-pirates": 2400, "inquisitor": 2100}),
    "expert": _Skill(400, {"three-pirates": 1400, "inquisitor": 1200}),
}
WEIGHTS = {True: Weights(), False: Weights()}


@dataclass(frozen=True, slots=True)
class Run:
    moves: list[tuple[int, str]]
    """Each with its time, in ms since the race began."""
    gives_up_at: int | None
    """None if it reaches the goal."""


def plan_run(rules: Rules, position: Position, strength: Strength, *, goal: int, seed: int) -> Steps[Run]:
    skill = _SKILLS[strength]
    pace = Pace(skill.beat_ms[rules.game], Random(seed))
    timed: list[tuple[int, str]] = []
    while position.home < goal:
        progress = position.home / goal
        yield progress
        last_chance = not position.stock and not can_redeal(position)
        weights = WEIGHTS[rules.runs]._replace(home=0 if goal == CARD_COUNT else 60)
        moves = yield from plan(rules, position, costs_for(weights), goal=goal, breadth=skill.breadth)
        if not moves and last_chance:
            moves = yield from plan(
                rules, position, costs_for(weights._replace(home=1000)), goal=goal, breadth=skill.breadth
            )
            if not moves:
                return Run(timed, pace.time_of_giving_up())
        planned = len(moves)
        for move in moves or [DRAW if position.stock else REDEAL]:
            if is_stuck(rules, position):
                return Run(timed, pace.time_of_giving_up())
            timed.append((pace.time_of(move, planned=planned), str(move)))
            position, planned = play(rules, position, move), 0
            if position.home >= goal:
                break
    return Run(timed, None)
