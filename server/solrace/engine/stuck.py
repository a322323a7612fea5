"""The search that tells when moves remain but none of them leads anywhere."""

from typing import TYPE_CHECKING

from solrace.engine.position import Position

if TYPE_CHECKING:
    from solrace.engine.solitaire import Solitaire

STUCK_SEARCH_CAP = 200
"""Part of the rules: every server, and every later check of a record, must stop at the same count."""


def no_way_forward(game: "Solitaire", position: Position) -> bool:
    """Whether no sequence of moves brings more cards home. Reaching the cap counts as a way forward."""
    if any(game.moves_home(position)):
        return False
    home = position.home
    seen = {_ignoring_column_order(position)}
    frontier = [position]
    for current in frontier:
        for move in game.legal_moves(current):
            after = game.play(current, move)
            key = _ignoring_column_order(after)
            if key not in seen:
                if after.home == home and any(game.moves_home(after)):
                    return False
                seen.add(key)
                frontier.append(after)
                if len(seen) >= STUCK_SEARCH_CAP:
                    return False
    return True


def _ignoring_column_order(position: Position) -> tuple[object, ...]:
    return (*sorted(position.tableau), position.foundations, position.waste)
