from functools import cache
from itertools import pairwise
from random import Random
from statistics import median
from typing import get_args

import pytest

from solrace.engine import CARD_COUNT, GAMES, deal, is_stuck, rules_for
from solrace.solver import Strength, finish, plan_run
from tests.solver.playing import BOTH_GAMES, position_with, positions_of

STRENGTHS = get_args(Strength)


def played(rules, opening, strength, goal=CARD_COUNT, seed=0):
    run = finish(plan_run(rules, opening, strength, goal=goal, seed=seed))
    return run, positions_of(rules, opening, [move for _, move in run.moves])


@cache
def sample(rules, strength):
    deals = {"casual": 30, "skilled": 16, "expert": 8}[strength]
    return [played(rules, deal(rules, 10**19 + seed), strength, seed=seed) for seed in range(deals)]


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize(**BOTH_GAMES)
class TestEachBot:
    def test_it_wins_or_gives_up_and_never_moves_on_a_stuck_board(self, rules, strength):
        for run, positions in sample(rules, strength):
            assert (run.gives_up_at is None) == (positions[-1].home == CARD_COUNT)
            assert not any(is_stuck(rules, position) for position in positions[:-1])
        assert {run.gives_up_at is None for run, _ in sample(rules, strength)} == {True, False}

    def test_it_never_comes_back_to_a_position(self, rules, strength):
        for _, positions in sample(rules, strength):
            assert len(set(positions)) == len(positions)

    def test_its_pace_is_uneven_and_starts_with_a_look(self, rules, strength):
        for run, _ in sample(rules, strength):
            times = [time for time, _ in run.moves] + ([run.gives_up_at] if run.gives_up_at else [])
            waits = [later - earlier for earlier, later in pairwise(times)]
            assert times[0] >= 3000
            assert min(waits) >= 250
            assert max(waits) > 3 * min(waits)

    def test_a_win_takes_its_time(self, rules, strength):
        minutes = median(
            run.moves[-1][0] / 60_000 for run, _ in sample(rules, strength) if not run.gives_up_at
        )
        assert minutes == pytest.approx({"casual": 12, "skilled": 8, "expert": 5}[strength], rel=0.15)

    @pytest.mark.parametrize("draws", [0, 3, 9])
    def test_reordering_the_unseen_stock_changes_nothing_until_it_is_drawn(self, rules, strength, draws):
        run, positions = sample(rules, strength)[0]
        opening, seen = positions[0], draws * rules.draw
        unseen = list(opening.stock[seen:])
        Random(draws).shuffle(unseen)
        other, _ = played(rules, opening._replace(stock=opening.stock[:seen] + bytes(unseen)), strength)
        first_unseen_draw = [index for index, (_, move) in enumerate(run.moves) if move == "draw"][draws]
        assert other.moves[: first_unseen_draw + 1] == run.moves[: first_unseen_draw + 1]
        assert other.moves != run.moves


@pytest.mark.parametrize(**BOTH_GAMES)
def test_a_seed_gives_one_run_and_seeds_differ_in_their_moves(rules):
    runs = [played(rules, deal(rules, 10**19 + 1002), "skilled", seed=seed)[0] for seed in (0, 0, 1, 2, 3)]
    assert runs[0] == runs[1]
    assert len({tuple(move for _, move in run.moves) for run in runs}) > 1


@pytest.mark.parametrize(**BOTH_GAMES)
def test_it_stops_at_the_goal(rules):
    run, positions = played(rules, deal(rules, 10**19 + 1002), "skilled", goal=13)
    assert run.gives_up_at is None
    assert [position.home for position in positions].index(13) == len(run.moves)


def test_it_makes_supermoves_only_where_they_are_allowed():
    def supermoves(runs):
        return sum("x" in move for run, _ in runs for _, move in run.moves)

    plain = rules_for("three-pirates", supermove=False)
    assert supermoves(sample(GAMES["three-pirates"], "skilled")) > 0
    assert supermoves(sample(plain, "skilled")) == 0


def test_it_gives_up_on_a_stuck_board_without_a_move():
    rules = GAMES["inquisitor"]
    run, _ = played(rules, position_with(rules, "5H", "6H", *["KS KS"] * 8), "expert")
    assert run.moves == []
    assert run.gives_up_at >= 3000
