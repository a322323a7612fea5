"""Profiles. Each is a hash, in which features keep fields of their own, and the lists that go with it."""

from collections.abc import Sequence
from typing import NamedTuple

from solrace.race.errors import Refusal
from solrace.race.identifiers import fingerprint
from solrace.race.profile_keys import new_key, new_profile_id, profile_of
from solrace.store import keys
from solrace.store.link import RedisLink

DAY_MS = 86_400_000
KEPT_MS = 365 * DAY_MS
KEPT_UNPLAYED_MS = 7 * DAY_MS


class Profile(NamedTuple):
    id: str
    name: str
    program: bool = False


class Profiles:
    def __init__(self, link: RedisLink) -> None:
        self.link = link

    async def create(self, name: str, *, program: bool) -> tuple[Profile, str]:
        """Also returns its key, of which only a hash is kept."""
        while True:
            profile = Profile(new_profile_id(), name, program)
            key = new_key(profile.id)
            details = (name, fingerprint(key), int(program), KEPT_UNPLAYED_MS)
            if await self.link.lua("create_profile", *details, keys=(keys.profile(profile.id),)):
                return profile, key

    async def open(self, key: str, *, program: bool = False) -> Profile:
        """Counts as a use. A profile that has once said it is a program stays one."""
        profile_id = profile_of(key)
        details = (fingerprint(key), int(program), KEPT_MS, KEPT_UNPLAYED_MS)
        found = await self.link.lua("open_profile", *details, keys=keys.all_of_profile(profile_id))
        if not found:
            raise Refusal("bad_token", "No profile has that key. It may have been deleted, or have expired.")
        name, is_program, banned = found
        if banned:
            raise Refusal("not_allowed", "This profile has been banned by whoever runs this server.")
        return Profile(profile_id, name, bool(is_program))

    async def names(self, profile_ids: Sequence[str]) -> list[str | None]:
        """For a table, which keeps only ids. None for a profile that has gone or is banned."""
        return list(await self.link.lua("profile_names", keys=tuple(map(keys.profile, profile_ids))))
