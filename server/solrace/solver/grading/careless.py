"""The careless player, who has no look-ahead and no undo. It is the yardstick of an easy sprint.

A card in a cell counts as a waste card. In place of drawing, it fills a cell from the column where a card
that can go home is nearest the top.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from typing import Literal

from solrace.engine import DRAW, HOME, REDEAL, Move, Position, Solitaire
from solrace.engine.cards import DECK, KING, next_home, rank_of, run_length
from solrace.engine.notation import FIRST_CELL
from solrace.games.lengths import Length
from solrace.solver.search.memo import Memo

MS_A_MOVE = 4000
_OVERLOOKS = 1 / 5
_IDLE_REDEALS = 2
"""Between two redeals it has seen the whole stock, so with no move in sight it stops."""
_WANTED = Memo(next_home)


class CarelessPlayer:
    def __init__(self, game: Solitaire) -> None:
        self._game, self._rules, self._children = game, game.rules, game.rules.children
        self._run_length = Memo(lambda column: run_length(column, self._children))

    def moves_to_goal(self, position: Position, length: Length, random: Random) -> int | None:
        """None if it does not get there in time."""
        in_time = islice(self.play(position, random), length.minutes * 60_000 // MS_A_MOVE)
        return next((count for count, (_, after) in enumerate(in_time, 1) if after.home >= length.goal), None)

    def play(self, position: Position, random: Random) -> Iterator[tuple[Move, Position]]:
        """Each move with the position after it, until it finds none."""
        idle_redeals = 0
        while idle_redeals < _IDLE_REDEALS:
            draws = self._draws(position)
            for moves in self._by_preference(position):
                if moves:
                    idle_redeals = 0
                    if noticed := [move for move in moves if not draws or random.random() >= _OVERLOOKS]:
                        break
            else:
                if not (noticed := draws):
                    return
            move = random.choice(noticed)
            idle_redeals += move == REDEAL
            yield move, (position := self._game.play(position, move))

    def _by_preference(self, position: Position) -> Iterator[list[Move]]:
        """The moves of each kind, the best liked first. It never splits a run, so it cannot go in circles."""
        tableau = position.tableau
        reserve: Literal["c", "w"] = "c" if self._rules.cells else "w"
        tops = [(index, column[-1]) for index, column in enumerate(tableau) if column]
        loose = [(index, pile[-1]) for index, pile in enumerate(position.waste) if pile]
        wanted = _WANTED[position.foundations]
        yield [Move("t", index, HOME) for index, card in tops if card in wanted] + [
            Move(reserve, index, HOME) for index, card in loose if card in wanted
        ]

        hosts: dict[int, list[int]] = {}
        for index, card in tops:
            for child in self._children[card]:
                hosts.setdefault(child, []).append(index)
        runs = [(index, size := self._run_length[tableau[index]], tableau[index][-size]) for index, _ in tops]
        yield [
            Move("t", index, target, size)
            for index, size, card in runs
            for target in hosts.get(card, ())
            if size <= self._game.longest_move(position, target)
        ]
        yield [Move(reserve, index, target) for index, card in loose for target in hosts.get(card, ())]

        if b"" in tableau:
            empty = tableau.index(b"")
            longest = self._game.longest_move(position, empty)
            yield [
                Move("t", index, empty, size)
                for index, size, card in runs
                if size <= longest and size < len(tableau[index]) and self._starts_a_column(card)
            ]
            yield [Move(reserve, index, empty) for index, card in loose if self._starts_a_column(card)]

    def _starts_a_column(self, card: int) -> bool:
        return not self._rules.kings_only or rank_of(card) == KING

    def _draws(self, position: Position) -> list[Move]:
        if not self._rules.cells:
            return [DRAW] if position.stock else [REDEAL] if position.can_redeal else []
        if b"" not in position.waste:
            return []
        cell, wanted = FIRST_CELL + position.waste.index(b""), _WANTED[position.foundations]
        depths = {
            index: next((depth for depth, card in enumerate(reversed(column)) if card in wanted), DECK)
            for index, column in enumerate(position.tableau)
            if self._run_length[column] == 1 < len(column)
        }
        least = min(depths.values(), default=0)
        return [Move("t", index, cell) for index, depth in depths.items() if depth == least]


@cache
def careless_player(game: Solitaire) -> CarelessPlayer:
    return CarelessPlayer(game)
