"""Redis is away, out of reach, or slow to answer."""

import asyncio

from tests.faults.relay import UNDO_ENTRY
from tests.faults.rig import events, online, race_across, readiness, ready, seat_of, shows
from tests.support.lines import winning_line
from tests.support.screen import boards_seen, replayed
from tests.support.waiting import PATIENCE, eventually


async def test_while_redis_is_away_players_are_told_and_nothing_is_acknowledged(rig, clients):
    redis, (number, line) = rig.redis, winning_line("inquisitor")
    ann, bob = await race_across(clients, rig.one, rig.two, deal=number)
    watcher = await clients.watch(ann, on=rig.two)
    outages = [
        (redis.kill, redis.start),
        (redis.pause, redis.resume),
        (lambda: redis.client.config_set("maxmemory", 1), lambda: redis.client.config_set("maxmemory", 0)),
    ]
    for begin, end in outages:
        await ann.play(line[ann.seq : ann.seq + 5])
        waiting = list(enumerate(line, 1))[ann.seq : ann.seq + 3]
        begin()
        for seq, move in waiting:
            await ann.send("move", race=1, seq=seq, move=move)
        for seq, _ in waiting:
            await ann.expect("error", seq=seq, code="unavailable")
        await bob.refused("unavailable", "chat", text="Anyone there?")
        everyone = (ann, bob, watcher, await clients.connect(rig.two))
        for client in everyone:
            await client.expect("service", available=False)
        assert [await readiness(server) for server in rig.servers] == [503, 503]
        assert len(ann.all("ack")) == ann.seq

        end()
        for client in everyone:
            await client.expect("service", available=True)
        assert [await readiness(server) for server in rig.servers] == [200, 200]
        await ann.play([move for _, move in waiting])
        assert rig.moves_of(ann.joined["room"], ann.id) == line[: ann.seq]

    board = ann.seq, replayed(ann.room["settings"], number, line[: ann.seq])
    await eventually(lambda: boards_seen(watcher.heard)[ann.id] == board, "the spectator to catch up")


async def test_a_server_that_was_cut_off_catches_up_unaided(rig, clients):
    number, line = winning_line("inquisitor", 13)
    ann, bob = await race_across(clients, rig.two, rig.one, deal=number, goal=13)
    watcher = await clients.watch(ann, on=rig.one)
    rig.relay.cut()
    await watcher.expect("service", available=False)
    await ann.play(line)
    await bob.close()
    await rig.end_race_in(ann.joined["room"], 1)
    result = await ann.expect("room", phase="finished")

    rig.relay.mend()
    await watcher.expect("room", phase="finished", replay=result["replay"])
    assert boards_seen(watcher.heard)[ann.id] == (len(line), replayed(ann.room["settings"], number, line))
    await shows(ann, Ann=True, Bob=False)


async def test_connections_that_silently_died_cost_one_outage(rig, clients):
    ann = await clients.create(on=rig.two)
    watcher = await clients.watch(ann, on=rig.one)

    async def create_many_at_once():
        hosts = [await clients.connect(rig.one) for _ in range(8)]
        await rig.at_once(*((host, "create", {"name": "Eve"}) for host in hosts))
        for host in hosts:
            await host.expect("joined")

    async with asyncio.timeout(PATIENCE):
        while rig.relay.connections <= 8:  # a call that comes late reuses another's connection
            await create_many_at_once()
    before = len(events(rig.one, "redis_lost"))
    rig.relay.forget_connections()
    await watcher.expect("service", available=False)
    await watcher.expect("service", available=True)
    await create_many_at_once()
    # This news goes to the dead subscription, which has to be noticed by its silence.
    await clients.join(ann, on=rig.two)
    await shows(watcher, Ann=True, Bob=True)
    assert len(events(rig.one, "redis_lost")) == before + 1


async def lose_the_reply(rig, client, request):
    """Redis does what was asked, and the server never hears that it did."""
    await request.caught()
    await request.deliver(with_reply=False)
    request.hang_up()
    await client.expect("error", code="unavailable")
    await ready(rig.one)


async def test_a_move_whose_reply_was_lost_is_shown_and_stored_once(rig, clients):
    (ann,) = await clients.race(1, deal="1")
    watchers = [await clients.watch(ann, on=server) for server in rig.servers]
    await ann.move("draw")
    commit = rig.relay.snag(ann.joined["room"], UNDO_ENTRY)
    await ann.send("move", race=1, seq=2, move="undo")
    await lose_the_reply(rig, ann, commit)
    await eventually(lambda: all(boards_seen(w.heard)[ann.id][0] == 2 for w in watchers), "the move to show")
    await ann.play(["undo", "draw"])
    assert rig.moves_of(ann.joined["room"], ann.id) == ["draw", "undo", "draw"]


async def test_a_join_whose_reply_was_lost_leaves_no_seat_behind(rig, clients):
    ann = await clients.create(on=rig.two, seats=2)
    bob, joining = await clients.connect(rig.one), rig.relay.snag(ann.joined["room"], "Bob")
    await bob.send("join", code=ann.joined["code"], name="Bob")
    await lose_the_reply(rig, bob, joining)
    await ann.expect("room", where=lambda room: len(room["players"]) == 2)
    await shows(ann, Ann=True)
    await clients.join(ann, on=rig.two)
    await shows(ann, Ann=True, Bob=True)


async def test_a_join_that_is_sent_again_gives_one_seat(rig, clients):
    ann = await clients.create(on=rig.two, seats=2)
    bob, joining = await clients.connect(rig.one), rig.relay.snag(ann.joined["room"], "Bob")
    await bob.send("join", code=ann.joined["code"], name="Bob")
    await lose_the_reply(rig, bob, joining)
    await bob.enter("join", code=ann.joined["code"], name="Bob")
    await clients.watch(ann, on=rig.one)
    await ann.expect("audience", count=1)
    await shows(ann, Ann=True, Bob=True)
    await bob.round_trip()
    assert not bob.all("left")


async def test_a_resume_whose_reply_was_lost_leaves_the_seat_offline_and_held(rig, clients):
    ann = await clients.create(on=rig.two)
    bob = await clients.join(ann, on=rig.two)
    tab, resuming = await clients.connect(rig.one), rig.relay.snag(ann.joined["room"], "more_keys")
    await tab.send("resume", **seat_of(bob))
    await lose_the_reply(rig, tab, resuming)
    assert await bob.closed() == 4001
    await shows(ann, Ann=True, Bob=False)
    await tab.enter("resume", **seat_of(bob))
    await shows(ann, Ann=True, Bob=True)


async def test_a_create_whose_reply_was_lost_leaves_no_room_behind(rig, clients):
    await clients.create()
    before = rig.rooms().keys()
    zed, creating = await clients.connect(rig.one), rig.relay.snag("more_keys", "Zed")
    await zed.send("create", name="Zed")
    await creating.caught()
    await creating.deliver(with_reply=False)
    (phantom,) = rig.rooms().keys() - before
    creating.hang_up()
    await zed.expect("error", code="unavailable")
    await eventually(lambda: phantom not in rig.rooms(), "the room to close")


async def test_a_write_that_the_server_gave_up_on_cannot_land_later(rig, clients):
    (ann,) = await clients.race(1, deal="1")
    room, bob = ann.joined["room"], await clients.connect(rig.one)
    await ann.move("draw")
    for client, kind, fields, word in [
        (ann, "move", {"race": 1, "seq": 2, "move": "undo"}, UNDO_ENTRY),
        (bob, "join", {"code": ann.joined["code"], "name": "Bob"}, "Bob"),
    ]:
        write = rig.relay.snag(room, word)
        await client.send(kind, **fields)
        await write.caught()
        write.hang_up()
        await client.expect("error", code="unavailable")
        await ready(rig.one)
        await write.deliver()
    assert rig.moves_of(room, ann.id) == ["draw"]
    assert len(rig.rooms()[room]["seats"]) == 1


async def test_a_move_that_waits_behind_a_commit_keeps_its_place_and_outlasts_its_socket(rig, clients):
    ann, bob, cat = await clients.race(3, deal="1")
    rig.redis.pause()
    try:
        await ann.send("move", race=1, seq=1, move="draw")
        await ann.send("ping", id=1)
        await ann.expect("pong")
        for racer in (bob, cat):
            await racer.send("move", race=1, seq=1, move="draw")
        await bob.resign()
        await cat.close()
    finally:
        rig.redis.resume()

    await ann.progress(bob.id, status="resigned")
    await eventually(lambda: not all(online(ann.room).values()), "Cat to be offline")
    stored = [rig.moves_of(ann.joined["room"], racer.id) for racer in (ann, bob, cat)]
    assert stored == [["draw"], ["draw", "resign"], ["draw"]]
