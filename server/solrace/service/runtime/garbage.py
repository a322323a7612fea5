"""Runs Python's full garbage collection only when memory has grown by more than the sockets explain.

Left to itself, Python starts one whenever enough objects have grown old, even if as many have been freed.
With 5,000 racers that stops the loop for half a second, to free nothing.
"""

import gc
import sys
from collections.abc import Callable

_GROWTH = 1.25
_BLOCKS_A_SOCKET = 700
"""About twice what a racer takes late in a game."""
_YOUNG_OBJECTS = 10_000
"""Python's own 700 would look again and again at what is about to be freed."""
_NEVER = 2**30


class Collector:
    def __init__(self, sockets: Callable[[], int] = lambda: 0) -> None:
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS, 2, _NEVER)
        self._sockets = sockets
        self._most_sockets = 0
        self._empty = self._least = sys.getallocatedblocks()

    async def collect(self) -> None:
        blocks = sys.getallocatedblocks()
        self._most_sockets = max(self._most_sockets, self._sockets())
        if blocks > max(self._least, self._empty + self._most_sockets * _BLOCKS_A_SOCKET) * _GROWTH:
            gc.collect()
            self._least, self._most_sockets = sys.getallocatedblocks(), 0
        else:
            gc.collect(1)  # the young, little and often
            self._least = min(self._least, blocks)
