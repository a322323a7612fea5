"""Finished races' records, and the answers worked out about them."""

from solrace.race.identifiers import is_secret
from solrace.race.record import Record
from solrace.store import keys
from solrace.store.link import Link


class RecordStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def text(self, replay: str) -> str | None:
        text: str | None = await self._link.command("GET", keys.replay(replay)) if is_secret(replay) else None
        return text

    async def record(self, replay: str) -> Record | None:
        text = await self.text(replay)
        return Record.model_validate_json(text) if text else None

    async def challenged(self, challenge: str) -> Record | None:
        replay = await self._link.command("GET", keys.challenge(challenge)) if is_secret(challenge) else None
        return await self.record(replay) if replay else None

    async def answer(self, replay: str, question: str) -> str | None:
        answer: str | None = await self._link.command("HGET", keys.analysis(replay), question)
        return answer

    async def keep_answer(self, replay: str, question: str, answer: bytes) -> None:
        await self._link.script(
            "keep_answer", question, answer, keys=(keys.replay(replay), keys.analysis(replay))
        )
