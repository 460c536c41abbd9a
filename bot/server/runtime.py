"""The one place where a bot is put together: for `serve`, the playground and the tests alike."""

import asyncio
from contextlib import suppress

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from redis.asyncio import Redis

from bot.app.clock import Clock
from bot.app.commit import STORAGE_FAILURES
from bot.app.metrics import Metrics
from bot.delivery.sender import Sender
from bot.delivery.services import Services
from bot.handlers import build_dispatcher
from bot.presenting import PRESENTERS
from bot.server.custody import Custody
from bot.server.intake import Intake
from bot.server.scheduler import Scheduler
from bot.server.vigil import Vigil
from bot.settings import Settings
from bot.telegram.api import Api
from storage.change import DAY
from storage.freeing import free_packs
from storage.store import Store

_FIRST_SWEEP = 10 * 60


class Runtime:
    def __init__(self, settings: Settings, redis: Redis, clock: Clock | None = None) -> None:
        metrics = Metrics()
        self.settings = settings
        self.api = Api(settings.api_url, settings.token, metrics, settings.proxy_url)
        self.store = Store(redis, settings.bot_id)
        self.services = Services(
            self.store, self.api, clock or Clock(), metrics, settings.pacing, presenters=PRESENTERS
        )
        self.services.allowed_users = settings.allowed_users
        self.custody = Custody(self.services)
        self.sender = Sender(self.services)
        self.services.wake = self.sender.wake
        self.vigil = Vigil(self.services, webhook=bool(settings.webhook_url))
        self.scheduler = Scheduler(self.services, self.vigil)
        self.services.hurry = self.scheduler.hurry
        # The dispatcher needs a bot but never calls through it; it is pointed at our server all the same.
        bot = Bot(settings.token, AiohttpSession(api=TelegramAPIServer.from_base(settings.api_url)))
        self.intake = Intake(self.services, build_dispatcher(), bot, self.sender.outbox, self.custody)
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        # A full or read-only Redis may recover, and the bot with it.
        with suppress(*STORAGE_FAILURES):
            await self.store.check_format()
        me = await self.api.call("getMe", wait=10)
        self.services.username = me["username"]
        self.services.reads_all = bool(me.get("can_read_all_group_messages"))
        await self.vigil.begin()
        # The first heartbeat counts the downtime, before any move is timed.
        with suppress(*STORAGE_FAILURES):
            await self.scheduler.beat()
        with suppress(*STORAGE_FAILURES):
            await self.custody.beat()
        loops = (self.sender.run(), self.scheduler.run(), self.custody.run(), self._sweep())
        self._tasks = [asyncio.create_task(each) for each in loops]

    async def _sweep(self) -> None:
        await asyncio.sleep(_FIRST_SWEEP)
        while True:
            with suppress(*STORAGE_FAILURES):
                await free_packs(self.store)
            await asyncio.sleep(DAY)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._tasks:
            await self.custody.stop()
        await self.sender.stop()
        await self.api.close()

    async def settled(self) -> None:
        """Return once this worker has nothing left that it could send now."""
        while self._tasks and self.scheduler.is_hurried:
            await asyncio.sleep(0.001)
        await self.sender.look()
        while not self.sender.idle:
            await asyncio.sleep(0.001)
