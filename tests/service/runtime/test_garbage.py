import subprocess
import sys

import pytest

# In a process of its own, because the collector changes how the whole interpreter collects.
SCRIPT = """
import asyncio, gc, sys, weakref
from solrace.service.runtime.garbage import Collector

class Cycle:
    def __init__(self):
        self.me = self

async def main():
    collector, old = Collector(lambda: int(sys.argv[1])), Cycle()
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


@pytest.mark.parametrize(("sockets", "kept"), [("0", "False"), ("10", "False"), ("1000", "True")])
def test_old_garbage_goes_once_memory_has_grown_by_more_than_the_sockets_explain(sockets, kept):
    assert subprocess.check_output([sys.executable, "-c", SCRIPT, sockets], text=True).split() == [
        "True",
        kept,
    ]
