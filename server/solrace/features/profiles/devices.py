"""Linking another device to a profile by a short code. The new device is given a key of its own."""

from solrace.features.profiles.greeter import become
from solrace.features.profiles.messages import (
    LinkOfferedMessage,
    LinkPeekedMessage,
    OfferLink,
    PeekLink,
    TakeLink,
    UnlinkOthers,
)
from solrace.race.errors import Refusal, require
from solrace.race.identifiers import fingerprint
from solrace.race.profile_keys import new_key, new_link_code, read_link_code
from solrace.service.sessions.registry import Registry
from solrace.service.sessions.visit import Visit
from solrace.service.transport.limits import Limits, Rate
from solrace.service.transport.wire import encode
from solrace.store import keys
from solrace.store.profiles import Profiles

CODE_LASTS_MS = 10 * 60_000
MOST_DEVICES = 10
OFFERS = Rate(60, 0.1, "Too many link codes were made from your address. Try again in a minute.")
WRONG_CODES = Rate(20, 1 / 30, "Too many wrong codes came from your address. Try again in a minute.", "links")


def _wrong_code() -> Refusal:
    return Refusal(
        "bad_token", "That code is wrong, used or over ten minutes old. Check it, or make a new one."
    )


class Devices:
    def __init__(self, profiles: Profiles, rates: Limits) -> None:
        self._profiles = profiles
        self._link = profiles.link
        self._rates = rates
        self._link.load_lua("solrace.features.profiles")

    def register(self, registry: Registry) -> None:
        registry.on(OfferLink, self._offer)
        registry.on(PeekLink, self._peek)
        registry.on(TakeLink, self._take)
        registry.on(UnlinkOthers, self._unlink_others)

    async def _offer(self, visit: Visit, _: OfferLink) -> None:
        profile = await self._profiles.current(visit.require_profile())
        require(
            profile.devices < MOST_DEVICES,
            f"A profile has at most {MOST_DEVICES} devices. Unlink the others first.",
        )
        self._rates.spend(OFFERS, visit.wire.address)
        expires_at = None
        while not expires_at:
            code = new_link_code()
            touched = keys.profile(profile.id), keys.link_code(fingerprint(code))
            expires_at = await self._link.lua(
                "offer_link", profile.id, profile.key_hash, CODE_LASTS_MS, keys=touched
            )
            profile = await self._profiles.current(profile)
        visit.wire.write(encode(LinkOfferedMessage(type="link_offered", code=code, expires_at=expires_at)))

    async def _peek(self, visit: Visit, peek: PeekLink) -> None:
        profile_id, name, _ = await self._look_up(peek.code, visit.wire.address)
        visit.wire.write(encode(LinkPeekedMessage(type="link_peeked", profile=profile_id, name=name)))

    async def _take(self, visit: Visit, take: TakeLink) -> None:
        profile_id, _, code_key = await self._look_up(take.code, visit.wire.address)
        key = new_key(profile_id)
        if not await self._link.lua("take_link", fingerprint(key), keys=(keys.profile(profile_id), code_key)):
            raise _wrong_code()
        become(visit, await self._profiles.open(key), key)

    async def _unlink_others(self, visit: Visit, _: UnlinkOthers) -> None:
        profile = visit.require_profile()
        await self._link.lua("unlink_others", profile.key_hash, keys=(keys.profile(profile.id),))
        become(visit, await self._profiles.current(profile))

    async def _look_up(self, typed: str, address: str) -> tuple[str, str, str]:
        """The id and name of the profile that offers a code, and the code's key in Redis."""
        code_key = keys.link_code(fingerprint(read_link_code(typed)))
        name = offered = banned = None
        if profile_id := await self._link.command("GET", code_key):
            name, offered, banned = await self._link.command(
                "HMGET", keys.profile(profile_id), "name", "link", "banned"
            )
        # Judged after the look-up, so that guesses sent together are counted one by one. Once the allowance
        # has gone, a right code gets the same answer as a wrong one.
        right = offered == code_key and not banned
        await self._rates.spend_shared(WRONG_CODES, address, int(not right))
        if not (right and name):
            raise _wrong_code()
        return profile_id, name, code_key
