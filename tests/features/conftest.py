import pytest

from tests.support.client import Clients


@pytest.fixture
async def visitors(site):
    async with Clients(site) as opener:
        yield opener
