"""Plays lines of notation through the engine."""

from solrace.engine import GAMES, Position, parse_move
from solrace.engine.cards import pile_of
from solrace.solver.lines import replay

BOTH_GAMES = {"argnames": "rules", "argvalues": GAMES.values(), "ids": GAMES}


def positions_of(rules, position, line):
    return replay(rules, position, map(parse_move, line))


def position_with(rules, *columns):
    """Only these columns, each like `"KS 4H"`."""
    tableau = [pile_of(column.split()) for column in columns] + [b""] * (10 - len(columns))
    return Position(tuple(tableau), bytes(8), (b"",) * rules.wastes, b"", 0)
