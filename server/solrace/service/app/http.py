"""Every request that is not a websocket, and the checks on those that are."""

import gzip
import mimetypes
import re
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from pydantic_core import to_json
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from solrace.config import Config
from solrace.protocol import views
from solrace.race.errors import Refusal
from solrace.service.app.parts import Parts
from solrace.service.runtime import metrics
from solrace.service.transport import limits
from solrace.service.transport.addresses import client_address, is_proxy, origin_allowed
from solrace.service.transport.wire import Wire

CLIENT_FOLDER = Path(__file__).parents[2] / "static"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'{sockets}; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_LINK_TO_A_SCREEN = re.compile(
    r"(?i)/+(?:#/*)?(join|watch|room|replay|challenge)/([0-9a-z-]+(?:/p[0-9]+)?)", re.ASCII
)
_NOT_FOUND = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Nothing here</title>
{links}<div class="page narrow"><main><section class="panel stack"><h1>Nothing here</h1>
<p>This link leads nowhere. Part of it may have been cut off.</p>
<a class="button primary" href="{home}">Home</a></section></main></div></html>
"""
_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}


class _Content(NamedTuple):
    body: bytes
    type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    cache: str = "no-store"
    gzipped: bytes | None = None
    location: str | None = None


def _text(status: HTTPStatus, words: str) -> _Content:
    return _Content(f"{words}\n".encode(), status=status)


def _json(value: object, status: HTTPStatus = HTTPStatus.OK) -> _Content:
    return _Content(to_json(value), "application/json", status)


def _load_client(folder: Path) -> dict[str, _Content]:
    """Read once and looked up by name, so no request's path ever reaches the file system."""
    files = {}
    for file in folder.rglob("*"):
        if file.is_file():
            name, body = file.relative_to(folder).as_posix(), file.read_bytes()
            kind = _TYPES.get(file.suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
            files["/" + name] = _Content(
                body,
                kind + ("; charset=utf-8" if kind.startswith("text/") else ""),
                cache="public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache",
                gzipped=gzip.compress(body, 9),
            )
    unbuilt = _text(HTTPStatus.SERVICE_UNAVAILABLE, "The web client is not built. Run `make install`.")
    return {**files, "/": files.get("/index.html", unbuilt)}


class Routes:
    def __init__(self, config: Config, parts: Parts) -> None:
        self.lan_url: str | None = None
        self._config = config
        self._parts = parts
        self._client = _load_client(CLIENT_FOLDER)

    async def answer(self, wire: Wire, request: Request) -> Response | None:
        """None lets a websocket open."""
        forwarded = request.headers.get_all("X-Forwarded-For")
        wire.address = client_address(wire.peer, forwarded, self._config.trusted_proxies)
        path = request.path.partition("?")[0]
        if request.method not in ("GET", "HEAD"):
            content = _text(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD work here.")
        elif path == "/ws":
            if (refusal := self._refuse_socket(wire, request)) is None:
                return None
            content = refusal
        else:
            try:
                content = await self._content(path, wire.address)
            except Refusal as why:
                busy = (
                    HTTPStatus.TOO_MANY_REQUESTS
                    if why.code == "rate_limited"
                    else HTTPStatus.SERVICE_UNAVAILABLE
                )
                content = _json({"message": why.message}, busy)
        return _respond(request, content)

    def _refuse_socket(self, wire: Wire, request: Request) -> _Content | None:
        if self._parts.draining:
            return _text(HTTPStatus.SERVICE_UNAVAILABLE, "This server is restarting.")
        if not origin_allowed(request.headers, self._config.origins):
            metrics.DROPPED.labels("origin").inc()
            return _text(HTTPStatus.FORBIDDEN, "Pages from that origin may not connect. See --origins.")
        # A direct caller paid as its socket was accepted. Behind a proxy, its address is known only now.
        too_fast = is_proxy(wire.peer, self._config.trusted_proxies) and not wire.may_connect(wire.address)
        if too_fast or not self._parts.limits.has_room(wire.address, limits.CONNECTIONS_PER_ADDRESS):
            metrics.DROPPED.labels("connections").inc()
            return _text(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections are open from your address.")
        return None

    async def _content(self, path: str, address: str) -> _Content:
        if file := self._client.get(path):
            return file
        if path == "/healthz":
            return _text(HTTPStatus.OK, "ok")
        if path == "/readyz":
            if self._parts.draining:
                return _text(HTTPStatus.SERVICE_UNAVAILABLE, "draining")
            if not self._parts.worker.can_start:
                return _text(HTTPStatus.SERVICE_UNAVAILABLE, "the worker process does not start")
            await self._parts.link.command("PING")
            return _text(HTTPStatus.OK, "ready")
        if path == "/about.json":
            return _json({"lan_url": self.lan_url})
        if asked := re.fullmatch(r"/(replay|challenge)/([^/]*)\.json", path):
            self._parts.limits.spend(limits.RECORDS, address)
            return await self._stored(asked[1], asked[2], address)
        return self._wrong_address(path)

    def _wrong_address(self, path: str) -> _Content:
        # Relative, because a proxy may have taken a prefix off the path.
        home = "./" + "../" * (path.count("/") - 1)
        # Some apps turn the # of a link into %23, or drop it.
        if link := _LINK_TO_A_SCREEN.match(unquote(path)):
            return _Content(b"", status=HTTPStatus.FOUND, location=f"{home}#/{link[1].lower()}/{link[2]}")
        styles = (name for name in self._client if name.startswith("/assets/index") and name.endswith(".css"))
        links = "".join(f'<link rel="stylesheet" href="{home}{name[1:]}">' for name in styles)
        page = _NOT_FOUND.format(home=home, links=links)
        return _Content(page.encode(), "text/html; charset=utf-8", HTTPStatus.NOT_FOUND)

    async def _stored(self, kind: str, secret: str, address: str) -> _Content:
        records = self._parts.records
        if kind == "replay":
            self._parts.limits.spend(
                limits.RECORDS, address, await records.size(secret) // limits.BYTES_PER_RECORD
            )
            if text := await records.text(secret):
                return _Content(text.encode(), "application/json")
        elif outline := await records.outline(await records.replay_of(secret)):
            return _json(views.challenge(outline))
        kept = f"Races are kept for {self._config.replay_days:g} days at most."
        return _json(
            {"message": f"This {kind} has expired, or its link is incomplete. {kept}"}, HTTPStatus.NOT_FOUND
        )


def _respond(request: Request, content: _Content) -> Response:
    # Safari before 15.4 does not count a page's own websocket as 'self'.
    host = "".join(request.headers.get_all("Host"))
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host) else ""
    headers = Headers(
        {
            "Connection": "close",
            "Content-Type": content.type,
            "Cache-Control": content.cache,
            "Content-Security-Policy": _POLICY.format(sockets=sockets),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
        }
    )
    body = content.body
    if content.gzipped:
        headers["Vary"] = "Accept-Encoding"
        if re.search(
            r"gzip(?!\s*;\s*q=0(\.0*)?\s*(,|$))", ",".join(request.headers.get_all("Accept-Encoding"))
        ):
            body, headers["Content-Encoding"] = content.gzipped, "gzip"
    if content.location:
        headers["Location"] = content.location
    if content.status is HTTPStatus.METHOD_NOT_ALLOWED:
        headers["Allow"] = "GET, HEAD"
    headers["Content-Length"] = str(len(body))
    return Response(content.status, content.status.phrase, headers, b"" if request.method == "HEAD" else body)
