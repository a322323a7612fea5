"""The two games: pure, and on the standard library alone."""

from solrace.engine.cards import CARD_COUNT
from solrace.engine.deals import deal, fresh_number, parse_number
from solrace.engine.legal import is_stuck, legal_moves
from solrace.engine.notation import DRAW, HOME, REDEAL, MalformedMove, Move, parse_move
from solrace.engine.play import IllegalMove, play
from solrace.engine.position import Position
from solrace.engine.rules import GAMES, Game, Rules, rules_for

__all__ = [
    "CARD_COUNT",
    "DRAW",
    "GAMES",
    "HOME",
    "REDEAL",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Position",
    "Rules",
    "deal",
    "fresh_number",
    "is_stuck",
    "legal_moves",
    "parse_move",
    "parse_number",
    "play",
    "rules_for",
]
