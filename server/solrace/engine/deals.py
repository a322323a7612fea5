"""Deal numbers. A number gives the same cards as that game number in PySolFC."""

import random
import re
import secrets
from collections.abc import Callable

from solrace.engine.cards import BY_NAME, DECK, RANKS

LAST_NUMBER = 10**20 - 1
_FIRST_TWISTER_NUMBER = 32000


def parse_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or int(text) == 0:
        raise ValueError("A deal number is a whole number from 1 up, with at most 20 digits.")
    return int(text)


def fresh_number() -> int:
    """Always 20 digits, because the opening would give a small number away."""
    return 10**19 + secrets.randbelow(9 * 10**19)


def shuffled(number: int, decks: int) -> list[int]:
    """The cards of a deal. They are dealt from the end of the list."""
    if not 1 <= number <= LAST_NUMBER:
        raise ValueError("A deal number is from 1 to 10^20 − 1.")
    cards = list(range(DECK)) * decks
    if decks == 1 and number < _FIRST_TWISTER_NUMBER:  # Microsoft's FreeCell lists the cards by rank
        cards = [BY_NAME[rank + suit] for rank in RANKS for suit in "CDHS"]
    below = _generator(number)
    for index in range(len(cards) - 1, 0, -1):
        other = below(index + 1)
        cards[index], cards[other] = cards[other], cards[index]
    return cards


def _generator(number: int) -> Callable[[int], int]:
    if number >= _FIRST_TWISTER_NUMBER:
        twister = random.Random(number)
        return lambda limit: int(twister.random() * limit)
    state = number

    def congruential(limit: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**31
        return (state >> 16) % limit

    return congruential
