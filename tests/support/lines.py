"""Known winning lines."""

import json
from pathlib import Path

from solrace.engine import GAMES, deal, parse_move, play

WINS = [json.loads(line) for line in (Path(__file__).parents[1] / "data/wins.jsonl").read_text().splitlines()]


def winning_line(game, goal=104, index=0):
    """A deal number, and the moves that first bring `goal` of its cards home."""
    win = [win for win in WINS if win["game"] == game][index]
    position = deal(GAMES[game], int(win["number"]))
    for count, move in enumerate(win["moves"], 1):
        position = play(GAMES[game], position, parse_move(move))
        if position.home >= goal:
            return win["number"], win["moves"][:count]
    raise AssertionError("the line does not win")
