"""Turns a search's path into moves in the game's notation."""

from collections.abc import Iterable, Iterator, Sequence

from solrace.engine import DRAW, HOME, REDEAL, Move, Position, Solitaire
from solrace.engine.notation import FIRST_CELL
from solrace.solver.search.one_deck.table import BYTE, FIRST_COLUMN, FOUNDATIONS, RESERVE, Step, Table


def steps_along(table: Table, position: Position, path: Sequence[bytes]) -> list[Step]:
    """Follows packed positions with the columns in their real order, and skips ahead where one move can."""
    order = {key: index for index, key in enumerate(path)}
    piles = table.piles_of(position)
    steps, reached = table.make(piles, ()), 0
    while reached < len(path) - 1:
        options = []
        for choice in table.choices(piles):
            after = piles.copy()
            made = table.make(after, choice)
            options.append((order.get(table.pack(after), -1), made, after))
        reached, made, piles = max(options)
        steps += made
    return table.in_natural_order(table.piles_of(position), steps)


def moves_of(game: Solitaire, position: Position, steps: Iterable[Step]) -> Iterator[Move]:
    for card, source, target in steps:
        if source == FOUNDATIONS:
            move = Move("f", card)
        elif source != RESERVE:
            column = position.tableau[source - FIRST_COLUMN]
            move = Move("t", source - FIRST_COLUMN, size=len(column) - column.index(card))
        elif game.rules.cells:
            move = Move("c", position.waste.index(BYTE[card]))
        else:
            while position.waste[0][-1:] != BYTE[card]:
                yield (turn := DRAW if position.stock else REDEAL)
                position = game.play(position, turn)
            move = Move("w")

        if target == RESERVE:
            move = move._replace(target=FIRST_CELL + position.waste.index(b""))
        else:
            move = move._replace(target=HOME if target == FOUNDATIONS else target - FIRST_COLUMN)
        yield move
        position = game.play(position, move)
