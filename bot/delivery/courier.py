"""Serving one chat: what goes next, when, and what to do about each of Telegram's refusals."""

import asyncio
from contextlib import suppress
from functools import partial

import structlog

from bot import rooms
from bot.cards import fitting
from bot.delivery import pacing
from bot.delivery.api import Rejected, Unreachable
from bot.delivery.errands import Errand, Errands
from bot.transaction import STORAGE_FAILURES, transact
from bot.work import Services
from storage.outbox import Backlog, Due, Outbox, Receipt
from storage.posts import Post, Urgency
from storage.records import NewerFormat
from storage.store import AlreadySeen

log = structlog.get_logger()

# While it waits its turn, a courier looks again this often for something more urgent.
_LOOK_AGAIN = 0.5
_LONGEST_BACKOFF = 8
_NO_RIGHTS_RETRY = 30
_TEXT_METHODS = ("sendMessage", "editMessageText")


class Courier:
    def __init__(self, services: Services, outbox: Outbox, chat: int, stopping: asyncio.Event) -> None:
        self._services, self._outbox, self._chat, self._stopping = services, outbox, chat, stopping
        self._receipt = Receipt(services.store.change())
        self._failures = 0
        self.woken = False

    async def run(self) -> None:
        """Until the chat has nothing to send. What was delivered is always noted before this ends."""
        while True:
            try:
                self.woken = False
                backlog = await self._outbox.turn(self._chat, self._receipt)
                self._receipt = Receipt(self._services.store.change())
                if self._stopping.is_set() or not (backlog or self.woken):
                    return
                if backlog:
                    await self._rest(await self._serve(backlog))
            except STORAGE_FAILURES:
                if self._stopping.is_set():
                    return
                await self._rest(1)

    async def _rest(self, seconds: float) -> None:
        if seconds > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), seconds)

    def _wait(self, backlog: Backlog, urgency: Urgency, by: int) -> float:
        if not self._services.pacing:
            return 0
        return min(
            _LOOK_AGAIN, pacing.wait_ms(self._chat < 0, backlog.calls, backlog.now, urgency, by) / 1000
        )

    async def _serve(self, backlog: Backlog) -> float:
        """Make at most one call, and give the seconds to rest before the next."""
        try:
            return await (self._serve_post(backlog) if backlog.head else self._serve_card(backlog))
        except STORAGE_FAILURES:
            raise
        except NewerFormat:
            # A worker of the newer release will send it.
            await self._outbox.hold(self._chat, _LONGEST_BACKOFF)
        except Exception:
            # One bad post must not block the chat for ever.
            log.exception("delivery failed")
            self._receipt.head = backlog.head
        return 0

    async def _serve_post(self, backlog: Backlog) -> float:
        post = backlog.post()
        assert post
        if wait := self._wait(backlog, Urgency.POST, post.by):
            return wait
        errands = Errands(self._services, self._chat)
        errand = await errands.for_post(post)
        rest = await self._deliver(errands, errand, Urgency.POST, post.by, post) if errand else None
        if rest is None:
            self._receipt.head = backlog.head
        return rest or 0

    async def _serve_card(self, backlog: Backlog) -> float:
        def order(due: Due) -> tuple[int, int, int]:
            return due.stale.urgency, pacing.last_served(backlog.calls, due.stale.by), due.rev

        soonest = _LOOK_AGAIN
        for due in sorted(backlog.cards, key=order):
            stale, cleared = due.stale, self._receipt.cards
            if due in cleared:
                continue
            if wait := self._wait(backlog, stale.urgency, stale.by):
                soonest = min(soonest, wait)
                continue
            of_game = [each for each in backlog.cards if each.stale.game == stale.game]
            same = [each for each in of_game if each.stale.key == stale.key]
            # Cleared first, so that a card that cannot be drawn is not tried for ever.
            self._receipt.cards = cleared + same
            errands, rest = Errands(self._services, self._chat), None
            try:
                if errand := await errands.for_card(due, max(each.rev for each in of_game)):
                    rest = await self._deliver(errands, errand, stale.urgency, stale.by, None)
            except (*STORAGE_FAILURES, NewerFormat):
                self._receipt.cards = cleared
                raise
            if rest is not None:
                self._receipt.cards = cleared
            if errand:
                return rest or 0
        return 0 if self._receipt.cards else soonest

    async def _deliver(
        self, errands: Errands, errand: Errand, urgency: Urgency, by: int, post: Post | None
    ) -> float | None:
        """None once the errand is done with; else the seconds to rest before it is tried again."""
        services = self._services
        if services.pacing:
            slot = await self._outbox.reserve(self._chat, by, pacing.SPACING_MS, pacing.PATIENCE_MS[urgency])
            if slot is None:
                return _LOOK_AGAIN
            await self._rest(slot / 1000)
            if self._stopping.is_set():
                return 0
        try:
            result = await services.api.call(errand.method, errand.payload, file=errand.file)
        except Unreachable:
            self._failures += 1
            return min(_LONGEST_BACKOFF, 0.25 * 2 ** min(self._failures, 8))
        except Rejected as rejection:
            if not rejection.says("message is not modified"):
                return await self._rejected(errands, errand, rejection, post)
            result = None
        self._failures = 0
        errands.note(self._receipt.notes, errand, result)
        if (
            self._chat < 0
            and errand.method == "sendMessage"
            and errands.record
            and errands.record.live.room.barred
        ):
            with suppress(*STORAGE_FAILURES):
                await transact(services, partial(rooms.set_barred, chat=self._chat, barred=False))
        return None

    async def _rejected(
        self, errands: Errands, errand: Errand, why: Rejected, post: Post | None
    ) -> float | None:
        services, chat = self._services, self._chat
        shut_out = why.status == 403 or why.says("chat not found")
        if why.status in (401, 404, 429):
            await self._outbox.hold(chat, why.retry_after or _LONGEST_BACKOFF)
            return 0
        if why.migrate_to:
            await transact(services, partial(rooms.migrate, old=chat, new=why.migrate_to))
            await self._outbox.move(chat, why.migrate_to)
            services.wake(why.migrate_to)
            return 0
        if chat > 0 and shut_out:
            close = partial(
                rooms.close_private,
                user=chat,
                starts=errands.person.starts if errands.person else 0,
                post=post,
            )
            with suppress(AlreadySeen):
                return (
                    None if await transact(services, close, once=f"post:{post.id}" if post else None) else 0
                )
            return None
        mute = errand.method in _TEXT_METHODS and why.says(
            "not enough rights", "have no rights", "chat_write_forbidden", "topic_closed"
        )
        if (shut_out or mute) and errand.game:
            await transact(services, partial(rooms.set_barred, chat=chat, barred=True))
            await self._outbox.hold(chat, _NO_RIGHTS_RETRY if mute else 1, retry=mute)
            return 0
        if (
            why.says("thread not found", "topic_deleted")
            and errand.game
            and errand.payload.get("message_thread_id")
        ):
            await transact(services, partial(rooms.lose_topic, game=errand.game))
            return 0
        if (
            why.says("can't parse entities")
            and errand.payload.pop("parse_mode", None)
            and "text" in errand.payload
        ):
            log.error("markup refused", card=errand.key)
            errand.payload["text"] = fitting.as_text(errand.payload["text"])
            return await self._deliver(errands, errand, Urgency.POST, 0, post)
        log.info("call refused", method=errand.method, status=why.status)
        if errand.instead and not (shut_out or mute):
            errands.follow(self._receipt.notes, errand, errand.instead)
        return None
