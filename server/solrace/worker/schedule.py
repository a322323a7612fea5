"""Which job gets the worker's next few milliseconds."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import count
from typing import Any

from solrace.solver import Steps


class Priority(IntEnum):
    """Among one owner's jobs, the lowest goes first."""

    SCRIPTS = 0
    STOCKING = 1
    ANALYSIS = 2
    SURPLUS = 3
    """Runs only while nobody else wants the worker."""


# A race waits for its bots and its deal, so a question's time counts for more against its owner.
_WEIGHTS = {Priority.ANALYSIS: 4, Priority.SURPLUS: 0}


@dataclass(slots=True)
class Job:
    number: int
    priority: Priority
    owner: str
    """The address that asked for it, or empty for the server's own work."""
    steps: Steps[Any]
    last_turn: int = -1
    reported_at: float = 0


class Schedule:
    """Owners get equal time, however many jobs each has asked for."""

    def __init__(self) -> None:
        self._jobs: dict[int, Job] = {}
        self._used: dict[str, float] = {}
        self._turns = count()

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def add(self, job: Job) -> None:
        # A newcomer starts level with the others, and not with a claim on all the time that it missed.
        waiting = [
            self._used[other.owner] for other in self._jobs.values() if other.priority < Priority.SURPLUS
        ]
        self._used[job.owner] = max(self._used.get(job.owner, 0), min(waiting, default=0))
        self._jobs[job.number] = job

    def remove(self, number: int) -> None:
        job = self._jobs.pop(number, None)
        if job and not any(other.owner == job.owner for other in self._jobs.values()):
            del self._used[job.owner]

    def next(self) -> Job:
        return min(
            self._jobs.values(),
            key=lambda job: (
                job.priority is Priority.SURPLUS,
                self._used[job.owner],
                job.priority,
                job.last_turn,
            ),
        )

    def charge(self, job: Job, seconds: float) -> None:
        job.last_turn = next(self._turns)
        self._used[job.owner] += seconds * _WEIGHTS.get(job.priority, 1)
