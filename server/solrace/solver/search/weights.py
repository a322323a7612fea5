"""A game's weights, adjusted for a race's goal and for one bot."""

from random import Random

from solrace.engine import Rules, Solitaire
from solrace.engine.tuning import AnyWeights
from solrace.games import game_for

_HOME_IN_A_SPRINT = 60
_BOT_VARIATION = 0.15


def solver_weights(rules: Rules, goal: int) -> AnyWeights:
    game = game_for(rules)
    return _for_goal(game, game.tuning.solver_weights, goal)


def bot_weights(rules: Rules, goal: int, random: Random) -> AnyWeights:
    """Varied a little, so that two bots in one race play differently."""
    game = game_for(rules)
    usual = _for_goal(game, game.tuning.bot_weights, goal)
    varied = (round(each * random.uniform(1 - _BOT_VARIATION, 1 + _BOT_VARIATION)) for each in usual)
    return type(usual)(*varied)


def _for_goal(game: Solitaire, weights: AnyWeights, goal: int) -> AnyWeights:
    return weights if goal == game.card_count else weights._replace(home=weights.home + _HOME_IN_A_SPRINT)
