"""Answers "could I have won?" about finished races, from the cache or through the worker."""

import asyncio
import json
import time
from collections import Counter
from typing import Any

from pydantic_core import to_json

from solrace.protocol import views
from solrace.protocol.incoming import Analyse
from solrace.race.errors import Refusal, require
from solrace.race.record import Record
from solrace.service import limits
from solrace.service.tasks import Tasks
from solrace.service.wire import Wire
from solrace.store.records import RecordStore
from solrace.worker import jobs
from solrace.worker.handle import Priority, Worker, WorkerFailed

QUESTIONS_AT_ONCE = 4
QUESTIONS_PER_ADDRESS = 2
_SEARCH_SECONDS = 12
_ANSWER_SECONDS = 14

_COULD_NOT_TELL: dict[str, dict[str, Any]] = {
    "winnable": {"result": "unknown", "moves": []},
    "turning_point": {"last_winnable": None, "first_lost": None, "exact": False, "moves": []},
}


class Analyst:
    def __init__(self, records: RecordStore, worker: Worker, tasks: Tasks, rates: limits.Limits) -> None:
        self._records = records
        self._worker = worker
        self._tasks = tasks
        self._rates = rates
        self._askers: dict[tuple[str, str], list[tuple[Wire, int]]] = {}
        """Each question being worked on, and everyone who waits for it."""

    async def ask(self, wire: Wire, asked: Analyse) -> None:
        self._rates.spend(limits.RECORDS, wire.address)
        record = await self._records.record(asked.replay)
        if record is None:
            raise Refusal("no_such_room", "The server no longer has this race, so it can't look into it.")
        racer = next((racer for racer in record.racers if racer.id == asked.player), None)
        if racer is None:
            raise Refusal("not_allowed", "That player was not in this race.")
        moves = [move for _, move in racer.moves]
        count = asked.seq if asked.question == "winnable" else asked.until
        require((count or 0) <= len(moves), "That player made fewer moves than that.")
        moves = moves[:count]
        question = f"{asked.question} {racer.id} {len(moves)}" if moves else asked.question

        if known := await self._records.answer(record.id, question):
            wire.tell(json.loads(known) | {"id": asked.id})
            return
        if (record.id, question) not in self._askers:
            self._admit(wire.address)
            self._askers[record.id, question] = []
            self._tasks.spawn(self._work_out(record, moves, asked, question))
        self._askers[record.id, question].append((wire, asked.id))
        wire.tell({"type": "analysing", "id": asked.id, "progress": 0})

    def _admit(self, address: str) -> None:
        if len(self._askers) >= QUESTIONS_AT_ONCE:
            raise Refusal(
                "rate_limited", "The solver is busy with other questions. Ask again in a few seconds."
            )
        open_by = Counter(askers[0][0].address for askers in self._askers.values())
        if self._rates.enabled and open_by[address] >= QUESTIONS_PER_ADDRESS:
            raise Refusal(
                "rate_limited", "Your other questions are being worked on. Ask again in a few seconds."
            )
        self._rates.spend(limits.ANALYSES, address)

    async def _work_out(self, record: Record, moves: list[str], asked: Analyse, question: str) -> None:
        askers, began = self._askers[record.id, question], time.time()

        def report(progress: float) -> None:
            progress = min(1, max(progress, (time.time() - began) / _SEARCH_SECONDS))
            for wire, number in askers:
                wire.tell({"type": "analysing", "id": number, "progress": round(progress, 2)})

        job = jobs.winnable if asked.question == "winnable" else jobs.turning_point
        answer: Any = {"type": asked.question, **_COULD_NOT_TELL[asked.question]}
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                answer, final = await self._worker.run(
                    Priority.ANALYSIS, job, record, moves, began + _SEARCH_SECONDS, on_progress=report
                )
                if final:
                    await self._records.keep_answer(record.id, question, to_json(answer))
        except WorkerFailed:
            answer = views.error(Refusal("unavailable", "The solver stopped. Ask again."))
        except TimeoutError:
            pass
        finally:
            for wire, number in self._askers.pop((record.id, question)):
                wire.tell(answer | {"id": number})
