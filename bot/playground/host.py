"""The director of the real game. It reads the store to choose, and acts only through the emulator."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager

from redis.asyncio import Redis

from bot.app.clock import HOUR
from bot.playground import hints
from bot.playground.autoplay import PAUSE, Autoplay
from bot.playground.director import ExampleStep, Gathering, Hint, Way
from bot.playground.emulator import Account
from bot.playground.example import Example
from bot.playground.rig import Rig, rigged
from bot.playground.sight import look
from rules.table import Phase
from rules.waits import OFFERS
from storage.connection import throwaway_redis
from storage.timers import Timers

_TITLES = {Way.HOSTED: "scenarist", Way.AUTOMATIC: "organiser", Way.SOLO: "player"}


class Host:
    rig: Rig

    def __init__(self, redis: Redis, pause: float) -> None:
        self._redis, self._pause = redis, pause
        self._running = AsyncExitStack()
        self._example: Example | None = None
        self._others: tuple[asyncio.Task[None], asyncio.Event] | None = None

    @property
    def table(self) -> Gathering:
        return self.rig.table

    async def scenarist(self) -> Account:
        sight = await look(self.rig)
        return sight.scenarist if sight else self.table.cast[0]

    async def title(self) -> str:
        sight = await look(self.rig)
        if not sight:
            return _TITLES[self.table.way]
        return _TITLES[Way.AUTOMATIC if sight.table.automatic else Way.HOSTED]

    async def movers(self) -> Collection[Account]:
        sight = await look(self.rig)
        if not sight:
            if self.table.way is not Way.SOLO:
                return self.table.cast[:1]
            own = await look(self.rig, self.table.cast[0].private)
            return [] if own and own.table.phase is Phase.ENDED else self.table.cast[:1]
        due = {wait.user for wait in sight.waits if wait.kind not in OFFERS}
        due |= {draft.user for draft in sight.record.live.drafts}
        return [person for person in self.table.cast if person.id in due]

    async def hint(self, current: Account) -> Hint:
        """About the group's game while one is on, and else about any of this person's own."""
        sight = await look(self.rig)
        if not sight or sight.table.phase is Phase.ENDED:
            own = await look(self.rig, current.private)
            if own or (not sight and self.table.way is Way.SOLO):
                return hints.solo_hint(self.table, own, current)
        return hints.hint(self.table, sight, current, self._others is not None)

    async def play_example(self, step: int) -> ExampleStep:
        if not self._example or not await self._example.can_play(step):
            await self.start_afresh(self.table.language)
            self._example = Example(self.rig)
        return await self._example.play_to(step)

    async def let_others_play(self, human: Account | None) -> None:
        if self._others:
            task, stop = self._others
            stop.set()
            await task
            self._others = None
        if human:
            stop = asyncio.Event()
            self._others = asyncio.create_task(Autoplay(self.rig, human, self._pause).run(stop)), stop

    async def skip_day(self) -> None:
        runtime, clock = self.rig.runtime, self.table.telegram.clock
        timers, end = Timers(runtime.store), clock() + 24 * HOUR
        # A message is dated when it is sent, so the clock waits at each timer until the outbox is empty.
        await self.rig.settle()
        while (now := clock()) < end:
            stop = min(await timers.earliest() or end, end)
            await runtime.scheduler.skip(max(stop - now, 1))
            await self.rig.settle()

    async def start_afresh(self, language: str) -> None:
        await self.set_table(language, Way.HOSTED)

    async def set_table(self, language: str, way: Way) -> None:
        await self.close()
        self.rig = await self._running.enter_async_context(rigged(self._redis, language, way))

    async def close(self) -> None:
        await self.let_others_play(None)
        self._example = None
        await self._running.aclose()


@asynccontextmanager
async def hosting(language: str, pause: float = PAUSE) -> AsyncIterator[Host]:
    """`pause` is the time between automatic moves, in seconds."""
    async with throwaway_redis() as redis:
        host = Host(redis, pause)
        try:
            await host.start_afresh(language)
            yield host
        finally:
            await host.close()
