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
SPLIT_AT = 13
"""Straight after a `SPLIT`, its source and target. Otherwise empty."""
WASTE = 14

SEPARATOR = b"\xff"

# A code is `source + target * TARGET + size * SIZE`, and at most one of the three flags.
SOURCE_MASK = 31
TARGET = 1 << 5
SIZE = 1 << 9
THEN_HOME = 1 << 13
"""The card that the move uncovers goes home."""
BRIDGED = 1 << 14
"""Cards first come back from a foundation, down to the one that the moving cards build on."""
SPLIT = 1 << 15
"""One card leaves its parent. The next move must move that parent, or build on the card that left."""
TURNS_SHIFT = 16
"""Above this, a code counts the turns of the stock (draws and redeals) that come before its move."""
CODE_BITS = 23
TO_HOME = FOUNDATIONS * TARGET + SIZE
ONLY_TURN = STOCK
"""The source in a code that only turns the stock."""

BYTE = [bytes([value]) for value in range(52)]


def piles_of(position: Position) -> Piles:
    tableau, foundations, waste, stock, redeals_left = position
    return [*tableau, foundations, stock, BYTE[redeals_left], b"", *waste]


def pack(piles: Piles) -> bytes:
    """Sorts the columns in place, since their order makes no difference to the game."""
    if not piles[SPLIT_AT]:
        piles[:COLUMNS] = sorted(piles[:COLUMNS])
    return SEPARATOR.join(piles)


def parts_of(code: int) -> tuple[int, int, int]:
    """The source, the target and the size."""
    return code & SOURCE_MASK, code >> 5 & 15, code >> 9 & 15


def apply(rules: Rules, piles: Piles, code: int) -> None:
    """Makes a move in place, unchecked."""
    source, target, size = parts_of(code)
    if turns := code >> TURNS_SHIFT:
        turn_stock(rules, piles, turns)
        if source == ONLY_TURN:
            return
    pile = piles[source]
    piles[source] = pile[:-size]
    piles[SPLIT_AT] = bytes((source, target)) if code & SPLIT else b""
    if target == FOUNDATIONS:
        piles[FOUNDATIONS] = raised(piles[FOUNDATIONS], pile[-1])
        return
    if code & BRIDGED:
        cards, piles[FOUNDATIONS] = bridge_to(piles[FOUNDATIONS], pile[-size])
        piles[target] += cards
    piles[target] += pile[-size:]
    if code & THEN_HOME:
        apply(rules, piles, source + TO_HOME)


def bridge_to(foundations: bytes, card: int) -> tuple[bytes, bytes]:
    """The cards that come back so that `card` can be built on them, and the foundations that are left."""
    index, rank = card // 13 * 2, card % 13 + 1
    cards = bytes(range(card + foundations[index] - rank, card, -1))
    return cards, foundations[:index] + BYTE[rank] + foundations[index + 1 :]


def raised(foundations: bytes, card: int) -> bytes:
    index, height = card // 13 * 2, card % 13
    if foundations[index] != height:
        index += 1
    return foundations[:index] + BYTE[height + 1] + foundations[index + 1 :]


def turn_stock(rules: Rules, piles: Piles, turns: int = 1) -> None:
    """Draws, and redeals when the stock is empty."""
    stock, count = piles[STOCK], turns * rules.draw
    for index in range(rules.wastes):
        piles[WASTE + index] += stock[index : count : rules.wastes]
    piles[STOCK] = stock[count:]
    if count - len(stock) >= rules.draw:
        piles[STOCK] = b"".join(piles[WASTE:])
        piles[WASTE:] = [b""] * rules.wastes
        piles[REDEALS] = BYTE[piles[REDEALS][0] - 1]
        turn_stock(rules, piles, (count - len(stock)) // rules.draw - 1)


def can_turn_stock(piles: Piles) -> bool:
    return bool(piles[STOCK] or (piles[REDEALS][0] and any(piles[WASTE:])))
