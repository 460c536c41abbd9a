"""Firing games' timers. Every worker looks; the commit lets only one of them act."""

import asyncio
from contextlib import suppress
from functools import partial

import structlog

from bot.app import deadlines
from bot.app.clock import HOUR
from bot.app.commit import STORAGE_FAILURES, will_pass
from bot.delivery.services import Services, transact
from bot.presenting.work import Work
from bot.server.vigil import Vigil
from storage.records import NewerFormat
from storage.timers import Timers

log = structlog.get_logger()

_EVERY, _EVERY_WHEN_AILING = 2, 10
_TELEGRAM_DOWN = 60
_NEWER_RETRY = 60


class Scheduler:
    def __init__(self, services: Services, vigil: Vigil | None = None) -> None:
        self._services = services
        self._vigil = vigil or Vigil(services)
        self._timers = Timers(services.store)
        self._turn = asyncio.Lock()
        self._hurry = asyncio.Event()
        self._ticking = False

    def hurry(self) -> None:
        """A timer is due at once."""
        self._hurry.set()

    @property
    def is_hurried(self) -> bool:
        return self._hurry.is_set() or self._ticking

    async def beat(self) -> None:
        await self._timers.beat(self._services.clock.now())

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_EVERY_WHEN_AILING if self._vigil.ailment else _EVERY):
                    await self._hurry.wait()
            self._ticking = self._hurry.is_set()
            self._hurry.clear()
            try:
                await self.tick()
            except STORAGE_FAILURES:
                log.warning("timers wait for redis")
            except Exception:
                log.exception("scheduler failed")
            finally:
                self._ticking = False

    async def tick(self) -> None:
        if await self._vigil.look(suspect=self._services.api.down_for > _TELEGRAM_DOWN):
            # Nobody can move meanwhile, so with no heartbeat it counts as downtime.
            return
        async with self._turn:
            await self._fire_due(count_gap=True)

    async def skip(self, seconds: float) -> None:
        """Move the clock on as if the bot had been up all that time, firing each timer at its moment."""
        clock = self._services.clock
        async with self._turn:
            end = clock.ahead + seconds
            while clock.ahead < end:
                earliest = await self._timers.earliest()
                clock.ahead = min(end, clock.ahead + max(1, earliest - clock())) if earliest else end
                await self._fire_due(count_gap=False)

    async def _fire_due(self, *, count_gap: bool) -> None:
        services = self._services
        while games := await self._timers.beat(services.clock.now(), count_gap=count_gap):
            for game in games:
                try:
                    await transact(services, partial(_fire, game))
                except NewerFormat:
                    # Not for long: a worker of the newer release may be running beside this one.
                    await self._timers.postpone(game, services.clock.now() + _NEWER_RETRY)
                except Exception as error:
                    if will_pass(error):
                        raise
                    log.exception("timer failed", game=game)
                    await self._timers.postpone(game, services.clock.now() + HOUR)


async def _fire(game: str, work: Work) -> None:
    held = await work.open(game)
    if held:
        await deadlines.fire(work, held)
    if not held or not held.old:
        work.change.schedule(game, 0)
    elif not held.moves and held.live == held.old.live:
        # Another worker was first, or the index was out of step: set it right only if nothing has changed.
        work.change.expect(held.old)
        due = deadlines.next_due(held.live)
        # A timer that is overdue and yet does nothing would keep this loop spinning.
        deadlines.schedule(work, game, work.now + HOUR if 0 < due <= work.now else due)
