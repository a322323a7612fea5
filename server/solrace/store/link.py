"""The connection to Redis: its clock, its scripts, and whether it is answering."""

import asyncio
import logging
import re
import secrets
import time
from collections.abc import Callable
from importlib import resources
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from solrace.race.errors import Refusal
from solrace.store.keys import PREFIX

TIMEOUT_SECONDS = 3
_CALLS_AT_ONCE = 24

log = logging.getLogger(__name__)

Argument = str | bytes | int


class Unavailable(Refusal):
    """Redis did not answer, or refused. What was asked of it may or may not have happened."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The server can't save anything just now. Try again in a moment.")


def without_secrets(url: str) -> str:
    """Where a URL points, fit for a log."""
    parts = urlsplit(url)
    if parts.scheme == "unix":
        return parts.path
    url = re.split(r"[?&]\w*password=", url)[0]  # one in the query may hold an @
    # A password with an unescaped / ? or # spills out of the authority, and its start looks like a host.
    return f"{parts.scheme}://{urlsplit('//' + url.partition('//')[2].rpartition('@')[2]).netloc}"


class Link:
    def __init__(self, url: str) -> None:
        # A retry could run a script twice, or resubscribe and hide that news was missed.
        self.pool = ConnectionPool.from_url(
            url,
            retry=Retry(NoBackoff(), 0),
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            decode_responses=True,
            protocol=2,
        )
        self.redis = Redis(connection_pool=self.pool)
        self.server = secrets.token_hex(5)
        """This process's name among the servers."""
        self.available = True
        self.outages = 0
        """How often Redis has been lost. Every script is told, as its last argument."""
        self.on_lost: Callable[[], None] = lambda: None
        self._turns = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._scripts = {name: self.redis.register_script(text) for name, text in _script_texts().items()}
        self._clock_offset = time.time() * 1000 - time.monotonic() * 1000

    def now(self) -> int:
        """Redis's clock, which is the only one that counts."""
        return int(time.monotonic() * 1000 + self._clock_offset)

    def set_clock(self, redis_now: int) -> None:
        # The reading is as old as its way here took, so this clock is never ahead of Redis's.
        self._clock_offset = redis_now - time.monotonic() * 1000

    async def command(self, *words: Argument) -> Any:
        return await self._in_turn(lambda: self.redis.execute_command(*words))  # type: ignore[no-untyped-call]

    async def script(self, name: str, *args: Argument, keys: tuple[str, ...] = ()) -> Any:
        return await self._in_turn(lambda: self._scripts[name](keys, (*args, self.outages)))

    async def urgent_script(self, name: str, *args: Argument) -> Any:
        """Waits behind nothing, and is tried even while Redis is thought away."""
        return await self._call(lambda: self._scripts[name]((), (*args, self.outages)))

    async def drop_idle_connections(self) -> None:
        """They may be dead without knowing it, and each would then cost an outage of its own."""
        await self._call(lambda: self.pool.disconnect(inuse_connections=False))

    async def close(self) -> None:
        await self.pool.aclose()

    async def _in_turn(self, call: Callable[[], Any]) -> Any:
        async with self._turns:
            if not self.available:
                raise Unavailable
            return await self._call(call)

    async def _call(self, call: Callable[[], Any]) -> Any:
        outages = self.outages
        try:
            return await call()
        except (RedisError, OSError) as fault:
            if self.available and outages == self.outages:  # a call from before an outage is no news
                self.available = False
                self.outages += 1
                log.warning("redis_lost", extra={"reason": f"{type(fault).__name__}: {fault}"})
                self.on_lost()
            raise Unavailable from fault


def _script_texts() -> dict[str, str]:
    files = resources.files("solrace.store").joinpath("lua").iterdir()
    texts = {file.name.removesuffix(".lua"): file.read_text(encoding="utf-8") for file in files}
    shared = f"\nlocal PREFIX = '{PREFIX}'\n{texts.pop('shared')}"
    return {name: text.replace("\n", shared, 1) for name, text in texts.items()}
