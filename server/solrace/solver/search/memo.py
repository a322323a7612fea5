"""A function's results, kept in a dict: the fastest cache that Python has."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_MOST_ENTRIES = 20_000


class Memo(dict[bytes, T]):
    def __init__(self, function: Callable[[bytes], T]) -> None:
        self._function = function

    def __missing__(self, key: bytes) -> T:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        value = self[key] = self._function(key)
        return value
