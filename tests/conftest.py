import asyncio
import os
import time

import pytest

from bot.app.clock import Clock
from storage.private import throwaway_server


@pytest.fixture(autouse=True)
def no_operators_settings(monkeypatch):
    """No test may pick up a real token or a real Redis from the environment."""
    for name in [name for name in os.environ if name.startswith("REDHOOK_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def stopped_clock(monkeypatch):
    """Time passes only as the test moves it, so a hasty tap stays hasty on a slow machine."""
    now = time.time()
    monkeypatch.setattr(Clock, "__call__", lambda clock: now + clock.ahead)


@pytest.fixture(scope="session")
def redis_url():
    with asyncio.Runner() as runner:
        server = throwaway_server()
        yield runner.run(server.__aenter__())
        runner.run(server.__aexit__(None, None, None))
