"""A bot's whole race, planned in advance as a timed list of moves."""

from dataclasses import dataclass
from random import Random
from typing import Literal, get_args

from solrace.engine import DRAW, REDEAL, Move, Position, Rules
from solrace.engine.tuning import AnyWeights, OneDeckWeights
from solrace.games import game_for
from solrace.solver.bots.one_deck_planner import plan_one_deck
from solrace.solver.bots.pace import Pace
from solrace.solver.bots.planner import plan
from solrace.solver.search.in_suit.costs import costs_for
from solrace.solver.search.lines import replay
from solrace.solver.search.weights import bot_weights
from solrace.solver.steps import Steps

Strength = Literal["beginner", "casual", "skilled", "expert"]


_ONLY_SCORE_MATTERS = 1000
"""The worth of a card at home, once the bot sees no way to win."""
_MOST_OF_THE_CLOCK = (0.99, 0.95, 0.9, 0.85)
"""By strength, so that the stronger of two hurried bots still finishes first."""
_SPREAD = 0.04
_MOST_HASTE = 4
"""A limit that needs more is not meant to be met. That race is for the most cards, at the usual pace."""


@dataclass(frozen=True, slots=True)
class BotRun:
    moves: list[tuple[int, str]]
    """Each with its time, in ms since the race began."""
    gives_up_at: int | None
    """None if it reaches the goal."""


def plan_run(
    rules: Rules, position: Position, strength: Strength, *, goal: int, seed: int, minutes: int | None = None
) -> Steps[BotRun]:
    """With `minutes`, a bot that would run out of time plays faster throughout."""
    level = get_args(Strength).index(strength)
    run = yield from _at_its_own_pace(rules, position, level, goal, Random(seed))
    if minutes is None or not run.moves:
        return run
    ends_at = run.gives_up_at or run.moves[-1][0]
    share = _MOST_OF_THE_CLOCK[level] - Random(seed).uniform(0, _SPREAD)
    haste = ends_at / (minutes * 60_000 * share)
    if not 1 < haste <= _MOST_HASTE:
        return run
    moves = [(round(time / haste), move) for time, move in run.moves]
    return BotRun(moves, run.gives_up_at and round(run.gives_up_at / haste))


def _at_its_own_pace(
    rules: Rules, position: Position, level: int, goal: int, random: Random
) -> Steps[BotRun]:
    game = game_for(rules)
    weights, breadth = bot_weights(rules, goal, random), game.tuning.breadth[level]
    pace = Pace(game.tuning.move_ms[level], random)
    timed: list[tuple[int, str]] = []
    for aim in (weights, weights._replace(home=_ONLY_SCORE_MATTERS)):
        while moves := (yield from _next_moves(rules, position, aim, goal, breadth)):
            planned = sum(move not in (DRAW, REDEAL) for move in moves)
            for move in moves:
                if game.is_stuck(position):
                    return BotRun(timed, pace.time_of_giving_up())
                timed.append((pace.time_of(move, planned=planned), str(move)))
                position, planned = game.play(position, move), 0
                if position.home >= goal:
                    return BotRun(timed, None)
                yield position.home / goal
    return BotRun(timed, None if position.home >= goal else pace.time_of_giving_up())


def _next_moves(
    rules: Rules, position: Position, weights: AnyWeights, goal: int, breadth: int
) -> Steps[list[Move]]:
    """They end where the bot sees a new card. There are none if it sees no way to get on."""
    if position.home >= goal:
        return []
    if isinstance(weights, OneDeckWeights):
        return (yield from plan_one_deck(rules, position, weights, goal=goal, breadth=breadth))
    moves = yield from plan(rules, position, costs_for(weights), goal=goal, breadth=breadth)
    after = replay(rules, position, moves)[-1]
    return moves + ([DRAW] if after.stock else [REDEAL] if after.can_redeal else [])
