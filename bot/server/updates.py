"""Reading an update: who sent it, and what they ask of the bot."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import structlog
from aiogram import Bot
from aiogram.types import CallbackQuery, Chat, Message, Update, User
from msgspec.structs import replace
from pydantic import ValidationError

from bot.cards.buttons.wire import Intent, decode
from bot.delivery.services import Services
from bot.handlers import COMMANDS
from bot.routing.passages import command_in, prose_of, typed_command
from bot.routing.request import Incoming, Kind
from bot.routing.sequels import EDIT, SEQUEL, earlier_part, is_another_try
from bot.telegram.trimming import OFFERED, SERVICE, TELEGRAM, is_heavy, trimmed
from storage.outbox import Outbox

log = structlog.get_logger()

_ANONYMOUS = (1087968824, 136817688)
_thread = ThreadPoolExecutor(1, "reader")


class UpdateReader:
    def __init__(self, services: Services, bot: Bot, outbox: Outbox) -> None:
        self._services, self._bot, self._outbox = services, bot, outbox

    def parse(self, raw: Any) -> Update | None:
        try:
            return Update.model_validate(trimmed(raw), context={"bot": self._bot})
        except ValidationError as error:
            # The error's own text would quote the update.
            log.warning("update unreadable", error=type(error).__name__)
            return None

    async def read(self, raw: Any) -> Update | None:
        """`parse`, in a thread for the rare update that takes it more than a few milliseconds."""
        if is_heavy(raw):
            return await asyncio.get_running_loop().run_in_executor(_thread, self.parse, raw)
        return self.parse(raw)

    async def incoming(self, update: Update) -> Incoming | None:
        if update.callback_query:
            return _tap(update.callback_query)
        if update.edited_message:
            return await self._edit(update.edited_message)
        return await self._new(update.message) if update.message else None

    async def _new(self, message: Message) -> Incoming | None:
        if has_mark(message, SERVICE):
            return None
        if _is_personal(message) and message.from_user and not command_in(message):
            earlier = await earlier_part(self._services.store, message, message.from_user.id)
            if earlier and (sequel := _from(message, Kind.COMMAND, Intent(SEQUEL))):
                sequel.earlier = earlier
                return sequel
        return await self.message(message)

    async def _edit(self, message: Message) -> Incoming | None:
        tells = not prose_of(message).is_empty
        # A live location is edited every few seconds.
        if not _is_personal(message) or not (tells or typed_command(message)):
            return None
        if await is_another_try(self._services.store, message):
            incoming = await self.message(message)
        else:
            incoming = _from(message, Kind.COMMAND, Intent(EDIT)) if tells else None
        if incoming:
            incoming.edited = True
        return incoming

    async def message(self, message: Message, asks: str = "") -> Incoming | None:
        """None for table talk, which is none of the bot's business. With `asks`, it answers that question."""
        if not message.from_user or message.from_user.id == TELEGRAM or message.chat.type == "channel":
            return None
        text, private = (message.text or message.caption or "").strip(), message.chat.type == "private"
        made, incoming = partial(_from, message), None
        if command := typed_command(message):
            name = self._command_name(message, command)
            incoming = made(Kind.COMMAND, Intent(name), text=(command[3] or "").strip()) if name else None
        elif intent := decode(asks := asks or await self._prompt(message)):
            incoming = made(Kind.REPLY, intent, text=text, asks=asks)
        elif private:
            incoming = made(Kind.OTHER, Intent(""), text=text)
        if incoming and not _is_personal(message):
            incoming.kind, incoming.intent = Kind.COMMAND, Intent("?anonymous")
        return incoming

    def _command_name(self, message: Message, command: re.Match[str]) -> str:
        """Empty if it is not for this bot. One that we do not know is ours only where it gets a hint."""
        typed, addressee, asked = command[1].lower(), command[2], message.reply_to_message
        name = command_in(message) if command_in(message) in COMMANDS else typed
        if addressee:
            return name if addressee.lower() == self._services.username.lower() else ""
        answers_us = asked and asked.from_user and asked.from_user.id == self._bot.id
        slip = answers_us and not (name.isascii() and command[3])
        return name if name in COMMANDS or message.chat.type == "private" or slip else ""

    async def _prompt(self, message: Message) -> str:
        asked, store = message.reply_to_message, self._services.store
        if not asked or not asked.from_user or asked.forum_topic_created:
            return ""
        if asked.from_user.id != self._bot.id:
            # It may be narration that the Scenarist wrote in the group.
            return await store.prompt(message.chat.id, asked.message_id) if _is_personal(message) else ""
        # A quick reply can overtake our note of the message that it answers.
        for _ in range(10):
            busy = await self._outbox.is_behind(message.chat.id)
            if (asks := await store.prompt(message.chat.id, asked.message_id)) or not busy:
                return asks
            await asyncio.sleep(0.05)
        return ""


def has_mark(message: Message | None, mark: str) -> bool:
    return bool(message and (message.model_extra or {}).get(mark))


def _is_personal(message: Message) -> bool:
    """Whether it comes from a person in their own name."""
    if message.chat.type == "private":
        return True
    return not message.sender_chat and bool(message.from_user and message.from_user.id not in _ANONYMOUS)


def _from(message: Message, kind: Kind, intent: Intent, text: str = "", asks: str = "") -> Incoming | None:
    if not message.from_user:
        return None
    thread = message.message_thread_id or 0 if message.is_topic_message else 0
    return Incoming(
        kind, intent, message.from_user, message.chat, thread, message.message_id, text, message, asks
    )


def is_about_chat(update: Update) -> bool:
    """Whether it tells of a change in a chat or its members, rather than asks for something."""
    message = update.message
    if not message:
        return bool(update.my_chat_member or update.chat_member)
    moved = message.migrate_to_chat_id or message.migrate_from_chat_id
    members = message.left_chat_member or message.new_chat_members
    return bool(moved or members or message.new_chat_title or message.forum_topic_reopened)


def _tap(query: CallbackQuery) -> Incoming:
    tapped, sender = query.message, query.from_user
    intent = decode(query.data or "") if tapped else None
    topic = tapped.message_thread_id if isinstance(tapped, Message) and tapped.is_topic_message else 0
    chat = tapped.chat if tapped else _private_chat(sender)
    offered, message = (query.model_extra or {}).get(OFFERED), tapped.message_id if tapped else 0
    orphan = bool(offered and query.data not in offered)
    if intent and not offered and chat.type != "private":
        # With no keyboard to check the tap against, the message is left as it is.
        intent = replace(intent, fresh=True)
    return Incoming(Kind.TAP, intent or Intent(""), sender, chat, topic or 0, message, orphan=orphan)


def _private_chat(user: User) -> Chat:
    return Chat(id=user.id, type="private")
