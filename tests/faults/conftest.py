import pytest

from tests.faults.rig import Rig, ready
from tests.support.client import Clients


@pytest.fixture(scope="module")
def shared_rig(tmp_path_factory):
    with Rig(tmp_path_factory.mktemp("rig"), relayed=True) as running:
        yield running


@pytest.fixture
async def rig(shared_rig):
    """Shared by a module's tests, each of which finds it whole."""
    shared_rig.relay.mend()
    for process in (shared_rig.redis, *shared_rig.servers):
        if not process.running:
            process.start()
        process.resume()
    shared_rig.redis.client.config_set("maxmemory", 0)
    await ready(*shared_rig.servers)
    return shared_rig


@pytest.fixture
async def clients(rig):
    async with Clients(rig.one) as opener:
        yield opener
