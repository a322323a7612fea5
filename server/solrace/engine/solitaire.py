"""The interface of a game. It plays by the game's `Rules`, and a game overrides only what they cannot say.

The positions that a game deals say how many cards are home, and what a player may see.
"""

from collections.abc import Iterator
from typing import ClassVar

from solrace.engine.cards import DECK, KING, a_card, builds_on, card_of, label, rank_of, run_length, suit_of
from solrace.engine.deals import shuffled
from solrace.engine.notation import DRAW, HOME, REDEAL, Move
from solrace.engine.position import Position
from solrace.engine.rules import Rules
from solrace.engine.stuck import no_way_forward
from solrace.engine.tuning import Tuning


class IllegalMove(ValueError):
    """A well-formed move that the rules forbid here."""


class Solitaire:
    tuning: ClassVar[Tuning]
    decks = 2
    card_count = decks * DECK
    strict_undo_refusal = "In a strict race, undo stops at the last draw or redeal."

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def deal(self, number: int) -> Position:
        rules, cards = self.rules, shuffled(number, self.decks)
        columns: list[list[int]] = [[] for _ in rules.columns]
        # Every column's top card is dealt last, in a round of its own.
        for row in [*range(1, max(rules.columns)), 0]:
            for column, size in zip(columns, rules.columns, strict=True):
                if size > row:
                    column.append(cards.pop())
        return Position(
            tableau=tuple(bytes(column) for column in columns),
            foundations=bytes(4 * self.decks),
            waste=(b"",) * rules.wastes,
            stock=bytes(reversed(cards)),
            redeals_left=rules.redeals,
        )

    def play(self, position: Position, move: Move) -> Position:
        """Makes one move, or raises IllegalMove with the reason in a player's words."""
        if move.source == "draw":
            return self._draw(position)
        if move.source == "redeal":
            return self._redeal(position)

        tableau, foundations, waste, stock, redeals_left = position
        source, pile, target, size = move
        if size > 1 and (source != "t" or target == HOME):
            raise IllegalMove("Several cards move together only from one column to another.")
        if source == "t":
            cards = self._lift_run(position, move)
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
            foundations = self._take_back(foundations, move)

        if target == HOME:
            foundations = _send_home(foundations, cards[0])
        else:
            column = tableau[target]
            if column and not builds_on(cards[0], column[-1]):
                raise IllegalMove(_needs(cards[0]))
            tableau = _with(tableau, target, column + cards)
        return Position(tableau, foundations, waste, stock, redeals_left)

    def legal_moves(self, position: Position) -> list[Move]:
        moves = [*self.moves_home(position), *self._moves_to_columns(position)]
        if position.stock:
            moves.append(DRAW)
        elif position.can_redeal:
            moves.append(REDEAL)
        return moves

    def moves_home(self, position: Position) -> Iterator[Move]:
        heights = enumerate(position.foundations)
        wanted = {card_of(index // 2, height + 1) for index, height in heights if height < KING}
        for index, pile in enumerate(position.waste):
            if pile and pile[-1] in wanted:
                yield Move("w", index)
        for index, pile in enumerate(position.tableau):
            if pile and pile[-1] in wanted:
                yield Move("t", index)

    def longest_move(self, position: Position, target: int) -> int:
        """The most cards that may move to the column `target` at once."""
        if self.rules.runs:
            return KING
        if not self.rules.supermove:
            return 1
        return 1 << (position.tableau.count(b"") - (not position.tableau[target]))

    def is_stuck(self, position: Position) -> bool:
        """Whether the stock is finished and no sequence of moves brings more cards home than are home now."""
        if position.stock or position.can_redeal or position.home == self.card_count:
            return False
        return no_way_forward(self, position)

    def shown_by(self, position: Position, move: Move) -> bytes:
        """The cards that a legal move turns face up, in order, whether or not they were seen before."""
        return position.stock[: self.rules.draw] if move.source == "draw" else b""

    def unseen(self, position: Position) -> int:
        """The cards that no move has shown yet, as bits. A bit is the same card on every board of a deal."""
        first_pass = position.redeals_left == self.rules.redeals
        return (1 << len(position.stock)) - 1 if first_pass else 0

    def stops_strict_undo(self, position: Position, move: Move) -> bool:
        """Whether a legal move, once made, cannot be taken back in a strict race."""
        return move in (DRAW, REDEAL)

    def _moves_to_columns(self, position: Position) -> Iterator[Move]:
        lifts = [(Move("w", index), pile[-1]) for index, pile in enumerate(position.waste) if pile]
        for index, column in enumerate(position.tableau):
            sizes = range(1, run_length(column) + 1)
            lifts += [(Move("t", index, HOME, size), column[-size]) for size in sizes]
        if self.rules.take_back:
            heights = enumerate(position.foundations)
            tops = {card_of(index // 2, height) for index, height in heights if height}
            lifts += [(Move("f", card), card) for card in sorted(tops)]

        for target, column in enumerate(position.tableau):
            for (source, pile, _, size), card in lifts:
                if column and not builds_on(card, column[-1]):
                    continue
                if source == "t" and (pile == target or size > self.longest_move(position, target)):
                    continue
                yield Move(source, pile, target, size)

    def _lift_run(self, position: Position, move: Move) -> bytes:
        column = position.tableau[move.pile]
        if not column:
            raise IllegalMove("That column is empty.")
        if move.pile == move.target:
            raise IllegalMove("That card is in that column already.")
        if move.size > 1:
            if not (self.rules.runs or self.rules.supermove):
                raise IllegalMove("Cards move one at a time in this game.")
            if move.size > run_length(column):
                raise IllegalMove("Cards move together only when they run down in one suit.")
            if move.size > self.longest_move(position, move.target):
                spare = (move.size - 1).bit_length()
                columns = "a spare empty column" if spare == 1 else f"{spare} spare empty columns"
                raise IllegalMove(f"Moving {move.size} cards at once needs {columns}.")
        return column[-move.size :]

    def _take_back(self, foundations: bytes, move: Move) -> bytes:
        if not self.rules.take_back:
            raise IllegalMove("A card that is home stays home in this game.")
        if move.target == HOME:
            raise IllegalMove("That card is home already.")
        taller, rank = suit_of(move.pile) * 2, rank_of(move.pile)
        for index in (taller + 1, taller):
            if foundations[index] == rank:
                return foundations[:index] + bytes([rank - 1]) + foundations[index + 1 :]
        raise IllegalMove(f"No foundation has {a_card(move.pile)} on top.")

    def _draw(self, position: Position) -> Position:
        tableau, foundations, waste, stock, redeals_left = position
        if not stock:
            hint = " Turn the waste over to go through it again." if position.can_redeal else ""
            raise IllegalMove("The stock is empty." + hint)
        draw, wastes = self.rules.draw, self.rules.wastes
        waste = tuple(pile + stock[index:draw:wastes] for index, pile in enumerate(waste))
        return Position(tableau, foundations, waste, stock[draw:], redeals_left)

    def _redeal(self, position: Position) -> Position:
        rules = self.rules
        if not position.redeals_left:
            raise IllegalMove("That was the last pass." if rules.redeals else "This game has only one pass.")
        if position.stock:
            raise IllegalMove("Draw the rest of the stock first.")
        if not any(position.waste):
            raise IllegalMove("The waste is empty, so there is nothing to turn over.")
        return position._replace(
            waste=(b"",) * rules.wastes,
            stock=b"".join(position.waste),
            redeals_left=position.redeals_left - 1,
        )


def _with(piles: tuple[bytes, ...], index: int, pile: bytes) -> tuple[bytes, ...]:
    return (*piles[:index], pile, *piles[index + 1 :])


def _needs(card: int) -> str:
    if rank_of(card) == KING:
        return f"A {label(card)} needs an empty column."
    return f"A{a_card(card)[1:]} needs {a_card(card + 1)} or an empty column."


def _send_home(foundations: bytes, card: int) -> bytes:
    taller, rank = suit_of(card) * 2, rank_of(card)
    for index in (taller, taller + 1):
        if foundations[index] == rank - 1:
            return foundations[:index] + bytes([rank]) + foundations[index + 1 :]
    raise IllegalMove(f"A{a_card(card)[1:]} goes home only on {a_card(card - 1)}.")
