from dataclasses import replace
from random import Random
from time import thread_time

import pytest

from solrace.engine import GAMES, deal
from solrace.solver import Solution, finish, lines, search, solve
from tests.solver.endgames import endgame, most_home
from tests.solver.playing import BOTH_GAMES, positions_of

AMPLE = 60
RULES = GAMES["three-pirates"]
HARD_DEAL = deal(RULES, 10**19 + 1004)


@pytest.mark.parametrize("goal", [13, 52, 104])
@pytest.mark.parametrize(**BOTH_GAMES)
def test_a_line_reaches_the_goal_on_its_last_move_without_supermoves(rules, goal):
    opening = deal(rules, 10**19 + 1002)
    solution = finish(solve(rules, opening, seconds=AMPLE, goal=goal))
    positions = positions_of(replace(rules, supermove=False), opening, solution.moves)
    assert solution.result == "won"
    assert [position.home >= goal for position in positions] == [False] * len(solution.moves) + [True]
    assert len(set(positions)) == len(positions)


@pytest.mark.parametrize(**BOTH_GAMES)
def test_it_agrees_with_brute_force_on_how_many_cards_can_come_home(rules):
    spoiled = 0
    for seed in range(45):
        most = most_home(rules, endgame(rules, seed), limit=700)
        for position in Random(seed).sample(list(most), min(len(most), 25)):
            best = most[position]
            results = [
                finish(solve(rules, position, seconds=AMPLE, goal=goal)).result for goal in (best, best + 1)
            ]
            assert results == ["won", "unwinnable"], position
            spoiled += best < max(most.values())
    assert spoiled >= 10, "too few endgames in which the choice of move matters"


def test_a_position_at_the_goal_is_won_already():
    position = HARD_DEAL._replace(foundations=bytes([13, 0, 0, 0, 0, 0, 0, 0]))
    assert finish(solve(RULES, position, seconds=0, goal=13)) == Solution("won", [])


def test_running_out_of_time_is_unknown():
    assert finish(solve(RULES, HARD_DEAL, seconds=0.01)) == Solution("unknown", [])


def test_running_out_of_memory_is_unknown(monkeypatch):
    monkeypatch.setattr(search, "MOST_POSITIONS", 500)
    assert finish(solve(RULES, HARD_DEAL, seconds=AMPLE)) == Solution("unknown", [])


def test_a_line_that_falls_short_never_counts(monkeypatch):
    monkeypatch.setattr(lines, "trimmed", lambda rules, position, moves: moves[:5])
    with pytest.raises(AssertionError, match="falls short"):
        finish(solve(RULES, deal(RULES, 10**19 + 1002), seconds=AMPLE))


def test_the_budget_leaves_out_time_spent_suspended():
    steps = solve(RULES, HARD_DEAL, seconds=0.3)
    next(steps)
    until = thread_time() + 0.3
    while thread_time() < until:
        pass
    progress = list(steps)
    assert len(progress) > 1
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1
