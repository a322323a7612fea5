"""Links survive being sent, and a wrong one can be put right. links.test.js tries more forms."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

DAMAGE = [
    lambda path: f"{path}).",
    lambda path: f"{path.upper()}/?utm_source=chat",
    lambda path: f"{quote(path.lower(), safe='')}&fbclid=IwAR0_x",
]


async def test_every_kind_of_link_survives_being_sent(people, clients):
    [ann] = await clients.race(1, deal="1")
    await ann.resign()
    room = await ann.expect("room", phase="finished")
    cat = await people.arrive()
    for path, words in {
        f"join/{ann.joined['code']}": "You’re invited to race",
        f"watch/{room['room']}": "Standings",
        f"room/{room['room']}": "Join this room",
        f"replay/{room['replay']}": "the same as in PySolFC",
        f"challenge/{room['challenge']}": "You’ve been challenged",
    }.items():
        for damage in DAMAGE:
            for pasted in (False, True):
                await cat.visit()
                code_field = cat.field("Have an invite code?")
                await expect(code_field).to_be_visible()
                if pasted:
                    await code_field.fill(f"Look! ({cat.url}#/{damage(path)}")
                    await code_field.press("Enter")
                else:
                    await cat.visit(damage(path))
                await cat.sees(words)
                await expect(cat.page).to_have_url(f"{cat.url}#/{path}")


async def test_every_wrong_address_offers_a_way_home(people):
    people.network_may_fail = True
    cat = await people.arrive()
    for path in (
        "nowhere",
        "join",
        "join/AAAAAA",
        "watch",
        "watch/x",
        "replay",
        "replay/x",
        "challenge/x",
        "room",
    ):
        await cat.visit(path)
        await expect(cat.link("Home")).to_be_visible()
        await cat.link("Home").press("Enter")
        await cat.sees_heading("Live now")


async def test_a_mistyped_code_is_caught_once_and_corrected(people, clients):
    ann = await clients.create()
    code = ann.joined["code"]
    wrong = code[:5] + ("A" if code[5] != "A" else "C")
    bob, sent = await people.arrive(), []
    bob.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(json.loads(frame)))
    )
    await bob.visit()
    await bob.field("Have an invite code?").fill(wrong)
    await bob.press("Join")
    await bob.sees_heading("No room has this code")
    await expect(bob.field("Invite code")).to_have_value(wrong)
    await bob.field("Your name").fill("Bob")
    await bob.press("Join")
    await bob.sees("There is no such room.")
    await bob.field("Invite code").fill(f"{code[:3]} {code[3:]}".lower())
    await bob.press("Join")
    await bob.sees("2 of 8 seats taken")
    assert sum(wrong in message.values() for message in sent) == 1

    second = await people.second_tab(bob)
    await second.visit(f"join/{code}")
    await second.sees_heading("Welcome back")
    await second.page.keyboard.press("Enter")
    await expect(second.page).to_have_url(re.compile("#/room/"))
    await second.sees("2 of 8 seats taken")
    await bob.sees("Your seat is open in another tab")

    for name, seats in ((None, 2), ("Cat", 3)):
        tab = await people.second_tab(bob)
        await tab.visit(f"join/{code}")
        if name:
            await tab.field("Your name").fill(name)
        await tab.field("Your name").press("Enter")
        await tab.sees(f"{seats} of 8 seats taken")
