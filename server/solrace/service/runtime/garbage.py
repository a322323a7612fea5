"""Runs Python's full garbage collection only when memory has grown.

Left to itself, Python starts one whenever enough objects have grown old, even if as many have been freed.
Every move replaces a position, so with 5,000 racers it stopped the loop for half a second to free nothing.
"""

import gc
import sys

_GROWTH = 1.25
_NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
        self._least = sys.getallocatedblocks()

    async def collect(self) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > self._least * _GROWTH:
            gc.collect()
            self._least = sys.getallocatedblocks()
        else:
            gc.collect(1)  # the young, little and often
            self._least = min(self._least, blocks)
