import pytest
from structlog.testing import capture_logs

from storage.pool import client_for
from tests.flows.world import World

# What Telegram may say of a bot that does nothing wrong.
EXPECTED = (
    "not enough rights",
    "Forbidden",
    "not found",
    "upgraded",
    "can't be deleted",
    "not modified",
    "REACTION_INVALID",
)


@pytest.fixture
async def world(redis_url, monkeypatch):
    monkeypatch.setattr("bot.handlers.games.new_seed", lambda: "5eed" * 16)
    redis = client_for(redis_url)
    await redis.flushall()
    made = World(redis)
    await made.tg.start()
    with capture_logs() as logs:
        made.logs = logs
        await made.start()
        yield made
        await made.stop()
    await made.tg.stop()
    await redis.aclose()
    assert not [entry for entry in logs if entry["log_level"] == "error"]
    assert not [call for call in made.tg.refusals if not any(part in call.description for part in EXPECTED)]


@pytest.fixture
async def table(world):
    return await world.table()
