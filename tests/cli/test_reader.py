"""Uploaded files are read in a process that can be stopped."""

import asyncio
import subprocess
import sys

import psutil
import pytest

from bot.app import reader
from rules.packs import builtin, builtin_source
from rules.reading import Answer, Cause, Unreadable

SHEET = b"Name: Orla\nTalents: tact 1\nWeakness: rum\nI sank the ferry"


@pytest.fixture
def reading_by(monkeypatch):
    """Puts a statement in the place of the child's reading, and checks that no such child is left."""

    def use(statement, limited=True):
        lines = ["from bot.app import reader_child as child", f"def read(*given):\n {statement}"]
        lines += ["child.read_any = read", "" if limited else "child._limit = id", "exit(child.main())"]
        monkeypatch.setattr(reader, "_COMMAND", (sys.executable, "-c", "\n".join(lines)))

    before = set(psutil.Process().children())
    yield use
    assert set(psutil.Process().children()) <= before


async def cause_of(data=SHEET):
    with pytest.raises(Unreadable) as caught:
        await reader.read_file(data, "", {})
    return caught.value.cause


async def test_a_pack_a_doubt_and_its_answer_cross_over_whole():
    assert await reader.read_file(builtin_source(), "pack.yaml", {}) == builtin()
    assert await cause_of() is Cause.WHOSE_LINE
    sheet = await reader.read_file(SHEET, "", {(4, Cause.WHOSE_LINE): Answer.SECRET})
    assert sheet.secret == "I sank the ferry"


async def test_a_reading_that_never_ends_runs_out_of_processor_time(reading_by, monkeypatch):
    monkeypatch.setattr(reader, "CPU_SECONDS", 1)
    monkeypatch.setattr(reader, "SECONDS", 600)
    reading_by("import re; re.match('(a+)+b', 'a' * 99)")
    assert await cause_of() is Cause.TOO_SLOW


async def test_readings_that_hang_are_killed_and_so_is_their_queue(reading_by, monkeypatch):
    monkeypatch.setattr(reader, "SECONDS", 0.5)
    reading_by("import time; time.sleep(600)")
    assert await asyncio.gather(*(cause_of() for _ in range(5))) == [Cause.TOO_SLOW] * 5


@pytest.mark.parametrize("limited", [True, False], ids=["by the system", "by the parent"])
async def test_memory_is_capped(reading_by, monkeypatch, limited):
    monkeypatch.setattr(reader, "MEGABYTES", 64)
    monkeypatch.setattr(reader, "SECONDS", 60)
    reading_by("import time; held = b'x' * 100 * 2**20; time.sleep(600)", limited)
    assert await cause_of() is Cause.TOO_HEAVY


async def test_the_child_is_not_given_the_token(reading_by, monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", "1:a")
    reading_by("import os; return child.Sheet(os.environ.get('BOT_TOKEN', 'unset'), ())")
    assert (await reader.read_file(b"", "", {})).name == "unset"


def test_the_child_imports_no_transport():
    code = "import sys, bot.app.reader_child; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"yaml"} == {"yaml", "aiogram", "aiohttp", "pydantic", "redis", "asyncio"} & set(loaded.split())
