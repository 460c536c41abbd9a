"""Finding the update that kills workers, without blaming those that were in hand beside it.

A message for the bot is noted in Redis while it is in hand. Anything else, taps above all, is noted only
for some minutes after a worker has died, so that it costs nothing while all is well.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import structlog

from bot.app.commit import STORAGE_FAILURES
from bot.delivery.services import Services
from bot.server.apology import dig, is_for_bot
from storage.custody import SILENT_MS, Handling, Hands
from storage.store import AlreadySeen

T = TypeVar("T")
Job = Callable[[Any], Awaitable[T]]

log = structlog.get_logger()

_BEAT_EVERY = 2


class Custody:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._hands = Hands(services.store, secrets.token_hex(8))
        self._started = time.monotonic()
        self._wary = False
        self._in_hand = 0
        self._empty, self._sharing, self._solitude = asyncio.Event(), asyncio.Event(), asyncio.Lock()
        self._sharing.set()
        # Updates whose note Redis failed to remove, and whether each is done with. None is a death.
        self._stuck: dict[int, bool] = {}

    async def beat(self) -> None:
        others, died = await self._hands.beat()
        # The worker that this one replaces may not have been silent for long enough yet.
        self._wary = died or (others and time.monotonic() - self._started < 2 * SILENT_MS / 1000)
        await self._let_go_of_stuck()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_EVERY)
            with suppress(*STORAGE_FAILURES):
                await self.beat()

    async def stop(self) -> None:
        with suppress(*STORAGE_FAILURES):
            await self._let_go_of_stuck()
            await self._hands.sign_off()

    async def _let_go_of_stuck(self) -> None:
        for update, done in list(self._stuck.items()):
            await self._hands.let_go(update, done=done)
            self._stuck.pop(update, None)

    async def handle(self, raw: Any, attempt: Job[T], give_up: Job[T]) -> T:
        """Run `attempt`, alone if workers have died of this update, or `give_up` if one died of it alone."""
        while not self._sharing.is_set():
            await self._sharing.wait()
        self._in_hand += 1
        try:
            if not (self._wary or is_for_bot(raw, self._services.username)):
                return await attempt(raw)
            if not (update := dig(raw, int, "update_id")):
                return await attempt(raw)
            if (how := await self._take(update, Handling.SHARED)) is not Handling.ALONE:
                return await self._noted(update, raw, give_up if how is Handling.FATAL else attempt)
        finally:
            self._in_hand -= 1
            if not self._in_hand:
                self._empty.set()
        return await self._alone(update, raw, attempt, give_up)

    async def _take(self, update: int, how: Handling) -> Handling:
        self._stuck.pop(update, None)
        try:
            found = await self._hands.take(update, how)
        except BaseException:
            # It may have been noted all the same.
            self._stuck[update] = False
            raise
        if found is Handling.ELSEWHERE:
            raise TimeoutError
        return found

    async def _alone(self, update: int, raw: Any, attempt: Job[T], give_up: Job[T]) -> T:
        async with self._solitude:
            self._sharing.clear()
            try:
                while self._in_hand:
                    self._empty.clear()
                    await self._empty.wait()
                log.warning("update tried alone", update=update)
                how = await self._take(update, Handling.ALONE)
                return await self._noted(update, raw, give_up if how is Handling.FATAL else attempt)
            finally:
                self._sharing.set()

    async def _noted(self, update: int, raw: Any, job: Job[T]) -> T:
        done = False
        try:
            result = await job(raw)
            done = True
            return result
        except AlreadySeen:
            done = True
            raise
        finally:
            self._stuck[update] = done
            with suppress(*STORAGE_FAILURES):
                await self._hands.let_go(update, done=done)
                self._stuck.pop(update, None)
