"""The search that the worker runs for a deal."""

from solrace import solver
from solrace.games import GameName
from solrace.race.room import Deal
from solrace.solver import Steps


def find_deal(game: GameName, band: solver.Band) -> Steps[Deal]:
    found = yield from solver.find_deal(game, band)
    return Deal(str(found.number), " ".join(found.moves))
