from itertools import count
from random import Random

import pytest

from solrace.engine import CARD_COUNT, GAMES, deal, legal_moves, play
from solrace.solver import TurningPoint, finish, plan_run, solve, turning_point
from tests.solver.endgames import endgame, in_order, most_home
from tests.solver.playing import BOTH_GAMES, positions_of

AMPLE = 60
RULES = GAMES["inquisitor"]
OPENING = deal(RULES, 10**19 + 1002)


@pytest.fixture(scope="module")
def line():
    return finish(solve(RULES, OPENING, seconds=AMPLE)).moves


@pytest.mark.parametrize(**BOTH_GAMES)
def test_it_finds_the_move_that_brute_force_finds(rules):
    lost_games = 0
    for seed in range(100, 140):
        start, random = endgame(rules, seed), Random(seed)
        most = most_home(rules, start, limit=500)
        for _ in range(6 if most else 0):
            goal, positions = most[in_order(start)], [start]
            while len(positions) < 25 and positions[-1].home < goal:
                positions.append(play(rules, positions[-1], random.choice(legal_moves(rules, positions[-1]))))
                if not legal_moves(rules, positions[-1]):
                    break
            winnable = sum(most[in_order(position)] == goal for position in positions)
            found = finish(turning_point(rules, positions, seconds=AMPLE, goal=goal))
            assert found.last_winnable == winnable - 1
            assert found.first_lost == (winnable if winnable < len(positions) else None)
            assert positions_of(rules, positions[winnable - 1], found.moves)[-1].home == goal
            lost_games += found.first_lost is not None
    assert lost_games >= 5


def test_a_hopeless_opening_is_lost_from_the_start():
    start = endgame(RULES, 1)
    found = finish(turning_point(RULES, [start], seconds=AMPLE))
    assert found == TurningPoint(None, 0, [])


def test_a_won_game_has_no_turning_point(line):
    found = finish(turning_point(RULES, positions_of(RULES, OPENING, line), seconds=AMPLE))
    assert found == TurningPoint(len(line), None, [])


def test_with_no_time_it_knows_only_the_opening_line(line):
    positions = positions_of(RULES, OPENING, ["draw"] * 5)
    assert finish(turning_point(RULES, positions, seconds=0)) == TurningPoint(None, None, [])
    found = finish(
        turning_point(RULES, positions, seconds=AMPLE, opening_line=line, out_of_time=lambda: True)
    )
    assert found == TurningPoint(0, None, line)


@pytest.mark.parametrize("wrong", [["draw"], ["redeal"], ["nonsense"]])
def test_an_opening_line_that_does_not_win_proves_nothing(wrong):
    assert finish(turning_point(RULES, [OPENING], seconds=0, opening_line=wrong)).last_winnable is None


def test_when_cut_off_it_returns_what_it_has_proven():
    run = next(
        (opening, run)
        for opening in (deal(RULES, number) for number in count(10**19))
        if (run := finish(plan_run(RULES, opening, "casual", goal=CARD_COUNT, seed=0))).gives_up_at
    )
    positions = positions_of(RULES, run[0], [move for _, move in run[1].moves])
    asked = count()
    found = finish(turning_point(RULES, positions, seconds=AMPLE, out_of_time=lambda: next(asked) > 5))
    assert found.last_winnable is None
    assert finish(solve(RULES, positions[found.first_lost], seconds=AMPLE)).result == "unwinnable"
