from functools import cache
from itertools import pairwise
from random import Random
from statistics import median
from typing import get_args

import pytest

from solrace.games import GAMES, game_named
from solrace.solver import Strength, finish, plan_run
from tests.solver.playing import EACH_GAME, position_with, positions_of

STRENGTHS = get_args(Strength)


def played(game, opening, strength, goal=None, seed=0):
    run = finish(plan_run(game.rules, opening, strength, goal=goal or game.card_count, seed=seed))
    return run, positions_of(game, opening, [move for _, move in run.moves])


@cache
def sample(game, strength):
    deals = {"casual": 30, "skilled": 16, "expert": 8}[strength]
    return [played(game, game.deal(10**19 + seed), strength, seed=seed) for seed in range(deals)]


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize(**EACH_GAME)
class TestEachBot:
    def test_it_wins_or_gives_up_and_never_moves_on_a_stuck_board(self, game, strength):
        for run, positions in sample(game, strength):
            assert (run.gives_up_at is None) == (positions[-1].home == game.card_count)
            assert not any(game.is_stuck(position) for position in positions[:-1])
        assert {run.gives_up_at is None for run, _ in sample(game, strength)} == {True, False}

    def test_it_never_comes_back_to_a_position(self, game, strength):
        for _, positions in sample(game, strength):
            assert len(set(positions)) == len(positions)

    def test_its_pace_is_uneven_and_starts_with_a_look(self, game, strength):
        for run, _ in sample(game, strength):
            times = [time for time, _ in run.moves] + ([run.gives_up_at] if run.gives_up_at else [])
            waits = [later - earlier for earlier, later in pairwise(times)]
            assert times[0] >= 3000
            assert min(waits) >= 250
            assert max(waits) > 3 * min(waits)

    def test_a_win_takes_its_time(self, game, strength):
        minutes = median(
            run.moves[-1][0] / 60_000 for run, _ in sample(game, strength) if not run.gives_up_at
        )
        assert minutes == pytest.approx({"casual": 12, "skilled": 8, "expert": 5}[strength], rel=0.15)

    @pytest.mark.parametrize("draws", [0, 3, 9])
    def test_reordering_the_unseen_stock_changes_nothing_until_it_is_drawn(self, game, strength, draws):
        run, positions = sample(game, strength)[0]
        opening, seen = positions[0], draws * game.rules.draw
        unseen = list(opening.stock[seen:])
        Random(draws).shuffle(unseen)
        other, _ = played(game, opening._replace(stock=opening.stock[:seen] + bytes(unseen)), strength)
        first_unseen_draw = [index for index, (_, move) in enumerate(run.moves) if move == "draw"][draws]
        assert other.moves[: first_unseen_draw + 1] == run.moves[: first_unseen_draw + 1]
        assert other.moves != run.moves


@pytest.mark.parametrize(**EACH_GAME)
def test_a_seed_gives_one_run_and_seeds_differ_in_their_moves(game):
    runs = [played(game, game.deal(10**19 + 1002), "skilled", seed=seed)[0] for seed in (0, 0, 1, 2, 3)]
    assert runs[0] == runs[1]
    assert len({tuple(move for _, move in run.moves) for run in runs}) > 1


@pytest.mark.parametrize(**EACH_GAME)
def test_it_stops_at_the_goal(game):
    run, positions = played(game, game.deal(10**19 + 1002), "skilled", goal=13)
    assert run.gives_up_at is None
    assert [position.home for position in positions].index(13) == len(run.moves)


def test_it_makes_supermoves_only_where_they_are_allowed():
    def supermoves(runs):
        return sum("x" in move for run, _ in runs for _, move in run.moves)

    plain = game_named("three-pirates", supermove=False)
    assert supermoves(sample(GAMES["three-pirates"], "skilled")) > 0
    assert supermoves(sample(plain, "skilled")) == 0


def test_it_gives_up_on_a_stuck_board_without_a_move():
    game = GAMES["inquisitor"]
    run, _ = played(game, position_with(game, "5H", "6H", *["KS KS"] * 8), "expert")
    assert run.moves == []
    assert run.gives_up_at >= 3000
