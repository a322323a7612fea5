"""Which cards of a stock with endless redeals can be brought to the top of the waste."""

from functools import cache


@cache
def reachable(count: int, drawn: int, draw: int) -> dict[int, int]:
    """Of `count` cards in the order of drawing, the first `drawn` are in the waste.

    Returns the index of each card that can be reached, with the draws and redeals that it takes.
    """
    turns_to: dict[int, int] = {}
    turns, visited = 0, set()
    while drawn not in visited:
        visited.add(drawn)
        if drawn:
            turns_to[drawn - 1] = turns
        drawn = 0 if drawn == count else min(drawn + draw, count)
        turns += 1
    return turns_to


def drawn_that_matters(count: int, drawn: int, draw: int) -> int:
    """`drawn`, or 0 if the same cards can be reached as from the start of a pass."""
    return drawn if drawn % draw and drawn < count else 0
