from tests.support.lines import winning_line
from tests.support.profiles import fetch_json, greeted, history
from tests.support.waiting import eventually

NUMBER, _ = winning_line("inquisitor")


async def race(client, home, **fields):
    await client.enter(
        "create", name=getattr(client, "profile", {"name": "Cat"})["name"], start=True, **fields
    )
    await client.expect("board", player=client.id)
    client.seq = 0
    await client.play(winning_line("inquisitor", home)[1])
    await client.resign()
    ended = await client.expect("room", phase="finished")
    await client.send("leave")
    await client.expect("left")
    client.forget()
    return ended


async def test_a_challenge_lists_first_attempts_and_its_sender_sees_them(site, visitors):
    ann, bob, cat = await greeted(visitors), await greeted(visitors, "Bob"), await visitors.connect()
    challenge = (await race(ann, 3, settings={"deal": NUMBER}))["challenge"]
    for client, home in ((bob, 1), (bob, 5), (cat, 2)):
        await race(client, home, challenge=challenge)

    def attempts():
        return [
            (one["name"], one["home"]) for one in fetch_json(site, f"challenge/{challenge}.json")["attempts"]
        ]

    await eventually(lambda: attempts() == [("Cat", 2), ("Bob", 1)], "both first attempts")
    [sent] = (await history(ann))["races"]
    assert (sent["challenge"], sent["tried"]) == (challenge, 2)
    await bob.send("delete_profile")
    await eventually(lambda: attempts() == [("Cat", 2)], "a deleted profile to go")
