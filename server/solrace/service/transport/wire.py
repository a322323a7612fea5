"""A websocket that hands each message straight to a callback, without a task or a queue in between.

websockets does the handshake and the closing, and parses every frame but a short text that arrives alone.
Data frames are handed on as they are parsed, and outgoing ones are framed once however many sockets get them.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any

from pydantic_core import to_json
from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import OPEN, Event
from websockets.server import ServerProtocol

from solrace.protocol.outgoing import ServerMessage
from solrace.race.errors import Refusal
from solrace.service.runtime import metrics
from solrace.service.transport import limits as rates
from solrace.service.transport.addresses import Networks, client_address, is_proxy
from solrace.service.transport.limits import Bucket, Limits

log = logging.getLogger(__name__)

# One read can bring 40,000 empty frames, and websockets parses all that it is given before it says a word.
_SLICE_BYTES = 512
_TURN_SECONDS = 0.001
_MOST_BYTES_WHILE_NOT_OPEN = 2**16
_SHORT_TEXT_HEADS = {6 + size: bytes([0x81, 0x80 + size]) for size in range(126)}
"""How a client's text frame begins, by its whole length. Four bytes of mask follow, and then the text."""


def encode(message: Mapping[str, object]) -> bytes:
    """A whole text frame."""
    data = to_json(message)
    if len(data) < 126:
        return b"\x81%c%b" % (len(data), data)
    return Frame(Opcode.TEXT, data).serialize(mask=False)


_PING = Frame(Opcode.PING, b"").serialize(mask=False)

_with_unsent: list["Wire"] = []


def _send_all() -> None:
    wires, _with_unsent[:] = _with_unsent[:], []
    for wire in wires:
        try:
            wire.send_now()
        except Exception:
            log.exception("send_failed")
            wire.transport.abort()


_with_unread: deque["Wire"] = deque()


def _read_slices() -> None:
    """Sockets that sent a lot at once take turns, and everyone else gets in between."""
    loop, until = asyncio.get_running_loop(), monotonic() + _TURN_SECONDS
    try:
        while _with_unread and monotonic() < until:
            wire = _with_unread.popleft()
            wire.read_slice()
            if wire.unread:
                _with_unread.append(wire)
            elif not wire.transport.is_closing():
                wire.transport.resume_reading()
    finally:
        if _with_unread:
            loop.call_later(_TURN_SECONDS, _read_slices)


class _Protocol(ServerProtocol):
    between_messages = False
    """Whether all that it has been given ends with a whole message."""

    def receive_data(self, data: bytes | bytearray) -> None:
        self.between_messages = False
        super().receive_data(data)

    def recv_frame(self, frame: Frame) -> None:
        # RFC 6455 lets a close frame interrupt a fragmented message, which websockets calls an error.
        if frame.opcode is Opcode.CLOSE:
            self.current_size = None
        super().recv_frame(frame)
        self.between_messages = self.current_size is None and not self.reader.buffer


class Wire(ServerConnection):
    protocol: _Protocol
    on_message: Callable[[bytes], None] | None = None
    address = ""
    """The client's, once its request has been read."""
    silent_rounds = 0
    """Keepalive checks since this socket last sent a frame."""
    unread = memoryview(b"")
    """Bytes that have arrived, and wait for their turn to be parsed."""

    def __init__(self, *args: Any, limits: Limits, proxies: Networks, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.protocol.__class__ = _Protocol  # websockets has no option for this
        self._limits = limits
        self._bucket = Bucket(rates.MESSAGES) if limits.enabled else None
        self._bytes_while_not_open = 0
        self._proxies = proxies
        self._counted_as = ""
        self._unsent = self._fragments = b""
        self._binary = False

    @property
    def peer(self) -> str:
        return str((self.remote_address or [""])[0])

    def spend(self, messages: float) -> None:
        """Charges this connection and its address. Raises a Refusal if either has nothing left."""
        if self._bucket:
            self._bucket.spend(messages)
            self._limits.spend(rates.ALL_MESSAGES, self.address, messages)

    def has_rested(self) -> bool:
        """Whether it has paused for long enough to earn back a second's worth of messages."""
        return not self._bucket or self._bucket.level() > rates.MESSAGES.per_second

    def write(self, frames: bytes) -> None:
        """Everything written in one turn of the loop leaves in one system call, which is the main cost."""
        if not self._unsent:
            if not _with_unsent:
                self.loop.call_soon(_send_all)
            _with_unsent.append(self)
        self._unsent += frames

    def send_now(self) -> None:
        frames, self._unsent = self._unsent, b""
        if self.protocol.state is OPEN and not self.transport.is_closing():
            self.transport.write(frames)

    def tell(self, message: ServerMessage) -> None:
        self.write(encode(message))

    def write_ping(self) -> None:
        self.write(_PING)

    def hang_up(self, code: int, reason: str) -> None:
        """Starts closing, and takes no further message."""
        self.send_now()
        if self.protocol.state is OPEN and not self.transport.is_closing():
            self.protocol.send_close(code, reason)
            self.send_data()
            self.loop.call_later(self.close_timeout or 0, self.transport.abort)
        self.on_message = None

    def fail(self, code: int, reason: str) -> None:
        """Like `hang_up`, but nothing more that the client sends is even parsed."""
        self.hang_up(code, reason)
        if not (self.protocol.eof_sent or self.transport.is_closing()):
            self.protocol.fail(code, reason)
            self.send_data()

    def drop_for_flooding(self) -> None:
        metrics.DROPPED.labels("flood").inc()
        self._limits.charge(rates.CONNECTS, self.address, rates.CONNECTS_PER_FLOOD)
        self.fail(CloseCode.POLICY_VIOLATION, "Too many messages.")

    def data_received(self, data: bytes) -> None:
        if self.protocol.state is not OPEN:
            self._bytes_while_not_open += len(data)
            if self._bytes_while_not_open > _MOST_BYTES_WHILE_NOT_OPEN:
                self.transport.pause_reading()  # until the time to open, or to close, runs out
                return
        elif self.protocol.between_messages and data[:2] == _SHORT_TEXT_HEADS.get(len(data)):
            # Nearly every move comes like this, and the general parser would add a sixth to its cost.
            self.silent_rounds = 0
            self._deliver(apply_mask(data[6:], data[2:6]))
            return
        if len(data) <= _SLICE_BYTES or not self._bucket:
            super().data_received(data)
            return
        self.unread = memoryview(data)
        while self.unread and self.request is None:  # an HTTP request is quick to parse
            self.read_slice()
        if self.unread:
            self.transport.pause_reading()
            if not _with_unread:
                self.loop.call_soon(_read_slices)
            _with_unread.append(self)

    def read_slice(self) -> None:
        data, self.unread = bytes(self.unread[:_SLICE_BYTES]), self.unread[_SLICE_BYTES:]
        if not self.transport.is_closing():
            super().data_received(data)
        if self.protocol.eof_sent or self.transport.is_closing() or not self.unread:
            self.unread = Wire.unread  # lets go of the bytes

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Sockets that never send a request have no forwarded address, so they are counted by their peer.
        if not is_proxy(self.peer, self._proxies):
            address = client_address(self.peer, (), ())
            self._counted_as = f"sockets {address}"
            if not (
                self._limits.has_room(self._counted_as, 3 * rates.CONNECTIONS_PER_ADDRESS)
                and self.may_connect(address)
            ):
                metrics.DROPPED.labels("sockets").inc()
                self.transport.abort()
            self._limits.opened(self._counted_as)

    def may_connect(self, address: str) -> bool:
        try:
            self._limits.spend(rates.CONNECTS, address)
        except Refusal:
            return False
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._counted_as:
            self._limits.closed(self._counted_as)

    def pause_writing(self) -> None:
        super().pause_writing()
        if self.protocol.state is OPEN:  # an HTTP reply may be large, and has its own time limit
            metrics.DROPPED.labels("stalled").inc()
            self.transport.abort()

    def process_event(self, event: Event) -> None:
        self.silent_rounds = 0
        if not isinstance(event, Frame):
            super().process_event(event)
        elif event.opcode not in DATA_OPCODES:
            self._charge_frame()
        else:
            if event.opcode is not Opcode.CONT:
                self._binary = event.opcode is Opcode.BINARY
            self._fragments += event.data
            if event.fin:
                data, self._fragments = self._fragments, b""
                # The protocol is text alone, and an empty message gets the error that says so.
                self._deliver(b"" if self._binary else data)
            else:
                self._charge_frame()

    def _charge_frame(self) -> None:
        """For a ping, a pong or a fragment. There is no way to refuse just one of those."""
        if self._bucket and not self.protocol.eof_sent:
            self._limits.charge(rates.ALL_MESSAGES, self.address, 1)
            try:
                self._bucket.spend()
            except Refusal:
                self.drop_for_flooding()

    def _deliver(self, data: bytes) -> None:
        if not data.isascii():
            try:
                data.decode()
            except UnicodeDecodeError:
                self.fail(CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
        if self.on_message:
            self.on_message(data)
