"""Makes one move, or says in a player's words why it cannot be made."""

from solrace.engine.cards import KING, a_card, builds_on, label, rank_of, suit_of
from solrace.engine.notation import HOME, Move
from solrace.engine.position import Position
from solrace.engine.rules import Rules


class IllegalMove(ValueError):
    """A well-formed move that the rules forbid here."""


def play(rules: Rules, position: Position, move: Move) -> Position:
    if move.source == "draw":
        return _draw(rules, position)
    if move.source == "redeal":
        return _redeal(rules, position)

    tableau, foundations, waste, stock, redeals_left = position
    source, pile, target, size = move
    if size > 1 and (source != "t" or target == HOME):
        raise IllegalMove("Several cards move together only from one column to another.")
    if source == "t":
        cards = _lift_run(rules, tableau, move)
        tableau = _with(tableau, pile, tableau[pile][:-size])
    elif source == "w":
        if pile >= len(waste):
            raise IllegalMove("This game has no such waste.")
        cards = waste[pile][-1:]
        if not cards:
            raise IllegalMove("That waste is empty.")
        waste = _with(waste, pile, waste[pile][:-1])
    else:
        cards = bytes([pile])
        foundations = _take_back(rules, foundations, move)

    if target == HOME:
        foundations = _send_home(foundations, cards[0])
    else:
        column = tableau[target]
        if column and not builds_on(cards[0], column[-1]):
            raise IllegalMove(_needs(cards[0]))
        tableau = _with(tableau, target, column + cards)
    return Position(tableau, foundations, waste, stock, redeals_left)


def longest_move(rules: Rules, tableau: tuple[bytes, ...], target: int) -> int:
    """The most cards that may move to the column `target` at once."""
    if rules.runs:
        return KING
    if not rules.supermove:
        return 1
    return 1 << (tableau.count(b"") - (not tableau[target]))


def run_length(column: bytes) -> int:
    """How many of the top cards descend in suit."""
    length = min(len(column), 1)
    while length < len(column) and builds_on(column[-length], column[-length - 1]):
        length += 1
    return length


def can_redeal(position: Position) -> bool:
    return position.redeals_left > 0 and not position.stock and any(position.waste)


def _with(piles: tuple[bytes, ...], index: int, pile: bytes) -> tuple[bytes, ...]:
    return (*piles[:index], pile, *piles[index + 1 :])


def _needs(card: int) -> str:
    if rank_of(card) == KING:
        return f"A {label(card)} needs an empty column."
    return f"A{a_card(card)[1:]} needs {a_card(card + 1)} or an empty column."


def _lift_run(rules: Rules, tableau: tuple[bytes, ...], move: Move) -> bytes:
    column = tableau[move.pile]
    if not column:
        raise IllegalMove("That column is empty.")
    if move.pile == move.target:
        raise IllegalMove("That card is in that column already.")
    if move.size > 1:
        if not (rules.runs or rules.supermove):
            raise IllegalMove("Cards move one at a time in this game.")
        if move.size > run_length(column):
            raise IllegalMove("Cards move together only when they run down in one suit.")
        if move.size > longest_move(rules, tableau, move.target):
            spare = (move.size - 1).bit_length()
            columns = "a spare empty column" if spare == 1 else f"{spare} spare empty columns"
            raise IllegalMove(f"Moving {move.size} cards at once needs {columns}.")
    return column[-move.size :]


def _send_home(foundations: bytes, card: int) -> bytes:
    taller, rank = suit_of(card) * 2, rank_of(card)
    for index in (taller, taller + 1):
        if foundations[index] == rank - 1:
            return foundations[:index] + bytes([rank]) + foundations[index + 1 :]
    raise IllegalMove(f"A{a_card(card)[1:]} goes home only on {a_card(card - 1)}.")


def _take_back(rules: Rules, foundations: bytes, move: Move) -> bytes:
    if not rules.take_back:
        raise IllegalMove("A card that is home stays home in this game.")
    if move.target == HOME:
        raise IllegalMove("That card is home already.")
    taller, rank = suit_of(move.pile) * 2, rank_of(move.pile)
    for index in (taller + 1, taller):
        if foundations[index] == rank:
            return foundations[:index] + bytes([rank - 1]) + foundations[index + 1 :]
    raise IllegalMove(f"No foundation has {a_card(move.pile)} on top.")


def _draw(rules: Rules, position: Position) -> Position:
    tableau, foundations, waste, stock, redeals_left = position
    if not stock:
        hint = " Turn the waste over to go through it again." if can_redeal(position) else ""
        raise IllegalMove("The stock is empty." + hint)
    waste = tuple(pile + stock[index : rules.draw : rules.wastes] for index, pile in enumerate(waste))
    return Position(tableau, foundations, waste, stock[rules.draw :], redeals_left)


def _redeal(rules: Rules, position: Position) -> Position:
    if not position.redeals_left:
        raise IllegalMove("That was the last pass." if rules.redeals else "This game has only one pass.")
    if position.stock:
        raise IllegalMove("Draw the rest of the stock first.")
    if not any(position.waste):
        raise IllegalMove("The waste is empty, so there is nothing to turn over.")
    return position._replace(
        waste=(b"",) * rules.wastes, stock=b"".join(position.waste), redeals_left=position.redeals_left - 1
    )
