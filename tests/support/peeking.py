"""What no client is told, read where the server keeps it."""

import json

from solrace.engine import parse_move
from solrace.games import GAMES
from solrace.race.fair_play import LEAST_MOVES, LEAST_MS_PER_MOVE, is_deciding
from solrace.store import keys
from tests.support.waiting import PATIENCE, eventually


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


async def ranked_line(redis, room, goal):
    """Like `proven_line`, but returns only once playing all of it at once can't trip the pace rule."""
    number, line = proven_line(redis, room, goal)
    deciding = sum(map(is_deciding, line))
    if deciding >= LEAST_MOVES:
        needed_ms = deciding * LEAST_MS_PER_MOVE
        fair_at = stored_room(redis, room)["race"]["starts_at"] + needed_ms
        await eventually(lambda: redis.now_ms() >= fair_at, "a person's pace", PATIENCE + needed_ms / 1000)
    return number, line
