"""Uses only the names of commit ca0bfa5, which printed old_service.txt. Neither file may change.

It builds a server from the released parts, and races on it. Its argument is a folder for Redis's data.
"""

import asyncio
import json
import sys
import time
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from solrace.config import Config
from solrace.protocol import incoming
from solrace.race.room import Deal
from solrace.race.verify import verify
from solrace.service import startup
from solrace.service.cluster import Cluster
from solrace.service.committer import Committer, Mover
from solrace.service.http import Routes
from solrace.service.parts import Parts
from solrace.service.racer import Racer
from solrace.service.repeats import Repeats
from solrace.service.session import Session
from solrace.service.visit import Visit
from solrace.service.wire import Wire
from solrace.store import keys
from solrace.store.deals import DealStore
from solrace.store.entries import untimed
from solrace.store.records import RecordStore
from solrace.store.rooms import Share
from solrace.worker import jobs
from solrace.worker.handle import Priority

GAME = "three-pirates"
NUMBER = "2"
LINE = (
    "t1>t0 t1>f t7>t6 draw draw w1>t7 t4>t7 draw draw w0>f w2>t0 w2>t8 draw w2>f t5>f draw w2>f draw w0>f "
    "w2>t1 t4>t3 draw w0>f w0>f w2>f draw w2>f draw w0>t2 w2>f t3>f t3>f t3>t8 t3>t1 t3>t0 w2>t3 w2>f t6>f "
    "t6>f t3>t6 t2>f t2>f t5>t2 t5>f t8>f t8>f t8>f t6>f t6>f t6>f t6>t7 w1>t6 w1>t3 w1>t4 w1>t1 w0>t4 draw "
    "draw draw w1>f w2>f w1>t3 w0>t4 t8>t4 t8>t3 t5>t8 draw w0>f w1>f w2>f w0>f w2>f w0>t2 w0>f draw draw "
    "w1>f draw w0>f w2>f w1>f w1>f w2>f t6>f t9>t1 t9>t6 t0>f t0>f t0>f t0>f w1>f w1>f w1>f w0>f t0>f t0>t6 "
    "t0>f draw w1>f draw w2>f w0>f w0>t1 draw w2>f t2>f t2>f w1>t6 w0>f t2>f t2>f t2>f w1>t4 w0>t4 w0>t7 "
    "w0>t9 w0>f w1>t5 w1>f t3>f t3>f t3>f w1>t3 w2>t2 w2>t0 t2>t0 t9>t2 t9>t6 t2>t6 w2>t2 t9>t2 t8>t9 t8>t0 "
    "t9>t0 t1>t9 t1>t8 t9>t8 t1>f t1>f t1>f t1>f t1>f draw w2>f t4>f t4>f t4>f t4>f t4>f t4>f t4>f t2>f "
    "t2>f draw w0>f t4>f t7>f t7>f t7>f t7>f t7>f t3>f t7>f t8>f t7>f t8>f w1>f t0>f t6>f t0>f t6>f t0>f "
    "t6>f w0>f t0>f t6>f t5>f t6>f"
)
MOVES_TO_13_HOME = 32


def message(kind, **fields):
    return incoming.parse(json.dumps({"type": kind, **fields}).encode())


def move(seq, text):
    return message("move", race=1, seq=seq, move=text)


class Player:
    def __init__(self, socket):
        self.socket = socket

    async def say(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def hear(self, kind, **fields):
        while True:
            heard = json.loads(await self.socket.recv())
            if {"type": kind, **fields}.items() <= heard.items():
                return heard
            assert heard["type"] != "error", heard


class OneShare(Mover):
    def __init__(self, share):
        self._share = share
        self.outcome = asyncio.Future()

    def share(self):
        return self._share

    def stored(self, log_length, now):
        self.outcome.set_result(f"stored as entry {log_length}")

    def turned_down(self):
        self.outcome.set_result("turned down")

    def in_doubt(self):
        self.outcome.set_result("in doubt")


class Service:
    """A socket that asks for `/ws?bare` gets no session, so that the program can act for it."""

    def __init__(self, config, link):
        self.parts = parts = Parts(config, link)
        self.routes = Routes(config, parts)
        self.bare = asyncio.Queue()
        Cluster(parts, print).start()
        parts.tasks.every(0, parts.committer.run)
        parts.tasks.every(0.2, parts.dealer.restock)
        parts.tasks.every(1, parts.live.tick)

    async def start(self):
        self.server = await serve(
            self._serve,
            "127.0.0.1",
            0,
            create_connection=partial(Wire, limits=self.parts.limits, proxies=[]),
            process_request=self.routes.answer,
            compression=None,
            ping_interval=None,
        )
        self.port = self.server.sockets[0].getsockname()[1]

    async def stop(self):
        self.server.close()
        await self.server.wait_closed()
        self.parts.hubs.stopping = True
        await self.parts.tasks.cancel()
        await self.parts.worker.stop()

    async def player(self, query=""):
        return Player(await connect(f"ws://127.0.0.1:{self.port}/ws{query}", proxy=None, max_queue=None))

    async def get(self, path):
        def fetch():
            connection = HTTPConnection("127.0.0.1", self.port)
            connection.request("GET", path)
            with connection.getresponse() as reply:
                return reply.status, reply.read().decode()

        return await asyncio.to_thread(fetch)

    async def _serve(self, wire):
        if wire.request.path.endswith("?bare"):
            self.bare.put_nowait(wire)
            await wire.wait_closed()
        else:
            await Session(wire, self.parts).run()


async def deal_from_the_stock(service):
    """Returns the host, who has a session, and her `joined`."""
    link = service.parts.link
    stock = DealStore(link)
    for _ in range(3):
        await stock.add(GAME, "easy", Deal(NUMBER, LINE))
    print("taken:", await stock.take(GAME, "easy", "me", 0) == Deal(NUMBER, LINE))
    lists = (keys.deals(GAME, "easy"), keys.deals_taken("me"))
    print("taken by script:", await link.script("take_deal", 0, 1, 1000, keys=lists) == f"{NUMBER} {LINE}")
    print("left:", await stock.count(GAME, "easy"))
    ann = await service.player()
    await ann.say("create", name="Ann", settings={"game": GAME, "goal": 13})
    return ann, await ann.hear("joined")


async def play_by_hand(parts, bob, wire, visit, room):
    """Moves through the visit's racer, through a racer made here, and straight through a committer."""
    await visit.racer.answer(move(1, "draw"), lambda cost: None)
    print("next move taken:", visit.racer.take(move(2, "draw")), "gap:", visit.racer.take(move(9, "draw")))
    print("unstored:", len(visit.racer.unstored))
    await visit.racer.settled()
    print([(await bob.hear("ack", seq=seq))["cards"] for seq in (1, 2)])

    committer = Committer(parts.rooms)
    parts.tasks.spawn(committer.run())
    with parts.hubs.holding(room) as hub:
        repeats = Repeats("p2", parts.records)
        again = asyncio.Queue()
        racer = Racer(wire, hub.mirror, "p2", visit.holder, parts.link, committer, repeats, again.put_nowait)
        racer.show_board()
        print("board at:", (await bob.hear("board"))["seq"])
        await racer.answer(move(2, "draw"), lambda cost: None)
        print("repeated:", (await bob.hear("ack", seq=2))["cards"])
        await racer.answer(move(3, "undo"), lambda cost: None)
        await racer.settled()
        print("stock after undo:", (await bob.hear("ack", seq=3))["position"]["stock"])

        for _ in range(2):
            mover = OneShare(
                Share(room, 1, "p2", visit.holder, 4, False, [untimed("p2", "draw", 0, "racing")])
            )
            committer.enlist(mover)
            committer.enlist(mover)
            print("a mover of our own:", await mover.outcome)
        await hub.mirror.refresh()


async def race(service, ann, joined):
    parts = service.parts
    bob = await service.player("?bare")
    wire = await service.bare.get()
    visit = Visit(wire, parts, print)
    await visit.join(message("join", code=joined["code"], name="Bob"))
    await visit.command(message("chat", text="Hello"))
    print("seated:", visit.seated, (await bob.hear("joined"))["player"])
    await ann.say("start")
    await ann.hear("board")
    await bob.hear("board")
    await play_by_hand(parts, bob, wire, visit, joined["room"])
    await visit.command(message("resign", race=1))
    for seq, text in enumerate(LINE.split()[:MOVES_TO_13_HOME], 1):
        await ann.say("move", race=1, seq=seq, move=text)
    finished = await ann.hear("room", phase="finished")
    print([(row["player"], row["home"], row["status"], row["moves"]) for row in finished["standings"]])
    await visit.leave()
    print("left:", (await bob.hear("left"))["reason"], visit.seated)
    visit.end()
    return finished


async def look_back(service, ann, finished):
    parts, replay = service.parts, finished["replay"]
    records = RecordStore(parts.link)
    record = await records.challenged(finished["challenge"])
    verify(record)
    print("record:", record.deal, record == await parts.records.record(replay))
    print("no such challenge:", await records.challenged("0" * 32))
    print("served:", await service.get(f"/replay/{replay}.json") == (200, await records.text(replay)))

    await ann.say("analyse", id=1, replay=replay, player="p1", question="winnable", seq=0)
    print("asked:", (await ann.hear("winnable"))["result"])
    print("kept:", json.loads(await records.answer(replay, "winnable"))["result"])
    await records.keep_answer(replay, "ours", b"42")
    print("our answer:", await parts.records.answer(replay, "ours"))

    print("priorities:", [(priority.name, int(priority)) for priority in Priority])
    run, soon = parts.worker.run, time.time() + 120
    moves = [text for _, text in record.racers[0].moves]
    answer, final = await run(Priority.ANALYSIS, jobs.winnable, record, moves[:-1], soon)
    print("winnable:", answer["result"], final)
    finding = await run(Priority.SURPLUS, jobs.turning_point, record, moves, soon)
    print("turning point:", finding.message["last_winnable"], finding.message["first_lost"], finding.final)
    ghost = await run(Priority.SCRIPTS, jobs.script_ghost, record, record.racers[1], "p7")
    print("ghost:", [(entry.player, entry.move) for entry in ghost])
    found = await run(Priority.STOCKING, jobs.find_deal, "inquisitor", "easy")
    print("found:", type(found) is Deal, bool(found.solution))


async def main():
    config = Config(data_dir=Path(sys.argv[1]), no_rate_limits=True, deal_stock=0)
    async with startup.connect(config) as link:
        service = Service(config, link)
        await service.start()
        try:
            async with asyncio.timeout(120):
                ann, joined = await deal_from_the_stock(service)
                await look_back(service, ann, await race(service, ann, joined))
                print("ready:", await service.get("/readyz"))
                service.parts.draining = True
                print("ready:", await service.get("/readyz"))
        finally:
            await service.stop()


try:
    message("move", race=1, seq=7)
except incoming.BadMessage as refusal:
    print("refused:", refusal.code, refusal.seq)
print("parsed:", type(move(1, "draw")) is incoming.Move, type(message("browse", on=True)) is incoming.Browse)
asyncio.run(main())
