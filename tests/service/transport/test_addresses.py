from ipaddress import ip_network

import pytest
from websockets.datastructures import Headers

from solrace.service.transport.addresses import client_address, origin_allowed
from solrace.store.link import without_secrets

PROXIES = [ip_network("10.0.0.0/8")]


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("203.0.113.9", ["198.51.100.1"], "203.0.113.9"),
        ("10.0.0.1", ["192.0.2.66, 198.51.100.1"], "198.51.100.1"),
        ("::ffff:10.0.0.1", ["192.0.2.66", "198.51.100.1:4000, 10.0.0.2"], "198.51.100.1"),
        ("10.0.0.1", ["<nonsense>"], "10.0.0.1"),
        ("10.0.0.1", ["[2001:db8::1]:4000"], "2001:db8::/64"),
        ("2001:db8::beef", [], "2001:db8::/64"),
    ],
)
def test_forwarded_addresses_are_believed_only_from_proxies(peer, forwarded, client):
    assert client_address(peer, forwarded, PROXIES) == client


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({"Host": "localhost:8765"}, True),
        ({"Host": "localhost:8765", "Origin": "http://localhost:8765"}, True),
        ({"Host": "192.168.1.5:8765", "Origin": "http://192.168.1.5:8765"}, True),
        ({"Host": "[::1]:8765", "Origin": "http://[::1]:8765"}, True),
        ({"Host": "cards.example", "Origin": "https://Cards.example:8443"}, True),
        (
            {"Host": "inner:8765", "X-Forwarded-Host": "cards.example", "Origin": "https://cards.example"},
            True,
        ),
        ({"Host": "cards.example", "Origin": "https://friend.example"}, True),
        ({"Host": "localhost:8765", "Origin": "http://localhost:3000"}, False),
        ({"Host": "cards.example", "Origin": "https://cards.example.other.example"}, False),
        ({"Host": "cards.example", "Origin": "null"}, False),
        ({"Host": "cards.example", "Origin": "http://["}, False),
    ],
)
def test_origins(headers, allowed):
    assert origin_allowed(Headers(headers), ["https://friend.example/"]) == allowed


@pytest.mark.parametrize(
    "url",
    [
        "redis://me:s3cret@db:1/0",
        "redis://:s3cret/x@db:1",
        "redis://db:1?password=s3cret",
        "redis://:s3@c#t@db:1",
    ],
)
def test_a_redis_url_is_shown_without_its_password(url):
    assert without_secrets(url) == "redis://db:1"
