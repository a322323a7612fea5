"""Turns the search's codes into moves in the game's notation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from solrace.engine import DRAW, HOME, REDEAL, Move, Position, Rules, Solitaire
from solrace.games import game_for
from solrace.solver.search.in_suit.piles import (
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
from solrace.solver.search.in_suit.settling import settle
from solrace.solver.search.lines import trimmed, up_to_goal


def winning_line(rules: Rules, position: Position, codes: Sequence[int], goal: int) -> list[str]:
    rules = replace(rules, supermove=False)
    line = up_to_goal(rules, position, trimmed(rules, position, moves_of(rules, position, codes)), goal)
    if line is None:
        raise AssertionError("The search's line falls short of the goal.")
    return line


def moves_of(rules: Rules, position: Position, codes: Sequence[int]) -> list[Move]:
    """The search made harmless moves unasked and sorted the columns, so this does the same to follow it."""
    game, piles = game_for(rules), piles_of(position)
    places = list(range(COLUMNS))
    moves = []
    for step in ([], *([code] for code in codes)):
        for code in step:
            apply(rules, piles, code)
        for code in step + settle(rules, piles):
            for _ in range(code >> TURNS_SHIFT):
                moves.append(DRAW if position.stock else REDEAL)
                position = game.play(position, moves[-1])
            for move in _spelled_out(game, position, places, code):
                moves.append(move)
                position = game.play(position, move)
        if not piles[SPLIT_AT]:
            places = [place for _, place in sorted(zip(piles, places, strict=False))]
            pack(piles)
    return moves


def _spelled_out(game: Solitaire, position: Position, places: list[int], code: int) -> Iterator[Move]:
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
    if size == 1 or size <= game.longest_move(position, target):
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
