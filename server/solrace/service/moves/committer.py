"""Group commit: every move that arrives within a few milliseconds goes to Redis in one call."""

import asyncio
import logging
import time
from typing import Protocol

from solrace.service.runtime import metrics
from solrace.store.link import Unavailable
from solrace.store.rooms import MoveBatch, RoomStore

log = logging.getLogger(__name__)

# A commit costs as much as dozens of moves, so longer is cheaper; but a drawn card waits for it.
COMMIT_SECONDS = 0.020


class Mover(Protocol):
    def share(self) -> MoveBatch | None:
        """The moves that are waiting. Exactly one of the calls below follows."""

    def stored(self, log_length: int, now: int) -> None: ...

    def turned_down(self) -> None: ...

    def in_doubt(self) -> None: ...


class Committer:
    def __init__(self, store: RoomStore) -> None:
        self._store = store
        self._waiting: dict[Mover, None] = {}
        self._wake = asyncio.Event()

    def enlist(self, mover: Mover) -> None:
        self._waiting[mover] = None
        self._wake.set()

    async def run(self) -> None:
        """One batch at a time, so that a racer's moves cannot overtake each other."""
        while True:
            await self._wake.wait()
            self._wake.clear()
            began = time.monotonic()
            await self._commit()
            # The pause comes after a batch, so on a quiet server a move waits for nothing.
            await asyncio.sleep(COMMIT_SECONDS - (time.monotonic() - began))

    async def _commit(self) -> None:
        waiting, self._waiting = self._waiting, {}
        shares = {mover: share for mover in waiting if (share := mover.share())}
        if not shares:
            return
        try:
            if not self._store.link.available:
                raise Unavailable
            now, lengths = await self._store.commit(list(shares.values()))
        except Unavailable:
            for mover in shares:
                mover.in_doubt()
            return
        stored = 0
        for (mover, share), length in zip(shares.items(), lengths, strict=True):
            try:
                if length:
                    stored += len(share.entries)
                    mover.stored(length, now)
                else:
                    mover.turned_down()
            except Exception:  # one room's fault must not cost the rest of the batch their answers
                log.exception("answer_failed")
        metrics.MOVES.inc(stored)
