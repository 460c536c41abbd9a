"""Turning a post or a stale card into one Bot API call, and noting what came of it."""

import asyncio
import zlib
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from bot import chronicle
from bot.app.unit_of_work import new_post
from bot.cards.buttons.wire import stamped
from bot.cards.copies import copy_of
from bot.cards.drawing import render
from bot.cards.kit import card, game_name, titled
from bot.cards.live import BOARD
from bot.cards.scope import Scope
from bot.cards.voice import Voice
from bot.delivery import copies, plain
from bot.delivery.migration import SUPERGROUP
from bot.delivery.services import Services
from bot.presenting.live_cards import chat_of, post_behind
from bot.telegram import fitting
from bot.telegram.api import Json
from rules.journal import is_whole
from rules.pack import Pack
from rules.packs import builtin_source
from rules.views import TABLE, view
from rules.writings import writings
from storage.change import Change
from storage.outbox import Due
from storage.posts import (
    AnyOrder,
    Button,
    Card,
    Copy,
    Edit,
    File,
    Pin,
    Post,
    React,
    Remove,
    Say,
    Settle,
    Show,
    Shown,
)
from storage.records import Person, Record
from storage.store import read_person

_LINK_TRIES, _LINK_WAIT = 40, 0.1


@dataclass
class Errand:
    method: str
    payload: Json
    game: str = ""
    file: tuple[str, bytes] | None = None
    content: Card | None = None
    # The live card that the message shows, if any.
    key: str = ""
    # What follows once it is done; and what is done instead if Telegram will not have it.
    then: list[AnyOrder] = field(default_factory=list)
    instead: AnyOrder | None = None
    # One of the several calls that a copy takes. Its order is served again until none is left.
    step: copies.Step | None = None

    def drop_markup(self) -> bool:
        """Make it plain text. False if it is that already."""
        return plain.drop_markup(self.payload)


def digest(content: Card) -> int:
    return zlib.crc32(msgspec.json.encode(content))


def _point(errand: Errand, message: int) -> None:
    errand.payload["reply_parameters"] = {"message_id": message, "allow_sending_without_reply": True}


def _reply(errand: Errand, order: Say | Settle) -> None:
    if order.reply_to:
        _point(errand, order.reply_to)


class Errands:
    """The errands of one chat, for one turn of its sender."""

    def __init__(self, services: Services, chat: int) -> None:
        self._services, self._store, self.chat = services, services.store, chat
        self.person: Person | None = None
        self.record: Record | None = None
        self._pack: Pack | None = None
        self._thread = self._by = 0

    @property
    def barred(self) -> bool:
        """Whether we knew, before the call, that this group shuts the game out."""
        return self.chat < 0 and self.record is not None and self.record.live.room.barred

    async def _load(self, game: str, rev: int = 0) -> None:
        self.record = await self._store.record(game, rev) if game else None
        if self.record and self.record.live.removed == self.chat:
            # A Scenarist who has been banned hears no more of the game.
            self.record = None
        if self.chat > 0:
            self.person = read_person(await self._store.stored_person(self.chat))
            if self.record and self.chat == (table := self.record.game.table).scenarist.id:
                self._pack = await self._store.pack(table.pack, game)
        elif self.record:
            room = self.record.live.room
            self._thread = 0 if room.topic_gone else room.thread

    def _render(self, key: str) -> Card | None:
        record = self.record
        if not record or self.chat != chat_of(record.game.table, record.live, key):
            return None
        return render(self._scope(record), key)

    def _scope(self, record: Record) -> Scope:
        aside = self.chat > 0 and self.chat != record.live.room.chat
        voice = Voice.of(self.person) if self.person and aside else Voice(record.game.table.language)
        reader = self.chat if aside else TABLE
        return Scope(view(record.game, reader), record.live, voice, self._services.username, self._pack)

    async def for_card(self, due: Due, rev: int) -> Errand | None:
        """None where there is nothing to do. A card's first message is always a post's to send."""
        if not due.shown:
            return None
        await self._load(due.stale.game, rev)
        content = self._render(due.stale.key)
        if not content:
            return None
        return await self._update(
            due.stale.key, content, due.shown, Show(due.stale.key, anew=True, silent=True)
        )

    async def for_post(self, post: Post) -> Errand | None:
        self._thread, self._by, order = post.thread, post.by, post.order
        await self._load(post.game)
        if post.game and not self.record:
            return None
        moved = post.chat != self.chat
        match order:
            case Say():
                return await self._say(order, moved)
            case Show():
                return await self._show(post.game, order)
            case Settle():
                return await self._settle(post.game, order, moved)
            case File():
                return await self._file(order)
            case Copy():
                return await self._copy(order)
            case _ if moved:
                return None
            case Edit():
                return await self._edit(order.message, order.card, "", Say(order.card, silent=self.chat < 0))
            case Pin():
                return self._about("pinChatMessage", order.message, disable_notification=True)
            case React():
                return self._react(order)
            case Remove():
                return await self._remove(order)

    def _errand(self, method: str, **payload: Any) -> Errand:
        return Errand(method, {"chat_id": self.chat, **payload}, self.record.game.id if self.record else "")

    def _about(self, method: str, message: int, **payload: Any) -> Errand:
        return self._errand(method, message_id=message, **payload)

    def _new(self, method: str, **payload: Any) -> Errand:
        return self._errand(
            method, **payload, **({"message_thread_id": self._thread} if self._thread else {})
        )

    async def _text(self, content: Card) -> Json:
        text: Json = {
            "text": fitting.fit(content.html),
            "parse_mode": "HTML",
            "link_preview_options": {"is_disabled": True},
        }
        rows = [[made for button in row if (made := await self._button(button))] for row in content.rows]
        return text | (
            {"reply_markup": {"inline_keyboard": [row for row in rows if row]}} if any(rows) else {}
        )

    async def _button(self, button: Button) -> Json | None:
        url = await self._link(button.link) if button.link else button.url
        if not url and not button.data:
            return None
        data = stamped(button.data, self._services.clock()) if button.wary else button.data
        made = {"text": button.label, "url": url} if url else {"text": button.label, "callback_data": data}
        return made | {"style": button.style} if button.style else made

    async def _link(self, link: str) -> str:
        """Telegram has links only to the messages of a supergroup."""
        game, _, key = link.partition("|")
        record = await self._store.record(game)
        if not record or (room := record.live.room).chat > SUPERGROUP:
            return ""
        # A notice is committed together with its card, which the group's courier may yet send, or send anew.
        for _ in range(_LINK_TRIES):
            if not await self._store.has_posts(room.chat):
                break
            await asyncio.sleep(_LINK_WAIT)
        shown = await self._store.shown(game, room.chat, key) or await self._store.shown(
            game, room.chat, BOARD
        )
        topic = f"{room.thread}/" if room.thread and not room.topic_gone else ""
        return f"https://t.me/c/{SUPERGROUP - room.chat}/{topic}{shown.message}" if shown else ""

    async def _send(self, content: Card, key: str = "", silent: bool = False) -> Errand:
        errand = self._new(
            "sendMessage", **await self._text(content), **({"disable_notification": True} if silent else {})
        )
        errand.content, errand.key = content, key
        return errand

    async def _say(self, order: Say, moved: bool) -> Errand:
        if order.photo:
            errand = self._new("sendPhoto", photo=order.photo, caption=order.card.html, parse_mode="HTML")
            errand.payload["disable_notification"] = order.silent
            errand.instead = Say(order.card, silent=order.silent) if order.card.html else None
            return errand
        errand = await self._send(order.card, silent=order.silent)
        if order.force_reply:
            errand.payload["reply_markup"] = {"force_reply": True, "selective": self.chat < 0}
        if not moved:
            _reply(errand, order)
        return errand

    async def _settle(self, game: str, order: Settle, moved: bool) -> Errand | None:
        shown = await self._store.shown(game, self.chat, order.key)
        if order.remove:
            if not shown:
                return None
            errand = await self._remove(Remove(shown.message, stub=order.card))
            errand.key = order.key
            return errand
        if order.anew:
            errand = await self._send(order.card, order.key, order.silent)
            errand.then = [Remove(shown.message, stub=order.stub)] if shown else []
            if not moved:
                _reply(errand, order)
            return errand
        if shown:
            instead = Say(order.card, silent=True) if order.needed else None
            return await self._update(order.key, order.card, shown, instead)
        return await self._send(order.card, order.key, silent=True) if order.needed else None

    async def _copy(self, order: Copy) -> Errand | None:
        assert self.record
        game, s = self.record.game, self._scope(self.record)
        shown = await self._store.all_shown(game.id, self.chat, copies.copy_keys(order.writing))
        if not order.first and not any(shown):
            return None
        writing = writings(await self._store.journal(game, order.writing), order.writing)[order.writing]
        step = copies.next_step(order.writing, copy_of(s, writing), shown, card([s.v("post-gone")]))
        if not step:
            return None
        errand = (self._new if step.sends else self._errand)(step.method, **step.payload)
        # One sound is enough for all its messages.
        if step.sends and (order.silent or any(shown)):
            errand.payload["disable_notification"] = True
        errand.step, errand.instead = step, step.instead
        return errand

    def _react(self, order: React) -> Errand:
        reaction = [{"type": "emoji", "emoji": order.emoji}] if order.emoji else []
        errand = self._about("setMessageReaction", order.message, reaction=reaction)
        errand.instead = Say(order.instead, reply_to=order.message, silent=True) if order.instead else None
        return errand

    async def _remove(self, order: Remove) -> Errand:
        if not order.buttons_only:
            errand = self._about("deleteMessage", order.message)
            errand.instead = replace(order, buttons_only=True)
            return errand
        if order.pinned:
            errand, rest = self._about("unpinChatMessage", order.message), replace(order, pinned=False)
            errand.then, errand.instead = [rest], rest
            return errand
        if order.stub:
            return await self._edit(order.message, order.stub, "", None)
        return self._about("editMessageReplyMarkup", order.message)

    async def _show(self, game: str, order: Show) -> Errand | None:
        content, shown = self._render(order.key), await self._store.shown(game, self.chat, order.key)
        if not content:
            return None
        if shown and not order.anew:
            return await self._update(order.key, content, shown, Show(order.key, anew=True, silent=True))
        errand = await self._send(content, order.key, order.silent)
        errand.then = [Remove(shown.message, pinned=order.key == BOARD)] if shown else []
        if self.record and (post := post_behind(self.record.live, order.key)):
            _point(errand, post)
        return errand

    async def _update(self, key: str, content: Card, shown: Shown, instead: AnyOrder | None) -> Errand | None:
        return (
            None
            if shown.digest == digest(content)
            else await self._edit(shown.message, content, key, instead)
        )

    async def _edit(self, message: int, content: Card, key: str, instead: AnyOrder | None) -> Errand:
        errand = self._about("editMessageText", message, **await self._text(content))
        errand.content, errand.key, errand.instead = content, key, instead
        return errand

    async def _file(self, order: File) -> Errand:
        assert self.record
        game, room, v = self.record.game, self.record.live.room, Voice(order.language)
        if order.what == "pack":
            name, data = "red-hook-pack.yaml", builtin_source()
        else:
            name, journal = f"red-hook-{game.id}.{order.what}", await self._store.journal(game)
            if not is_whole(journal):
                return await self._send(card([v("refused-history_lost")]), silent=self.chat < 0)
            if order.what == "json":
                data = await asyncio.to_thread(chronicle.export_json, game.id, journal)
            else:
                data = await chronicle.export_illustrated(
                    self._services.api, game.id, journal, game_name(room), order.language
                )
        caption = card([v(f"file-{order.what}")])
        errand = self._new(
            "sendDocument",
            caption=(titled(room, caption) if self.chat > 0 else caption).html,
            parse_mode="HTML",
            disable_notification="true" if self.chat < 0 else "false",
        )
        errand.file, errand.instead = (name, data), Say(card([v("file-refused")]), silent=self.chat < 0)
        return errand

    def follow(self, notes: Change, errand: Errand, order: AnyOrder) -> None:
        now = self._services.clock.now()
        notes.post(new_post(now, self.chat, order, errand.game, self._thread, self._by))

    async def note_ahead(self, errand: Errand) -> None:
        """A reply may follow an edit at once, or come while a crash keeps us from noting that edit."""
        if errand.content and errand.content.asks and (edited := errand.payload.get("message_id")):
            change = self._store.change()
            change.note_prompt(self.chat, edited, errand.content.asks)
            change.when_full = True
            await self._store.commit(change)

    def note(self, notes: Change, errand: Errand, result: Any) -> None:
        """Remember which message shows the card and what a reply to it means."""
        edited = errand.payload.get("message_id")
        if errand.step:
            errand.step.note(notes, errand.game, self.chat, result)
        elif errand.content:
            message = edited or result["message_id"]
            if errand.content.asks or edited:
                notes.note_prompt(self.chat, message, errand.content.asks)
            if errand.key:
                notes.note_shown(errand.game, self.chat, errand.key, Shown(message, digest(errand.content)))
            if errand.key == BOARD and not edited:
                self.follow(notes, errand, Pin(message))
        elif errand.key:
            notes.forget_shown(errand.game, self.chat, errand.key)
        for order in errand.then:
            self.follow(notes, errand, order)
