"""Background work that is never lost track of."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from solrace.race.errors import Refusal
from solrace.store.link import Unavailable

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)
        return task

    def every(self, seconds: float, step: Callable[[], Awaitable[None]]) -> None:
        """Runs `step` for ever, with a pause between runs, whatever goes wrong in one."""

        async def repeat() -> None:
            while True:
                try:
                    await step()
                except Exception as fault:
                    _report(fault)
                await asyncio.sleep(seconds)

        self.spawn(repeat())

    async def cancel(self) -> None:
        # Again and again, because a cancelled task may spawn its clean-up.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (fault := task.exception()):
            _report(fault)


async def until_stored(attempt: Callable[[], Awaitable[object]]) -> None:
    """For a write that nobody will ask for again."""
    while True:
        try:
            await attempt()
        except Unavailable:
            await asyncio.sleep(_RETRY_SECONDS)
        else:
            return


def _report(fault: BaseException) -> None:
    # A refusal here means that Redis is away or the room has gone, and both are dealt with elsewhere.
    if not isinstance(fault, Refusal):
        log.error("task_failed", exc_info=fault)
