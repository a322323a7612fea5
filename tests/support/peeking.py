"""What no client is told, read where the server keeps it."""

import json

from solrace.engine import parse_move
from solrace.games import GAMES
from solrace.store import keys


def stored_room(redis, room):
    return json.loads(redis.client.hget(keys.room(room), "json"))


def proven_line(redis, room, goal):
    """The number of a room's fresh deal, and the moves of its proof that first bring `goal` cards home."""
    race = stored_room(redis, room)["race"]
    game, number = GAMES[race["settings"]["game"]], race["deal"]["number"]
    position, line = game.deal(int(number)), []
    for move in race["deal"]["solution"].split():
        if position.home >= goal:
            break
        position = game.play(position, parse_move(move))
        line.append(move)
    return number, line
