"""The engine against games recorded from PySolFC."""

import hashlib
import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from solrace.engine import DRAW, GAMES, Position, deal, legal_moves, parse_move, play

FOLDER = os.environ.get("SOLRACE_REFERENCE_DIR")
pytestmark = pytest.mark.skipif(not FOLDER, reason="SOLRACE_REFERENCE_DIR names no folder of PySolFC games")


def recorded(name):
    games = [json.loads(line) for line in Path(FOLDER, name).read_text().splitlines()]
    assert games
    return games


def digest(position):
    text = json.dumps(position.to_json(), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def test_every_deal():
    for game in recorded("deals.jsonl"):
        rules = GAMES[game["game"]]
        position = deal(rules, int(game["number"]))
        assert position.to_json() == game["start"]
        assert digest(play(rules, position, DRAW)) == game["after_first_draw"]


@pytest.mark.parametrize("kind", ["traces", "endgames"])
@pytest.mark.parametrize("name", GAMES)
def test_every_step(kind, name):
    rules = replace(GAMES[name], supermove=False, take_back=True)  # as PySolFC plays both games
    for game in recorded(f"{kind}-{name}.jsonl"):
        position = Position.from_json(game["start"])
        if game["number"]:
            assert position == deal(rules, int(game["number"]))
        for step in game["steps"]:
            assert sorted(map(str, legal_moves(rules, position))) == step["legal"]
            position = play(rules, position, parse_move(step["move"]))
            assert digest(position) == step["after"]
        assert position.to_json() == game["end"]
        assert sorted(map(str, legal_moves(rules, position))) == game["end_legal"]
        assert (position.home == 104) == game["won"]
