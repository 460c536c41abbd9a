import pytest
from fakeredis import FakeAsyncRedis, FakeServer

from storage.pool import client_for
from storage.store import Store
from tests.storage.saved import BOT


@pytest.fixture
async def real(redis_url):
    redis = client_for(redis_url)
    await redis.flushall()
    yield redis
    await redis.replicaof("NO", "ONE")
    await redis.config_set("maxmemory", 0)
    await redis.aclose()


@pytest.fixture(params=["fake", "real"])
def redis(request, real):
    return real if request.param == "real" else FakeAsyncRedis(server=FakeServer(), protocol=2)


@pytest.fixture
def store(redis):
    return Store(redis, BOT)
