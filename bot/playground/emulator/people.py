"""People, who do what a Telegram client lets them. Each deed returns once the bot has acknowledged it."""

from __future__ import annotations

import asyncio
import re

from bot.playground.emulator.calls import Tap, Toast
from bot.playground.emulator.chats import ABSENT, ADMINS, Chat, File, Message, Status
from bot.playground.emulator.errors import CannotDo, Json
from bot.playground.emulator.formatting import CAPTION_UNITS, TEXT_UNITS, parse, units
from bot.playground.emulator.keyboards import deep_link
from bot.playground.emulator.state import State
from bot.playground.emulator.updates import Update

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
CHANNEL = {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"}
ANSWER_GRACE = 2.0
_BARE_COMMAND = re.compile(r"^/[A-Za-z0-9_]+(?=\s|$)")


class Account:
    """One emulated person's Telegram account, and all that they can do with it."""

    def __init__(self, telegram: State, id: int, name: str, language: str, username: str | None) -> None:
        self._telegram = telegram
        self.id = id
        self.name = name
        self.language = language
        self.username = username
        self.deactivated = False
        self.private = Chat(id, "private", name, person=self, members={id: "member"})

    def __repr__(self) -> str:
        return f"<Account {self.name}>"

    @property
    def user(self) -> Json:
        user = {"id": self.id, "is_bot": False, "first_name": self.name, "language_code": self.language}
        return user | {"username": self.username} if self.username else user

    def menu(self, chat: Chat) -> dict[str, str]:
        """The commands that this person is offered in that chat, with their descriptions."""
        return self._telegram.profile.menu(chat, self.id, self.language)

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
        wait: bool = True,
    ) -> Message:
        """In a group, `/command` goes as `/command@bot`, as from the menu, unless `bare`.

        A `styled` text is written in Telegram's HTML.
        """
        if not chat.person and not bare:
            text = _BARE_COMMAND.sub(rf"\g<0>@{self._telegram.username}", text)
        message = self._compose(chat, text, None, reply_to, thread, "html" if styled else None)
        if channel:
            message.sender = CHANNEL
            message.sender_chat = {"id": -(10**12) - self.id, "type": "channel", "title": channel}
        elif anonymous or self.id in chat.anonymous:
            self._must_rule(chat)
            message.sender, message.sender_chat = ANONYMOUS, chat.json()
        return await self._send(message, wait)

    async def send_document(
        self,
        chat: Chat,
        name: str,
        data: bytes,
        caption: str = "",
        reply_to: Message | None = None,
        thread: int | None = None,
        *,
        wait: bool = True,
    ) -> Message:
        file = self._telegram.store("document", name, data)
        return await self._send(self._compose(chat, caption, file, reply_to, thread), wait)

    async def send_photo(
        self,
        chat: Chat,
        name: str = "photo.jpg",
        data: bytes = b"\xff\xd8\xff\xd9",
        caption: str = "",
        reply_to: Message | None = None,
        thread: int | None = None,
        *,
        wait: bool = True,
    ) -> Message:
        file = self._telegram.store("photo", name, data)
        return await self._send(self._compose(chat, caption, file, reply_to, thread), wait)

    async def send_sticker(
        self, chat: Chat, reply_to: Message | None = None, thread: int | None = None, *, wait: bool = True
    ) -> Message:
        file = self._telegram.store("sticker", "sticker.webp", b"RIFF")
        return await self._send(self._compose(chat, "", file, reply_to, thread), wait)

    async def tap(self, message: Message, label: str, *, wait: bool = True) -> Toast:
        """Press a button by its label. A link to the bot opens the private chat and sends its /start."""
        button = message.button(label)
        if button.data is not None:
            return await self.tap_data(message, button.data, wait=wait)
        await self.follow(button.url or "", wait=wait)
        toast = Toast()
        toast.url = button.url
        return toast

    async def tap_data(
        self, message: Message, data: str, *, inaccessible: bool = False, wait: bool = True
    ) -> Toast:
        """Send any data from under any message, as an outdated or a forged client can."""
        telegram = self._telegram
        self._must_belong(message.chat)
        lost = {"chat": message.origin, "message_id": message.id, "date": 0}
        query: Json = {
            "id": str(4 * 10**18 + next(telegram.serials)),
            "from": self.user,
            "message": lost if inaccessible or message.deleted else message.json(),
            "chat_instance": str(message.origin["id"]),
            "data": data,
        }
        answer = asyncio.get_running_loop().create_future()
        telegram.taps[query["id"]] = Tap(telegram.clock(), answer)
        update = telegram.updates.emit("callback_query", query, self.id)
        if wait and update:
            await telegram.acknowledged(update)
            if not answer.done():
                await asyncio.wait([answer], timeout=min(ANSWER_GRACE, telegram.patience))
        return answer.result() if answer.done() else Toast()

    async def follow(self, url: str, *, wait: bool = True) -> Message | None:
        """Open a link. Only a deep link to the bot does anything."""
        payload = deep_link(url, self._telegram.username)
        if payload is None:
            return None
        if self.private.bot_status == "kicked":
            await self.unblock(wait=wait)
        return await self.say(self.private, f"/start {payload}", wait=wait)

    def delete(self, message: Message) -> None:
        """Bots are never told of a deletion."""
        if message.sender["id"] != self.id and not message.chat.person:
            self._must_rule(message.chat)
        if not message.deleted:
            del message.chat.history[message.id]
        self._telegram.changed()

    async def block(self, *, wait: bool = True) -> None:
        await self._wait(wait, self._move_bot(self.private, "kicked"))

    async def unblock(self, *, wait: bool = True) -> None:
        await self._wait(wait, self._move_bot(self.private, "member"))

    async def enter(self, group: Chat, *, wait: bool = True) -> None:
        moved = self._move(group, self, "member")
        await self._wait(wait, moved, self._notice(group, new_chat_members=[self.user]))

    async def leave(self, group: Chat, *, wait: bool = True) -> None:
        self._must_belong(group)
        moved = self._move(group, self, "left")
        await self._wait(wait, moved, self._notice(group, left_chat_member=self.user))

    async def remove(self, group: Chat, person: Account, *, wait: bool = True) -> None:
        self._must_rule(group)
        moved = self._move(group, person, "kicked")
        await self._wait(wait, moved, self._notice(group, left_chat_member=person.user))

    async def promote(
        self, group: Chat, person: Account, *, anonymous: bool = False, wait: bool = True
    ) -> None:
        self._must_rule(group)
        if anonymous:
            group.anonymous.add(person.id)
        if group.members.get(person.id) != "creator":
            await self._wait(wait, self._move(group, person, "administrator"))

    async def add_bot(self, group: Chat, *, admin: bool = False, wait: bool = True) -> None:
        moved = self._move_bot(group, "administrator" if admin else "member", can_pin=admin)
        await self._wait(wait, moved, self._notice(group, new_chat_members=[self._telegram.me]))

    async def kick_bot(self, group: Chat, *, wait: bool = True) -> None:
        await self._rank_bot(group, "kicked", wait)
        self._notice(group, left_chat_member=self._telegram.me)

    async def promote_bot(self, group: Chat, *, can_pin: bool = True, wait: bool = True) -> None:
        await self._rank_bot(group, "administrator", wait, can_pin=can_pin)

    async def restrict_bot(self, group: Chat, *, wait: bool = True) -> None:
        """Take away the right to write."""
        await self._rank_bot(group, "restricted", wait)

    async def reset_bot(self, group: Chat, *, wait: bool = True) -> None:
        """Make the bot a plain member again, after a promotion or a restriction."""
        await self._rank_bot(group, "member", wait)

    async def upgrade(self, group: Chat, *, announce: bool = True, wait: bool = True) -> None:
        """Make it a supergroup: the same `Chat` gets a new id, and its messages are left behind.

        Without `announce` the service messages are lost, and the bot learns of it only from a refusal.
        """
        self._must_rule(group)
        if group.type != "group":
            raise CannotDo(f"{group} is not a basic group")
        old, new = group.id, self._telegram.new_group_id(supergroup=True)
        farewell = self._notice(group, migrate_to_chat_id=new) if announce else None
        group.id, group.type, group.history, group.last_id = new, "supergroup", {}, 0
        self._telegram.chats[new] = group
        await self._wait(wait, farewell, self._notice(group, migrate_from_chat_id=old) if announce else None)

    async def open_topic(self, group: Chat, name: str, *, wait: bool = True) -> int:
        """Returns the `thread` to write in."""
        if not group.forum:
            raise CannotDo(f"{group} is not a forum")
        service = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        first = self._telegram.post(Message(group, self.user, service=service))
        first.thread = first.id
        group.topics[first.id] = name
        await self._wait(wait, self._telegram.announce(first))
        return first.id

    def delete_topic(self, group: Chat, thread: int) -> None:
        self._must_rule(group)
        del group.topics[thread]
        group.history = {id: message for id, message in group.history.items() if message.thread != thread}
        self._telegram.changed()

    def _must_belong(self, chat: Chat) -> None:
        if chat.members.get(self.id, "left") in ABSENT:
            raise CannotDo(f"{self.name} is not in {chat}")

    def _must_rule(self, chat: Chat) -> None:
        if chat.members.get(self.id) not in ADMINS:
            raise CannotDo(f"{self.name} is not an admin of {chat}")

    def _compose(
        self,
        chat: Chat,
        text: str,
        file: File | None,
        reply_to: Message | None,
        thread: int | None,
        mode: str | None = None,
    ) -> Message:
        self._must_belong(chat)
        text, entities = parse(text, mode)
        limit = CAPTION_UNITS if file else TEXT_UNITS
        if units(text) > limit or not (text or file):
            raise CannotDo(f"A message takes 1 to {limit} characters, not {units(text)}")
        if reply_to and reply_to.chat is not chat:
            raise CannotDo(f"{reply_to} is not in {chat}")
        thread = thread or (reply_to.thread if reply_to else None)
        if thread and thread not in chat.topics:
            raise CannotDo(f"{chat} has no topic {thread}")
        return Message(chat, self.user, text, entities, file=file, reply_to=reply_to, thread=thread)

    async def _send(self, message: Message, wait: bool) -> Message:
        if message.chat.person:
            if message.chat.bot_status == "kicked":
                raise CannotDo(f"{self.name} has blocked the bot")
            message.chat.bot_status = "member"
        await self._wait(wait, self._telegram.announce(self._telegram.post(message)))
        return message

    async def _wait(self, wait: bool, *updates: Update | None) -> None:
        self._telegram.changed()
        if wait:
            await self._telegram.acknowledged(*updates)

    def _notice(self, chat: Chat, **service: object) -> Update | None:
        return self._telegram.announce(self._telegram.post(Message(chat, self.user, service=service)))

    async def _rank_bot(self, group: Chat, status: Status, wait: bool, *, can_pin: bool = False) -> None:
        self._must_rule(group)
        await self._wait(wait, self._move_bot(group, status, can_pin=can_pin))

    def _move_bot(self, chat: Chat, status: Status, *, can_pin: bool = False) -> Update | None:
        me = self._telegram.me
        old = chat.member_json(me, chat.bot_status, can_pin=chat.bot_can_pin)
        chat.bot_status, chat.bot_can_pin = status, can_pin
        return self._tell_move("my_chat_member", chat, old, chat.member_json(me, status, can_pin=can_pin))

    def _move(self, chat: Chat, person: Account, status: Status) -> Update | None:
        old = chat.member_json(person.user, chat.members.get(person.id, "left"))
        chat.members[person.id] = status
        if status not in ADMINS:
            chat.anonymous.discard(person.id)
        if chat.bot_status != "administrator":
            return None
        return self._tell_move("chat_member", chat, old, chat.member_json(person.user, status))

    def _tell_move(self, kind: str, chat: Chat, old: Json, new: Json) -> Update | None:
        change = {"chat": chat.json(), "from": self.user, "date": int(self._telegram.clock())}
        change |= {"old_chat_member": old, "new_chat_member": new}
        return self._telegram.updates.emit(kind, change, chat.id)
