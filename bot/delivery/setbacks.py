"""What to do about each of Telegram's refusals."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import structlog

from bot.delivery.errands import Errand, Errands
from bot.delivery.migration import follow_migration
from bot.delivery.plain import as_caption, drop_frills
from bot.delivery.refusals import Refusal, kind_of
from bot.delivery.services import Services, transact
from bot.presenting import rooms
from bot.presenting.undelivered import tell_undelivered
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
# A refusal that we do not know may pass, or may be about the markup.
_PLAIN_FROM_TRY, _LONGEST_PAUSE, _RETRY_FOR = 3, 30, 3 * 60
_PICTURE_METHODS = ("sendPhoto", "sendMediaGroup")


@dataclass
class Setback:
    services: Services
    outbox: Outbox
    errands: Errands
    errand: Errand
    post: Post | None
    _counted: tuple[int, int] | None = field(default=None, init=False)

    def _kind(self, why: Rejected) -> Refusal:
        return kind_of(why, self.errand.method, group=self.errands.chat < 0, barred=self.errands.barred)

    def log(self, why: Rejected) -> None:
        write = log.warning if self._kind(why) in (Refusal.UNKNOWN, Refusal.MARKUP) else log.info
        method, chat = self.errand.method, self.errands.chat
        write("call refused", method=method, status=why.status, reason=why.words, chat=chat)

    async def simplify(self, why: Rejected) -> bool:
        """Take out of the errand what may be the cause. True if it is now worth another try at once."""
        kind, errand = self._kind(why), self.errand
        if kind is Refusal.NO_REPLY or (kind is Refusal.NO_TOPIC and not self._in_topic):
            return bool(errand.payload.pop("reply_parameters", None))
        if (
            why.says("no text in")
            and "text" in errand.payload
            and self.post
            and isinstance(self.post.order, Remove)
        ):
            # It is a picture that is too old to delete.
            errand.method = "editMessageCaption"
            as_caption(errand.payload)
            return True
        suspect = kind is Refusal.UNKNOWN and self._matters and (await self._count())[0] >= _PLAIN_FROM_TRY
        if kind is not Refusal.MARKUP and not suspect:
            return False
        if why.says("button", "keyboard", "reply_markup", "reply markup") and drop_frills(errand.payload):
            return True
        if errand.drop_markup():
            log.error("markup refused", card=errand.key, chat=self.errands.chat, game=errand.game)
            return True
        return drop_frills(errand.payload)

    async def is_final(self, why: Rejected, notes: Change) -> bool:
        """True if the errand is done with; False if it is to be tried again when the chat allows."""
        chat, game = self.errands.chat, self.errand.game
        match self._kind(why):
            case Refusal.WAIT:
                await self.outbox.hold(chat, why.retry_after or _BAD_TOKEN_PAUSE)
                return False
            case Refusal.MOVED:
                await follow_migration(self.services, self.outbox, chat, why.migrate_to)
                return False
            case Refusal.REMOVED if chat > 0:
                return await self._private_closed()
            case Refusal.REMOVED | Refusal.MUTED:
                return await self._cannot_write(why)
            case Refusal.NO_TOPIC if game and self._in_topic:
                await transact(self.services, partial(rooms.lose_topic, game=game))
                return False
            case Refusal.UNKNOWN | Refusal.MARKUP | Refusal.NO_REPLY if self._matters:
                if await self._waits_to_retry():
                    return False
                log.error("post given up", method=self.errand.method, reason=why.words, chat=chat, game=game)
                await self._tell_scenarist(why)
            case Refusal.IMPOSSIBLE if self.errand.method in _PICTURE_METHODS:
                await self._tell_scenarist(why)
        return self._do_without(why, notes)

    @property
    def _matters(self) -> bool:
        """Whether it carries words that nothing else will. Only those are worth holding up the chat."""
        method = self.errand.method
        return method.startswith("send") or (bool(self.errand.step) and method.startswith("edit"))

    @property
    def _call(self) -> str:
        """Names the call, since a post's copy takes several."""
        step = self.errand.step
        return f"{self.post.id if self.post else ''}:{next(iter(step.shows), '') if step else ''}"

    async def _count(self) -> tuple[int, int]:
        if not self._counted:
            now = self.services.clock.now()
            self._counted = await self.outbox.count_refusal(self.errands.chat, self._call, now)
        return self._counted

    async def _waits_to_retry(self) -> bool:
        tries, since = await self._count()
        waited = abs(self.services.clock.now() - since)
        if waited >= _RETRY_FOR and tries >= _PLAIN_FROM_TRY:
            return False
        await self.outbox.hold(self.errands.chat, PAUSE * min(1 + waited, _LONGEST_PAUSE))
        return True

    async def _tell_scenarist(self, why: Rejected) -> None:
        errand = self.errand
        if not errand.game or errand.file:
            return
        errand.drop_markup()
        tell = partial(
            tell_undelivered,
            game=errand.game,
            chat=self.errands.chat,
            reason=why.words,
            text=errand.payload.get("text", ""),
            picture=errand.method in _PICTURE_METHODS,
        )
        with suppress(AlreadySeen):
            await transact(self.services, tell, once=f"undelivered:{self._call}")

    def _do_without(self, why: Rejected, notes: Change) -> bool:
        errand = self.errand
        already_gone = isinstance(errand.instead, Remove) and why.says("not found")
        if errand.instead and not already_gone:
            self.errands.follow(notes, errand, errand.instead)
        if errand.step:
            self.errands.note(notes, errand, None)
        return not errand.step

    async def _cannot_write(self, why: Rejected) -> bool:
        game = self.errand.game
        if not game:
            return True
        if why.says("topic_closed") and await transact(self.services, partial(rooms.has_others, game=game)):
            return await self._give_way()
        await self._wait_for_rights(ask_again=self._kind(why) is Refusal.MUTED)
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
