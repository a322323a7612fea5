"""The search's own form of positions and moves, made for speed.

A position is a list of piles, and packs into one `bytes`. A move is one small integer, a `code`.
"""

from solrace.engine import Position, Rules

Piles = list[bytes]

# Indexes into `Piles`. The columns come first, and the wastes last.
COLUMNS = 10
FOUNDATIONS = 10
STOCK = 11
REDEALS = 12
WASTE = 13

SEPARATOR = b"\xff"

# A code is `source + target * TARGET + size * SIZE`. From the foundations, the size is the suit.
TARGET = 1 << 4
SIZE = 1 << 8
THEN_HOME = 1 << 12
"""Added to a move between columns: the card that it uncovers goes home."""
CODE_BITS = 13
TO_HOME = FOUNDATIONS * TARGET + SIZE
TURN_STOCK = STOCK
"""A draw, or a redeal if the stock is empty."""

BYTE = [bytes([value]) for value in range(52)]


def piles_of(position: Position) -> Piles:
    tableau, foundations, waste, stock, redeals_left = position
    return [*tableau, foundations, stock, BYTE[redeals_left], *waste]


def pack(piles: Piles) -> bytes:
    """Sorts the columns in place, since their order makes no difference to the game."""
    piles[:COLUMNS] = sorted(piles[:COLUMNS])
    return SEPARATOR.join(piles)


def apply(rules: Rules, piles: Piles, code: int) -> None:
    """Makes a move in place, unchecked."""
    source = code & 15
    if source == STOCK:
        turn_stock(rules, piles)
        return
    target, size = code >> 4 & 15, code >> 8 & 15
    pile = piles[source]
    if source == FOUNDATIONS:
        taller = size * 2
        piles[target] += BYTE[size * 13 + pile[taller] - 1]
        piles[source] = pile[:taller] + BYTE[pile[taller] - 1] + pile[taller + 1 :]
    elif target == FOUNDATIONS:
        piles[source] = pile[:-1]
        piles[FOUNDATIONS] = raised(piles[FOUNDATIONS], pile[-1])
    else:
        piles[source] = pile[:-size]
        piles[target] += pile[-size:]
        if code & THEN_HOME:
            apply(rules, piles, source + TO_HOME)


def raised(foundations: bytes, card: int) -> bytes:
    index, height = card // 13 * 2, card % 13
    if foundations[index] != height:
        index += 1
    return foundations[:index] + BYTE[height + 1] + foundations[index + 1 :]


def turn_stock(rules: Rules, piles: Piles) -> None:
    stock = piles[STOCK]
    if stock:
        for index in range(rules.wastes):
            piles[WASTE + index] += stock[index : rules.draw : rules.wastes]
        piles[STOCK] = stock[rules.draw :]
    else:
        piles[STOCK] = b"".join(piles[WASTE:])
        piles[WASTE:] = [b""] * rules.wastes
        piles[REDEALS] = BYTE[piles[REDEALS][0] - 1]


def can_turn_stock(piles: Piles) -> bool:
    return bool(piles[STOCK] or (piles[REDEALS][0] and any(piles[WASTE:])))
