"""Turns the search's codes into moves that are fit to show, and has the engine check them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from solrace.engine import DRAW, HOME, REDEAL, IllegalMove, Move, Position, Rules, play
from solrace.engine.play import longest_move
from solrace.solver.piles import (
    BRIDGED,
    COLUMNS,
    FOUNDATIONS,
    ONLY_TURN,
    SPLIT_AT,
    THEN_HOME,
    TURNS_SHIFT,
    WASTE,
    apply,
    bridge_to,
    pack,
    parts_of,
    piles_of,
)
from solrace.solver.settling import settle


def winning_line(rules: Rules, position: Position, codes: Sequence[int], goal: int) -> list[str]:
    rules = replace(rules, supermove=False)
    line = up_to_goal(rules, position, trimmed(rules, position, moves_of(rules, position, codes)), goal)
    if line is None:
        raise AssertionError("The search's line falls short of the goal.")
    return line


def up_to_goal(rules: Rules, position: Position, moves: Sequence[Move], goal: int) -> list[str] | None:
    """The moves until the engine finds the goal reached, or None if it never does."""
    for count, reached in enumerate(replay(rules, position, moves)):
        if reached.home >= goal:
            return [str(move) for move in moves[:count]]
    return None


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
    for step in ([], *([code] for code in codes)):
        for code in step:
            apply(rules, piles, code)
        for code in step + settle(rules, piles):
            for _ in range(code >> TURNS_SHIFT):
                moves.append(DRAW if position.stock else REDEAL)
                position = play(rules, position, moves[-1])
            for move in _spelled_out(rules, position, places, code):
                moves.append(move)
                position = play(rules, position, move)
        if not piles[SPLIT_AT]:
            places = [place for _, place in sorted(zip(piles, places, strict=False))]
            pack(piles)
    return moves


def _spelled_out(rules: Rules, position: Position, places: list[int], code: int) -> Iterator[Move]:
    source, target, size = parts_of(code)
    if source == ONLY_TURN:
        return
    target = HOME if target == FOUNDATIONS else places[target]
    if source >= WASTE:
        move, pile = Move("w", source - WASTE, target), position.waste[source - WASTE]
    else:
        move, pile = Move("t", places[source], target, size), position.tableau[places[source]]
    if code & BRIDGED:
        yield from (Move("f", card, target) for card in bridge_to(position.foundations, pile[-size])[0])
    if size == 1 or size <= longest_move(rules, position.tableau, target):
        yield move
    else:
        spare = [index for index, column in enumerate(position.tableau) if not column and index != target]
        yield from _card_by_card(move.pile, target, size, spare)
    if code & THEN_HOME:
        yield Move("t", move.pile)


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
    there, before = line[first], positions[first]
    if there.source in ("draw", "redeal"):
        return
    if there.target == HOME:
        card = (before.tableau if there.source == "t" else before.waste)[there.pile][-1]
        onwards = (index for index in range(first + 1, len(line)) if line[index][:2] == ("f", card))
    else:
        height = len(before.tableau[there.target])
        onwards = (
            index
            for index in range(first + 1, len(line))
            if len(positions[index + 1].tableau[there.target]) <= height
        )
    last = next(onwards, None)
    if last is None:
        return
    onward, between = line[last], line[first + 1 : last]
    direct = there._replace(target=onward.target)
    yield last, between
    yield last, [*between, direct]
    yield last, [direct, *between]
    yield last, [*between, onward._replace(source=there.source, pile=there.pile)]
