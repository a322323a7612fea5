"""Every request that is not a websocket, and the checks on those that are."""

import gzip
import mimetypes
import re
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from pydantic_core import to_json
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from solrace.config import Config
from solrace.protocol import views
from solrace.race.errors import Refusal
from solrace.service import limits, metrics
from solrace.service.addresses import client_address, origin_allowed
from solrace.service.parts import Parts
from solrace.service.wire import Wire

CLIENT_FOLDER = Path(__file__).parent.parent / "static"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'{sockets}; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}


class _Content(NamedTuple):
    body: bytes
    type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    cache: str = "no-store"
    gzipped: bytes | None = None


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
        if not self._parts.limits.has_room(wire.address, limits.CONNECTIONS_PER_ADDRESS):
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
            await self._parts.link.command("PING")
            return _text(HTTPStatus.OK, "ready")
        if path == "/about.json":
            return _json({"lan_url": self.lan_url})
        if asked := re.fullmatch(r"/(replay|challenge)/([^/]*)\.json", path):
            self._parts.limits.spend(limits.RECORDS, address)
            return await self._stored(asked[1], asked[2])
        return _text(HTTPStatus.NOT_FOUND, "There is no such page.")

    async def _stored(self, kind: str, secret: str) -> _Content:
        records = self._parts.records
        if kind == "replay" and (text := await records.text(secret)):
            return _Content(text.encode(), "application/json")
        if kind == "challenge" and (record := await records.challenged(secret)):
            return _json(views.challenge(record))
        kept = f"Races are kept for {self._config.replay_days:g} days."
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
    if content.status is HTTPStatus.METHOD_NOT_ALLOWED:
        headers["Allow"] = "GET, HEAD"
    headers["Content-Length"] = str(len(body))
    return Response(content.status, content.status.phrase, headers, b"" if request.method == "HEAD" else body)
