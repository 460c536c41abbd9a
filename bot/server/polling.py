"""Long polling that, like the webhook, confirms an update only after its commit."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from typing import Any

import structlog

from bot.server.intake import ALLOWED_UPDATES, Unavailable
from bot.server.runtime import Runtime
from bot.telegram.api import Json, Rejected, Unreachable

log = structlog.get_logger()

_LONG_POLL = 25
_RETRY = 1
_LAST_BATCH = 3


class Poller:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._answers: set[asyncio.Task[None]] = set()
        self._batch: asyncio.Future[Any] | None = None

    async def run(self) -> None:
        # The offset only confirms the last batch: ids start afresh after a quiet week, so none is kept.
        confirm: Json = {}
        while True:
            try:
                confirm = await self._poll(confirm)
            except Unreachable:
                await asyncio.sleep(_RETRY)
            except Rejected as rejection:
                log.warning("polling refused", status=rejection.status, reason=rejection.words)
                await asyncio.sleep(rejection.retry_after or 5)
            except Exception:
                log.exception("polling failed")
                await asyncio.sleep(_RETRY)

    async def finish(self) -> None:
        """Once `run` is cancelled, let the batch in hand be committed and its taps answered."""
        if self._batch:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._batch, _LAST_BATCH)
        if self._answers:
            await asyncio.wait(self._answers, timeout=1)

    async def _poll(self, confirm: Json) -> Json:
        asked = {"timeout": _LONG_POLL, "allowed_updates": ALLOWED_UPDATES, **confirm}
        updates = await self._runtime.api.call("getUpdates", asked, wait=_LONG_POLL + 10)
        chats: defaultdict[str, list[Any]] = defaultdict(list)
        for update in updates:
            chats[_chat_of(update)].append(update)
        self._batch = asyncio.gather(*map(self._in_order, chats.values()))
        await asyncio.shield(self._batch)
        ids = [each.get("update_id") for each in updates if isinstance(each, dict)]
        last = next((each for each in reversed(ids) if isinstance(each, int)), None)
        return {} if last is None else {"offset": last + 1}

    async def _in_order(self, updates: list[Any]) -> None:
        for update in updates:
            while True:
                try:
                    answer = await self._runtime.intake.process(update)
                    break
                except Unavailable:
                    await asyncio.sleep(_RETRY)
            if answer:
                task = asyncio.create_task(self._answer(answer))
                self._answers.add(task)
                task.add_done_callback(self._answers.discard)

    async def _answer(self, answer: Json) -> None:
        with suppress(Unreachable, Rejected):
            await self._runtime.api.call("answerCallbackQuery", answer, wait=10)


def _chat_of(update: Any) -> str:
    try:
        event = next(value for value in update.values() if isinstance(value, dict))
        return str(event.get("message", event)["chat"]["id"])
    except (AttributeError, KeyError, TypeError, StopIteration):
        return ""
