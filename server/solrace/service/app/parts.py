"""The long-lived parts of one server, wired together."""

from solrace.config import Config
from solrace.features.analysis.analyst import Analyst
from solrace.features.deals.dealer import Dealer
from solrace.features.live.live_list import LiveList
from solrace.service.moves.committer import Committer
from solrace.service.rooms.hub import Hubs
from solrace.service.rooms.referee import Referee
from solrace.service.runtime.tasks import Tasks
from solrace.service.transport.limits import Limits
from solrace.store.link import RedisLink
from solrace.store.records import RecordStore
from solrace.store.rooms import RoomStore
from solrace.worker.handle import Worker


class Parts:
    def __init__(self, config: Config, link: RedisLink) -> None:
        self.link = link
        self.draining = False
        self.tasks = Tasks()
        self.worker = Worker()
        self.limits = Limits(enabled=not config.no_rate_limits)
        self.rooms = RoomStore(
            link,
            idle_ms=max(1, round(config.idle_minutes * 60_000)),
            keep_records_ms=max(1, round(config.replay_days * 86_400_000)),
            ration=self.limits.enabled,
        )
        self.records = RecordStore(link)
        self.committer = Committer(self.rooms)
        self.dealer = Dealer(link, self.worker, stock=config.deal_stock, ration=self.limits.enabled)
        self.hubs = Hubs(
            self.rooms, self.tasks, Referee(self.rooms, self.records, self.dealer, self.worker).tend
        )
        self.live = LiveList(self.hubs)
        self.analyst = Analyst(self.records, self.worker, self.tasks, self.limits)
