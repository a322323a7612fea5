"""The stock of proven deals: a list for each game, band and length, of `number move move …`."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from solrace.games import GameName
from solrace.games.lengths import LengthName
from solrace.race.room import Deal
from solrace.solver import Band
from solrace.store.keys import PREFIX
from solrace.store.link import RedisLink

RESERVE_ALLOWANCE = 3
"""How many deals one address may take from the reserves in a window."""
RESERVE_WINDOW_MS = 60_000
_CLAIM_MS = 15_000
_DEMAND_WINDOW_MS = 24 * 3_600_000


class Shelf(NamedTuple):
    game: GameName
    band: Band
    length: LengthName


class Level(NamedTuple):
    ready: int
    wanted: int
    """How many were asked for lately."""


def shelf_key(game: str, band: str, length: str = "full") -> str:
    return f"{PREFIX}deals:{game}:{band}" + ("" if length == "full" else f":{length}")


def wanted_key(game: str, band: str, length: str) -> str:
    return f"{PREFIX}wanted:{game}:{band}:{length}"


def claim_key(shelf: Shelf) -> str:
    return f"{PREFIX}finding:{':'.join(shelf)}"


def taken_key(address: str) -> str:
    return f"{PREFIX}taken:{address}"


class DealStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link
        link.load_lua(__package__)

    async def count(self, game: str, band: str, length: str = "full") -> int:
        return int(await self._link.command("LLEN", shelf_key(game, band, length)))

    async def levels(self, shelves: Sequence[Shelf]) -> dict[Shelf, Level]:
        """Leaves out a shelf that is damaged."""
        keys = tuple(key for shelf in shelves for key in (shelf_key(*shelf), wanted_key(*shelf)))
        levels = zip(shelves, await self._link.lua("stock_levels", keys=keys), strict=True)
        return {shelf: Level(*level) for shelf, level in levels if level}

    async def claim(self, shelf: Shelf, enough: int) -> bool:
        return bool(
            await self._link.lua("claim_shelf", enough, _CLAIM_MS, keys=(shelf_key(*shelf), claim_key(shelf)))
        )

    async def release(self, shelf: Shelf) -> None:
        await self._link.command("DEL", claim_key(shelf))

    async def add(self, game: str, band: str, deal: Deal, length: str = "full") -> None:
        await self._link.command("RPUSH", shelf_key(game, band, length), f"{deal.number} {deal.solution}")

    async def take(
        self, game: str, band: str, address: str, reserve: int, length: str = "full", *, waits: bool = True
    ) -> Deal | None:
        """Whoever `waits` asks again and again, so their demand is counted only when it is met."""
        keys = (shelf_key(game, band, length), taken_key(address), wanted_key(game, band, length))
        terms = (reserve, RESERVE_ALLOWANCE, RESERVE_WINDOW_MS, _DEMAND_WINDOW_MS, int(waits))
        text = await self._link.lua("take_deal", *terms, keys=keys)
        return Deal(*text.split(" ", 1)) if text else None

    async def put_back(self, shelf: Shelf, deal: Deal) -> None:
        await self._link.command("LPUSH", shelf_key(*shelf), f"{deal.number} {deal.solution}")

    async def discard(self, shelf: Shelf, numbers: Container[str]) -> None:
        for text in await self._link.command("LRANGE", shelf_key(*shelf), 0, -1):
            if text.partition(" ")[0] in numbers:
                await self._link.command("LREM", shelf_key(*shelf), 0, text)
