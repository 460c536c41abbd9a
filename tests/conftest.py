import asyncio
import os

import pytest

from storage.private import throwaway_server


@pytest.fixture(autouse=True)
def no_operators_settings(monkeypatch):
    """No test may pick up a real token or a real Redis from the environment."""
    for name in [name for name in os.environ if name.startswith("REDHOOK_")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def redis_url():
    with asyncio.Runner() as runner:
        server = throwaway_server()
        yield runner.run(server.__aenter__())
        runner.run(server.__aexit__(None, None, None))
