"""What Prometheus can read, on a port of its own."""

import asyncio
import time

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)

CONNECTIONS = Gauge("solrace_connections", "Open websockets")
ROOMS = Gauge("solrace_rooms", "Rooms that this server follows")
MOVES = Counter("solrace_moves", "Moves stored and acknowledged")
ERRORS = Counter("solrace_errors", "Errors sent to clients", ["code"])
DROPPED = Counter("solrace_dropped", "Connections refused or closed by a limit", ["reason"])
ACK_LATENCY = Histogram("solrace_ack_latency_seconds", "From a move's arrival to its ack", buckets=_SECONDS)
LOOP_LAG = Histogram("solrace_loop_lag_seconds", "How late the event loop runs a timer", buckets=_SECONDS)
REDIS_UP = Gauge("solrace_redis_up", "1 while Redis takes writes")


async def measure_loop_lag() -> None:
    pause, began = 0.25, time.monotonic()
    await asyncio.sleep(pause)
    LOOP_LAG.observe(max(0, time.monotonic() - began - pause))
