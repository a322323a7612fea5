"""The network between one browser and the server, on loopback: slow, cut or silently dead."""

import asyncio
from contextlib import suppress

from tests.support.processes import free_port


class Relay:
    def __init__(self, server, round_trip=0.0):
        self.delay = round_trip / 2
        self._flowing = asyncio.Event()
        self._flowing.set()
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.refusing_sockets = False
        self._server = server
        self._links = {}
        self._dead = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.thaw()
        self.cut()
        await asyncio.gather(*self._links.values())

    def cut(self):
        """Drops every connection, and lets no websocket through until `mend`. Pages still load."""
        self.refusing_sockets = True
        for browser in self._links:
            browser.transport.abort()

    def mend(self):
        self.refusing_sockets = False

    def freeze(self):
        """Holds everything back until `thaw`."""
        self._flowing.clear()

    def thaw(self):
        self._flowing.set()

    def go_dead(self):
        """Open connections stay open and carry nothing, as after a phone's sleep. New ones work."""
        self._dead |= set(self._links)

    async def _serve(self, from_browser, browser):
        self._links[browser] = asyncio.current_task()
        with suppress(OSError):
            request = await from_browser.read(65536)
            if request and not (self.refusing_sockets and request.startswith(b"GET /ws")):
                from_server, server = await asyncio.open_connection("127.0.0.1", self._server.port)
                server.write(request)
                await asyncio.gather(
                    self._pump(from_browser, server, browser), self._pump(from_server, browser, browser)
                )
        browser.close()
        del self._links[browser]

    async def _pump(self, source, sink, link):
        loop, parcels = asyncio.get_running_loop(), asyncio.Queue()

        async def deliver():
            while parcel := await parcels.get():
                due, data = parcel
                await asyncio.sleep(due - loop.time())
                await self._flowing.wait()
                if link not in self._dead and not sink.is_closing():
                    sink.write(data)
            sink.close()

        delivery = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await source.read(65536):
                parcels.put_nowait((loop.time() + self.delay, data))
        parcels.put_nowait(None)
        await delivery
