"""Redis requires a script to be given every key that it touches."""

import re
import threading
from pathlib import Path

import redis as redis_py

import solrace
from tests.faults.faults import drain_server
from tests.faults.rig import Rig
from tests.faults.run import Run

_END = "the end of the run"


def undeclared(commands):
    """Each command that a script ran on a key which it was not given, and how many it ran in all."""
    found, ran, declared = [], 0, set()
    for by, (name, *words) in commands:
        if by != "lua":
            declared = set(words[2 : 2 + int(words[1])]) if name.upper().startswith("EVAL") else set()
        elif name not in ("TIME", "PUBLISH"):
            ran += 1
            found += [(name, key) for key in keys_in(name, words) if key not in declared]
    return found, ran


def keys_in(name, words):
    return [
        word
        for word in (words if name in ("DEL", "XREADGROUP") else words[:2])
        if word.startswith("solrace:")
    ]


async def test_in_a_run_with_races_quick_races_and_daily_tries(tmp_path):
    commands = []
    with Rig(tmp_path) as rig:
        monitor = redis_py.Redis.from_url(rig.redis.url, protocol=2).connection_pool.get_connection()
        monitor.send_command("MONITOR")
        monitor.read_response()

        def note():
            while _END not in (line := monitor.read_response().decode()):
                commands.append(
                    ("lua" if " lua] " in line[:40] else "", re.findall(r'"((?:[^"\\]|\\.)*)"', line))
                )

        noting = threading.Thread(target=note, daemon=True)
        noting.start()
        await Run(rig, seed=1, rooms=1, fewest_races=1, regulars=6).play_through([drain_server])
        rig.redis.client.echo(_END)
        noting.join()
        monitor.disconnect()
    found, ran = undeclared(commands)
    assert (found[:5], ran > 1000) == ([], True)


def test_the_check_can_fail():
    commands = [("", ["EVALSHA", "sha", "1", "solrace:a"]), ("lua", ["DEL", "solrace:a", "solrace:b"])]
    assert undeclared(commands) == ([("DEL", "solrace:b")], 1)


def test_no_script_knows_how_a_key_is_named():
    scripts = list(Path(solrace.__file__).parent.rglob("*.lua"))
    assert len(scripts) > 30
    assert [script.name for script in scripts if re.search("PREFIX|solrace:", script.read_text())] == []
