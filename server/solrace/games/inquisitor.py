"""Inquisitor: three passes through the stock by threes, and runs move as one."""

from solrace.engine import Rules, Solitaire
from solrace.engine.tuning import Tuning, Weights


class Inquisitor(Solitaire):
    tuning = Tuning(
        solver_weights=Weights(),
        bot_weights=Weights(in_sequence=15, out_of_sequence=160, stock=170),
        easy_from=47,
        medium_from=19,
        move_ms=(4800, 3200, 1950, 1050),
    )


INQUISITOR = Inquisitor(
    Rules(
        game="inquisitor",
        title="Inquisitor",
        columns=tuple(range(1, 11)),
        wastes=1,
        draw=3,
        redeals=2,
        runs=True,
        supermove=False,
        take_back=True,
    )
)
