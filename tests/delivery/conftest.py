from contextlib import asynccontextmanager

import pytest
from structlog.testing import capture_logs

from storage.pool import client_for
from tests.delivery.timelapse import TimeLapse
from tests.flows.world import World


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr("bot.handlers.games.new_seed", lambda: "5eed" * 16)


@asynccontextmanager
async def running(world):
    """A test that expects an error in the log takes it out with `errors`."""
    async with world.redis, world.tg:
        await world.redis.flushall()
        with capture_logs() as world.logs:
            await world.start()
            try:
                yield world
            finally:
                world.tg.faults.clear()
                await world.stop()
    assert not [entry for entry in world.logs if entry["log_level"] == "error"]


@pytest.fixture
async def world(redis_url, monkeypatch):
    monkeypatch.setattr("bot.delivery.courier._FIRST_BACKOFF", 0.01)
    monkeypatch.setattr("bot.delivery.courier._LONGEST_BACKOFF", 0.05)
    monkeypatch.setattr("bot.delivery.setbacks.PAUSE", 0.05)
    async with running(World(client_for(redis_url))) as world:
        yield world


@pytest.fixture
async def table(world):
    return await world.table()


@pytest.fixture
async def paced(redis_url, monkeypatch):
    """Telegram's limits and the bot's pacing, on a clock that moves only when it is told to."""
    async with running(TimeLapse(client_for(redis_url), monkeypatch)) as world:
        yield world
    assert not [call for call in world.tg.refusals if call.status == 429]
