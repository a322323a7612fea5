"""What has to be right before a server can run. Each failure is one line that names the fix."""

import errno
import resource
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from prometheus_client import start_http_server
from websockets import http11

from solrace.config import Config
from solrace.store.embedded import embedded_redis
from solrace.store.errors import CannotStart
from solrace.store.link import RedisLink
from solrace.store.trial import try_redis

BACKLOG = 4096
_LONGEST_HEADER = 32 * 1024


def listen(host: str, port: int) -> socket.socket:
    # We set no cookie, but browsers send those of the parent domain, or of every program on localhost.
    http11.MAX_LINE_LENGTH = max(http11.MAX_LINE_LENGTH, _LONGEST_HEADER)
    try:
        # IPv4 first, because that is what most programs mean by localhost.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        return socket.create_server(address[:2], family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except (OSError, UnicodeError) as fault:
        raise _cannot_listen(fault, host, port, "--") from None


def serve_metrics(config: Config) -> None:
    if config.metrics_port is not None:
        try:
            start_http_server(config.metrics_port, config.metrics_host)
        except OSError as fault:
            raise _cannot_listen(fault, config.metrics_host, config.metrics_port, "--metrics-") from None


def allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10_240):  # macOS calls its hard limit infinite, and then refuses that
        with suppress(ValueError, OSError):
            if wanted > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


@asynccontextmanager
async def connect(config: Config) -> AsyncIterator[RedisLink]:
    async with AsyncExitStack() as stack:
        if config.redis:
            url = config.redis.get_secret_value()
        else:
            url = await stack.enter_async_context(embedded_redis(config.data_dir))
        await try_redis(url)
        link = RedisLink(url)
        stack.push_async_callback(link.close)
        yield link


def _cannot_listen(fault: Exception, host: str, port: int, flag: str) -> CannotStart:
    number = fault.errno if isinstance(fault, OSError) else None
    if number == errno.EADDRINUSE:
        return CannotStart(f"Port {port} is taken. Stop what is using it, or choose another with {flag}port.")
    if number == errno.EACCES:
        return CannotStart(f"Port {port} needs more rights. Choose one above 1023 with {flag}port.")
    return CannotStart(f"Can't listen on {host!r}. Give one of this machine's addresses with {flag}host.")
