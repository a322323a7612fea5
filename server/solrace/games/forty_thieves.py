"""Forty Thieves: one pass through the stock, a card at a time."""

from solrace.engine import Rules, Solitaire
from solrace.engine.tuning import Tuning, Weights

_WEIGHTS = Weights(bottom=350, bottom_king=200, in_sequence=15, stock=70, low_in_waste=100, gap=5)


class FortyThieves(Solitaire):
    tuning = Tuning(
        solver_weights=_WEIGHTS,
        bot_weights=_WEIGHTS,
        easy_from=43,
        medium_from=34,
        move_ms=(4800, 3300, 2000, 1100),
        finishes_if_hard=6,  # harder ones can too seldom be proven
    )


FORTY_THIEVES = FortyThieves(
    Rules(
        game="forty-thieves",
        title="Forty Thieves",
        columns=(4,) * 10,
        wastes=1,
        draw=1,
        redeals=0,
        runs=False,
        supermove=True,
        take_back=False,
    )
)
