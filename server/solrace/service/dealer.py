"""Hands out deals, and keeps the stock of proven ones full."""

import asyncio
from contextlib import suppress
from typing import get_args

from solrace.engine import GAMES, Game, fresh_number
from solrace.race import phases
from solrace.race.room import Deal, Room
from solrace.service import metrics
from solrace.solver import Band
from solrace.store.deals import DealStore
from solrace.store.link import Link
from solrace.worker import jobs
from solrace.worker.handle import Priority, Worker, WorkerFailed

_REST_SECONDS = 3
# A new install stocks them in this order, so the default game comes first.
_SHELVES: list[tuple[Game, Band]] = [(game, band) for band in get_args(Band) for game in reversed(GAMES)]


class Dealer:
    def __init__(self, link: Link, worker: Worker, *, stock: int, ration: bool) -> None:
        self._link = link
        self._store = DealStore(link)
        self._worker = worker
        self._stock = stock
        self._reserve = stock // 2
        self._ration = ration
        self._awaited: set[tuple[Game, Band]] = set()
        self._wake = asyncio.Event()

    async def deal_into(self, room: Room) -> Room:
        """Begins the countdown of a room that is waiting for a deal, if one can be had."""
        deal = await self._deal_for(room, room.finding_for) if room.finding_for else None
        return phases.begin_countdown(room, deal, self._link.now()) if deal else room

    async def restock(self) -> None:
        """Returns once the stock is full and it has rested."""
        await self._worker.start()
        with suppress(WorkerFailed):
            while await self._add_one():
                pass
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), _REST_SECONDS)

    async def _deal_for(self, room: Room, address: str) -> Deal | None:
        if known := room.known_deal():
            return known
        game, band = room.settings.game, room.settings.difficulty
        if band == "any":
            return Deal(str(fresh_number()))
        deal = await self._store.take(game, band, address, self._reserve if self._ration else 0)
        if deal is None:
            self._awaited.add((game, band))
        self._wake.set()
        return deal

    async def _add_one(self) -> bool:
        self._wake.clear()
        counts = {shelf: await self._store.count(*shelf) for shelf in _SHELVES}
        for shelf, count in counts.items():
            metrics.DEAL_STOCK.labels(*shelf).set(count)
        short = [shelf for shelf in _SHELVES if counts[shelf] < self._stock or shelf in self._awaited]
        if not short:
            return False
        # An empty shelf that a lobby waits for, then the reserves, then lobbies that are being rationed.
        shelf = min(short, key=lambda s: (min(counts[s], self._reserve), s not in self._awaited, counts[s]))
        urgent = counts[shelf] <= self._reserve
        deal = await self._worker.run(
            Priority.STOCKING if urgent else Priority.SURPLUS, jobs.find_deal, *shelf
        )
        await self._store.add(*shelf, deal)
        self._awaited.discard(shelf)
        return True
