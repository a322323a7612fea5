"""A websocket without a task between the network and the game.

websockets parses the frames, and does the handshake and the closing. Data frames are handed on as they
are parsed, and outgoing ones are framed once however many sockets get them.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json
from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, Frame, Opcode
from websockets.protocol import OPEN, Event

from solrace.protocol.outgoing import ServerMessage
from solrace.service import metrics
from solrace.service.addresses import Networks, client_address, is_proxy
from solrace.service.limits import CONNECTIONS_PER_ADDRESS, Limits


def encode(message: ServerMessage) -> bytes:
    """A whole text frame."""
    data = to_json(message)
    if len(data) < 126:
        return b"\x81%c%b" % (len(data), data)
    return Frame(Opcode.TEXT, data).serialize(mask=False)


_PING = Frame(Opcode.PING, b"").serialize(mask=False)

_with_unsent: list["Wire"] = []


def _send_all() -> None:
    for wire in _with_unsent:
        wire.send_now()
    _with_unsent.clear()


class Wire(ServerConnection):
    on_message: Callable[[bytes], None] | None = None
    address = ""
    """The client's, once its request has been read."""
    silent_rounds = 0
    """Of the keepalive, since the last frame came."""

    def __init__(self, *args: Any, limits: Limits, proxies: Networks, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._limits = limits
        self._proxies = proxies
        self._counted_as = ""
        self._unsent = self._fragments = b""
        self._binary = False

    @property
    def peer(self) -> str:
        return str((self.remote_address or [""])[0])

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

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Sockets that never send a request have no forwarded address, so they are counted by their peer.
        if not is_proxy(self.peer, self._proxies):
            self._counted_as = f"sockets {client_address(self.peer, (), ())}"
            if not self._limits.has_room(self._counted_as, 3 * CONNECTIONS_PER_ADDRESS):
                metrics.DROPPED.labels("sockets").inc()
                self.transport.abort()
            self._limits.opened(self._counted_as)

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
        if not (isinstance(event, Frame) and event.opcode in DATA_OPCODES):
            super().process_event(event)
            return
        if event.opcode is not Opcode.CONT:
            self._binary = event.opcode is Opcode.BINARY
        self._fragments += event.data
        if event.fin:
            data, self._fragments = self._fragments, b""
            if self.on_message:
                self.on_message(b"" if self._binary else data)
