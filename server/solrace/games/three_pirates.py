"""Three Pirates: one pass through the stock, dealt to three wastes."""

from solrace.engine import Rules, Solitaire
from solrace.engine.tuning import Tuning, Weights

_WEIGHTS = Weights(bottom=350, bottom_king=200, in_sequence=15, stock=70, low_in_waste=100, gap=5)


class ThreePirates(Solitaire):
    tuning = Tuning(
        solver_weights=_WEIGHTS,
        bot_weights=_WEIGHTS,
        easy_from=39,
        medium_from=26,
        move_ms=(4800, 3700, 2250, 1240),
    )


THREE_PIRATES = ThreePirates(
    Rules(
        game="three-pirates",
        title="Three Pirates",
        columns=(4,) * 10,
        wastes=3,
        draw=3,
        redeals=0,
        runs=False,
        supermove=True,
        take_back=False,
    )
)
