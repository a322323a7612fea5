"""Waiting on a condition, with a limit that only a real failure reaches."""

import asyncio
import inspect
import time

PATIENCE = 45


def wait_until(condition, what="a condition", seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


async def eventually(condition, what="a condition", seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        await asyncio.sleep(0.02)
