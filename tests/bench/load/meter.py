"""What the server, its Redis, the generator and the rest of the machine have used."""

import time
from typing import NamedTuple

import psutil


class Reading(NamedTuple):
    """Running totals, so that one less another is what happened between them."""

    seconds: float
    server_cpu: float
    redis_cpu: float
    proxy_cpu: float
    generator_cpu: float
    machine_cpu: float
    server_memory: int
    redis_memory: int
    acked: int
    bytes_in: int
    bytes_out: int
    frames_out: int

    def since(self, earlier):
        return Reading(*(now - then for now, then in zip(self, earlier, strict=True)))


class Meter:
    def __init__(self, server, tally):
        self._tally = tally
        self._servers = [psutil.Process(pid) for pid in (server.pid, *getattr(server, "peers", ()))]
        self._redis = server.redis()
        family = (child for each in self._servers for child in each.children(recursive=True))
        self._workers = [child for child in family if child != self._redis]
        proxy = getattr(server, "proxy", None)
        self._proxies = psutil.Process(proxy.pid).children() if proxy else []

    def read(self):
        tally, redis, machine = self._tally, self._redis, psutil.cpu_times()
        return Reading(
            time.perf_counter(),
            sum(map(_cpu, [*self._servers, *self._workers])),
            _cpu(redis) if redis else 0,
            sum(map(_cpu, self._proxies)),
            time.process_time(),
            sum(getattr(machine, use, 0) for use in ("user", "nice", "system", "irq", "softirq", "steal")),
            sum(each.memory_info().rss for each in (*self._servers, *self._workers)),
            redis.memory_info().rss if redis else 0,
            tally.acked,
            tally.bytes_in,
            tally.bytes_out,
            tally.frames_out,
        )


def _cpu(process):
    """User and system time, with that of ended children: Redis rewrites its log in one."""
    return sum(process.cpu_times()[:4])
