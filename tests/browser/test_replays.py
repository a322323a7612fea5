"""After the race: replays, record files, "could I have won?" and challenges."""

import json
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.browser.deals import STUCK_DEAL, STUCK_LINE
from tests.browser.person import PHONE, board_for, race_with_script
from tests.support.client import Clients
from tests.support.lines import winning_line

pytestmark = pytest.mark.asyncio(loop_scope="session")

GAME = "three-pirates"
NUMBER, LINE = winning_line(GAME, 13, index=1)


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def finished(server):
    """The room after a race that Ann won, and that Guest 1 gave up after two draws."""
    async with Clients(server) as clients:
        ann, guest = await clients.race(game=GAME, deal=NUMBER, goal=13)
        await guest.play(["draw", "draw"])
        await guest.resign()
        await ann.play(LINE)
        return await ann.expect("room", phase="finished")


async def test_a_replay_plays_steps_scrubs_and_shows_a_win(people, finished):
    cat = await people.arrive()
    await cat.visit(f"replay/{finished['replay']}")
    await cat.shows(board_for(GAME, NUMBER, LINE), '[data-player="p1"]')
    await cat.shows(board_for(GAME, NUMBER, ["draw", "draw"]), '[data-player="p2"]')

    await cat.page.locator(".tile-head", has_text="Ann").click()
    for _ in range(2):
        await cat.press("Previous move")
    await cat.shows(board_for(GAME, NUMBER, LINE[:-2]))
    await cat.press("Next move")
    await cat.shows(board_for(GAME, NUMBER, LINE[:-1]))

    await cat.press("Was it still winnable here?")
    await cat.sees(f"Yes, it could be won after move {len(LINE) - 1}.")
    await cat.field("Time in the race").click(position={"x": 2, "y": 10})
    await cat.shows(board_for(GAME, NUMBER))

    await cat.press("Show a winning line for the deal")
    await cat.sees_heading("A winning line")
    await cat.shows(board_for(GAME, NUMBER))
    for speed in (1, 2, 4, 8):
        await cat.press(f"Speed: {speed}×")
    await cat.press("Play")
    await cat.sees("Won.")
    assert sum(len(cards) for pile, cards in (await cat.piles()).items() if pile[0] == "f") >= 13


async def test_a_phone_shows_the_answer_and_the_enlarged_board_without_scrolling(people, finished):
    cat = await people.arrive(PHONE, touch=True)
    await cat.visit(f"replay/{finished['replay']}/p2")
    await expect(cat.page.locator(".finding", has_text="Yes.")).to_be_in_viewport(ratio=1)
    await cat.press("All boards")
    await cat.page.evaluate("scrollTo(0, 350)")
    await cat.page.locator(".tile-head", has_text="Guest 1").tap()
    await expect(cat.page.locator(".tile")).to_be_in_viewport(ratio=1)


async def test_a_downloaded_record_opens_and_a_spoiled_one_says_why(people, finished, tmp_path):
    people.network_may_fail = True
    cat = await people.arrive()
    await cat.visit(f"replay/{finished['replay']}")
    async with cat.page.expect_download() as download:
        await cat.link("Download the record").click()
    text = (await (await download.value).path()).read_text()
    record = json.loads(text)
    indented = json.dumps(record, indent=4).replace("\n", "\r\n")

    async def choose(content):
        await cat.visit(f"replay/{'0' * 32}")
        await cat.sees_heading("This replay has expired")
        (file := tmp_path / "race.json").write_bytes(content)
        await cat.field("Open a race record").set_input_files(file)

    for content in (text.encode("utf-8-sig"), indented.encode(), indented.encode("utf-16")):
        await choose(content)
        await cat.shows(board_for(GAME, NUMBER, LINE), '[data-player="p1"]')
    await cat.page.reload()
    await cat.shows(board_for(GAME, NUMBER, LINE), '[data-player="p1"]')

    for content, cause in (
        (text[:-40], "truncated"),
        (json.dumps({**record, "standings": record["standings"][::-1]}), "altered: its standings"),
        (text + " " * 2**24, "too large"),
        (json.dumps({**record, "format": 2}), "newer format"),
    ):
        await choose(content.encode())
        await expect(cat.page.get_by_role("alert")).to_contain_text(cause)


async def test_a_lost_board_has_a_turning_point_and_the_rematch_calls_one_back(people, clients):
    bob = await people.arrive()
    ann = await race_with_script(bob, clients, GAME, STUCK_DEAL, goal=13, undo="strict")
    await expect(bob.button("Restart")).to_be_hidden()
    await ann.resign()
    for move in STUCK_LINE:
        await bob.make(move)
    await bob.link("Could I have won?").click()
    await expect(bob.page.locator(".finding")).to_have_text(re.compile(r"^Yes\. .*(lost it|lost by move)"))
    await bob.press("Watch the win from there")
    await bob.sees("Next:")

    await ann.send("rematch", race=1)
    await ann.expect("room", race=2)
    await ann.send("start")
    await expect(bob.page).to_have_title(re.compile("Starting in"))


async def test_a_challenge_races_ghosts_and_shows_no_card_early(people, finished):
    cat = await people.arrive()
    await cat.visit(f"challenge/{finished['challenge']}")
    await cat.field("Your name").fill("Cat")
    await cat.press("Race the ghosts")
    await expect(cat.page.locator(".countdown")).to_be_visible()
    faces_in_countdown = (
        "document.querySelector('.countdown') ? document.querySelectorAll('.face').length : 0"
    )
    assert await cat.page.evaluate(faces_in_countdown) == 0
    await cat.dealt(GAME, NUMBER, goal=13)
    await expect(cat.lane("Ann").locator(".tag")).to_have_text("ghost")
    await expect(cat.lane("Ann").locator("b")).to_have_text("13")
    await cat.play(LINE)
    await cat.sees("You came 2nd")

    await cat.visit()
    await expect(cat.page.get_by_role("list", name="Recent races")).to_contain_text("2nd of 3")
    await expect(cat.page.get_by_role("list", name="Best times")).to_be_hidden()
