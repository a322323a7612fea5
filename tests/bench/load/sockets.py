"""The least of a websocket client, because the generator shares its cores with what it measures."""

import asyncio
from time import perf_counter

from websockets.frames import Frame, Opcode
from websockets.utils import generate_key

HOST = "127.0.0.1"
_TEXT, _BINARY, _CLOSE, _PING = 0x81, 0x82, 0x88, 0x89


def masked(opcode, payload):
    return Frame(opcode, payload).serialize(mask=True)


class Socket(asyncio.Protocol):
    def __init__(self, tally, on_message):
        self.may_close = False
        self._tally = tally
        self._on_message = on_message
        self._transport = None
        self._upgraded = asyncio.Event()
        self._rest = b""
        self._close_code = 1006

    async def open(self, port, path, address=None):
        forwarded = f"X-Forwarded-For: {address}\r\n" if address else ""
        await asyncio.get_running_loop().create_connection(lambda: self, HOST, port)
        self._transport.write(
            f"GET {path} HTTP/1.1\r\nHost: {HOST}:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"{forwarded}Sec-WebSocket-Key: {generate_key()}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        await self._upgraded.wait()

    @property
    def is_open(self):
        return self._upgraded.is_set() and not self._transport.is_closing()

    def send(self, frames):
        if not self._transport.is_closing():
            self._tally.bytes_in += len(frames)
            self._transport.write(frames)

    def cut(self):
        self.may_close = True
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport):
        self._transport = transport

    def connection_lost(self, exc):
        if not self.may_close:
            self._tally.fault(f"closed with {self._close_code}")

    def data_received(self, data):
        now, tally = perf_counter(), self._tally
        tally.bytes_out += len(data)
        data = self._rest + data
        at, end = 0, len(data)
        if not self._upgraded.is_set() and not (at := self._read_upgrade(data)):
            self._rest = data
            return
        while end - at >= 2:
            head, size, start = data[at], data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > end:
                break
            at = start + size
            tally.frames_out += 1
            if head in (_TEXT, _BINARY):
                self._on_message(data[start:at], now)
            else:
                self._control(head, data[start:at])
        self._rest = data[at:]

    def _read_upgrade(self, data):
        """Returns where the frames begin, or 0 if they have not."""
        head, ended, _ = data.partition(b"\r\n\r\n")
        if not ended:
            return 0
        if not head.startswith(b"HTTP/1.1 101"):
            self._tally.fault("upgrade refused")
            self.cut()
            return 0
        self._upgraded.set()
        return len(head) + len(ended)

    def _control(self, head, payload):
        if head == _PING:
            self.send(masked(Opcode.PONG, payload))
        elif head == _CLOSE:
            self._close_code = int.from_bytes(payload[:2])
            self.send(masked(Opcode.CLOSE, payload[:2]))
        else:
            self._tally.fault("unexpected frame")
