"""Minutes of pacing in moments: the outbox's scripts, its couriers and Telegram share a made-up clock."""

import asyncio
import time

from bot.app.clock import Clock
from bot.delivery.courier import Courier
from storage import outbox
from tests.flows.world import World


class Stopped(Clock):
    def __init__(self):
        super().__init__()
        self._began = int(time.time())

    def __call__(self):
        return self._began + self.ahead


class TimeLapse(World):
    def __init__(self, redis, monkeypatch):
        super().__init__(redis, limits=True)
        self.clock = self.tg.clock = Stopped()
        self._resting = {}
        for name in ("_TURN", "_DUE", "_RESERVE", "_LOAD"):
            script = getattr(outbox, name)
            assert outbox._NOW in script
            now = "local now = tonumber(redis.call('GET', 'now'))\n"
            monkeypatch.setattr(outbox, name, script.replace(outbox._NOW, now))
        monkeypatch.setattr(Courier, "_rest", self._rest)
        monkeypatch.setattr("bot.delivery.errands._LINK_WAIT", 0)

    async def start(self):
        await self.redis.set("now", int(self.clock() * 1000))
        await super().start()

    async def stop(self):
        await self.settle()
        await super().stop()

    async def _rest(self, seconds):
        if seconds > 0:
            woken = asyncio.get_running_loop().create_future()
            self._resting[woken] = self.clock.ahead + seconds
            await woken

    async def still(self):
        """Until all that can be sent at this instant has been."""
        async with asyncio.timeout(30):
            while len(self._resting) < len(self.runtime.sender._couriers):
                await asyncio.sleep(0.001)

    async def pause(self, seconds):
        end = self.clock.ahead + seconds
        await self.still()
        while self.clock.ahead < end:
            self.clock.ahead = min([end, *self._resting.values()]) + 0.001
            await self.redis.set("now", int(self.clock() * 1000))
            for woken, when in list(self._resting.items()):
                if when <= self.clock.ahead:
                    del self._resting[woken]
                    woken.set_result(None)
            await self.still()

    async def settle(self):
        await self.runtime.sender.look()
        await self.still()
        while self._resting:
            await self.pause(0.1)
