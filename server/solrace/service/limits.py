"""How much one connection or one address may ask for. docs/deploy.md lists the figures."""

from collections import Counter
from time import monotonic
from typing import NamedTuple

from solrace.race.errors import Refusal

CONNECTIONS_PER_ADDRESS = 200
FIRST_MESSAGE_SECONDS = 10
WRITE_BUFFER_BYTES = 2**20
FLOOD_REFUSALS = 1000
"""A connection is closed once it has been refused this often without a pause."""


class Rate(NamedTuple):
    burst: int
    per_second: float
    refusal: str


MESSAGES = Rate(600, 40, "You are sending messages too quickly. Slow down, and send that again.")
COMMANDS = Rate(60, 4, "You are changing things too quickly. Try again in a moment.")
REMARKS = Rate(6, 1, "You are chatting too quickly. Wait a moment.")
ROOMS = Rate(100, 0.2, "Too many rooms were made from your address. Try again in a minute.")
WRONG_CODES = Rate(60, 0.1, "Too many wrong codes came from your address. Try again in a minute.")
ANALYSES = Rate(40, 0.1, "Too many questions came from your address. Try again in a minute.")
RECORDS = Rate(200, 5, "Too many replays were fetched from your address. Try again in a moment.")


class Bucket:
    __slots__ = ("_filled_at", "_rate", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._filled_at = monotonic()

    def level(self) -> float:
        now, rate = monotonic(), self._rate
        self._tokens = min(rate.burst, self._tokens + (now - self._filled_at) * rate.per_second)
        self._filled_at = now
        return self._tokens

    def spend(self, tokens: float = 1) -> None:
        if self.level() < tokens:
            raise Refusal("rate_limited", self._rate.refusal)
        self._tokens -= tokens


class Limits:
    """Rates and counts by key: an address, a connection or a seat."""

    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self._buckets: dict[tuple[Rate, str], Bucket] = {}
        self._open: Counter[str] = Counter()

    def spend(self, rate: Rate, key: str, tokens: float = 1) -> None:
        """Raises a Refusal if there is not enough. A negative amount gives some back."""
        if self.enabled:
            self._buckets.setdefault((rate, key), Bucket(rate)).spend(tokens)

    def has_room(self, key: str, most: int) -> bool:
        return not self.enabled or self._open[key] < most

    def opened(self, key: str) -> None:
        self._open[key] += 1

    def closed(self, key: str) -> None:
        self._open[key] -= 1
        if not self._open[key]:
            del self._open[key]

    async def forget_idle(self) -> None:
        self._buckets = {
            key: bucket for key, bucket in self._buckets.items() if bucket.level() < key[0].burst
        }
