"""Finds dead sockets. websockets would keep a task for each, and ping even those that are talking."""

import asyncio
from collections.abc import Iterable

from solrace.service import metrics
from solrace.service.wire import Wire

_ROUND_SECONDS = 10
_STEPS = 100
_PING_IN_ROUND = 2
_DROP_IN_ROUND = 4


async def make_round(wires: Iterable[Wire], seconds: float = _ROUND_SECONDS) -> None:
    """Looks at each socket once, a few at a time, so that a crowd is never pinged all at once."""
    steps: list[list[Wire]] = [[] for _ in range(_STEPS)]
    for wire in wires:  # by its random id, so that it keeps its step as others come and go
        steps[wire.id.int % _STEPS].append(wire)
    for step in steps:
        await asyncio.sleep(seconds / _STEPS)
        for wire in step:
            wire.silent_rounds += 1
            if wire.silent_rounds == _PING_IN_ROUND:
                wire.write_ping()
            elif wire.silent_rounds == _DROP_IN_ROUND:
                metrics.DROPPED.labels("dead").inc()
                wire.transport.abort()
