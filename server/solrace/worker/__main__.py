"""The worker process. It reads pickled jobs from its server, and ends the moment that pipe closes."""

import os
import pickle
import sys
import threading
import time
import traceback
from itertools import count
from queue import PriorityQueue
from typing import Any, NamedTuple

from solrace.solver import Steps
from solrace.worker.handle import Report, frame

_NICENESS = 10
_PROGRESS_EVERY_SECONDS = 0.25


class _Turn(NamedTuple):
    priority: int
    place: int
    job: int
    steps: Steps[Any]
    reported_at: float


_turns: PriorityQueue[_Turn] = PriorityQueue()
_places = count()


def _take_jobs() -> None:
    try:
        while True:
            job, priority, function, arguments = pickle.load(sys.stdin.buffer)
            _turns.put(_Turn(priority, next(_places), job, function(*arguments), 0))
    finally:
        os._exit(0)


def _report(report: Report) -> None:
    try:
        sys.stdout.buffer.write(frame(report))
        sys.stdout.buffer.flush()
    except BrokenPipeError:  # the server was killed
        os._exit(0)


def main() -> None:
    os.nice(_NICENESS)
    threading.Thread(target=_take_jobs, daemon=True).start()
    while True:
        _take_turn(_turns.get())


def _take_turn(turn: _Turn) -> None:
    try:
        progress = next(turn.steps)
    except StopIteration as ended:
        _report(Report(turn.job, "done", ended.value))
    except Exception as fault:
        # Without the message, which could name cards.
        _report(
            Report(
                turn.job, "failed", "".join([type(fault).__name__, *traceback.format_tb(fault.__traceback__)])
            )
        )
    else:
        if time.monotonic() - turn.reported_at > _PROGRESS_EVERY_SECONDS:
            _report(Report(turn.job, "progress", progress))
            turn = turn._replace(reported_at=time.monotonic())
        _turns.put(turn._replace(place=next(_places)))


if __name__ == "__main__":
    main()
