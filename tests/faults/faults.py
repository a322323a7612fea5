"""The faults. Each is done to real processes, waits for proof that it took effect, and is then mended."""

import asyncio
import signal

from tests.faults.rig import events, ready
from tests.support.waiting import eventually


async def kill_server(run):
    await _stop_server(run, signal.SIGKILL, status=-signal.SIGKILL, close_code=1006)


async def drain_server(run):
    await _stop_server(run, signal.SIGTERM, status=0, close_code=1012)


async def kill_redis(run):
    redis = run.rig.redis
    await _outage(run, redis.kill, redis.start, "ConnectionError")


async def stall_redis(run):
    redis = run.rig.redis
    await _outage(run, redis.pause, redis.resume, "TimeoutError")


async def exhaust_memory(run):
    def allow(size):
        return lambda: run.rig.redis.client.config_set("maxmemory", size)

    await _outage(run, allow(1), allow(0), "OutOfMemoryError")


async def cut_doorbells(run):
    client = run.rig.redis.client
    await eventually(lambda: len(client.pubsub_channels()) == 2, "both servers to be subscribed")
    assert client.client_kill_filter(_type="pubsub") == 2


async def flush_scripts(run):
    client = run.rig.redis.client

    def misses():
        return client.info("errorstats").get("errorstat_NOSCRIPT", {"count": 0})["count"]

    before = misses()
    client.script_flush()
    await eventually(lambda: misses() > before, "a server to miss a script")


async def cut_before_ack(run):
    """Some racers stop hearing, and then lose their sockets, until that catches a stored move with no ack."""

    def unacknowledged(racer):
        stored = [move for move in run.rig.moves_of(racer.party.room, racer.id) if move != "resign"]
        return len(stored) > racer.acknowledged

    async def cut():
        playing = [racer for racer in run.racers if racer.in_play]
        victims = run.dice.sample(playing, min(4, len(playing)))
        for racer in victims:
            racer.deaf = True
        await asyncio.sleep(0.4)
        caught = any(map(unacknowledged, victims))
        for racer in victims:
            racer.socket.transport.abort()
        return caught

    await eventually(cut, "a cut between a stored move and its ack")


FAULTS = [
    kill_server,
    drain_server,
    kill_redis,
    stall_redis,
    exhaust_memory,
    cut_doorbells,
    flush_scripts,
    cut_before_ack,
]


async def _stop_server(run, how, status, close_code):
    busy = await eventually(
        lambda: [racer.server for racer in run.racers if racer.in_play], "a racer in play"
    )
    server, closed = run.dice.choice(busy), f"closed {close_code}"
    before = run.tally[closed]
    await asyncio.to_thread(server.stop, how)
    assert server.process.returncode == status
    await eventually(lambda: run.tally[closed] > before, f"a socket {closed}")
    await asyncio.to_thread(server.start)


async def _outage(run, begin, end, reason):
    servers = run.rig.servers
    await ready(*servers)
    before = {server: len(events(server, "redis_lost")) for server in servers}

    def noticed(server):
        return any(reason in event["reason"] for event in events(server, "redis_lost")[before[server] :])

    await asyncio.to_thread(begin)
    try:
        await eventually(lambda: all(map(noticed, servers)), f"both servers to meet a {reason}")
        await asyncio.sleep(run.dice.uniform(0, 0.5))
    finally:
        await asyncio.to_thread(end)
