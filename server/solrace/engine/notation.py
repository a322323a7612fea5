"""Moves and their notation: `draw`, `redeal`, `t3>t7x4`, `w0>f`, `f7H>t2`, `t3>c0`."""

import re
from functools import cache
from typing import Literal, NamedTuple, cast

from solrace.engine.cards import BY_NAME, NAMES

HOME = -1
"""The target of a move to a foundation."""
FIRST_CELL = 10
"""The target of a move to cell 0, with the other cells after it. Lower targets are columns."""


class MalformedMove(ValueError):
    """The text is no move in any position."""


class Move(NamedTuple):
    source: Literal["t", "w", "c", "f", "draw", "redeal"]
    pile: int = 0
    """The column, the waste or the cell; from a foundation, the card."""
    target: int = HOME
    size: int = 1

    def __str__(self) -> str:
        if self.source in ("draw", "redeal"):
            return self.source
        pile = NAMES[self.pile] if self.source == "f" else self.pile
        target = "f" if self.target == HOME else f"t{self.target}"
        if self.target >= FIRST_CELL:
            target = f"c{self.target - FIRST_CELL}"
        return f"{self.source}{pile}>{target}" + (f"x{self.size}" if self.size > 1 else "")


DRAW = Move("draw")
REDEAL = Move("redeal")

_NOTATION = re.compile(
    r"(?:(?P<source>[twc])(?P<pile>[0-9])|f(?P<card>[A2-9TJQK][CSHD]))"
    r">(?:f|t(?P<column>[0-9])|c(?P<cell>[0-9]))(?:x(?P<size>[2-9]|[1-9][0-9]))?"
)


@cache  # bounded: only well-formed moves are kept
def parse_move(text: str) -> Move:
    if text in ("draw", "redeal"):
        return DRAW if text == "draw" else REDEAL
    parts = _NOTATION.fullmatch(text)
    if parts is None:
        raise MalformedMove("That is not a move. Moves look like draw, t3>t7, t3>t7x4, w0>f or f7H>t2.")
    target = FIRST_CELL + int(parts["cell"]) if parts["cell"] else int(parts["column"] or HOME)
    size = int(parts["size"] or 1)
    if parts["card"]:
        return Move("f", BY_NAME[parts["card"]], target, size)
    return Move(cast(Literal["t", "w", "c"], parts["source"]), int(parts["pile"]), target, size)
