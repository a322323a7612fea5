"""The stock of proven deals: a list for each game and band, of `number move move …`."""

from collections.abc import Container

from solrace.race.room import Deal
from solrace.store import keys
from solrace.store.link import RedisLink

RESERVE_ALLOWANCE = 3
"""How many deals one address may take from the reserves in a window."""
RESERVE_WINDOW_MS = 60_000


class DealStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def count(self, game: str, band: str) -> int:
        return int(await self._link.command("LLEN", keys.deals(game, band)))

    async def add(self, game: str, band: str, deal: Deal) -> None:
        await self._link.command("RPUSH", keys.deals(game, band), f"{deal.number} {deal.solution}")

    async def take(self, game: str, band: str, address: str, reserve: int) -> Deal | None:
        lists = (keys.deals(game, band), keys.deals_taken(address))
        text = await self._link.lua("take_deal", reserve, RESERVE_ALLOWANCE, RESERVE_WINDOW_MS, keys=lists)
        return Deal(*text.split(" ", 1)) if text else None

    async def put_back(self, game: str, band: str, deal: Deal) -> None:
        await self._link.command("LPUSH", keys.deals(game, band), f"{deal.number} {deal.solution}")

    async def discard(self, game: str, band: str, numbers: Container[str]) -> None:
        for text in await self._link.command("LRANGE", keys.deals(game, band), 0, -1):
            if text.partition(" ")[0] in numbers:
                await self._link.command("LREM", keys.deals(game, band), 0, text)
