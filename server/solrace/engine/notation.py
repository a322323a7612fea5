"""Moves and their notation: `draw`, `redeal`, `t3>t7x4`, `w0>f`, `f7H>t2`."""

import re
from functools import cache
from typing import Literal, NamedTuple

from solrace.engine.cards import BY_NAME, NAMES

HOME = -1
"""The target of a move to a foundation."""


class MalformedMove(ValueError):
    """The text is no move in any position."""


class Move(NamedTuple):
    source: Literal["t", "w", "f", "draw", "redeal"]
    pile: int = 0
    """The column or the waste; from a foundation, the card."""
    target: int = HOME
    size: int = 1

    def __str__(self) -> str:
        if self.source in ("draw", "redeal"):
            return self.source
        pile = NAMES[self.pile] if self.source == "f" else self.pile
        target = "f" if self.target == HOME else f"t{self.target}"
        return f"{self.source}{pile}>{target}" + (f"x{self.size}" if self.size > 1 else "")


DRAW = Move("draw")
REDEAL = Move("redeal")

_NOTATION = re.compile(
    r"(?:t(?P<column>[0-9])|w(?P<waste>[0-9])|f(?P<card>[A2-9TJQK][CSHD]))"
    r">(?:f|t(?P<target>[0-9]))(?:x(?P<size>[2-9]|[1-9][0-9]))?"
)


@cache  # bounded: only well-formed moves are kept
def parse_move(text: str) -> Move:
    if text in ("draw", "redeal"):
        return DRAW if text == "draw" else REDEAL
    parts = _NOTATION.fullmatch(text)
    if parts is None:
        raise MalformedMove("That is not a move. Moves look like draw, t3>t7, t3>t7x4, w0>f or f7H>t2.")
    target = HOME if parts["target"] is None else int(parts["target"])
    size = int(parts["size"] or 1)
    if parts["card"]:
        return Move("f", BY_NAME[parts["card"]], target, size)
    if parts["waste"]:
        return Move("w", int(parts["waste"]), target, size)
    return Move("t", int(parts["column"]), target, size)
