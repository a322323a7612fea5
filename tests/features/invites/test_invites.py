async def test_a_peek_says_what_a_code_leads_to_and_joins_nothing(clients):
    ann, guest = await clients.create(game="freecell", seats=2), await clients.connect()
    await guest.send("peek", id=1, code=ann.joined["code"].lower())
    await guest.expect("peeked", id=1, room=ann.joined["room"], game="freecell", host_name="Ann", open=True)
    await clients.join(ann)
    await guest.send("peek", id=2, code=ann.joined["code"])
    await guest.expect("peeked", id=2, open=False)
    assert (await guest.refused("no_such_room", "peek", id=3, code=ann.joined["room"]))["id"] == 3
    assert not guest.all("room") and not ann.all("audience")
