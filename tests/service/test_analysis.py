"""Could I have won?"""

import psutil
import pytest

from solrace.engine import deal
from solrace.race.runs import board_after
from solrace.race.settings import Settings
from solrace.service.analyst import QUESTIONS_AT_ONCE, QUESTIONS_PER_ADDRESS
from tests.support.client import Clients
from tests.support.lines import winning_line
from tests.support.processes import Server, fetch
from tests.support.waiting import eventually

SETTINGS = Settings(game="three-pirates")
NUMBER, LINE = winning_line("three-pirates")


def wins(moves):
    return board_after(SETTINGS, deal(SETTINGS.rules, int(NUMBER)), moves).status() == "finished"


async def finished_race(clients, moves):
    (ann,) = await clients.race(1, game="three-pirates", deal=NUMBER)
    await ann.play(moves)
    await ann.resign()
    return {"replay": (await ann.expect("room", phase="finished"))["replay"], "player": ann.id}


async def test_answers_come_with_lines_that_win_and_are_cached(clients):
    played = [*LINE[:60], "draw", "undo"] + ["draw"] * (22 - LINE[:60].count("draw"))
    about, asker = await finished_race(clients, played), await clients.connect()

    await asker.send("analyse", id=1, question="turning_point", **about)
    await asker.expect("analysing", id=1)
    point = await asker.expect("turning_point", id=1)
    assert 0 <= point["last_winnable"] < point["first_lost"] <= len(played)
    assert wins(played[: point["last_winnable"]] + point["moves"])

    await asker.send("analyse", id=2, question="winnable", seq=len(played), **about)
    lost = await asker.expect("winnable", id=2, result="unwinnable", moves=[])
    await asker.send("analyse", id=3, question="winnable", seq=60, **about)
    assert wins(played[:60] + (await asker.expect("winnable", id=3, result="won"))["moves"])

    await asker.send("analyse", id=4, question="winnable", seq=len(played), **about)
    assert await asker.expect("winnable", id=4) == {**lost, "id": 4}
    assert 4 not in [message["id"] for message in asker.all("analysing")]


@pytest.mark.parametrize("secret", ["room", "token"])
async def test_a_race_in_progress_cannot_be_asked_about(clients, secret):
    ann = await (await clients.connect()).enter("create", name="Ann", start=True, settings={"deal": "1"})
    error = await ann.refused(
        "no_such_room", "analyse", id=7, question="winnable", replay=ann.joined[secret], player="p1"
    )
    assert error["id"] == 7


async def test_the_queue_is_bounded_and_a_stalled_worker_gives_could_not_tell(tmp_path):
    with Server(tmp_path, "--trusted-proxies", "127.0.0.1", limits=True) as server:
        async with Clients(server) as clients:
            about = await finished_race(clients, LINE[:20])
            worker = next(c for c in psutil.Process(server.pid).children() if "solrace.worker" in c.cmdline())
            worker.suspend()
            answers = []
            for seq, address in enumerate([1] * (QUESTIONS_PER_ADDRESS + 1) + [2, 3, 4], 1):
                asker = await clients.connect(additional_headers={"X-Forwarded-For": f"192.0.2.{address}"})
                await asker.send("analyse", id=seq, question="winnable", seq=seq, **about)
                answers.append(((await asker.expect("analysing", "error")).get("code"), asker))
            assert [code for code, _ in answers] == [None, None, "rate_limited", None, None, "rate_limited"]
            assert sum(code is None for code, _ in answers) == QUESTIONS_AT_ONCE
            await answers[0][1].expect("winnable", result="unknown")


async def test_an_expired_replay_says_so(tmp_path):
    with Server(tmp_path, "--replay-days", 5 / 86_400) as server:
        async with Clients(server) as clients:
            url = f"{server.url}replay/{(await finished_race(clients, []))['replay']}.json"
            assert fetch(url)[0] == 200
            await eventually(lambda: fetch(url)[0] == 404)
            assert b"has expired" in fetch(url)[2]
