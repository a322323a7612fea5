"""What practice keeps in Redis: each table's guide, and the tables that each address has open."""

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from solrace.features.practice.guide import Guide
from solrace.race.phases import LONGEST_UNTIMED_MS
from solrace.store import keys
from solrace.store.keys import PREFIX
from solrace.store.link import RedisLink

TABLES_PER_ADDRESS = 500
_GUIDE = TypeAdapter(Guide)
_GUIDE_FIELD = "guide:1"
"""A field of the room's own key, so that it goes when the room does. The 1 is its format."""


def tables_key(address: str) -> str:
    return f"{PREFIX}practice:{address}"


class PracticeStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link
        link.load_lua(__package__)

    async def guide(self, room_id: str) -> Guide:
        text = await self._link.command("HGET", keys.room(room_id), _GUIDE_FIELD)
        try:
            return _GUIDE.validate_json(text or "{}")
        except ValidationError:  # the next search replaces it
            return {}

    async def keep_guide(self, room_id: str, guide: Guide) -> None:
        await self._link.lua("keep_guide", _GUIDE_FIELD, to_json(guide), keys=(keys.room(room_id),))

    async def count_table(self, address: str, room_id: str) -> str | None:
        """Returns a table that must close to make room for this one. `address` is a fingerprint."""
        both = tables_key(address), keys.DEADLINES
        surplus: str | None = await self._link.lua(
            "count_table", room_id, TABLES_PER_ADDRESS, LONGEST_UNTIMED_MS, keys=both
        )
        return surplus
