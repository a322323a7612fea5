"""Who is calling, and from which page."""

import socket
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

import psutil
from websockets.datastructures import Headers

Networks = Sequence[IPv4Network | IPv6Network]


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    has_port = text.count(":") == 1 or text.startswith("[")
    try:
        address = ip_address((urlsplit(f"//{text}").hostname or "") if has_port else text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def is_proxy(peer: str, proxies: Networks) -> bool:
    address = _parse(peer) if proxies else None
    return address is not None and any(address in network for network in proxies)


def client_address(peer: str, forwarded_for: Sequence[str], proxies: Networks) -> str:
    """The nearest hop that is not a trusted proxy. An IPv6 caller counts as its /64, which it owns whole."""
    hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
    while hops and is_proxy(peer, proxies) and _parse(hops[-1]):
        peer = hops.pop()
    address = _parse(peer)
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


def origin_allowed(headers: Headers, configured: Sequence[str]) -> bool:
    """Programs, this site's own pages and configured origins. A page cannot forge any of these headers."""
    origins = headers.get_all("Origin")
    if not origins:
        return True
    origin = origins[0].lower()
    if any(allowed.lower().rstrip("/") in ("*", origin) for allowed in configured):
        return True
    hosts = [*headers.get_all("Host"), *",".join(headers.get_all("X-Forwarded-Host")).split(",")]
    try:
        page = urlsplit(origin)
        sites = [urlsplit(f"//{host.strip()}") for host in hosts]
        port = page.port or (443 if page.scheme == "https" else 80)
        # A proxy often passes the host on without its port.
        return bool(page.hostname) and any(
            site.hostname == page.hostname and site.port in (None, port) for site in sites
        )
    except ValueError:
        return False


def lan_address() -> str | None:
    """This machine's likeliest address on the local network, read from its interfaces."""
    virtual = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "bridge")
    states = psutil.net_if_stats()
    found = [
        (
            name.startswith(virtual),
            not entry.address.startswith("192.168."),
            not address.is_private,
            entry.address,
        )
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in states and states[name].isup
        if not ((address := IPv4Address(entry.address)).is_loopback or address.is_link_local)
    ]
    return min(found)[-1] if found else None
