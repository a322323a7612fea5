"""A primary, two replicas and three Sentinels, all real. It stands where a test would have one Redis."""

from contextlib import ExitStack, suppress

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.processes import Process, RedisServer, redis_binary
from tests.support.waiting import wait_until

NAME = "cards"
_DOWN_AFTER_MS = 1500


class Sentinel(Process):
    def __init__(self, folder, primary_port, more=()):
        super().__init__(folder)
        self._lines = [
            "bind 127.0.0.1",
            f"port {self.port}",
            f"sentinel monitor {NAME} 127.0.0.1 {primary_port} 2",
            f"sentinel down-after-milliseconds {NAME} {_DOWN_AFTER_MS}",
            f"sentinel failover-timeout {NAME} 3000",
            f"sentinel parallel-syncs {NAME} 2",
            *more,
        ]
        self.client = redis.Redis(
            "127.0.0.1", self.port, decode_responses=True, protocol=2, retry=Retry(NoBackoff(), 0)
        )

    def command(self):
        (self.folder / "sentinel.conf").write_text("\n".join(self._lines) + "\n")
        return [redis_binary("redis"), str(self.folder / "sentinel.conf"), "--sentinel"]

    def ready(self):
        return "+monitor" in self.log()


class Replicated:
    def __init__(self, folder):
        quick_sync = ("--repl-diskless-sync-delay", "0")
        self.nodes = [RedisServer(folder / f"node-{n}", *quick_sync, kind="redis") for n in range(3)]
        self.sentinels = [Sentinel(folder / f"sentinel-{n}", self.nodes[0].port) for n in range(3)]
        self.url = f"redis+sentinel://{','.join(f'127.0.0.1:{each.port}' for each in self.sentinels)}/{NAME}"
        self.primary = self.nodes[0]

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.primary)
            for node in self.replicas:
                self._follow_primary(node)
                stack.enter_context(node)
            wait_until(self._replicas_are_in_step, "the replicas")
            for sentinel in self.sentinels:
                stack.enter_context(sentinel)
            self.settle()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *fault):
        return self._stack.__exit__(*fault)

    @property
    def replicas(self):
        return [node for node in self.nodes if node is not self.primary]

    # What a test does to "the Redis", it does to the primary.
    @property
    def client(self):
        return self.primary.client

    def await_promotion(self):
        """Returns the old primary, once the Sentinels have all named a new one."""

        def promoted():
            ports = {sentinel.client.sentinel_master(NAME)["port"] for sentinel in self.sentinels}
            return next((node for node in self.replicas if ports == {node.port}), None)

        old, self.primary = self.primary, wait_until(promoted, "a promotion")
        return old

    def bring_back(self, node):
        """As a replica. A primary that was only frozen wakes as a primary, until it is told."""
        if node.running:
            node.resume()
            with suppress(redis.RedisError):  # a Sentinel may be doing the same
                node.client.replicaof("127.0.0.1", self.primary.port)
        else:
            self._follow_primary(node)
            node.start()
        self.settle()

    def settle(self):
        """Waits until another failover could happen."""

        def all_is_known(sentinel):
            about, replicas = sentinel.client.sentinel_master(NAME), sentinel.client.sentinel_slaves(NAME)
            sound = [
                each
                for each in replicas
                if each["flags"] == "slave" and each.get("master-link-status") == "ok"
            ]
            return (about["flags"], about["num-other-sentinels"], len(sound)) == ("master", 2, 2)

        wait_until(self._replicas_are_in_step, "the replicas")
        wait_until(lambda: all(map(all_is_known, self.sentinels)), "the Sentinels to know everyone")

    def make_replicas_lag(self):
        """They are sent nothing more, and cannot reconnect. What they have missed dies with the primary."""
        for node in self.replicas:
            node.client.config_set("masterauth", "wrong")
        self.primary.client.client_kill_filter(_type="replica")

    def stop_lagging(self):
        for node in self.nodes:
            if node.running:
                node.client.config_set("masterauth", "")

    def _follow_primary(self, node):
        node.options = [*node.options[:2], "--replicaof", "127.0.0.1", str(self.primary.port)]

    def _replicas_are_in_step(self):
        with suppress(redis.RedisError):
            about = self.client.info("replication")
            return [about.get(f"slave{n}", {}).get("state") for n in (0, 1)] == ["online"] * 2
        return False
