"""Every request that fails gets an answer."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from websockets.frames import CloseCode

from solrace.protocol import views
from solrace.protocol.outgoing import Answering, ErrorMessage
from solrace.race.errors import Refusal
from solrace.service.runtime import metrics
from solrace.service.transport.wire import Wire

log = logging.getLogger(__name__)


def refuse(wire: Wire, refusal: Refusal, request: Answering) -> None:
    error: ErrorMessage = {**views.error(refusal), **request}
    metrics.ERRORS.labels(refusal.code).inc()
    wire.tell(error)


@contextmanager
def answering(wire: Wire, request: Answering) -> Iterator[None]:
    """A Refusal becomes an `error`. Anything else is a fault of ours, and closes the connection."""
    try:
        yield
    except Refusal as refusal:
        refuse(wire, refusal, request)
    except Exception:
        log.exception("message_failed")
        wire.hang_up(CloseCode.INTERNAL_ERROR, "Something went wrong. Please reconnect.")
