"""What each feature of a position costs, for the solver and for bots."""

from random import Random
from typing import NamedTuple

from solrace.engine import CARD_COUNT, Rules


class Weights(NamedTuple):
    bottom: int = 250
    """A column's first card. This is the worth of an empty column."""
    bottom_king: int = 120
    in_sequence: int = 40
    out_of_sequence: int = 100
    stock: int = 120
    """A card in the stock or a waste."""
    blocking_in_sequence: int = 20
    """Added for a card with a lower one of its suit beneath it."""
    blocking: int = 60
    blocking_in_waste: int = 40
    burying_in_sequence: int = 5
    """Added for each ace beneath a card; less for each higher card, down to nothing for a king."""
    burying: int = 10
    burying_in_waste: int = 3
    low_in_waste: int = 0
    """Added for an ace in a waste on the last pass, and likewise less for each higher card."""
    gap: int = 10
    """For each rank between a suit's two foundations."""
    home: int = 0
    """Taken off for each card that is home."""


_THREE_PIRATES = Weights(bottom=350, bottom_king=200, in_sequence=15, stock=70, low_in_waste=100, gap=5)
_SOLVER = {"three-pirates": _THREE_PIRATES, "inquisitor": Weights()}
_BOT = {
    "three-pirates": _THREE_PIRATES,
    "inquisitor": Weights(in_sequence=15, out_of_sequence=160, stock=170),
}
_HOME_IN_A_SPRINT = 60
_TEMPERAMENT = 0.15


def solver_weights(rules: Rules, goal: int) -> Weights:
    return _for_goal(_SOLVER[rules.game], goal)


def bot_weights(rules: Rules, goal: int, random: Random) -> Weights:
    """Each bot has a temperament of its own, so that two in one race play differently."""
    usual = _for_goal(_BOT[rules.game], goal)
    return Weights(*(round(weight * random.uniform(1 - _TEMPERAMENT, 1 + _TEMPERAMENT)) for weight in usual))


def _for_goal(weights: Weights, goal: int) -> Weights:
    return weights if goal == CARD_COUNT else weights._replace(home=weights.home + _HOME_IN_A_SPRINT)
