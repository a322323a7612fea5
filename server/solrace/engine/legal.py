"""Lists the legal moves, and tells when none of them leads anywhere."""

from collections.abc import Iterator

from solrace.engine.cards import CARD_COUNT, KING, builds_on, card_of
from solrace.engine.notation import DRAW, HOME, REDEAL, Move
from solrace.engine.play import can_redeal, longest_move, play, run_length
from solrace.engine.position import Position
from solrace.engine.rules import Rules

STUCK_SEARCH_CAP = 200
"""Part of the rules: every server, and every later check of a record, must stop at the same count."""


def legal_moves(rules: Rules, position: Position) -> list[Move]:
    moves = [*_moves_home(position), *_moves_to_columns(rules, position)]
    if position.stock:
        moves.append(DRAW)
    elif can_redeal(position):
        moves.append(REDEAL)
    return moves


def is_stuck(rules: Rules, position: Position) -> bool:
    """Whether the stock is finished and no sequence of moves brings more cards home than are home now."""
    if position.stock or can_redeal(position):
        return False
    home = position.home
    if home == CARD_COUNT or any(_moves_home(position)):
        return False
    seen = {_ignoring_column_order(position)}
    frontier = [position]
    for current in frontier:
        for move in legal_moves(rules, current):
            after = play(rules, current, move)
            key = _ignoring_column_order(after)
            if key not in seen:
                if after.home == home and any(_moves_home(after)):
                    return False
                seen.add(key)
                frontier.append(after)
                if len(seen) >= STUCK_SEARCH_CAP:
                    return False
    return True


def _ignoring_column_order(position: Position) -> tuple[object, ...]:
    return (*sorted(position.tableau), position.foundations, position.waste)


def _moves_home(position: Position) -> Iterator[Move]:
    wanted = {card_of(index // 2, top + 1) for index, top in enumerate(position.foundations) if top < KING}
    for index, pile in enumerate(position.waste):
        if pile and pile[-1] in wanted:
            yield Move("w", index)
    for index, pile in enumerate(position.tableau):
        if pile and pile[-1] in wanted:
            yield Move("t", index)


def _moves_to_columns(rules: Rules, position: Position) -> Iterator[Move]:
    tableau = position.tableau
    lifts = [(Move("w", index), pile[-1]) for index, pile in enumerate(position.waste) if pile]
    for index, column in enumerate(tableau):
        lifts += [(Move("t", index, HOME, size), column[-size]) for size in range(1, run_length(column) + 1)]
    if rules.take_back:
        tops = {card_of(index // 2, height) for index, height in enumerate(position.foundations) if height}
        lifts += [(Move("f", card), card) for card in sorted(tops)]

    for target, column in enumerate(tableau):
        for (source, pile, _, size), card in lifts:
            if column and not builds_on(card, column[-1]):
                continue
            if source == "t" and (pile == target or size > longest_move(rules, tableau, target)):
                continue
            yield Move(source, pile, target, size)
