import pytest

from tests.support.client import Clients
from tests.support.processes import RedisServer, Server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server whose Redis, `site.redis`, a test can reach."""
    folder = tmp_path_factory.mktemp("site")
    with RedisServer(folder / "redis") as redis, Server(folder, redis=redis) as server:
        server.redis = redis
        yield server


@pytest.fixture
async def visitors(site):
    async with Clients(site) as opener:
        yield opener
