"""Long polling that, like the webhook, confirms an update only after its commit."""

import asyncio
from contextlib import suppress
from typing import Any

import structlog

from bot.server.apology import dig
from bot.server.intake import ALLOWED_UPDATES, Unavailable
from bot.server.runtime import Runtime
from bot.telegram.api import Json, Rejected, Unreachable

log = structlog.get_logger()

_LONG_POLL = 25
_RETRY = 1
_LAST_BATCH = 3
# How long an update that is slow, or waits for Redis, keeps the next batch waiting.
_PATIENCE = 0.25


class Poller:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._answers: set[asyncio.Task[None]] = set()
        # By id, the updates that Telegram has yet to hear are done; and the latest in each lane.
        self._taken: dict[int, asyncio.Task[None]] = {}
        self._lanes: dict[tuple[int, bool], asyncio.Task[None]] = {}
        self._working: set[asyncio.Task[None]] = set()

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
        if self._working:
            await asyncio.wait(self._working, timeout=_LAST_BATCH)
        unfinished = list(self._working)
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        if self._answers:
            await asyncio.wait(self._answers, timeout=1)

    async def _poll(self, confirm: Json) -> Json:
        asked = {"timeout": _LONG_POLL, "allowed_updates": ALLOWED_UPDATES, **confirm}
        updates = await self._runtime.api.call("getUpdates", asked, wait=_LONG_POLL + 10)
        self._lanes = {lane: task for lane, task in self._lanes.items() if not task.done()}
        taken, new = {}, []
        for update in updates:
            number = dig(update, int, "update_id")
            if not (task := self._taken.get(number)):
                new.append(task := self._begin(update))
            if number:
                taken[number] = task
        self._taken = taken
        if self._working:
            await asyncio.wait(new or self._working, timeout=_PATIENCE)
        # Telegram sends again all from the first that is not done, and with them whatever has come since.
        waiting = next((number for number, task in taken.items() if not task.done()), None)
        return {"offset": waiting or [*taken][-1] + 1} if taken else {}

    def _begin(self, update: Any) -> asyncio.Task[None]:
        lane = _lane_of(update)
        task = self._lanes[lane] = asyncio.create_task(self._process(update, self._lanes.get(lane)))
        self._working.add(task)
        task.add_done_callback(self._working.discard)
        return task

    async def _process(self, update: Any, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await asyncio.wait([earlier])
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


def _lane_of(update: Any) -> tuple[int, bool]:
    """A chat's updates go in order, but in private a tap on Delete may pass a post that waits for room."""
    events = update.values() if isinstance(update, dict) else ()
    event = next((each for each in events if isinstance(each, dict)), {})
    chat = dig(event, int, "chat", "id") or dig(event, int, "message", "chat", "id")
    return chat, chat > 0 and "callback_query" in update
