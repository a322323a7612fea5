from itertools import groupby

from hypothesis import given
from hypothesis import strategies as st

from solrace.race.career import Streak
from solrace.race.days import DAY_MS
from solrace.race.ratings import BOT_RATINGS, Rating, rate
from tests.bench.ratings import simulate
from tests.support.events import placing

NEW = {"ann": Rating(), "bob": Rating(), "eve": Rating()}


def test_an_unranked_run_gets_no_rating_and_costs_nobody_any():
    with_cheat = [placing("eve", 1, unranked="pace"), placing("ann", 2), placing("bob", 3)]
    assert rate(with_cheat, NEW) == rate([placing("ann", 1), placing("bob", 2)], NEW)
    assert rate(with_cheat[:2], NEW) == {}


def test_a_second_seat_of_one_profile_is_no_rival():
    assert rate([placing("ann", 1), placing("ann", 2)], NEW) == {}


def test_beating_a_stronger_bot_is_worth_more():
    gains = [
        rate([placing("ann", 1), placing(None, 2).model_copy(update={"strength": strength})], NEW)["ann"].mu
        for strength in ("beginner", "casual", "skilled", "expert")
    ]
    assert 1000 < gains[0] < gains[1] < gains[2] < gains[3]
    assert len(BOT_RATINGS) == 4


def test_a_tie_between_equals_moves_neither():
    assert {rating.points for rating in rate([placing("ann", 1), placing("bob", 1)], NEW).values()} == {1000}


@given(st.lists(st.tuples(st.integers(100, 130), st.integers(0, 2)), min_size=1, max_size=40))
def test_a_streak_is_the_same_however_late_each_try_ends(tries):
    streak = Streak()
    for day, _ in sorted(tries, key=sum):  # each up to two days late
        streak = streak.with_day(day)
    days = sorted({day for day, _ in tries})
    runs = [len(list(run)) for _, run in groupby(enumerate(days), lambda pair: pair[1] - pair[0])]
    assert streak.best == max(runs)
    assert [streak.length((days[-1] + later) * DAY_MS) for later in (0, 1, 2)] == [runs[-1], runs[-1], 0]


def test_ratings_find_the_true_order_when_luck_is_as_wide_as_skill():
    assert simulate(luck=1, seed=9) >= 0.9 > simulate(luck=1, seed=9, races=2)
