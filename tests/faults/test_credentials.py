"""A Redis behind a password and TLS. The password shows in nothing that the server prints."""

import shutil
import subprocess
from urllib.parse import quote

import pytest

from tests.conftest import need
from tests.faults.rig import events, shows
from tests.support.client import Clients
from tests.support.processes import RedisServer, Server, free_port, redis_binary

WORDS = ("Tangerine", "Zeppelin", "Marmoset")
PASSWORD = "Tangerine/Zeppelin@Marmoset"
ESCAPED = quote(PASSWORD, safe="")


@pytest.fixture
def guarded(tmp_path):
    need(shutil.which("openssl"), "openssl")
    need(redis_binary("redis"), "redis-server")
    certificate, key, tls_port = tmp_path / "certificate.pem", tmp_path / "key.pem", free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        ["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    tls = ["--tls-port", tls_port, "--tls-cert-file", certificate, "--tls-key-file", key]
    redis = RedisServer(tmp_path / "redis", *map(str, tls), "--tls-auth-clients", "no", kind="redis")
    redis.options += ["--requirepass", PASSWORD]
    redis.client.connection_pool.connection_kwargs["password"] = PASSWORD
    redis.tls_port, redis.certificate = tls_port, certificate
    with redis:
        yield redis


def assert_secret(output):
    assert not [word for word in WORDS if word in output], output


async def test_servers_meet_over_a_password_and_tls_and_keep_it_secret_through_outages(guarded, tmp_path):
    secure = f"rediss://:{ESCAPED}@127.0.0.1:{guarded.tls_port}/2?ssl_ca_certs={guarded.certificate}"
    with (
        Server(tmp_path / "one", redis=secure) as one,
        Server(tmp_path / "two", redis=f"redis://default:{ESCAPED}@127.0.0.1:{guarded.port}/2") as two,
    ):
        async with Clients() as clients:
            ann = await clients.create(on=one)
            bob = await clients.join(ann, on=two)
            await shows(ann, Ann=True, Bob=True)

            guarded.client.config_set("requirepass", "changed")
            guarded.client.execute_command("CLIENT", "KILL", "USER", "default", "SKIPME", "yes")
            for client in (ann, bob):
                await client.expect("service", available=False)
            guarded.kill()
            guarded.start()
            for client in (ann, bob):
                await client.expect("service", available=True)
            await bob.send("chat", text="Back")
            await ann.expect("remarks")
    for server in (one, two):
        assert events(server, "redis_lost")
        assert_secret(server.log())


def test_a_failed_start_names_the_fix_and_not_the_password(guarded, tmp_path):
    plain, secure, closed = (f"127.0.0.1:{port}" for port in (guarded.port, guarded.tls_port, free_port()))
    fixes = {
        f"redis://:{ESCAPED}x@{plain}": "refused the password",
        f"redis://{plain}?password={PASSWORD}x": f"Redis at redis://{plain} refused the password",
        f"redis://:{ESCAPED}@{closed}": f"Can't reach Redis at redis://{closed}.",
        f"rediss://:{ESCAPED}@{secure}": "Can't trust the certificate",
        f"redis://:{PASSWORD}@{plain}": "Escape / ? # in a password",
    }
    for url, fix in fixes.items():
        server = Server(tmp_path / "server", redis=url)
        ended = subprocess.run(
            [*server.program, "serve", "--port", "0", *server.flags],
            env=server.environment(),
            capture_output=True,
            text=True,
            timeout=60,
        )
        output = ended.stdout + ended.stderr
        assert_secret(output)
        assert (ended.returncode, len(output.splitlines())) == (1, 1), output
        assert fix in output
