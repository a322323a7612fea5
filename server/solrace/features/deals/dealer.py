"""Hands out deals, and keeps the stock of proven ones full."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, get_args

from prometheus_client import Gauge

from solrace.engine import fresh_number
from solrace.features.deals import jobs
from solrace.features.deals.stock import DealStore
from solrace.games import GAMES, GameName
from solrace.race import phases
from solrace.race.room import Deal, Room
from solrace.race.settings import Settings
from solrace.service.rooms.mirror import Mirror
from solrace.service.sessions.registry import Registry
from solrace.solver import Band
from solrace.store.link import Damaged, RedisLink, Unavailable
from solrace.worker.handle import Worker, WorkerFailed
from solrace.worker.schedule import Priority

log = logging.getLogger(__name__)

DEAL_STOCK = Gauge("solrace_deal_stock", "Proven deals in stock", ["game", "band"])

Shelf = tuple[GameName, Band]

_REST_SECONDS = 3
_FINDING_SECONDS = 120
_REST_AFTER_FAILURES_SECONDS = (0, 5, 30)
_DEALT_REMEMBERED = 5000
# A new install stocks them in this order, so the default game comes first.
_GAMES = sorted(GAMES, key=lambda game: game != Settings().game)
_SHELVES: list[Shelf] = [(game, band) for band in get_args(Band) for game in _GAMES]


class Dealer:
    def __init__(self, link: RedisLink, worker: Worker, *, stock: int, ration: bool) -> None:
        self._link = link
        self._store = DealStore(link)
        self._worker = worker
        self._stock = stock
        self._reserve = stock // 2
        self._ration = ration
        self._awaited: set[Shelf] = set()
        self._wake = asyncio.Event()
        self._newly_awaited = asyncio.Event()
        self._failing: dict[Shelf, tuple[int, float]] = {}
        """How often in a row a shelf could not be stocked, and until when it is left alone."""
        self._dealt: deque[str] = deque(maxlen=_DEALT_REMEMBERED)
        self._interruptions_checked = 0

    def register(self, registry: Registry) -> None:
        registry.every(0.2, self.restock)
        registry.every(0.2, self.withdraw_dealt)

    async def deal_into(self, room: Room) -> Room:
        """Begins the countdown of a room that is waiting for a deal, if one can be had."""
        return await self._deal_into(room, {})

    async def change_and_deal(self, mirror: Mirror, decide: Callable[[Room], Room]) -> Room:
        """`deal_into` as part of a change. However often the change is tried, it uses up one deal at most."""
        taken: dict[Shelf, Deal] = {}
        try:
            room = await mirror.change(lambda room: self._deal_into(decide(room), taken))
        except Unavailable:
            taken.clear()  # the countdown may have been stored
            raise
        finally:
            race = mirror.room and mirror.room.race
            for shelf, deal in taken.items():
                if not (race and race.deal == deal):
                    self._dealt.remove(deal.number)
                    await self._store.put_back(*shelf, deal)
        return room

    async def withdraw_dealt(self) -> None:
        """Redis may come back from an outage with an older stock, holding deals that have been played."""
        if (interruptions := self._link.interruptions) != self._interruptions_checked:
            for shelf in _SHELVES:
                with suppress(Damaged):
                    await self._store.discard(*shelf, set(self._dealt))
            self._interruptions_checked = interruptions

    async def restock(self) -> None:
        """Returns once the stock is full and it has rested."""
        await self._worker.start()
        while await self._add_one():
            pass
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wake.wait(), _REST_SECONDS)

    async def _deal_into(self, room: Room, taken: dict[Shelf, Deal]) -> Room:
        deal = await self._deal_for(room, room.finding_for, taken) if room.finding_for else None
        return phases.begin_countdown(room, deal, self._link.now()) if deal else room

    async def _deal_for(self, room: Room, address: str, taken: dict[Shelf, Deal]) -> Deal | None:
        if known := room.known_deal():
            return known
        game, band = room.settings.game, room.settings.difficulty
        if band == "any":
            return Deal(str(fresh_number()))
        if (game, band) not in taken:
            take = partial(self._store.take, game, band, address, self._reserve if self._ration else 0)
            while (deal := await take()) and deal.number in self._dealt:  # see `withdraw_dealt`
                pass
            if deal:
                taken[game, band] = deal
                self._dealt.append(deal.number)
                self._wake.set()
            elif (game, band) not in self._awaited:
                self._awaited.add((game, band))
                self._newly_awaited.set()
                self._wake.set()
        return taken.get((game, band))

    async def _add_one(self) -> bool:
        """Returns whether any shelf was short."""
        self._wake.clear()
        self._newly_awaited.clear()
        counts = await self._count()
        short = [shelf for shelf, count in counts.items() if count < self._stock or shelf in self._awaited]
        if not short:
            return False
        # An empty shelf that a lobby waits for, then the reserves, then lobbies that are being rationed.
        shelf = min(short, key=lambda s: (min(counts[s], self._reserve), s not in self._awaited, counts[s]))
        try:
            await self._stock_one(shelf, urgent=counts[shelf] <= self._reserve)
        except (WorkerFailed, TimeoutError):
            failures, rests = self._failing.get(shelf, (0, 0))[0], _REST_AFTER_FAILURES_SECONDS
            self._failing[shelf] = failures + 1, monotonic() + rests[min(failures, len(rests) - 1)]
            log.warning("stocking_failed", extra={"game": shelf[0], "band": shelf[1]})
        return True

    async def _count(self) -> dict[Shelf, int]:
        """Leaves out the shelves that cannot be stocked just now, so that they starve no others."""
        counts = {}
        for shelf in _SHELVES:
            if self._failing.get(shelf, (0, 0))[1] <= monotonic():
                with suppress(Damaged):
                    counts[shelf] = await self._store.count(*shelf)
                    DEAL_STOCK.labels(*shelf).set(counts[shelf])
        return counts

    async def _stock_one(self, shelf: Shelf, *, urgent: bool) -> None:
        priority = Priority.STOCKING if urgent else Priority.SURPLUS
        finding = asyncio.create_task(self._worker.run(priority, jobs.find_deal, *shelf))
        rivals: list[asyncio.Task[Any]] = [finding]
        # A search that nobody waits for gives way to a lobby. Surplus work also gives way to any shelf that
        # may have run low, because it waits behind everything else.
        if not urgent or shelf not in self._awaited:
            rivals.append(asyncio.create_task((self._newly_awaited if urgent else self._wake).wait()))
        try:
            async with asyncio.timeout(_FINDING_SECONDS if urgent else None):
                await asyncio.wait(rivals, return_when=asyncio.FIRST_COMPLETED)
            if finding.done():
                await self._store.add(*shelf, finding.result())
                self._awaited.discard(shelf)
                self._failing.pop(shelf, None)
        finally:
            for task in rivals:
                task.cancel()
