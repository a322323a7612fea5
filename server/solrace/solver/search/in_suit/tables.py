"""Facts about cards, columns and foundations, looked up rather than worked out again."""

from solrace.engine.cards import KING, card_of, rank_of, run_length
from solrace.solver.search.memo import Memo

NO_CARD = 52
PARENT = [NO_CARD if rank_of(card) == KING else card + 1 for card in range(52)]
"""The card that each card builds on."""
CHILD = [NO_CARD if rank_of(card) == 1 else card - 1 for card in range(52)]

TOP_RUN = Memo(lambda column: column[len(column) - run_length(column) :])


def _next_cards(heights: bytes, indexes: range) -> frozenset[int]:
    return frozenset(card_of(index // 2, heights[index] + 1) for index in indexes if heights[index] < KING)


def _bridges(heights: bytes) -> list[range]:
    return [
        range(card_of(suit, shorter + 2), card_of(suit, taller))
        for suit, (taller, shorter) in enumerate(zip(heights[::2], heights[1::2], strict=True))
        if taller > shorter + 2
    ]


WANTED = Memo(lambda heights: _next_cards(heights, range(8)))
"""The cards that can go home."""
SAFE = Memo(lambda heights: _next_cards(heights, range(1, 8, 2)))
"""The cards that can go home, and that nothing is left to be built on."""
BRIDGES = Memo(_bridges)
"""For each suit, the cards that could be built on cards taken back. `stop` is the foundation's top card."""
