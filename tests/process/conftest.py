import asyncio

import pytest
import pytest_asyncio

from tests.process.forking import warm_parent
from tests.process.rig import process_world


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def pair(tmp_path_factory):
    """Two workers on an operator's Redis, which get the updates in turn."""
    async with process_world(tmp_path_factory.mktemp("pair"), own_redis=True) as world:
        workers = [world.worker(), world.worker()]
        await asyncio.gather(*(worker.start() for worker in workers))
        world.tg.updates.balance(*(worker.hook for worker in workers))
        yield world


@pytest.fixture
def folder(tmp_path_factory):
    """Short enough for a socket's path."""
    return tmp_path_factory.mktemp("serve")


@pytest.fixture
def parent():
    """For a `ForkedWorker`, whose dice are the same in every run."""
    with warm_parent() as ask:
        yield ask
