"""One race, from the invite to the standings, in each engine other than Chromium."""

import pytest
from selenium.webdriver import Keys

from tests.browser.webdrivers import ENGINES, DrivenPerson, opened
from tests.support.client import start
from tests.support.lines import winning_line

pytestmark = pytest.mark.asyncio(loop_scope="session")

GAME, GOAL = "inquisitor", 13
NOTE_FAULTS = """() => {
    window.faults = [];
    for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(kind, event => faults.push(`${kind}: ${event.message ?? event.reason}`));
}"""


@pytest.mark.parametrize("engine", ENGINES)
async def test_a_whole_race(engine, server, clients, tmp_path):
    number, line = winning_line(GAME, GOAL, index=6)  # short, but with ten drags
    with opened(engine, tmp_path) as browser:
        ann = await clients.create(game=GAME, deal=number, goal=GOAL)
        bob = DrivenPerson(browser, server.url)
        await bob.visit(f"join/{ann.joined['code']}")
        await bob.page.evaluate(NOTE_FAULTS)
        (await bob.find("//input[@name='name']")).send_keys("Bob", Keys.ENTER)
        await ann.expect("room", where=lambda room: len(room["players"]) == 2)
        await start(ann)
        await bob.dealt(GAME, number, goal=GOAL)
        await ann.resign()
        await bob.play(line)

        await bob.find("//*[self::h1 or self::h2][contains(., 'You win!')]")
        winner = (await ann.expect("room", phase="finished"))["standings"][0]
        assert (winner["home"], winner["moves"]) == (GOAL, len(line))
        assert await bob.page.evaluate("() => faults") == []
