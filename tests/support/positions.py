"""Made-up positions, written as text."""

from solrace.engine import Position
from solrace.engine.cards import pile_of


def position(*columns, waste=("",), stock="", foundations=(0,) * 8, redeals=0, rest="KD"):
    """Columns that are not given hold `rest`."""
    piles = [*columns, *[rest] * (10 - len(columns))]
    return Position(
        tuple(pile_of(pile.split()) for pile in piles),
        bytes(foundations),
        tuple(pile_of(pile.split()) for pile in waste),
        pile_of(stock.split()),
        redeals,
    )
