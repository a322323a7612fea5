from itertools import count
from statistics import mean
from typing import get_args

import pytest

from solrace.engine import CARD_COUNT, deal, rules_for
from solrace.solver import Band, find_deal, finish, plan_run
from solrace.solver.bands import band_of, first_proven
from tests.solver.playing import BOTH_GAMES, positions_of


@pytest.mark.parametrize("band", get_args(Band))
@pytest.mark.parametrize(**BOTH_GAMES)
def test_a_proven_deal_is_in_its_band_and_its_line_wins(rules, band):
    proven = finish(first_proven(rules.game, band, count(10**19)))
    assert band_of(rules.game, proven.number) == band
    plain = rules_for(rules.game, supermove=False)
    assert positions_of(plain, deal(rules, proven.number), proven.moves)[-1].home == CARD_COUNT


def test_each_deal_is_fresh():
    first, second = (finish(find_deal("inquisitor", "easy")).number for _ in range(2))
    assert first != second
    assert len(str(first)) == len(str(second)) == 20


@pytest.mark.parametrize(**BOTH_GAMES)
def test_a_bot_gets_further_on_easy_deals_than_on_hard_ones(rules):
    homes = {band: [] for band in get_args(Band)}
    for number in range(10**19, 10**19 + 30):
        opening = deal(rules, number)
        run = finish(plan_run(rules, opening, "casual", goal=CARD_COUNT, seed=0))
        homes[band_of(rules.game, number)].append(
            positions_of(rules, opening, [m for _, m in run.moves])[-1].home
        )
    assert mean(homes["easy"]) > 1.5 * mean(homes["hard"])
