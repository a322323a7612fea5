"""A bot's whole race, planned in advance as a timed list of moves."""

from dataclasses import dataclass
from random import Random
from typing import Literal, get_args

from solrace.engine import DRAW, REDEAL, Position, Rules
from solrace.games import game_for
from solrace.solver.bots.pace import Pace
from solrace.solver.bots.planner import plan
from solrace.solver.search.in_suit.costs import Costs
from solrace.solver.search.weights import bot_weights
from solrace.solver.steps import Steps

Strength = Literal["casual", "skilled", "expert"]


_BREADTH: dict[Strength, int] = {"casual": 7, "skilled": 25, "expert": 600}
"""How many positions a bot compares before it chooses."""
_ONLY_SCORE_MATTERS = 1000
"""The worth of a card at home, once the bot sees no way to win."""


@dataclass(frozen=True, slots=True)
class Run:
    moves: list[tuple[int, str]]
    """Each with its time, in ms since the race began."""
    gives_up_at: int | None
    """None if it reaches the goal."""


def plan_run(rules: Rules, position: Position, strength: Strength, *, goal: int, seed: int) -> Steps[Run]:
    game, random = game_for(rules), Random(seed)
    weights = bot_weights(rules, goal, random)
    costs, pace = Costs(weights), Pace(game.tuning.move_ms[get_args(Strength).index(strength)], random)
    timed: list[tuple[int, str]] = []
    only_scoring = False
    while position.home < goal:
        moves = yield from plan(rules, position, costs, goal=goal, breadth=_BREADTH[strength])
        planned = len(moves)
        for move in moves:
            if position.home >= goal or game.is_stuck(position):
                break
            timed.append((pace.time_of(move, planned=planned), str(move)))
            position, planned = game.play(position, move), 0
            yield position.home / goal
        if position.home >= goal:
            break
        if position.stock or position.can_redeal:
            turn = DRAW if position.stock else REDEAL
            timed.append((pace.time_of(turn, planned=0), str(turn)))
            position = game.play(position, turn)
        elif only_scoring or game.is_stuck(position):
            return Run(timed, pace.time_of_giving_up())
        else:
            only_scoring, costs = True, Costs(weights._replace(home=_ONLY_SCORE_MATTERS))
    return Run(timed, None)
