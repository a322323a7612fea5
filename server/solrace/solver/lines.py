"""Turns the search's codes into moves that are fit to show, and has the engine check them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from solrace.engine import DRAW, HOME, REDEAL, IllegalMove, Move, Position, Rules, play
from solrace.engine.cards import card_of
from solrace.engine.play import longest_move
from solrace.solver.choices import settle
from solrace.solver.piles import COLUMNS, FOUNDATIONS, STOCK, THEN_HOME, WASTE, apply, pack, piles_of


def winning_line(rules: Rules, position: Position, codes: Sequence[int], goal: int) -> list[str]:
    rules = replace(rules, supermove=False)
    moves = trimmed(rules, position, moves_of(rules, position, codes))
    for count, reached in enumerate(replay(rules, position, moves)):
        if reached.home >= goal:
            return [str(move) for move in moves[:count]]
    raise AssertionError("The search's line falls short of the goal.")


def replay(rules: Rules, position: Position, moves: Iterable[Move]) -> list[Position]:
    """The position, and the one after each move."""
    positions = [position]
    for move in moves:
        positions.append(play(rules, positions[-1], move))
    return positions


def moves_of(rules: Rules, position: Position, codes: Sequence[int]) -> list[Move]:
    """Retraces a search, which settled each position and sorted its columns."""
    piles = piles_of(position)
    places = list(range(COLUMNS))
    moves = []
    for code in (None, *codes):
        if code is not None:
            apply(rules, piles, code)
        for made in ([] if code is None else [code]) + settle(rules, piles):
            for move in _spelled_out(rules, position, places, made):
                position = play(rules, position, move)
                moves.append(move)
        places = [place for _, place in sorted(zip(piles, places, strict=False))]
        pack(piles)
    return moves


def _spelled_out(rules: Rules, position: Position, places: list[int], code: int) -> Iterator[Move]:
    source, target, size = code & 15, code >> 4 & 15, code >> 8 & 15
    target = HOME if target == FOUNDATIONS else places[target]
    if source == STOCK:
        yield DRAW if position.stock else REDEAL
    elif source == FOUNDATIONS:
        yield Move("f", card_of(size, position.foundations[size * 2]), target)
    elif source >= WASTE:
        yield Move("w", source - WASTE, target)
    elif size == 1 or size <= longest_move(rules, position.tableau, target):
        yield Move("t", places[source], target, size)
    else:
        spare = [index for index, column in enumerate(position.tableau) if not column and index != target]
        yield from _card_by_card(places[source], target, size, spare)
    if code & THEN_HOME:
        yield Move("t", places[source])


def _card_by_card(source: int, target: int, size: int, spare: list[int]) -> Iterator[Move]:
    if size == 1:
        yield Move("t", source, target)
        return
    stop, *others = spare
    # Park as little as the other empty columns allow, because what is parked moves twice.
    parked = max(1, size - (1 << len(others)), (size - len(others)) // 2)
    yield from _card_by_card(source, stop, parked, others)
    yield from _card_by_card(source, target, size - parked, others)
    yield from _card_by_card(stop, target, parked, others)


def trimmed(rules: Rules, position: Position, moves: Sequence[Move]) -> list[Move]:
    """The same line without detours: cards that move twice where once, or not at all, would do."""
    line = list(moves)
    positions = replay(rules, position, line)
    # From the end, so that an inner detour is gone before the one around it is tried.
    first = len(line) - 1
    while first >= 0:
        for last, shorter in _short_cuts(line, positions, first):
            try:
                between = replay(rules, positions[first], shorter)
            except IllegalMove:
                continue
            if between[-1] == positions[last + 1]:
                line[first : last + 1] = shorter
                positions[first : last + 2] = between
                first = min(first, len(line) - 1)
                break
        else:
            first -= 1
    return line


def _short_cuts(line: list[Move], positions: list[Position], first: int) -> Iterator[tuple[int, list[Move]]]:
    """Each is an index `last`, and fewer moves that might replace those from `first` to `last`."""
    there = line[first]
    if there.target == HOME:
        return
    height = len(positions[first].tableau[there.target])
    for last in range(first + 1, len(line)):
        if len(positions[last + 1].tableau[there.target]) <= height:
            break
    else:
        return
    onward, between = line[last], line[first + 1 : last]
    direct = there._replace(target=onward.target)
    yield last, between
    yield last, [*between, direct]
    yield last, [direct, *between]
    yield last, [*between, onward._replace(source=there.source, pile=there.pile)]
