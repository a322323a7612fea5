"""`/leaderboard/GAME.json`. A result puts a profile on a board; this takes off those that have gone."""

from collections.abc import Sequence
from http import HTTPStatus

from solrace.features.ratings.messages import Leader, Leaderboard
from solrace.games import GAMES
from solrace.race.events import ProfileRemoved
from solrace.service.sessions.registry import Registry
from solrace.service.transport import limits
from solrace.service.transport.replies import Content, json_of
from solrace.store import keys
from solrace.store.events import Delivery
from solrace.store.profiles import KEPT_MS, Profiles

TOP = 100
_SWEEP_SECONDS = 60
_SWEPT_AT_ONCE = 200


class Leaderboards:
    def __init__(self, profiles: Profiles, rates: limits.Limits) -> None:
        self._profiles = profiles
        self._link = profiles.link
        self._rates = rates
        self._link.load_lua("solrace.features.ratings")

    def register(self, registry: Registry) -> None:
        registry.route(r"/leaderboard/([^/]*)\.json", self._leaderboard)
        registry.on_event(ProfileRemoved, self._remove)
        registry.every(_SWEEP_SECONDS, self._sweep)

    async def _leaderboard(self, address: str, game: str) -> Content:
        self._rates.spend(limits.TABLES, address)
        if game not in GAMES:
            return json_of({"message": "There is no such game."}, HTTPStatus.NOT_FOUND)
        while True:
            top = await self._link.command("ZRANGE", keys.leaders(game), 0, TOP - 1, "REV", "WITHSCORES")
            ids, scores = top[::2], top[1::2]
            names = await self._profiles.names(ids)
            if all(names):
                break
            await self._drop_gone(game, ids)
        leaders = [
            Leader(place=scores.index(score) + 1, id=profile_id, name=name or "", rating=int(score))
            for profile_id, name, score in zip(ids, names, scores, strict=True)
        ]
        return json_of(
            Leaderboard(leaders=leaders, rated=await self._link.command("ZCARD", keys.leaders(game)))
        )

    async def _remove(self, removed: ProfileRemoved, _: Delivery) -> None:
        for game in GAMES:
            await self._drop_gone(game, [removed.profile])

    async def _sweep(self) -> None:
        """Redis tells nobody when a profile expires, so each board is checked a sample at a time."""
        for game in GAMES:
            if sample := await self._link.command("ZRANDMEMBER", keys.leaders(game), _SWEPT_AT_ONCE):
                await self._drop_gone(game, sample)

    async def _drop_gone(self, game: str, ids: Sequence[str]) -> None:
        await self._link.lua(
            "drop_leaders", KEPT_MS, *ids, keys=(keys.leaders(game), *map(keys.profile, ids))
        )
