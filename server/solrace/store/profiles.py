"""Profiles. Each is a hash, in which features keep fields of their own, and the lists that go with it."""

from collections.abc import Sequence
from typing import NamedTuple

from solrace.race.days import DAY_MS
from solrace.race.errors import Refusal
from solrace.race.events import ProfileRemoved
from solrace.race.identifiers import fingerprint
from solrace.race.profile_keys import new_key, new_profile_id, profile_of
from solrace.store import keys
from solrace.store.link import RedisLink

KEPT_MS = 365 * DAY_MS
KEPT_UNPLAYED_MS = 7 * DAY_MS


class Profile(NamedTuple):
    id: str
    name: str
    program: bool
    key_hash: str
    """Of the key that opened it."""
    devices: int = 1
    """How many keys it has. Each device that was linked has its own."""


class Profiles:
    def __init__(self, link: RedisLink) -> None:
        self.link = link

    async def create(self, name: str, *, program: bool) -> tuple[Profile, str]:
        """Also returns its key, of which only a hash is kept."""
        while True:
            profile_id = new_profile_id()
            key = new_key(profile_id)
            details = (name, fingerprint(key), int(program), KEPT_UNPLAYED_MS)
            if await self.link.lua("create_profile", *details, keys=(keys.profile(profile_id),)):
                return Profile(profile_id, name, program, fingerprint(key)), key

    async def open(self, key: str, *, program: bool = False) -> Profile:
        """Counts as a use. A profile that has once said it is a program stays one."""
        return await self._open(profile_of(key), fingerprint(key), program)

    async def current(self, profile: Profile) -> Profile:
        """As it is now. Refuses if it has been banned or deleted, or its device signed out, since `hello`."""
        return await self._open(profile.id, profile.key_hash, profile.program)

    async def names(self, profile_ids: Sequence[str]) -> list[str | None]:
        """For a table, which keeps only ids. None for a profile that has gone or is banned."""
        return [None if banned else name for name, banned in await self.standings(profile_ids)]

    async def standings(self, profile_ids: Sequence[str]) -> list[tuple[str | None, str | None]]:
        """Each one's name, and when it was banned."""
        found = await self.link.lua("profile_names", keys=tuple(map(keys.profile, profile_ids)))
        return list(zip(found[::2], found[1::2], strict=True))

    async def made_at(self, profile_id: str) -> int:
        return int(await self.link.command("HGET", keys.profile(profile_id), "made") or 0)

    async def rename(self, profile_id: str, name: str) -> bool:
        """Like the next two, returns whether there was such a profile."""
        return bool(await self.link.lua("rename_profile", name, keys=(keys.profile(profile_id),)))

    async def ban(self, profile_id: str, *, banned: bool) -> bool:
        event, touched = _removal(profile_id), (keys.EVENTS, keys.profile(profile_id))
        return bool(await self.link.lua("ban_profile", int(banned), event, keys=touched))

    async def delete(self, profile_id: str) -> bool:
        touched = (keys.EVENTS, *keys.all_of_profile(profile_id))
        return bool(await self.link.lua("delete_profile", _removal(profile_id), keys=touched))

    async def _open(self, profile_id: str, key_hash: str, program: bool) -> Profile:
        details = (key_hash, int(program), KEPT_MS, KEPT_UNPLAYED_MS)
        found = await self.link.lua("open_profile", *details, keys=keys.all_of_profile(profile_id))
        if not found:
            raise Refusal("bad_token", "No profile has that key. It may have been deleted, or have expired.")
        name, is_program, banned, devices = found
        if banned:
            raise Refusal("not_allowed", "This profile has been banned by whoever runs this server.")
        return Profile(profile_id, name, bool(is_program), key_hash, int(devices))


def _removal(profile_id: str) -> str:
    return ProfileRemoved(profile=profile_id).model_dump_json()
