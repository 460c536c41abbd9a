"""One worker's share of the outbox: a courier for each chat that it holds."""

import asyncio
import secrets
from contextlib import suppress

import structlog

from bot.app.commit import STORAGE_FAILURES
from bot.delivery.courier import Courier
from bot.delivery.pacing import Governor
from bot.delivery.services import Services
from storage.outbox import LEASE_MS, Outbox

log = structlog.get_logger()

# Our own commits wake a courier at once; looking finds those of other workers, and chats they dropped.
_LOOK_EVERY = 0.25
_RENEW_EVERY = LEASE_MS / 1000 / 4
_MOST_CHATS = 2000
_LAST_CALLS = 5


class Sender:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.outbox = Outbox(services.store, secrets.token_hex(8))
        self._couriers: dict[int, tuple[Courier, asyncio.Task[None]]] = {}
        self._stopping = asyncio.Event()
        self._governor = Governor()

    @property
    def idle(self) -> bool:
        return not self._couriers

    def wake(self, chat: int) -> None:
        if chat in self._couriers:
            self._couriers[chat][0].woken = True
        elif len(self._couriers) < _MOST_CHATS and not self._stopping.is_set():
            courier = Courier(self._services, self.outbox, chat, self._stopping, self._governor)
            self._couriers[chat] = courier, asyncio.create_task(self._serve(chat, courier))

    async def _serve(self, chat: int, courier: Courier) -> None:
        try:
            await courier.run()
        except Exception:
            log.exception("courier failed")
        finally:
            del self._couriers[chat]

    async def look(self) -> None:
        for chat in await self.outbox.due(len(self._couriers) + 200):
            self.wake(chat)

    async def run(self) -> None:
        loop, renewed = asyncio.get_running_loop(), 0.0
        while True:
            try:
                if self._couriers and loop.time() - renewed > _RENEW_EVERY:
                    await self.outbox.renew(list(self._couriers))
                    renewed = loop.time()
                await self.look()
            except STORAGE_FAILURES:
                pass
            except Exception:
                log.exception("sender failed")
            await asyncio.sleep(_LOOK_EVERY)

    async def stop(self) -> None:
        """Let the calls under way end and be noted, then hand every chat to the other workers."""
        self._stopping.set()
        chats, tasks = list(self._couriers), [task for _, task in self._couriers.values()]
        if tasks:
            with suppress(*STORAGE_FAILURES):
                await self.outbox.renew(chats, (_LAST_CALLS + 2) * 1000)
            await asyncio.wait(tasks, timeout=_LAST_CALLS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            with suppress(*STORAGE_FAILURES):
                await self.outbox.release(chats)
