"""The stock of proven deals: a list for each game and band, of `number move move …`."""

from collections.abc import Container

from solrace.race.room import Deal
from solrace.store.keys import PREFIX
from solrace.store.link import RedisLink

RESERVE_ALLOWANCE = 3
"""How many deals one address may take from the reserves in a window."""
RESERVE_WINDOW_MS = 60_000


def shelf_key(game: str, band: str) -> str:
    return f"{PREFIX}deals:{game}:{band}"


def taken_key(address: str) -> str:
    return f"{PREFIX}taken:{address}"


class DealStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link
        link.load_lua(__package__)

    async def count(self, game: str, band: str) -> int:
        return int(await self._link.command("LLEN", shelf_key(game, band)))

    async def add(self, game: str, band: str, deal: Deal) -> None:
        await self._link.command("RPUSH", shelf_key(game, band), f"{deal.number} {deal.solution}")

    async def take(self, game: str, band: str, address: str, reserve: int) -> Deal | None:
        lists = (shelf_key(game, band), taken_key(address))
        text = await self._link.lua("take_deal", reserve, RESERVE_ALLOWANCE, RESERVE_WINDOW_MS, keys=lists)
        return Deal(*text.split(" ", 1)) if text else None

    async def put_back(self, game: str, band: str, deal: Deal) -> None:
        await self._link.command("LPUSH", shelf_key(game, band), f"{deal.number} {deal.solution}")

    async def discard(self, game: str, band: str, numbers: Container[str]) -> None:
        for text in await self._link.command("LRANGE", shelf_key(game, band), 0, -1):
            if text.partition(" ")[0] in numbers:
                await self._link.command("LREM", shelf_key(game, band), 0, text)
