"""Serving one chat: what goes next, and when."""

import asyncio
from contextlib import suppress
from functools import partial

import msgspec
import structlog
from msgspec.structs import replace

from bot.app.commit import STORAGE_FAILURES, will_pass
from bot.cards.buttons.wire import restamped
from bot.delivery import pacing
from bot.delivery.errands import Errand, Errands
from bot.delivery.services import Services, transact
from bot.delivery.setbacks import Setback
from bot.presenting import rooms
from bot.telegram.api import Rejected, Unreachable
from storage.outbox import Backlog, Due, Outbox, Receipt
from storage.posts import Copy, Post, Settle, Show, Urgency
from storage.records import NewerFormat

log = structlog.get_logger()

# While it waits its turn, a courier looks again this often for something more urgent.
_LOOK_AGAIN = 0.5
_FIRST_BACKOFF, _LONGEST_BACKOFF = 0.5, 8
_REDIS_RETRY = 0.25


class Courier:
    def __init__(
        self,
        services: Services,
        outbox: Outbox,
        chat: int,
        stopping: asyncio.Event,
        governor: pacing.Governor,
    ) -> None:
        self._governor = governor
        self._services, self._outbox, self._chat, self._stopping = services, outbox, chat, stopping
        self._receipt = Receipt(services.store.change())
        self._failures = self._board_since = self._turned_away = 0
        # Since when each card has waited for its next step.
        self._steps: dict[str, int] = {}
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
                await self._rest(_REDIS_RETRY)

    async def _rest(self, seconds: float) -> None:
        if seconds > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._stopping.wait()

    def _wait(self, backlog: Backlog, urgency: Urgency, by: int, waited: int = 0) -> float:
        if not self._services.pacing:
            return 0
        if urgency is Urgency.BOARD:
            self._board_since = self._board_since or backlog.now
            waited = backlog.now - self._board_since
        wait = pacing.wait_ms(self._chat < 0, backlog.calls, backlog.now, urgency, by, waited)
        if urgency is Urgency.BOARD and not wait:
            self._board_since = 0
        return min(_LOOK_AGAIN, wait / 1000)

    async def _serve(self, backlog: Backlog) -> float:
        """Make at most one call, and give the seconds to rest before the next."""
        try:
            if overdue := await self._overdue(backlog):
                # Without its head, so that a card that fails does not take the post with it.
                backlog = replace(backlog, head=b"", cards=overdue)
            return await (self._serve_post(backlog) if backlog.head else self._serve_card(backlog))
        except NewerFormat:
            # A worker of the newer release will send it.
            await self._outbox.hold(self._chat, _LONGEST_BACKOFF)
        except Exception as error:
            if will_pass(error):
                raise
            # One bad post must not block the chat for ever.
            log.exception("delivery failed")
            self._receipt.head = backlog.head
        return 0

    async def _overdue(self, backlog: Backlog) -> list[Due]:
        """The steps that have waited so long that they go ahead of the posts, and may go now."""
        steps = [due for due in backlog.cards if due.stale.urgency is Urgency.STEP]
        self._steps = {due.stale.field: self._steps.get(due.stale.field, backlog.now) for due in steps}
        overdue = [
            due
            for due in steps
            if (waited := self._waited(backlog, due)) >= pacing.LONGEST_STEP_WAIT_MS
            and not self._wait(backlog, Urgency.STEP, due.stale.by, waited)
        ]
        if not overdue or not backlog.head:
            return []
        try:
            _, _, posts = await self._outbox.load(self._chat)
            if posts[:1] != [backlog.post()]:
                return []
        except msgspec.DecodeError:
            return []
        # A waiting post about the same card would afterwards put older content back.
        told = {(post.game, post.order.key) for post in posts if isinstance(post.order, Show | Settle)}
        return [due for due in overdue if (due.stale.game, due.stale.key) not in told]

    def _waited(self, backlog: Backlog, due: Due) -> int:
        return backlog.now - self._steps.get(due.stale.field, backlog.now)

    async def _serve_post(self, backlog: Backlog) -> float:
        try:
            post = backlog.post()
        except msgspec.DecodeError:
            # Unless a newer release wrote it, it is damaged.
            await self._services.store.check_format()
            raise
        assert post
        if not pacing.is_free(post.order) and (wait := self._wait(backlog, Urgency.POST, post.by)):
            return wait
        if isinstance(post.order, Copy) and 0 < post.order.due - self._services.clock() <= _LONGEST_BACKOFF:
            return _LOOK_AGAIN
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
            if wait := self._wait(backlog, stale.urgency, stale.by, self._waited(backlog, due)):
                soonest = min(soonest, wait)
                continue
            self._steps.pop(stale.field, None)
            of_game = [each for each in backlog.cards if each.stale.game == stale.game]
            same = [each for each in of_game if each.stale.key == stale.key]
            # Cleared first, so that a card that cannot be drawn is not tried for ever.
            self._receipt.cards = cleared + same
            errands, rest = Errands(self._services, self._chat), None
            try:
                if errand := await errands.for_card(due, max(each.rev for each in of_game)):
                    rest = await self._deliver(errands, errand, stale.urgency, stale.by, None)
            except Exception as error:
                if will_pass(error) or isinstance(error, NewerFormat):
                    self._receipt.cards = cleared
                raise
            if rest is not None:
                self._receipt.cards = cleared
            if errand:
                return rest or 0
        return 0 if self._receipt.cards else soonest

    async def _book(self, urgency: Urgency, by: int) -> int | None:
        now = int(self._services.clock() * 1000)
        self._turned_away = self._turned_away or now
        patience = pacing.patience_ms(urgency, now - self._turned_away)
        slot = await self._outbox.reserve(self._chat, by, pacing.SPACING_MS, patience, pacing.SHARE)
        if slot is not None:
            self._turned_away = 0
        return slot

    async def _deliver(
        self, errands: Errands, errand: Errand, urgency: Urgency, by: int, post: Post | None
    ) -> float | None:
        """None once the errand is done with; else the seconds to rest before it is tried again."""
        services = self._services
        if services.pacing and not (post and pacing.is_free(post.order)):
            slot = await self._book(urgency, by)
            if slot is None:
                return _LOOK_AGAIN
            await self._rest(slot / 1000)
            while not self._stopping.is_set() and (wait := self._governor.admit(services.clock())):
                await self._rest(wait)
        if urgency <= Urgency.STEP:
            await errands.note_ahead(errand)
        if self._stopping.is_set():
            return 0
        # A wary button's second counts from here, however long the call has waited for its turn.
        for row in errand.payload.get("reply_markup", {}).get("inline_keyboard", ()):
            for button in (each for each in row if "callback_data" in each):
                button["callback_data"] = restamped(button["callback_data"], services.clock())
        try:
            result = await services.api.call(errand.method, errand.payload, file=errand.file)
        except Unreachable:
            self._failures += 1
            return min(_LONGEST_BACKOFF, _FIRST_BACKOFF * 2 ** min(self._failures - 1, 8))
        except Rejected as why:
            if not why.says("message is not modified"):
                setback = Setback(services, self._outbox, errands, errand, post)
                setback.log(why)
                if await setback.simplify(why):
                    return await self._deliver(errands, errand, urgency, by, post)
                return None if await setback.is_final(why, self._receipt.notes) else 0
            result = None
        self._failures = 0
        errands.note(self._receipt.notes, errand, result)
        if errand.method == "sendMessage" and errands.barred:
            with suppress(*STORAGE_FAILURES):
                await transact(services, partial(rooms.bar_game, game=errand.game, barred=False))
                await transact(services, partial(rooms.set_barred, chat=self._chat, barred=False))
        return 0 if errand.step else None
