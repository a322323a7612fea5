"""Released names of the service, the store and the protocol that the product no longer uses, as adapters."""

from collections.abc import Callable
from typing import Any, Protocol, get_args

from solrace.config import Config
from solrace.features.analysis.analyst import Analyst
from solrace.features.analysis.answers import AnswerStore
from solrace.features.analysis.messages import Analyse
from solrace.features.deals.dealer import Dealer
from solrace.features.deals.stock import Shelf
from solrace.features.live.live_list import LiveList
from solrace.features.live.messages import Browse
from solrace.protocol import incoming
from solrace.race.record import Record
from solrace.race.room import Room
from solrace.race.settings import Settings
from solrace.service.app import http, wiring
from solrace.service.moves import committer, mover
from solrace.service.moves.repeats import Repeats, Spend
from solrace.service.moves.sequencer import TakenMove
from solrace.service.rooms import cluster
from solrace.service.rooms.hub import Hub
from solrace.service.rooms.mirror import Mirror
from solrace.service.runtime.tasks import Tasks
from solrace.service.sessions import session, visit
from solrace.service.transport.wire import Wire
from solrace.store import records
from solrace.store.link import RedisLink
from solrace.store.rooms import MoveBatch

HandleAgain = Callable[[list[incoming.MoveMessage]], None]

ClientMessage = incoming.CoreMessage | Browse | Analyse
_parser = incoming.Parser(get_args(ClientMessage))
CLIENT_MESSAGE, parse = _parser.adapter, _parser.parse


class RecordStore(records.Records, AnswerStore):
    def __init__(self, link: RedisLink) -> None:
        records.Records.__init__(self, link)
        AnswerStore.__init__(self, link)

    async def challenged(self, challenge: str) -> Record | None:
        return await self.record(await self.replay_of(challenge))


class Parts(wiring.App):
    def __init__(self, config: Config, link: RedisLink) -> None:
        super().__init__(config, link)
        parts: dict[type, Any] = {type(part): part for part in self.parts}
        self.dealer, self.analyst, self.live = parts[Dealer], parts[Analyst], parts[LiveList]
        self.rooms, self.records, self.draining = self.hubs.store, RecordStore(link), False
        self.dealer.shelf_for = _released_shelf_for


def _released_shelf_for(settings: Settings) -> Shelf | None:
    """A program that stocks its own deals knows one shelf for each band, whatever the goal."""
    return None if settings.difficulty == "any" else Shelf(settings.game, settings.difficulty, "full")


class Routes(http.Routes):
    def __init__(self, config: Config, parts: Parts) -> None:
        super().__init__(config, parts.registry, parts.limits, parts.link, parts.worker)
        self._parts = parts

    async def answer(self, wire: Wire, request: Any) -> Any:
        self.draining = self._parts.draining
        return await super().answer(wire, request)


class Cluster(cluster.Cluster):
    def __init__(self, parts: Parts, announce: Callable[[bool], None]) -> None:
        super().__init__(parts.hubs, announce)


class Session(session.Session):
    def __init__(self, wire: Wire, parts: Parts) -> None:
        super().__init__(wire, parts.registry, parts.hubs, parts.limits)


class Visit(visit.Visit):
    """`handle_again` is never called, because a mover now judges turned-down moves by itself."""

    def __init__(self, wire: Wire, parts: Parts, handle_again: HandleAgain) -> None:
        super().__init__(wire, parts.hubs)
        self.racer: Racer | None = None
        self._parts, self._handle_again = parts, handle_again

    def sit_down(self, hub: Hub, room: Room, player: str, token: str, mover: mover.Mover) -> None:
        parts, repeats = self._parts, Repeats(player, self._parts.records)
        self.racer = Racer(
            self.wire,
            hub.mirror,
            player,
            self.holder,
            parts.link,
            parts.committer,
            repeats,
            self._handle_again,
        )
        super().sit_down(hub, room, player, token, self.racer)

    async def create(self, message: incoming.Message) -> None:
        await self._parts.registry.handlers[type(message)](self, message)

    join = resume = watch = create

    async def command(self, command: incoming.SeatCommand) -> None:
        await self.create(command)

    async def leave(self) -> None:
        await self.create(incoming.Leave(type="leave"))


class Mover(Protocol):
    def share(self) -> MoveBatch | None: ...

    def stored(self, log_length: int, now: int) -> None: ...

    def turned_down(self) -> None: ...

    def in_doubt(self) -> None: ...


class _ReleasedMover:
    def __init__(self, old: Mover) -> None:
        self.next_batch, self._old = old.share, old

    def committed(self, outcome: committer.Stored | committer.Failed) -> None:
        if isinstance(outcome, committer.Stored):
            self._old.stored(outcome.log_length, outcome.now)
        else:
            (self._old.in_doubt if outcome is committer.Failed.IN_DOUBT else self._old.turned_down)()


class Committer(committer.Committer):
    def enlist(self, mover: Any) -> None:
        if hasattr(mover, "committed"):
            super().enlist(mover)
        elif not any(getattr(waiting, "_old", None) is mover for waiting in self._waiting):
            super().enlist(_ReleasedMover(mover))


class Racer(mover.Mover):
    def __init__(
        self,
        wire: Wire,
        mirror: Mirror,
        player: str,
        holder: str,
        link: RedisLink,
        committer: committer.Committer,
        repeats: Repeats,
        handle_again: HandleAgain,
    ) -> None:
        super().__init__(wire, mirror, player, holder, committer, repeats, Tasks())

    share = mover.Mover.next_batch

    @property
    def unstored(self) -> list[TakenMove]:
        return self.sequencer.unstored

    @property
    def interrupted(self) -> bool:
        return self.sequencer.interrupted

    @interrupted.setter
    def interrupted(self, value: bool) -> None:
        self.sequencer.interrupted = value

    async def answer(self, message: incoming.MoveMessage, spend: Spend) -> None:
        await self.judge(message)

    def stored(self, log_length: int, now: int) -> None:
        self.committed(committer.Stored(log_length, now))

    def turned_down(self) -> None:
        self.committed(committer.Failed.TURNED_DOWN)

    def in_doubt(self) -> None:
        self.committed(committer.Failed.IN_DOUBT)
