"""One bot under measurement: its process, its own Redis and its own emulated Telegram, all on loopback."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from bot.cards.buttons.wire import decode
from bot.playground.emulator.floods import Floods, Limits
from storage.pool import client_for
from storage.private import throwaway_server
from storage.store import Store
from tests.flows.world import World, free_port, last

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SEEDED = (sys.executable, "-P", HERE / "seeded.py")
REDHOOK = (*SEEDED, "bot", "serve")
BASELINE = (sys.executable, "-m", "tests.bench.baseline")
_PATIENCE = 90


class Invalid(Exception):
    """A bot did not do the work that was being timed, so there is no figure to give."""


def require(condition, problem):
    if not condition:
        raise Invalid(problem)


def cpu_seconds(pid):
    if sys.platform == "linux":
        # The process's own CPU clock, as clock_getcpuclockid(3) names it; /proc counts only in 10 ms ticks.
        return time.clock_gettime(~pid << 3 | 2)
    return sum(psutil.Process(pid).cpu_times()[:2])


class Cpu(NamedTuple):
    """Seconds, user and system together."""

    bot: float
    redis: float

    def since(self, earlier, per=1):
        return Cpu((self.bot - earlier.bot) / per, (self.redis - earlier.redis) / per)


class Traffic(NamedTuple):
    """`calls` are sends and edits. Telegram's limits do not count deletions."""

    calls: int
    deletions: int

    @classmethod
    def of(cls, calls):
        return cls(*(sum(c.method.startswith(kind) for c in calls) for kind in (("send", "edit"), "delete")))


class Rig(World):
    """A world whose bot is another process, which runs the code in `root`."""

    def __init__(self, program, root, redis_url, folder):
        super().__init__(client_for(redis_url))
        self.program, self.root, self.redis_url, self.folder = program, root, redis_url, folder
        self.store = Store(self.redis, self.tg.id)
        self.process = self.redis_pid = None

    async def start(self):
        self.redis_pid, port = (await self.redis.info("server"))["process_id"], free_port()
        hook, log = f"http://127.0.0.1:{port}/hook", self.folder / "log"
        settings = {
            "BOT_TOKEN": self.tg.token,
            "API_URL": self.tg.url,
            "REDIS_URL": self.redis_url,
            "WEBHOOK_URL": hook,
            "PORT": port,
            "PACING": self.pacing,
        }
        env = {name: value for name, value in os.environ.items() if not name.startswith("REDHOOK_")}
        env |= {f"REDHOOK_{name}": str(value) for name, value in settings.items()}
        env["PYTHONPATH"] = str(self.root)
        with log.open("ab") as output:
            # In an empty folder, where there is no operator's .env to find.
            self.process = subprocess.Popen(
                self.program, env=env, cwd=self.folder, stdout=output, stderr=output
            )
        deadline = time.monotonic() + _PATIENCE
        while self.tg.updates.url != hook:
            starting = self.process.poll() is None and time.monotonic() < deadline
            require(starting, f"a bot did not start:\n{log.read_text()[-2000:]}")
            await asyncio.sleep(0.05)

    async def stop(self):
        if self.process:
            self.process.terminate()
            try:
                await asyncio.to_thread(self.process.wait, 10)
            except subprocess.TimeoutExpired:
                self.process.kill()
                self.process.wait()

    async def enforce_limits(self):
        """Start again with pacing on. Neither side has counted a call yet, as after a quiet minute."""
        await self.stop()
        self.pacing, self.tg.floods = True, Floods(Limits())
        await self.start()

    async def settle(self):
        async with asyncio.timeout(30):
            while await self.redis.zcard(self.store.keys.due):
                await asyncio.sleep(0.002)

    def cpu(self):
        return Cpu(cpu_seconds(self.process.pid), cpu_seconds(self.redis_pid))

    def memory(self):
        return psutil.Process(self.process.pid).memory_info().rss

    async def record(self, table):
        return await self.store.record((await self.store.games_in(table.group.id))[0])

    def check_calls(self):
        """No call was refused as wrong. Forgets the calls, so that counts start afresh."""
        refusals = [call for call in self.tg.refusals if call.status != 429]
        require(not refusals, f"Telegram refused {len(refusals)} calls, such as {refusals[:1]}")
        self.tg.calls.clear()


@asynccontextmanager
async def rig(program, root=ROOT):
    """Not yet started, so that several can start at once."""
    async with throwaway_server() as url:
        with tempfile.TemporaryDirectory(prefix="redhook-bench-") as folder:
            made = Rig(program, root, url, Path(folder))
            await made.tg.start()
            try:
                yield made
            finally:
                await made.stop()
                await made.tg.stop()
                await made.redis.aclose()


def buttons(message, verb):
    """Found by what they ask for, so that a new wording does not break the benchmark."""
    return [each for each in message.buttons if each.data and decode(each.data).verb == verb]


def newest(chat, verb):
    """The latest message with such a button."""
    found = next((each for each in reversed(chat.history.values()) if buttons(each, verb)), None)
    if not found:
        raise Invalid(f"no button asks for {verb}; the last message is {last(chat)}")
    return found
