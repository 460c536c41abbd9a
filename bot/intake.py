"""From a raw update to its commit: who sent it, which game it is for, and what to do if it fails."""

import asyncio
import re
import time
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import structlog
from aiogram import Bot, Dispatcher
from aiogram.types import CallbackQuery, Chat, Message, Update, User
from msgspec.structs import replace
from pydantic import ValidationError

from bot import rooms, verbs
from bot.apology import apologise
from bot.cards import fitting
from bot.delivery.api import Json
from bot.handlers import COMMANDS
from bot.spam import check_share, say_refusal
from bot.transaction import transact, will_pass
from bot.turn import Incoming, Kind, Oops, Turn
from bot.verbs import Intent, Verb
from bot.work import Services, Work
from rules.refusal import Refused
from storage.outbox import Outbox
from storage.records import NewerFormat
from storage.store import AlreadySeen

log = structlog.get_logger()

ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member", "chat_member"]
# Well under the minute after which Telegram sends an update again.
TIMEOUT = 15
_COMMAND = re.compile(r"/([A-Za-z0-9_]{1,32})(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_ANONYMOUS = (1087968824, 136817688)
# A tapped message is only an address to us, and its text and keyboard are the dearest part to validate.
_TAPPED_FIELDS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


class Unavailable(Exception):
    """The update was not committed, and must come again."""


class Intake:
    def __init__(self, services: Services, dispatcher: Dispatcher, bot: Bot, outbox: Outbox) -> None:
        self._services, self._dispatcher, self._bot, self._outbox = services, dispatcher, bot, outbox
        # Spares this worker conflicts with itself; the commit is what keeps a game right.
        self._locks: WeakValueDictionary[str | int, asyncio.Lock] = WeakValueDictionary()

    async def process(self, raw: Any) -> Json | None:
        """Handle and commit one update. Gives the answer to a tap."""
        metrics, started = self._services.metrics, time.perf_counter()
        toast, outcome = "", "failed"
        try:
            async with asyncio.timeout(TIMEOUT):
                toast, outcome = await self._attempt(raw)
        except AlreadySeen:
            outcome = "repeated"
        except Exception as error:
            if will_pass(error):
                metrics.updates.labels("unavailable").inc()
                log.warning("storage failed", error=type(error).__name__)
                raise Unavailable from None
            log.exception("apology failed")
        metrics.updates.labels(outcome).inc()
        metrics.latency.observe(time.perf_counter() - started)
        tap = raw.get("callback_query") if isinstance(raw, dict) else None
        if not isinstance(tap, dict) or not isinstance(tap.get("id"), str):
            return None
        return {"callback_query_id": tap["id"]} | (
            {"text": fitting.cut(toast, fitting.TOAST)} if toast else {}
        )

    async def _attempt(self, raw: Any) -> tuple[str, str]:
        outcome = "unreadable"
        try:
            if update := self._parse(raw):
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

    def _parse(self, raw: Any) -> Update | None:
        try:
            if tapped := raw.get("callback_query", {}).get("message"):
                raw["callback_query"]["offered"] = _offered(tapped)
                raw["callback_query"]["message"] = {
                    name: tapped[name] for name in _TAPPED_FIELDS if name in tapped
                }
            return Update.model_validate(raw, context={"bot": self._bot})
        except (ValidationError, AttributeError, TypeError) as error:
            # The error's own text would quote the update.
            log.warning("update unreadable", error=type(error).__name__)
            return None

    async def _handle(self, update: Update) -> tuple[str, str]:
        services, once = self._services, update.update_id
        message, membership = update.message, update.my_chat_member or update.chat_member
        if membership or (message and _is_service(message)):
            if message and (message.migrate_to_chat_id or message.migrate_from_chat_id):
                # First, so that what waited goes ahead of the cards that are sent afresh.
                old, new = message.migrate_from_chat_id, message.migrate_to_chat_id
                await self._outbox.move(old or message.chat.id, new or message.chat.id)
            await transact(
                services,
                lambda work: self._dispatcher.feed_update(self._bot, update, work=work, turn=None),
                once=once,
            )
            return "", "handled"
        incoming = (
            _tap(update.callback_query) if update.callback_query else message and await self._message(message)
        )
        if not incoming:
            return "", "ignored"
        actor = incoming.sender.id
        async with self._locks.setdefault(incoming.intent.game or incoming.chat.id, asyncio.Lock()):
            try:
                return await transact(
                    services, partial(self._turn, update, incoming), actor=actor, once=once
                ), "handled"
            except Refused as refusal:
                oops, outcome = Oops(f"refused-{refusal.reason}", **refusal.details), "refused"
            except Oops as raised:
                oops, outcome = raised, "refused"
            except NewerFormat:
                oops, outcome = Oops("oops-newer-format"), "refused"
            except Exception as error:
                if isinstance(error, AlreadySeen) or will_pass(error):
                    raise
                log.exception(
                    "handler failed",
                    verb=incoming.intent.verb if incoming.intent.verb in Verb.__members__.values() else "",
                )
                oops, outcome = Oops("oops-bug"), "failed"
            services.metrics.refusals.labels(oops.message.partition("-")[2].replace("-", "_")).inc()
            return await transact(
                services, partial(self._refuse, incoming, oops), actor=actor, once=once
            ), outcome

    async def _message(self, message: Message) -> Incoming | None:
        """None for table talk, which is none of the bot's business."""
        if not message.from_user or message.chat.type == "channel":
            return None
        text, private = (message.text or message.caption or "").strip(), message.chat.type == "private"
        thread = message.message_thread_id or 0 if message.is_topic_message else 0
        made = partial(
            Incoming,
            sender=message.from_user,
            chat=message.chat,
            thread=thread,
            message_id=message.message_id,
            message=message,
        )
        incoming = None
        if command := _COMMAND.fullmatch(text):
            name, addressee = command[1].lower(), command[2]
            ours = (
                addressee.lower() == self._services.username.lower()
                if addressee
                else private or name in COMMANDS
            )
            incoming = made(Kind.COMMAND, Intent(name), text=(command[3] or "").strip()) if ours else None
        elif intent := verbs.decode(asks := await self._prompt(message)):
            incoming = made(Kind.REPLY, intent, text=text, asks=asks)
        elif private:
            incoming = made(Kind.OTHER, Intent(""), text=text)
        if incoming and not private and (message.sender_chat or message.from_user.id in _ANONYMOUS):
            incoming.kind, incoming.intent = Kind.COMMAND, Intent("?anonymous")
        return incoming

    async def _prompt(self, message: Message) -> str:
        asked, store = message.reply_to_message, self._services.store
        if (
            not asked
            or not asked.from_user
            or asked.from_user.id != self._bot.id
            or asked.forum_topic_created
        ):
            return ""
        # A quick reply can overtake our note of the message that it answers.
        for _ in range(10):
            busy = await self._outbox.is_behind(message.chat.id)
            if (asks := await store.prompt(message.chat.id, asked.message_id)) or not busy:
                return asks
            await asyncio.sleep(0.05)
        return ""

    async def _begin(self, incoming: Incoming, work: Work, *, with_game: bool = True) -> Turn:
        game, chat, held = incoming.intent.game, incoming.chat, None
        if with_game and game:
            held = await work.open(game)
            if held and chat.type != "private" and held.room.chat != chat.id:
                held = None
        elif with_game and chat.type != "private":
            pointed = (await work.store.games_in(chat.id)).get(incoming.thread)
            held = await work.open(pointed) if pointed else None
        return Turn(work, incoming, await work.known(incoming.sender.id), held, self._replay)

    async def _turn(self, update: Update, incoming: Incoming, work: Work) -> str:
        turn = await self._begin(incoming, work)
        turn.note_presence()
        known = await work.known(turn.user.id)
        if turn.private and not turn.tapped:
            opens = not known or known.closed
            # Every /start counts, since a refusal from before it may still be on its way to us.
            if opens or incoming.intent.verb == "start":
                turn.remember(replace(turn.person, closed=False, starts=turn.person.starts + 1))
            if opens:
                await rooms.open_private(work, turn.user.id)
        await self._dispatcher.feed_update(self._bot, update, turn=turn, work=work)
        if not known and turn.game and turn.game.moves and turn.user.id in turn.game.table.members:
            turn.remember(turn.person)
        await check_share(turn, self._outbox)
        return turn.toast

    async def _replay(self, turn: Turn, message: Message) -> None:
        if incoming := await self._message(
            message.model_copy(update={"from_user": turn.incoming.sender, "sender_chat": None})
        ):
            again = await self._begin(incoming, turn.work)
            await self._dispatcher.propagate_event(
                "message", message, bot=self._bot, turn=again, work=turn.work
            )
            turn.game, turn.person = again.game, again.person

    async def _refuse(self, incoming: Incoming, oops: Oops, work: Work) -> str:
        try:
            turn = await self._begin(incoming, work)
        except Exception as error:
            if will_pass(error):
                raise
            turn = await self._begin(incoming, work, with_game=False)
        if turn.private and turn.game and turn.user.id not in turn.game.table.members:
            turn.game = None
        if turn.tapped:
            return turn.v.plain(oops.message, **oops.arguments)
        await say_refusal(turn, self._outbox, oops)
        return ""


def _is_service(message: Message) -> bool:
    moved = message.migrate_to_chat_id or message.migrate_from_chat_id
    members = message.left_chat_member or message.new_chat_members
    return bool(moved or members or message.new_chat_title or message.forum_topic_reopened)


def _tap(query: CallbackQuery) -> Incoming:
    tapped, sender = query.message, query.from_user
    intent = verbs.decode(query.data or "") if tapped else None
    topic = tapped.message_thread_id if isinstance(tapped, Message) and tapped.is_topic_message else 0
    chat = tapped.chat if tapped else _private_chat(sender)
    offered, message = (query.model_extra or {}).get("offered"), tapped.message_id if tapped else 0
    orphan = bool(offered and query.data not in offered)
    if intent and not offered and chat.type != "private":
        # With no keyboard to check the tap against, the message is left as it is.
        intent = replace(intent, fresh=True)
    return Incoming(Kind.TAP, intent or Intent(""), sender, chat, topic or 0, message, orphan=orphan)


def _offered(tapped: Json) -> list[str | None]:
    rows = (tapped.get("reply_markup") or {}).get("inline_keyboard", ())
    return [button.get("callback_data") for row in rows for button in row]


def _private_chat(user: User) -> Chat:
    return Chat(id=user.id, type="private")
