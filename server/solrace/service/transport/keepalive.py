"""Finds dead sockets. websockets would keep a task for each, and ping even those that are talking."""

import asyncio

from solrace.service.runtime import metrics
from solrace.service.transport.wire import Wire

_ROUND_SECONDS = 10
_STEPS = 100
_PING_IN_ROUND = 2
_DROP_IN_ROUND = 4


class Keepalive:
    def __init__(self) -> None:
        self._steps: list[set[Wire]] = [set() for _ in range(_STEPS)]

    def add(self, wire: Wire) -> None:
        self._step_of(wire).add(wire)

    def discard(self, wire: Wire) -> None:
        self._step_of(wire).discard(wire)

    async def make_round(self, seconds: float = _ROUND_SECONDS) -> None:
        """Looks at each socket once, a few at a time, so that a crowd is never pinged all at once."""
        for step in self._steps:
            await asyncio.sleep(seconds / _STEPS)
            for wire in step:
                wire.silent_rounds += 1
                if wire.silent_rounds == _PING_IN_ROUND:
                    wire.write_ping()
                elif wire.silent_rounds == _DROP_IN_ROUND:
                    metrics.DROPPED.labels("dead").inc()
                    wire.transport.abort()

    def _step_of(self, wire: Wire) -> set[Wire]:
        return self._steps[wire.id.int % _STEPS]  # the id is random
