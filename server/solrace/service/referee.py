"""Does whatever a room is due for. Any server may do it, and doing it twice is harmless."""

import logging
from contextlib import suppress

from solrace.race import phases
from solrace.race.identifiers import new_secret
from solrace.race.record import make_record
from solrace.race.room import Racer, Room
from solrace.race.runs import RESIGN, Entry
from solrace.service.dealer import Dealer
from solrace.service.hub import Hub
from solrace.service.mirror import Mirror
from solrace.store.records import RecordStore
from solrace.store.rooms import Change, RoomStore
from solrace.worker import jobs
from solrace.worker.handle import Priority, Worker, WorkerFailed

log = logging.getLogger(__name__)


class Referee:
    def __init__(self, rooms: RoomStore, records: RecordStore, dealer: Dealer, worker: Worker) -> None:
        self._rooms = rooms
        self._now = rooms.link.now
        self._records = records
        self._dealer = dealer
        self._worker = worker
        self._scripting: set[str] = set()

    async def tend(self, hub: Hub) -> None:
        mirror = hub.mirror
        room = await mirror.change(
            lambda room: self._dealer.deal_into(
                phases.call_time_if_absent(room, mirror.timeline, self._now())
            )
        )
        if phases.needs_scripting(room, self._now()):
            await self._script_racers(mirror)
        if mirror.room and mirror.timeline and phases.is_over(mirror.room, mirror.timeline, self._now()):
            await self._settle(mirror)
        if mirror.room and self._now() >= phases.closes_at(mirror.room, self._rooms.idle_ms):
            await self._rooms.delete(mirror.room, mirror.version)
            await mirror.refresh()

    async def _settle(self, mirror: Mirror) -> None:
        replay = new_secret()

        def settle(room: Room) -> Room | Change:
            timeline = mirror.timeline
            if not (room.race and timeline and phases.is_over(room, timeline, self._now())):
                return room
            record = make_record(room.race, timeline, replay, challenge=new_secret())
            return Change(phases.finish(room, record, self._now()), record=record, logged=timeline.logged)

        room = await mirror.change(settle)
        if room.result and room.result.replay == replay:
            log.info("race_finished", extra={"race": room.race_number, "racers": len(room.result.standings)})

    async def _script_racers(self, mirror: Mirror) -> None:
        room = await mirror.change(lambda room: phases.claim_scripting(room, self._now()))
        if mirror.id in self._scripting or not room.race:
            return
        self._scripting.add(mirror.id)
        try:
            with suppress(WorkerFailed):  # the claim runs out, and it is tried again
                for racer in room.race.racers:
                    if racer.id in room.race.unscripted:
                        await self._script_racer(mirror, room, racer)
        finally:
            self._scripting.discard(mirror.id)

    async def _script_racer(self, mirror: Mirror, room: Room, racer: Racer) -> None:
        script = await self._moves_of(room, racer) or [Entry(racer.id, RESIGN, 0, "resigned", 0)]

        def keep(current: Room) -> Room | Change:
            if current.race_number != room.race_number or not (
                current.race and racer.id in current.race.unscripted
            ):
                return current
            return Change(phases.scripted(current, racer.id, self._now()), script=script)

        await mirror.change(keep)

    async def _moves_of(self, room: Room, racer: Racer) -> list[Entry]:
        if racer.kind == "bot":
            return await self._worker.run(Priority.SCRIPTS, jobs.script_bot, room.race, racer)
        seat = room.seat(racer.id)
        record = await self._records.record(room.challenge.replay) if room.challenge else None
        if not (seat and record):  # the record expired while the lobby waited
            return []
        recorded = next(other for other in record.racers if other.id == seat.ghost_of)
        return await self._worker.run(Priority.SCRIPTS, jobs.script_ghost, record, recorded, racer.id)
