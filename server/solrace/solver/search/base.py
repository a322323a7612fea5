"""What every search offers, whatever its game."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Set

from solrace.engine import Position

MOST_POSITIONS = 400_000
"""A search gives up after this many, to bound its memory."""


class Search(ABC):
    def __init__(self, position: Position, goal: int, lost: Set[bytes]) -> None:
        """`lost` holds packed positions that are already proven lost."""
        self._position, self._goal, self._lost = position, goal, lost
        self.seen: set[bytes] = set()
        self.line: list[str] | None = None
        self.most_home = 0
        self._packed: list[bytes] = []
        # One heap for each stage of the game, served in turn. With a single heap, a search would
        # spend all its time on one dead end, or never leave the first few moves.
        self._heaps: defaultdict[Hashable, list[int]] = defaultdict(list)

    @property
    def proven_lost(self) -> bool:
        return self.line is None and not any(self._heaps.values())

    @property
    def over(self) -> bool:
        full = len(self.seen) + len(self._lost) >= MOST_POSITIONS
        return self.line is not None or self.proven_lost or full

    @abstractmethod
    def advance(self) -> None:
        """Searches for a few milliseconds."""
