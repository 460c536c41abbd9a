"""Reading an uploaded file in a process of its own, which is killed if it takes too much time or memory."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

import msgspec
import psutil  # type: ignore[import-untyped]

from bot.app import reader_child
from bot.app.reader_child import Job, Outcome
from rules.pack import Pack, Sheet
from rules.reading import Answers, Cause, Unreadable

# Of the processor, and then by the clock, the wait for a turn included. An update has 15 s in all.
CPU_SECONDS = 4
SECONDS = 9
MEGABYTES = 256
AT_ONCE = 2

_COMMAND = (sys.executable, "-P", "-m", reader_child.__name__)
_WATCH = 0.02
_turns: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


async def read_file(data: bytes, filename: str, answers: Answers) -> Sheet | Pack:
    """As `read_any`."""
    job = Job(data, filename, list(answers.items()), CPU_SECONDS, MEGABYTES)
    turn = _turns.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(AT_ONCE))
    try:
        async with asyncio.timeout(SECONDS), turn:
            output = await _run(msgspec.msgpack.encode(job))
    except TimeoutError:
        raise Unreadable(Cause.TOO_SLOW) from None
    outcome = msgspec.msgpack.decode(output, type=Outcome)
    if fault := outcome.fault:
        raise Unreadable(fault.cause, fault.line, fault.path, **fault.details)
    read = outcome.sheet or outcome.pack
    assert read
    return read


async def _run(job: bytes) -> bytes:
    child = await asyncio.create_subprocess_exec(
        *_COMMAND,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        # A traceback could quote the file.
        stderr=asyncio.subprocess.DEVNULL,
        env=_environment(),
    )
    talk = asyncio.ensure_future(child.communicate(job))
    try:
        # macOS takes no notice of the limit on memory that the child sets itself.
        while not (await asyncio.wait([talk], timeout=_WATCH))[0]:
            if _resident(child.pid) > MEGABYTES * 2**20:
                raise Unreadable(Cause.TOO_HEAVY)
    finally:
        if not talk.done():
            with suppress(ProcessLookupError):
                child.kill()
            await talk
    if child.returncode == reader_child.OUT_OF_MEMORY:
        raise Unreadable(Cause.TOO_HEAVY)
    if child.returncode in (-signal.SIGXCPU, -signal.SIGKILL):
        raise Unreadable(Cause.TOO_SLOW)
    if child.returncode:
        raise RuntimeError(f"the reader of files ended with status {child.returncode}")
    return talk.result()[0]


def _environment() -> dict[str, str]:
    """What Python needs to start and to find this very code, and none of the bot's secrets."""
    kept = {name: value for name, value in os.environ.items() if name.startswith(("PYTHON", "LD_", "DYLD_"))}
    paths = [str(Path(__file__).parents[2]), *filter(None, sys.path)]
    return kept | {"PYTHONPATH": os.pathsep.join(paths)}


def _resident(pid: int) -> int:
    try:
        return int(psutil.Process(pid).memory_info().rss)
    except psutil.Error:
        return 0
