"""One connection's messages, answered in the order in which they came."""

import asyncio
import logging
from collections import deque
from typing import NamedTuple

from websockets.frames import CloseCode

from solrace.protocol import incoming, views
from solrace.protocol.outgoing import Answering, ErrorMessage
from solrace.race.errors import Refusal
from solrace.service.app.parts import Parts
from solrace.service.runtime import metrics
from solrace.service.sessions.visit import Visit
from solrace.service.transport import limits
from solrace.service.transport.wire import Wire

log = logging.getLogger(__name__)

_LONGEST_BACKLOG = 20_000
_MESSAGES_PER_TURN = 20


class _Refused(NamedTuple):
    """A message that was refused at the door, and waits for its turn to be told so."""

    refusal: Refusal
    request: Answering


class Session:
    def __init__(self, wire: Wire, parts: Parts) -> None:
        self._wire = wire
        self._parts = parts
        self._visit = Visit(wire, parts, self._handle_again)
        self._refusals = 0
        self._backlog: deque[incoming.ClientMessage | _Refused] | None = None
        self._working: asyncio.Task[None] | None = None
        self._silence: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        wire = self._wire
        self._silence = wire.loop.call_later(limits.FIRST_MESSAGE_SECONDS, self._drop_silent)
        wire.on_message = self._receive
        if not self._parts.link.available:
            wire.tell({"type": "service", "available": False})
        try:
            await wire.wait_closed()
            await self._finish_work()
        finally:
            if self._silence:
                self._silence.cancel()
            wire.on_message = None
            self._parts.live.unsubscribe(wire)
            self._parts.analyst.forget(wire)
            self._visit.end()

    def tell_service(self, *, available: bool) -> None:
        self._wire.tell({"type": "service", "available": available})

    async def send_elsewhere(self) -> None:
        """Answers what has been taken, and then asks the client to reconnect."""
        self._wire.on_message = None
        await self._finish_work()
        self._wire.hang_up(CloseCode.SERVICE_RESTART, "This server is restarting.")

    def _receive(self, frame: bytes) -> None:
        if self._silence:
            self._silence.cancel()
            self._silence = None
        try:
            self._spend(1 + len(frame) // limits.BYTES_PER_MESSAGE)
            message = incoming.parse(frame)
        except incoming.BadMessage as refusal:
            self._put_last(_Refused(refusal, incoming.request_named_in(frame)))
        except Refusal as refusal:
            self._refusals += 1
            self._put_last(_Refused(refusal, incoming.request_named_in(frame)))
        else:
            if (
                type(message) is incoming.Ping
            ):  # never behind Redis, because it tells a dead socket from a slow one
                self._wire.tell({"type": "pong", "id": message.id, "now": self._parts.link.now()})
            elif self._backlog is not None or not self._taken(message):
                self._put_last(message)

    def _spend(self, messages: float) -> None:
        if self._refusals and self._wire.has_rested():
            self._refusals = 0
        self._wire.spend(messages)

    def _taken(self, message: incoming.ClientMessage | _Refused) -> bool:
        racer = self._visit.racer
        return (
            type(message) is incoming.MoveMessage
            and racer is not None
            and self._visit.seated
            and racer.take(message)
        )

    def _put_last(self, message: incoming.ClientMessage | _Refused) -> None:
        backlog = self._open_backlog()
        backlog.append(message)
        if self._refusals > limits.FLOOD_REFUSALS or len(backlog) > _LONGEST_BACKLOG:
            self._wire.on_message = None
            self._parts.tasks.spawn(self._drop_flood())

    def _handle_again(self, moves: list[incoming.MoveMessage]) -> None:
        self._open_backlog().extendleft(reversed(moves))

    def _open_backlog(self) -> deque[incoming.ClientMessage | _Refused]:
        if self._backlog is None:
            self._backlog = deque()
            self._working = self._parts.tasks.spawn(self._work_through(self._backlog))
        return self._backlog

    async def _work_through(self, backlog: deque[incoming.ClientMessage | _Refused]) -> None:
        handled = 0
        while backlog:
            racer = self._visit.racer
            if self._taken(backlog[0]):
                backlog.popleft()
            elif racer and racer.unstored:
                await racer.settled()
            else:
                await self._answer(backlog.popleft())
            handled += 1
            if handled % _MESSAGES_PER_TURN == 0:
                await asyncio.sleep(0)
        self._backlog = self._working = None

    async def _finish_work(self) -> None:
        while self._working or (self._visit.racer and self._visit.racer.unstored):
            if self._working:
                await asyncio.wait([self._working])
            elif self._visit.racer:
                await self._visit.racer.settled()

    async def _answer(self, message: incoming.ClientMessage | _Refused) -> None:
        try:
            await self._handle(message)
        except Refusal as refusal:
            request = message.request if isinstance(message, _Refused) else incoming.request_named_by(message)
            error: ErrorMessage = {**views.error(refusal), **request}
            if "seq" in error and refusal.code in ("unavailable", "rate_limited") and self._visit.racer:
                self._visit.racer.interrupted = True
            metrics.ERRORS.labels(refusal.code).inc()
            self._wire.tell(error)
        except Exception:
            log.exception("message_failed")
            self._wire.hang_up(CloseCode.INTERNAL_ERROR, "Something went wrong. Please reconnect.")

    async def _handle(self, message: incoming.ClientMessage | _Refused) -> None:
        parts, visit = self._parts, self._visit
        if isinstance(message, _Refused):
            raise message.refusal
        if isinstance(message, incoming.MoveMessage):
            if not (visit.racer and visit.seated):
                raise Refusal("not_allowed", "Only a racer can move.")
            await visit.racer.answer(message, self._spend)
            return
        parts.limits.spend(limits.COMMANDS, visit.holder)
        parts.limits.spend(limits.ALL_COMMANDS, self._wire.address)
        match message:
            case incoming.Create():
                await visit.create(message)
            case incoming.Join():
                await visit.join(message)
            case incoming.Resume():
                await visit.resume(message)
            case incoming.Watch():
                await visit.watch(message)
            case incoming.Leave():
                await visit.leave()
            case incoming.Browse(on=True):
                await parts.live.subscribe(self._wire)
            case incoming.Browse():
                parts.live.unsubscribe(self._wire)
            case incoming.Analyse():
                await parts.analyst.ask(self._wire, message)
            case incoming.Ping():
                pass
            case _:
                await visit.command(message)

    async def _drop_flood(self) -> None:
        await self._finish_work()
        self._wire.drop_for_flooding()

    def _drop_silent(self) -> None:
        metrics.DROPPED.labels("silent").inc()
        self._wire.hang_up(CloseCode.POLICY_VIOLATION, "Say something.")
