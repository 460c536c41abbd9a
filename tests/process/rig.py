"""Real `redhook serve` processes and real Redis servers on loopback, around the emulator."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp
from redis.exceptions import RedisError

from bot.cards.buttons.wire import INERT_SECONDS
from storage.pool import client_for
from storage.private import find_server
from storage.store import Store
from tests.flows.world import World, free_port

ROOT = Path(__file__).parents[2]
PASSWORD = "a-password-for-no-log"
PATIENCE = 120


async def until(look):
    """Poll an async function until it gives something true. Redis may be down meanwhile."""
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(RedisError, aiohttp.ClientError):
                if found := await look():
                    return found
            await asyncio.sleep(0.01)


class Server:
    """An operator's own Redis, set up as the manual asks."""

    def __init__(self, folder):
        self.folder, self.port, self.process = folder, free_port(), None
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"

    async def start(self):
        options = f"--bind 127.0.0.1 --port {self.port} --requirepass {PASSWORD} --appendonly yes"
        self.process = subprocess.Popen(
            [find_server(), *options.split(), "--appendfsync", "always", "--save", ""],
            cwd=self.folder,
            env={"LC_ALL": "C"},
            stdout=subprocess.DEVNULL,
        )
        async with client_for(self.url) as redis:
            await until(redis.ping)

    def kill(self):
        self.process.kill()
        self.process.wait()


class Worker:
    """One `redhook serve`, which may be started many times. A setting of None is left unset."""

    def __init__(self, tg, folder, **settings):
        self.folder, self.port, self.process = folder, free_port(), None
        self.url = f"http://127.0.0.1:{self.port}"
        self.hook = f"{self.url}/hook"
        self.out, self.err = folder / f"{self.port}.out", folder / f"{self.port}.err"
        self.settings = {
            "bot_token": tg.token,
            "api_url": tg.url,
            "port": self.port,
            "webhook_url": self.hook,
            "data_dir": folder / "data",
            "pacing": False,
            "log_level": "debug",
        } | settings

    def spawn(self, **environment):
        assert self.settings["api_url"].startswith("http://127.0.0.1:")
        own = {f"REDHOOK_{name.upper()}": str(v) for name, v in self.settings.items() if v is not None}
        with self.out.open("ab") as out, self.err.open("ab") as err:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "bot", "serve"],
                cwd=self.folder,
                env={"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), **own, **environment},
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
            )

    async def start(self):
        served = self.events.count("serving")
        self.spawn()

        async def serving():
            assert self.alive, self.output
            return self.events.count("serving") > served

        await until(serving)

    @property
    def alive(self):
        return self.process is not None and self.process.poll() is None

    @property
    def output(self):
        return "".join(path.read_text() for path in (self.out, self.err) if path.exists())

    @property
    def logs(self):
        whole_lines = self.out.read_text().split("\n")[:-1] if self.out.exists() else []
        return [json.loads(line) for line in whole_lines]

    @property
    def events(self):
        return [entry["event"] for entry in self.logs]

    def kill(self):
        if self.alive:
            self.process.kill()
            self.process.wait()

    async def exit_code(self):
        return await asyncio.to_thread(self.process.wait, PATIENCE)

    async def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return await self.exit_code()

    async def request(self, method, path, **options):
        async with aiohttp.request(method, self.url + path, **options) as answer:
            return answer.status, await answer.text()

    async def status(self, path):
        return (await self.request("GET", path))[0]

    async def ready(self):
        return await self.status("/readyz") == 200

    async def metrics(self):
        lines = (await self.request("GET", "/metrics"))[1].splitlines()
        return {name: float(n) for name, n in (each.rsplit(" ", 1) for each in lines if each[0] != "#")}


class ProcessWorld(World):
    """A `World` whose bot lives in other processes. All that we see of it is Telegram and Redis."""

    def __init__(self, folder, server=None, *, limits=False):
        url = server.url if server else f"unix://{folder}/data/redis/redis.sock"
        super().__init__(client_for(url), limits=limits)
        self.folder, self.server, self.workers = folder, server, []
        self.tg.patience = PATIENCE
        self.store = Store(self.redis, self.tg.id)

    def worker(self, **settings):
        shared = {"redis_url": self.server and self.server.url, "pacing": self.pacing}
        if self.workers:
            shared["webhook_url"] = self.workers[0].hook
        self.workers.append(Worker(self.tg, self.folder, **shared | settings))
        return self.workers[-1]

    async def settle(self):
        async def sent():
            keys = self.store.keys
            # In this order, since an update may give the automatic Scenarist a turn, and that has posts.
            return not (
                self.tg.updates.pending
                or await self.redis.zcount(keys.timers, 1, self.clock())
                or await self.redis.exists(keys.due)
            )

        await until(sent)

    async def read_on(self):
        """Another process's clock cannot be moved."""
        await asyncio.sleep(INERT_SECONDS)

    async def post(self, worker, body, **options):
        """Send an update past the emulator, as Telegram would."""
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.tg.updates.secret}
        return await worker.request("POST", "/hook", **{"json": body, "headers": headers} | options)

    async def redis_pid(self):
        return (await until(lambda: self.redis.info("server")))["process_id"]

    async def record(self, table):
        (game,) = (await self.store.games_in(table.group.id)).values()
        return await self.store.record(game)

    async def journal(self, table):
        return await self.store.journal((await self.record(table)).game)

    def check_logs(self, *secrets):
        output = "".join(worker.output for worker in self.workers)
        for secret in (self.tg.token.partition(":")[2], PASSWORD, self.tg.updates.secret, *secrets):
            assert not secret or secret not in output
        assert "Traceback" not in output


@asynccontextmanager
async def process_world(folder, *, own_redis=False, limits=False):
    """With no `own_redis` the workers run their private one. Nothing outlives the block."""
    world = ProcessWorld(folder, Server(folder) if own_redis else None, limits=limits)
    try:
        if world.server:
            await world.server.start()
        await world.tg.start()
        yield world
    finally:
        for worker in world.workers:
            worker.kill()
        if world.server:
            world.server.kill()
        else:
            with suppress(RedisError):
                await world.redis.shutdown(nosave=True)
        await world.tg.stop()
        await world.redis.aclose()
    world.check_logs()
