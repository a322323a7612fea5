import subprocess
import sys

# In a process of its own, because the collector changes how the whole interpreter collects.
SCRIPT = """
import asyncio, gc, sys, weakref
from solrace.service.runtime.garbage import Collector

class Cycle:
    def __init__(self):
        self.me = self

async def main():
    collector, old = Collector(), Cycle()
    await collector.collect()
    alive = weakref.ref(old)
    del old
    await collector.collect()
    print(alive() is not None)
    growth = [[] for _ in range(sys.getallocatedblocks())]
    await collector.collect()
    print(alive() is not None)

asyncio.run(main())
"""


def test_old_garbage_goes_once_memory_has_grown_and_not_before():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split() == ["True", "False"]
