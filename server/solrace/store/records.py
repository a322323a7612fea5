"""Finished races' records."""

import asyncio

from pydantic import ValidationError

from solrace.race.identifiers import is_secret
from solrace.race.record import Record, read_stored
from solrace.store import keys
from solrace.store.link import RedisLink


class Records:
    def __init__(self, link: RedisLink) -> None:
        self.link = link
        self._reading = asyncio.Lock()
        """A record can be megabytes, so many at once would hold up the moves."""
        self._outlining = asyncio.Lock()

    async def size(self, replay: str) -> int:
        """In bytes, or 0 if there is no such record."""
        return int(await self.link.command("STRLEN", keys.replay(replay))) if is_secret(replay) else 0

    async def text(self, replay: str) -> str | None:
        if not is_secret(replay):
            return None
        async with self._reading:
            text: str | None = await self.link.command("GET", keys.replay(replay))
        return text

    async def record(self, replay: str) -> Record | None:
        """Parsing a long race takes tens of milliseconds, so prefer `outline`."""
        return self._parse(await self.text(replay))

    async def outline(self, replay: str) -> Record | None:
        """The record without its racers' moves. One that was stored with no outline gets it now."""
        if not is_secret(replay):
            return None
        if outline := await self._stored_outline(replay):
            return outline
        async with self._outlining:
            if outline := await self._stored_outline(replay):
                return outline
            if record := await self.record(replay):
                outline, both = record.outline(), (keys.replay(replay), keys.outline(replay))
                await self.link.lua("keep_outline", outline.model_dump_json(), keys=both)
        return outline

    async def replay_of(self, challenge: str) -> str:
        """The id of a challenge's record, or an empty one."""
        replay = await self.link.command("GET", keys.challenge(challenge)) if is_secret(challenge) else None
        return str(replay or "")

    async def _stored_outline(self, replay: str) -> Record | None:
        return self._parse(await self.link.command("GET", keys.outline(replay)))

    def _parse(self, text: str | None) -> Record | None:
        try:
            return read_stored(text) if text else None
        except ValidationError:
            raise self.link.damaged("A record cannot be read.") from None
