"""What to do about each of Telegram's refusals."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import structlog

from bot.delivery.errands import Errand, Errands
from bot.delivery.services import Services, transact
from bot.presenting import rooms
from bot.telegram.api import Rejected
from storage.change import DAY, Change
from storage.outbox import Outbox
from storage.posts import Post, Remove
from storage.store import AlreadySeen

log = structlog.get_logger()

PAUSE = 1
_BAD_TOKEN_PAUSE = 8
# Telegram does not report every return of the right to write, so we ask, ever less often, for a week.
_SOONEST_RETRY, _LATEST_RETRY, _GIVE_UP = 30, 60 * 60, 7 * DAY
_TEXT_METHODS = ("sendMessage", "editMessageText")


def _is_shut_out(why: Rejected) -> bool:
    return why.status == 403 or why.says("chat not found")


@dataclass
class Setback:
    services: Services
    outbox: Outbox
    errands: Errands
    errand: Errand
    post: Post | None

    async def is_final(self, why: Rejected, notes: Change) -> bool:
        """True if the errand is done with; False if it is to be tried again when the chat allows."""
        log.info("call refused", method=self.errand.method, status=why.status)
        chat, game = self.errands.chat, self.errand.game
        if why.status in (401, 404, 429):
            await self.outbox.hold(chat, why.retry_after or _BAD_TOKEN_PAUSE)
            return False
        if why.migrate_to:
            await self._follow_migration(why.migrate_to)
            return False
        if chat > 0 and _is_shut_out(why):
            return await self._private_closed()
        if _is_shut_out(why) or self._is_muted(why):
            return await self._cannot_write(why)
        if why.says("thread not found", "topic_deleted") and game and self._in_topic:
            await transact(self.services, partial(rooms.lose_topic, game=game))
            return False
        already_gone = isinstance(self.errand.instead, Remove) and why.says("not found")
        if self.errand.instead and not already_gone:
            self.errands.follow(notes, self.errand, self.errand.instead)
        if self.errand.step:
            self.errands.note(notes, self.errand, None)
        return not self.errand.step

    def _is_muted(self, why: Rejected) -> bool:
        """Whether the bot may not write at all, rather than may not pin or send files."""
        if why.says("topic_closed", "chat_write_forbidden"):
            return True
        method = self.errand.method
        writing = method in _TEXT_METHODS or (self.errands.barred and method.startswith("send"))
        return writing and why.says("not enough rights", "have no rights")

    async def _follow_migration(self, to: int) -> None:
        # The posts move last: were we to crash before, this refusal would come again.
        await transact(self.services, partial(rooms.migrate, old=self.errands.chat, new=to), wake=False)
        await self.outbox.move(self.errands.chat, to)
        self.services.wake(to)

    async def _cannot_write(self, why: Rejected) -> bool:
        game = self.errand.game
        if not game:
            return True
        if why.says("topic_closed") and await transact(self.services, partial(rooms.has_others, game=game)):
            return await self._give_way()
        await self._wait_for_rights(ask_again=not _is_shut_out(why))
        return False

    @property
    def _in_topic(self) -> bool:
        return "message_thread_id" in self.errand.payload

    async def _private_closed(self) -> bool:
        person, post = self.errands.person, self.post
        close = partial(
            rooms.close_private, user=self.errands.chat, starts=person.starts if person else 0, post=post
        )
        with suppress(AlreadySeen):
            return await transact(self.services, close, once=f"post:{post.id}" if post else None)
        return True

    async def _give_way(self) -> bool:
        """A group's topics share one queue, so a closed one may not wait at its head."""
        if self._in_topic:
            await transact(self.services, partial(rooms.lose_topic, game=self.errand.game))
            return False
        await transact(self.services, partial(rooms.bar_game, game=self.errand.game))
        return True

    async def _wait_for_rights(self, *, ask_again: bool) -> None:
        services, chat = self.services, self.errands.chat
        if not self.errands.barred:
            # The bot may have been let in again since the call, so it always tries once more.
            await transact(services, partial(rooms.bar_game, game=self.errand.game))
            await transact(services, partial(rooms.set_barred, chat=chat, barred=True))
            await self.outbox.hold(chat, PAUSE)
            return
        # A card that could not be redrawn has no age, and can wait for the game's next move.
        age = services.clock.now() - self.post.at if self.post else _GIVE_UP
        later = min(max(age / 4, _SOONEST_RETRY), _LATEST_RETRY)
        await self.outbox.hold(chat, PAUSE, retry=ask_again and age < _GIVE_UP, later=later)
        record = await services.store.record(self.errand.game)
        if record and not record.live.room.barred:
            await self.outbox.hold(chat, 0)
