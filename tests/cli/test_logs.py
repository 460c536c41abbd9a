"""Logs are JSON lines with no secret and no player's words, whoever writes them."""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
import asyncio, gc, logging, structlog
from bot.logs import setup_logging
from bot.settings import Settings

settings = Settings(
    _env_file=None, bot_token="42:hush-token", webhook_secret="hush-secret",
    redis_url="redis://:hush%22p%C3%A4ss@localhost", log_level="info",
)
setup_logging(settings)
log, library = structlog.get_logger(), logging.getLogger("aiogram.event")

def misread():
    typed = "hush: what a player typed"
    try:
        int(typed)
    except ValueError as error:
        raise KeyError(typed) from error

async def forgotten():
    misread()

async def forget():
    asyncio.create_task(forgotten())
    await asyncio.sleep(0.01)
    gc.collect()

log.debug("too fine")
log.info("secrets", url="/bot42:hush-token/x", quoted="42%3Ahush-token", nested={"a": ["hush-secret", 1]})
log.info("password", url=settings.redis, plain='hush"päss')
library.info("one for every update")
library.warning("calling %s took %d ms", "/bot42:hush-token/x", 7)
try:
    misread()
except KeyError as error:
    log.exception("ours", game=7, error=error)
    library.exception("theirs: %s", error)
    library.error("misfit %d", error)
asyncio.run(forget())
"""


def run(stdout):
    env = {name: value for name, value in os.environ.items() if not name.startswith("REDHOOK_")}
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=Path(__file__).parents[2], env=env, stdout=stdout, stderr=-1
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


@pytest.fixture(scope="module")
def output():
    return run(subprocess.PIPE).decode()


@pytest.fixture
def events(output):
    return {event["event"]: event for event in map(json.loads, output.splitlines())}


def test_nothing_secret_or_typed_gets_through(output, events):
    assert "hush" not in output
    assert events["secrets"]["nested"] == {"a": ["[hidden]", 1]}
    assert events["password"]["url"] == "redis://:[hidden]@localhost"


def test_libraries_share_the_log_and_the_level_applies(events):
    assert list(events) == [
        "secrets",
        "password",
        "calling /bot[hidden]/x took 7 ms",
        "ours",
        "theirs: KeyError",
        "misfit %d",
        "Task exception was never retrieved",
    ]
    assert all(event["timestamp"] and event["level"] for event in events.values())


@pytest.mark.parametrize("name", ["ours", "theirs: KeyError", "Task exception was never retrieved"])
def test_an_exception_is_its_types_and_places(events, name):
    error, cause = events[name]["exception"]
    assert (error["type"], cause["type"]) == ("KeyError", "ValueError")
    assert error["frames"][-1] == "<string>:18 in misread"


def test_a_terminal_gets_plain_lines():
    screen, terminal = pty.openpty()
    with open(screen, "rb", buffering=0) as reader, open(terminal, "wb") as writer:
        run(writer)
        text = reader.read(65536).decode()
    assert "    <string>:18 in misread" in text
    assert '"event"' not in text
    assert "hush" not in text
