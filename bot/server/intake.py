"""From a raw update to its commit: which game it is for, and what to do if it fails."""

import asyncio
import time
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import structlog
from aiogram import Bot, Dispatcher
from aiogram.types import Message, Update
from msgspec.structs import replace

from bot.app.commit import will_pass
from bot.app.games import games_of
from bot.delivery.services import Services, transact
from bot.handlers import VERBS
from bot.presenting import rooms
from bot.presenting.work import Work
from bot.routing.privacy import hint_at_unseen
from bot.routing.questions import ask_again, note_questions
from bot.routing.quotas import check_quotas, check_upload, make_way_for_deleting
from bot.routing.renaming import note_name
from bot.routing.request import Incoming, Oops, Request
from bot.routing.screens import note_screens
from bot.routing.sequels import note_message
from bot.routing.solo import offer_way_back
from bot.routing.throttling import check_share, say_refusal
from bot.server.apology import apologise
from bot.server.custody import Custody
from bot.server.finding import Finder
from bot.server.flooding import Floodgate
from bot.server.updates import UpdateReader, has_mark, is_about_chat
from bot.telegram import fitting
from bot.telegram.api import Json
from bot.telegram.trimming import CUT
from rules.refusal import Refused
from storage.outbox import Outbox
from storage.problems import trouble_of
from storage.records import NewerFormat
from storage.store import AlreadySeen

log = structlog.get_logger()

ALLOWED_UPDATES = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"]
# Well under the minute after which Telegram sends an update again.
TIMEOUT = 15
_LOG_TROUBLE_EVERY = 60


class Unavailable(Exception):
    """The update was not committed, and must come again."""


class Intake:
    def __init__(
        self,
        services: Services,
        dispatcher: Dispatcher,
        bot: Bot,
        outbox: Outbox,
        custody: Custody | None = None,
    ) -> None:
        self._services, self._dispatcher, self._bot, self._outbox = services, dispatcher, bot, outbox
        self._finder = Finder(services, outbox)
        self._reader = UpdateReader(services, bot, outbox)
        self._custody, self._floodgate = custody or Custody(services), Floodgate()
        # Spares this worker conflicts with itself; the commit is what keeps a game right.
        self._locks: WeakValueDictionary[str | int, asyncio.Lock] = WeakValueDictionary()
        self._troubles: dict[str, float] = {}

    def _log_trouble(self, error: Exception) -> None:
        """An update that waits comes again every second, so each cause is logged only now and then."""
        why, now = trouble_of(error), time.monotonic()
        if now >= self._troubles.get(why, now):
            self._troubles[why] = now + _LOG_TROUBLE_EVERY
            log.warning("storage failed", why=why, error=type(error).__name__)

    async def process(self, raw: Any) -> Json | None:
        """Handle and commit one update. Gives the answer to a tap."""
        metrics, started = self._services.metrics, time.perf_counter()
        toast, outcome = "", "failed"
        try:
            async with asyncio.timeout(TIMEOUT):
                toast, outcome = await self._custody.handle(raw, self._attempt, self._set_aside)
        except AlreadySeen:
            outcome = "repeated"
        except Exception as error:
            if will_pass(error):
                metrics.updates.labels("unavailable").inc()
                self._log_trouble(error)
                raise Unavailable from None
            log.exception("apology failed")
        metrics.updates.labels(outcome).inc()
        metrics.latency.observe(time.perf_counter() - started)
        tap = raw.get("callback_query") if isinstance(raw, dict) else None
        if not isinstance(tap, dict) or not isinstance(tap.get("id"), str):
            return None
        answer = {"callback_query_id": tap["id"]}
        if toast:
            answer["text"] = fitting.cut(toast, fitting.TOAST)
        return answer

    async def _attempt(self, raw: Any) -> tuple[str, str]:
        outcome = "unreadable"
        try:
            if update := await self._reader.read(raw):
                return await self._handle(update)
        except NewerFormat:
            log.warning("newer format")
            return "", "refused"
        except Exception as error:
            if isinstance(error, AlreadySeen) or will_pass(error):
                raise
            outcome = "failed"
            log.exception("update failed")
        return await apologise(self._services, raw), outcome

    async def _set_aside(self, raw: Any) -> tuple[str, str]:
        toast = await apologise(self._services, raw, set_aside=True)
        log.error("update set aside", update=raw["update_id"])
        return toast, "set_aside"

    async def _handle(self, update: Update) -> tuple[str, str]:
        if is_about_chat(update):
            await self._handle_chat_change(update)
            return "", "handled"
        incoming = await self._reader.incoming(update)
        if not incoming:
            return "", "ignored"
        async with self._locks.setdefault(incoming.intent.game or incoming.chat.id, asyncio.Lock()):
            result = await self._handle_request(update, incoming)
            if self._services.pacing:
                self._floodgate.count(incoming, self._services.clock())
            return result

    async def _handle_chat_change(self, update: Update) -> None:
        message = update.message
        if message and (message.migrate_to_chat_id or message.migrate_from_chat_id):
            # First, so that what waited goes ahead of the cards that are sent afresh.
            old, new = message.migrate_from_chat_id, message.migrate_to_chat_id
            await self._outbox.move(old or message.chat.id, new or message.chat.id)
        elif joined := update.my_chat_member:
            await self._finder.after_joining(joined)

        async def dispatch(work: Work) -> None:
            await self._dispatcher.feed_update(self._bot, update, work=work, request=None)

        await transact(self._services, dispatch, once=update.update_id)

    async def _handle_request(self, update: Update, incoming: Incoming) -> tuple[str, str]:
        """Commit what the handler did or, if it raised, only the answer that says why."""
        commit = partial(transact, self._services, actor=incoming.sender.id, once=update.update_id)
        try:
            return await commit(partial(self._dispatch, update, incoming)), "handled"
        except Exception as error:
            if isinstance(error, AlreadySeen) or will_pass(error):
                raise
            refusal = _refusal(error)
            if not refusal:
                # A forged verb or an unknown command is the sender's own text, which logs never hold.
                log.exception(
                    "handler failed", verb=incoming.intent.verb if incoming.intent.verb in VERBS else ""
                )
        oops = refusal or Oops("oops-bug")
        self._services.metrics.refusals.labels(oops.message.partition("-")[2].replace("-", "_")).inc()
        return await commit(partial(self._refuse, incoming, oops)), "refused" if refusal else "failed"

    async def _begin(self, incoming: Incoming, work: Work, *, with_game: bool = True) -> Request:
        held = await self._finder.game_for(work, incoming) if with_game else None
        return Request(
            self._services, work, incoming, await work.known(incoming.sender.id), held, self._replay
        )

    async def _dispatch(self, update: Update, incoming: Incoming, work: Work) -> str:
        request = await self._begin(incoming, work)
        if self._services.pacing:
            self._floodgate.check(request)
        if incoming.message:
            _check_whole(incoming)
            await check_upload(request)
        request.note_presence()
        known = await work.known(request.user.id)
        if request.private and not request.tapped:
            opens = not known or known.closed
            # Every /start counts, since a refusal from before it may still be on its way to us.
            if opens or incoming.intent.verb == "start":
                request.remember(replace(request.person, closed=False, starts=request.person.starts + 1))
            if opens:
                await rooms.open_private(work, request.user.id)
        # Straight to the routers: `feed_update` would first work out the sender and the chat all over again.
        kind = "callback_query" if request.tapped else "message"
        event = update.callback_query or incoming.message
        assert event
        await self._dispatcher.propagate_event(kind, event, bot=self._bot, request=request, work=work)
        if (
            not known
            and request.game
            and request.game.moves
            and request.user.id in request.game.table.members
        ):
            request.remember(request.person)
        note_message(request, refused=request.refused)
        await hint_at_unseen(request)
        await note_questions(request)
        await note_screens(request)
        await check_share(request, self._outbox)
        await check_quotas(request)
        make_way_for_deleting(request)
        await note_name(request)
        await offer_way_back(request)
        return request.toast

    async def _replay(self, request: Request, message: Message, asks: str = "") -> None:
        if incoming := await self._reader.message(
            message.model_copy(update={"from_user": request.incoming.sender, "sender_chat": None}), asks
        ):
            if request.chosen and not incoming.intent.game:
                incoming.intent = replace(incoming.intent, game=request.chosen)
            again = await self._begin(incoming, request.work)
            again.note_presence()
            await self._dispatcher.propagate_event(
                "message", message, bot=self._bot, request=again, work=request.work
            )
            request.game, request.person = again.game, again.person
            request.answered, request.asking = again.answered, again.asking
            request.refused = again.refused

    async def _refuse(self, incoming: Incoming, oops: Oops, work: Work) -> str:
        try:
            request = await self._begin(incoming, work)
        except Exception as error:
            if will_pass(error):
                raise
            request = await self._begin(incoming, work, with_game=False)
        if request.private and request.game and request.user.id not in request.game.table.members:
            request.game = None
        if await _is_for_damaged_game(request, oops):
            oops = Oops("oops-game-damaged")
        if request.tapped:
            return request.v.plain(oops.message, **oops.arguments)
        note_message(request, refused=True)
        await say_refusal(request, self._outbox, oops)
        await ask_again(request)
        await offer_way_back(request)
        return ""


async def _is_for_damaged_game(request: Request, oops: Oops) -> bool:
    """Whether they are refused for want of a game, and yet have one that is set aside."""
    work = request.work
    if request.private and oops.message in ("oops-plays-none", "oops-runs-none", "oops-free-text"):
        games = await games_of(work, request.user.id)
        return bool(work.set_aside) and not (games and oops.message == "oops-free-text")
    return bool(work.set_aside) and oops.message in ("oops-no-game", "oops-game-gone")


def _check_whole(incoming: Incoming) -> None:
    """Rather than keep a part of a message, perhaps without its spoilers."""
    message = incoming.message
    kept = message.reply_to_message if message and incoming.intent.verb == "keep" else None
    if has_mark(message, CUT) or has_mark(kept, CUT):
        raise Oops("oops-too-much")


def _refusal(error: Exception) -> Oops | None:
    """What to tell the sender. None for an error that is a bug."""
    if isinstance(error, NewerFormat):
        return Oops("oops-newer-format")
    return Oops.of(error) if isinstance(error, Oops | Refused) else None
