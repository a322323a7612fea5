"""Runs long work on the event loop in slices, so that other rooms' moves get in between."""

import asyncio
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.001
# An ack takes about ten turns of the loop. Resting lets all ten pass between two slices.
_REST_SECONDS = 0.002

_free_at = 0.0
"""When the next slice of any paced work may begin."""


async def paced(steps: Iterable[T]) -> list[T]:
    """All that `steps` yields. Work that fits in one slice is done without a pause."""
    global _free_at
    remaining, results = iter(steps), list[T]()
    while not _run_slice(remaining, results):
        now = monotonic()
        starts = max(now + _REST_SECONDS, _free_at)
        _free_at = starts + _SLICE_SECONDS + _REST_SECONDS
        await asyncio.sleep(starts - now)
    return results


def _run_slice(steps: Iterator[T], results: list[T]) -> bool:
    until = monotonic() + _SLICE_SECONDS
    for result in steps:
        results.append(result)
        if monotonic() > until:
            return False
    return True
