import asyncio

import pytest
from fakeredis import FakeAsyncRedis, FakeServer

from storage.pool import client_for
from storage.private import throwaway_server
from storage.store import Store
from tests.storage.saved import BOT


@pytest.fixture(scope="session")
def redis_url():
    with asyncio.Runner() as runner:
        server = throwaway_server()
        yield runner.run(server.__aenter__())
        runner.run(server.__aexit__(None, None, None))


@pytest.fixture
async def real(redis_url):
    redis = client_for(redis_url)
    yield redis
    await redis.replicaof("NO", "ONE")
    await redis.config_set("maxmemory", 0)
    await redis.flushall()
    await redis.aclose()


@pytest.fixture(params=["fake", "real"])
def redis(request, real):
    return real if request.param == "real" else FakeAsyncRedis(server=FakeServer(), protocol=2)


@pytest.fixture
def store(redis):
    return Store(redis, BOT)
