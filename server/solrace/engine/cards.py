"""A card is a number from 0 to 51: suits C, S, H, D, each from ace to king. A pile is `bytes`."""

from collections.abc import Iterable

RANKS = "A23456789TJQK"
SUITS = "CSHD"
KING = 13
DECK = 52

NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
BY_NAME = {name: card for card, name in enumerate(NAMES)}


def rank_of(card: int) -> int:
    """1 for an ace, up to 13 for a king."""
    return card % 13 + 1


def suit_of(card: int) -> int:
    return card // 13


def card_of(suit: int, rank: int) -> int:
    return suit * 13 + rank - 1


def builds_on(card: int, below: int) -> bool:
    """Whether `card` may lie on `below` in a column."""
    return card + 1 == below and below % 13 != 0


def run_length(column: bytes) -> int:
    """How many of the top cards descend in suit."""
    length = min(len(column), 1)
    while length < len(column) and builds_on(column[-length], column[-length - 1]):
        length += 1
    return length


def names_of(pile: bytes) -> list[str]:
    return [NAMES[card] for card in pile]


def pile_of(names: Iterable[str]) -> bytes:
    return bytes(BY_NAME[name] for name in names)


def label(card: int) -> str:
    """The card as a player reads it: `10♥`."""
    return NAMES[card][0].replace("T", "10") + "♣♠♥♦"[suit_of(card)]


def a_card(card: int) -> str:
    """The label with its article: `an 8♠`."""
    return f"{'an' if rank_of(card) in (1, 8) else 'a'} {label(card)}"
