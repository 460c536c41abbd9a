"""What a person writes and sends.

A text is plain, or `styled` in Telegram's HTML and then held to Telegram's rules, or comes with raw
`entities`, which are only cut to the text.
"""

import re
from collections.abc import Sequence

from bot.playground.emulator.chats import ABSENT, ADMINS, Chat, File, Message
from bot.playground.emulator.entities import arrange, end_of
from bot.playground.emulator.errors import CannotDo, Json
from bot.playground.emulator.formatting import CAPTION_UNITS, TEXT_UNITS, finish, read, split, units
from bot.playground.emulator.state import State
from bot.playground.emulator.updates import Update

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
CHANNEL = {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"}
TELEGRAM = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
ALBUM_SIZES = range(2, 11)
_BARE_COMMAND = re.compile(r"/[A-Za-z0-9_]+(?=\s|$)")

Words = tuple[str, list[Json]]


class Writer:
    def __init__(self, telegram: State, id: int, name: str, language: str, username: str | None) -> None:
        self._telegram = telegram
        self.id = id
        self.name = name
        self.language = language
        self.username = username
        self.deactivated = False
        self.types_commands = False
        """Types commands rather than picking them from the menu, so that all are `bare`."""
        self.private = Chat(id, "private", name, person=self, members={id: "member"})

    def __repr__(self) -> str:
        return f"<Account {self.name}>"

    @property
    def user(self) -> Json:
        user = {"id": self.id, "is_bot": False, "first_name": self.name, "language_code": self.language}
        return user | {"username": self.username} if self.username else user

    async def say(
        self,
        chat: Chat,
        text: str,
        reply_to: Message | None = None,
        thread: int | None = None,
        *,
        bare: bool = False,
        anonymous: bool = False,
        channel: str | None = None,
        styled: bool = False,
        entities: Sequence[Json] = (),
        wait: bool = True,
    ) -> Message:
        """In a group, `/command` goes as `/command@bot`, as from the menu, unless `bare`."""
        words = self._words(chat, text, styled, entities, bare)
        message = self._compose(chat, words, reply_to, thread)
        if channel:
            message.sender, message.sender_chat = CHANNEL, self._channel(channel)
        elif anonymous:
            self._must_rule(chat)
            message.sender, message.sender_chat = ANONYMOUS, chat.json()
        return await self._send(message, wait)

    async def say_long(
        self,
        chat: Chat,
        text: str,
        reply_to: Message | None = None,
        thread: int | None = None,
        *,
        bare: bool = False,
        styled: bool = False,
        entities: Sequence[Json] = (),
        wait: bool = True,
    ) -> list[Message]:
        """A text of any length, in as many messages as it takes. Only the first is the reply."""
        first, *rest = split(*self._typed(chat, text, styled, entities, bare)) or [("", [])]
        messages = [self._compose(chat, _accepted(first, styled), reply_to, thread)]
        messages += [self._compose(chat, _accepted(part, styled), None, messages[0].thread) for part in rest]
        return await self._send_all(messages, wait)

    async def publish(self, group: Chat, text: str, channel: str = "News", *, wait: bool = True) -> Message:
        """Post in one's channel, whose discussion group this is. A comment is a reply to the result."""
        message = self._compose(group, finish(text, []), None, None)
        message.sender, message.sender_chat, message.automatic = TELEGRAM, self._channel(channel), True
        origin = {"type": "channel", "chat": message.sender_chat, "message_id": next(self._telegram.serials)}
        message.forwarded = origin | {"date": int(self._telegram.clock())}
        return await self._send(message, wait)

    async def send_rich(
        self,
        chat: Chat,
        blocks: list[Json],
        reply_to: Message | None = None,
        thread: int | None = None,
        *,
        wait: bool = True,
    ) -> Message:
        """A `rich_message` of these raw blocks. A photo's block is `{"type": "photo"}`: it gets a picture."""
        rich = {"blocks": [self._illustrated(block) for block in blocks]}
        return await self._send(self._compose(chat, ("", []), reply_to, thread, rich=rich), wait)

    async def send_document(
        self,
        chat: Chat,
        name: str,
        data: bytes,
        caption: str = "",
        reply_to: Message | None = None,
        thread: int | None = None,
        *,
        styled: bool = False,
        entities: Sequence[Json] = (),
        wait: bool = True,
    ) -> Message:
        words = self._words(chat, caption, styled, entities, bare=True)
        file = self._telegram.store("document", name, data)
        return await self._send(self._compose(chat, words, reply_to, thread, file), wait)

    async def send_photo(
        self,
        chat: Chat,
        name: str = "photo.jpg",
        data: bytes | None = None,
        caption: str = "",
        reply_to: Message | None = None,
        thread: int | None = None,
        *,
        spoiler: bool = False,
        bare: bool = False,
        styled: bool = False,
        entities: Sequence[Json] = (),
        wait: bool = True,
    ) -> Message:
        """Without `data` it is a real JPEG in four sizes; with it, those bytes in one."""
        words = self._words(chat, caption, styled, entities, bare)
        message = self._compose(chat, words, reply_to, thread, self._photo(name, data))
        message.spoiler = spoiler
        return await self._send(message, wait)

    async def send_album(
        self,
        chat: Chat,
        photos: int | Sequence[bytes] = 3,
        caption: str = "",
        reply_to: Message | None = None,
        thread: int | None = None,
        *,
        spoiler: bool = False,
        bare: bool = False,
        styled: bool = False,
        entities: Sequence[Json] = (),
        wait: bool = True,
    ) -> list[Message]:
        """So many photos, or these. The caption is on the first, and every one is the reply."""
        contents: Sequence[bytes | None] = [None] * photos if isinstance(photos, int) else photos
        if len(contents) not in ALBUM_SIZES:
            raise CannotDo(f"An album takes 2 to 10 photos, not {len(contents)}")
        words, album = self._words(chat, caption, styled, entities, bare), self._telegram.new_album_id()
        messages = []
        for data in contents:
            message = self._compose(chat, words, reply_to, thread, self._photo("photo.jpg", data))
            message.album, message.spoiler, words = album, spoiler, ("", [])
            messages.append(message)
        return await self._send_all(messages, wait)

    async def send_sticker(
        self, chat: Chat, reply_to: Message | None = None, thread: int | None = None, *, wait: bool = True
    ) -> Message:
        file = self._telegram.store("sticker", "sticker.webp", b"RIFF")
        return await self._send(self._compose(chat, ("", []), reply_to, thread, file), wait)

    async def forward(
        self, chat: Chat, original: Message, thread: int | None = None, *, wait: bool = True
    ) -> Message:
        """Copy a message into that chat, under its first author's name and without its buttons."""
        self._must_belong(original.chat)
        words = original.text, original.entities
        message = self._compose(chat, words, None, thread, original.file, original.rich)
        author = {"type": "user", "sender_user": original.sender}
        if original.sender_chat:
            author = {"type": "chat", "sender_chat": original.sender_chat}
        message.forwarded = original.forwarded or {**author, "date": int(original.date)}
        message.spoiler = original.spoiler
        return await self._send(message, wait)

    async def edit(
        self,
        message: Message,
        text: str | list[Json],
        *,
        bare: bool = False,
        styled: bool = False,
        entities: Sequence[Json] = (),
        wait: bool = True,
    ) -> Message:
        """Replace the text or the caption of one's own message, or the blocks of a rich one."""
        self._must_belong(message.chat)
        if not self.may_edit(message):
            raise CannotDo(f"{self.name} cannot edit {message}")
        if isinstance(text, str):
            words, rich = self._words(message.chat, text, styled, entities, bare), None
        else:
            words, rich = ("", []), {"blocks": [self._illustrated(block) for block in text]}
        _must_fit(words[0], message.file, rich)
        if (*words, rich) != (message.text, message.entities, message.rich):
            (message.text, message.entities), message.rich = words, rich
            message.edits, message.edited = message.edits + 1, self._telegram.clock()
            await self._wait(wait, self._telegram.announce(message, "edited_message"))
        return message

    def may_edit(self, message: Message) -> bool:
        sticker = message.file and message.file.kind == "sticker"
        fixed = message.deleted or message.service or message.forwarded or sticker
        return message.author == self.id and not fixed

    def delete(self, message: Message) -> None:
        """Bots are never told of a deletion."""
        if message.author != self.id and not message.chat.person:
            self._must_rule(message.chat)
        if not message.deleted:
            del message.chat.history[message.id]
        self._telegram.changed()

    def _must_belong(self, chat: Chat) -> None:
        if chat.members.get(self.id, "left") in ABSENT:
            raise CannotDo(f"{self.name} is not in {chat}")

    def _must_rule(self, chat: Chat) -> None:
        if chat.members.get(self.id) not in ADMINS:
            raise CannotDo(f"{self.name} is not an admin of {chat}")

    def _typed(self, chat: Chat, text: str, styled: bool, raw: Sequence[Json], bare: bool) -> Words:
        text, entities = read(text, "html" if styled else None)
        entities += raw
        command = None if chat.person or bare or self.types_commands else _BARE_COMMAND.match(text)
        if not command:
            return text, entities
        at, name = command.end(), f"@{self._telegram.username}"
        return text[:at] + name + text[at:], [_moved(entity, at, len(name)) for entity in entities]

    def _words(self, chat: Chat, text: str, styled: bool, raw: Sequence[Json], bare: bool) -> Words:
        return _accepted(self._typed(chat, text, styled, raw, bare), styled)

    def _channel(self, title: str) -> Json:
        return {"id": -(10**12) - self.id, "type": "channel", "title": title}

    def _photo(self, name: str, data: bytes | None) -> File:
        return self._telegram.draw() if data is None else self._telegram.store("photo", name, data)

    def _illustrated(self, block: Json) -> Json:
        if block.get("type") == "photo" and "photo" not in block:
            return block | self._telegram.draw().attachment()
        if isinstance(block.get("blocks"), list):
            return block | {"blocks": [self._illustrated(inner) for inner in block["blocks"]]}
        return block

    def _compose(
        self,
        chat: Chat,
        words: Words,
        reply_to: Message | None,
        thread: int | None,
        file: File | None = None,
        rich: Json | None = None,
    ) -> Message:
        self._must_belong(chat)
        _must_fit(words[0], file, rich)
        if reply_to and reply_to.chat is not chat:
            raise CannotDo(f"{reply_to} is not in {chat}")
        thread = thread or (reply_to.thread if reply_to else None)
        if thread and thread not in chat.topics:
            raise CannotDo(f"{chat} has no topic {thread}")
        message = Message(chat, self.user, *words, file=file, reply_to=reply_to, thread=thread, rich=rich)
        message.author = self.id
        if self.id in chat.anonymous:
            message.sender, message.sender_chat = ANONYMOUS, chat.json()
        return message

    async def _send(self, message: Message, wait: bool) -> Message:
        await self._send_all([message], wait)
        return message

    async def _send_all(self, messages: list[Message], wait: bool) -> list[Message]:
        telegram, chat = self._telegram, messages[0].chat
        if chat.person:
            if chat.bot_status == "kicked":
                raise CannotDo(f"{self.name} has blocked the bot")
            chat.bot_status = "member"
        await self._wait(wait, *(telegram.announce(telegram.post(message)) for message in messages))
        return messages

    async def _wait(self, wait: bool, *updates: Update | None) -> None:
        self._telegram.changed()
        if wait:
            await self._telegram.acknowledged(*updates)


def _accepted(words: Words, styled: bool) -> Words:
    text, entities = words
    return finish(text, arrange(entities) if styled else entities)


def _moved(entity: Json, at: int, by: int) -> Json:
    """The entity after so many units were put into its text."""
    start, end = (edge + by if edge >= at else edge for edge in (entity["offset"], end_of(entity)))
    return entity | {"offset": start, "length": end - start}


def _must_fit(text: str, file: File | None, rich: Json | None) -> None:
    limit = CAPTION_UNITS if file else TEXT_UNITS
    if units(text) > limit or not (text or file or rich):
        raise CannotDo(f"A message takes 1 to {limit} characters, not {units(text)}")
