"""Starts the worker, replaces it if it dies, and hands it jobs."""

import asyncio
import logging
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from itertools import count
from typing import Any, Literal, NamedTuple, TypeVar

from solrace.solver import Steps

log = logging.getLogger(__name__)
T = TypeVar("T")


class Priority(IntEnum):
    """The lowest goes first. Jobs of one priority take turns."""

    SCRIPTS = 0
    STOCKING = 1
    ANALYSIS = 2
    SURPLUS = 3


class Report(NamedTuple):
    job: int
    kind: Literal["progress", "done", "failed"]
    value: Any


class WorkerFailed(Exception):
    """The job raised, or its worker died."""


def frame(report: Report) -> bytes:
    data = pickle.dumps(report)
    return len(data).to_bytes(4) + data


class Worker:
    def __init__(self) -> None:
        self._numbers = count()
        self._jobs: dict[int, tuple[asyncio.Future[Any], Callable[[float], None] | None]] = {}
        self._process: asyncio.subprocess.Process | None = None
        self._starting = asyncio.Lock()
        self._reader: asyncio.Task[None] | None = None

    async def run(
        self,
        priority: Priority,
        job: Callable[..., Steps[T]],
        *arguments: object,
        on_progress: Callable[[float], None] | None = None,
    ) -> T:
        process = await self.start()
        assert process.stdin
        number, outcome = next(self._numbers), asyncio.Future[T]()
        self._jobs[number] = outcome, on_progress
        try:
            if process.stdin.is_closing():
                raise WorkerFailed
            process.stdin.write(pickle.dumps((number, int(priority), job, arguments)))
            return await outcome
        finally:
            del self._jobs[number]

    async def start(self) -> asyncio.subprocess.Process:
        """The running worker, which is started if there is none."""
        async with self._starting:
            if self._process is None:
                pipe = asyncio.subprocess.PIPE
                # -P keeps the current folder off the import path; its own session keeps Ctrl-C from it.
                self._process = await asyncio.create_subprocess_exec(
                    sys.executable,
                    "-P",
                    "-m",
                    "solrace.worker",
                    stdin=pipe,
                    stdout=pipe,
                    start_new_session=True,
                )
                self._reader = asyncio.create_task(self._read(self._process))
            return self._process

    async def stop(self) -> None:
        if process := self._process:
            assert self._reader
            self._reader.cancel()
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _read(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        with suppress(asyncio.IncompleteReadError):
            while True:
                length = int.from_bytes(await process.stdout.readexactly(4))
                self._deliver(pickle.loads(await process.stdout.readexactly(length)))
        log.warning("worker_died", extra={"status": await process.wait()})
        self._process = None
        for outcome, _ in self._jobs.values():
            if not outcome.done():
                outcome.set_exception(WorkerFailed())

    def _deliver(self, report: Report) -> None:
        outcome, on_progress = self._jobs.get(report.job, (None, None))
        if outcome is None or outcome.done():
            return
        if report.kind == "done":
            outcome.set_result(report.value)
        elif report.kind == "failed":
            log.error("job_failed", extra={"trace": report.value})
            outcome.set_exception(WorkerFailed())
        elif on_progress:
            on_progress(report.value)
