"""A server's worker process."""

import asyncio
from contextlib import asynccontextmanager, suppress

import psutil

from tests.support.waiting import eventually


def _find(server):
    with suppress(psutil.NoSuchProcess):
        for child in psutil.Process(server.pid).children():
            if child.status() != "zombie" and "solrace.worker" in child.cmdline():
                return child
    return None


async def worker_of(server):
    return await eventually(lambda: _find(server), "a worker")


@asynccontextmanager
async def worker_held(server):
    """No job gets done meanwhile, even if the server replaces its frozen worker."""

    async def freeze():
        while True:
            with suppress(psutil.NoSuchProcess):
                (await worker_of(server)).suspend()
            await asyncio.sleep(0.05)

    (await worker_of(server)).suspend()
    freezing = asyncio.create_task(freeze())
    try:
        yield
    finally:
        freezing.cancel()
        with suppress(psutil.NoSuchProcess):
            (await worker_of(server)).resume()
