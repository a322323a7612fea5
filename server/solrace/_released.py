"""Released names that the product no longer uses, as thin adapters. `_moved` leads here."""

from solrace import games
from solrace.engine import Move, Position, Rules
from solrace.games import game_for
from solrace.solver.search.in_suit import choices as _choices
from solrace.solver.search.in_suit import targets as _targets
from solrace.solver.search.in_suit.costs import Costs
from solrace.solver.search.in_suit.piles import Piles

CARD_COUNT = 104
THREE_PIRATES = games.GAMES["three-pirates"].rules
INQUISITOR = games.GAMES["inquisitor"].rules
GAMES = {rules.game: rules for rules in (THREE_PIRATES, INQUISITOR)}
"""Only the released games, because a program that loops over these may count on 104 cards."""


def rules_for(game: str, supermove: bool = True) -> Rules:
    return games.game_named(game, supermove).rules


def deal(rules: Rules, number: int) -> Position:
    return game_for(rules).deal(number)


def play(rules: Rules, position: Position, move: Move) -> Position:
    return game_for(rules).play(position, move)


def legal_moves(rules: Rules, position: Position) -> list[Move]:
    return game_for(rules).legal_moves(position)


def is_stuck(rules: Rules, position: Position) -> bool:
    return game_for(rules).is_stuck(position)


def longest_move(rules: Rules, tableau: tuple[bytes, ...], target: int) -> int:
    return game_for(rules).longest_move(Position(tableau, b"", (), b"", 0), target)


def can_redeal(position: Position) -> bool:
    return position.can_redeal


def choices(rules: Rules, costs: Costs, piles: Piles, room: _targets.Targets) -> list[_choices.Choice]:
    return _choices.choices(rules, costs, piles, room)


def waste_choices(rules: Rules, costs: Costs, piles: Piles, room: _targets.Targets) -> list[_choices.Choice]:
    return _choices.waste_choices(rules, costs, piles, room)


def turns_to_a_move(rules: Rules, piles: Piles, room: _targets.Targets, *, may_redeal: bool) -> int:
    return _targets.turns_to_a_move(rules, piles, room, may_redeal=may_redeal)
