"""What the games' tests share."""

from solrace.engine import HOME, Move
from solrace.engine.cards import FACE_DOWN

EVERY_MOVE = [Move("draw"), Move("redeal")] + [
    Move(source, pile, target, size)
    for source, piles, sizes in (("t", 10, 14), ("w", 4, 2), ("c", 5, 2), ("f", 52, 1))
    for pile in range(piles)
    for target in (HOME, *range(15))
    for size in range(1, sizes + 1)
]


def with_unseen_shuffled(position, random):
    """A Klondike position whose face-down cards have changed places."""
    unseen = [card for card in b"".join(position.tableau) + position.stock if card & FACE_DOWN]
    random.shuffle(unseen)
    *tableau, stock = (
        bytes(unseen.pop() if card & FACE_DOWN else card for card in pile)
        for pile in (*position.tableau, position.stock)
    )
    return position._replace(tableau=tuple(tableau), stock=stock)
