"""People, who do what a Telegram client lets them. Each deed returns once the bot has acknowledged it."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass

from bot.playground.emulator.calls import Tap, Toast
from bot.playground.emulator.chats import ABSENT, ADMINS, Chat, Message, Status
from bot.playground.emulator.errors import CannotDo, Json
from bot.playground.emulator.keyboards import deep_link
from bot.playground.emulator.state import State
from bot.playground.emulator.updates import Update
from bot.playground.emulator.writing import ANONYMOUS, CHANNEL, Writer

__all__ = ["ANONYMOUS", "CHANNEL", "Account", "OtherBot"]

ANSWER_GRACE = 2.0


@dataclass(frozen=True)
class OtherBot:
    """Somebody else's bot in a group. Bots never see each other's messages."""

    telegram: State
    user: Json

    def say(self, group: Chat, text: str) -> Message:
        """From now until our bot posts again, a bare command goes to this one."""
        group.bot_posted_last = False
        return self.telegram.post(Message(group, self.user, text))


class Account(Writer):
    """One emulated person's Telegram account, and all that they can do with it."""

    def menu(self, chat: Chat) -> dict[str, str]:
        """The commands that this person is offered in that chat, with their descriptions."""
        return self._telegram.profile.menu(chat, self.id, self.language)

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

    def rename(self, name: str) -> None:
        """No update tells of it: the bot sees the new name on whatever comes next."""
        self.name = self.private.title = name
        self._telegram.changed()

    async def pin(self, message: Message, *, wait: bool = True) -> None:
        self._must_belong(message.chat)
        await self._wait(wait, self._telegram.pin(message, self.user))

    async def block(self, *, wait: bool = True) -> None:
        await self._wait(wait, self._move_bot(self.private, "kicked"))

    async def unblock(self, *, wait: bool = True) -> None:
        await self._wait(wait, self._move_bot(self.private, "member"))

    async def enter(self, group: Chat, *, wait: bool = True) -> None:
        if self.id in group.banned:
            raise CannotDo(f"{self.name} is banned from {group}")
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

    async def ban(self, group: Chat, person: Account, *, announce: bool = True, wait: bool = True) -> None:
        """Remove for good. There is no service message without `announce`, or if they were not there."""
        self._must_rule(group)
        present = group.members.get(person.id, "left") not in ABSENT
        group.banned.add(person.id)
        moved = self._move(group, person, "kicked")
        notice = self._notice(group, left_chat_member=person.user) if present and announce else None
        await self._wait(wait, moved, notice)

    async def unban(self, group: Chat, person: Account, *, wait: bool = True) -> None:
        self._must_rule(group)
        if group.members.get(person.id) == "kicked":
            group.banned.discard(person.id)
            await self._wait(wait, self._move(group, person, "left"))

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

    async def add_other_bot(self, group: Chat, username: str = "DiceBot", *, wait: bool = True) -> OtherBot:
        self._must_belong(group)
        id = 8_000_000_000 + next(self._telegram.serials)
        user = {"id": id, "is_bot": True, "first_name": username, "username": username}
        await self._wait(wait, self._notice(group, new_chat_members=[user]))
        return OtherBot(self._telegram, user)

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

        The bot is told that it has joined the new chat, and that update races with the service messages.
        Without `announce` all of these are lost, and the bot learns of it only from a refusal.
        """
        self._must_rule(group)
        if group.type != "group":
            raise CannotDo(f"{group} is not a basic group")
        old, new = group.id, self._telegram.new_group_id(supergroup=True)
        farewell = self._notice(group, migrate_to_chat_id=new) if announce else None
        group.id, group.type, group.history, group.last_id = new, "supergroup", {}, 0
        self._telegram.chats[new] = group
        joined = greeting = None
        if announce and group.bot_status not in ABSENT:
            status, group.bot_status = group.bot_status, "left"
            joined = self._move_bot(group, status, can_pin=group.bot_can_pin)
            greeting = self._notice(group, migrate_from_chat_id=old)
        await self._wait(wait, farewell, joined, greeting)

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

    def switch_off_topics(self, group: Chat) -> None:
        """All its messages run together, and the bot is not told."""
        self._must_rule(group)
        group.forum, group.topics = False, {}
        for message in group.history.values():
            message.thread, message.origin = None, group.json()
        self._telegram.changed()

    def delete_topic(self, group: Chat, thread: int) -> None:
        self._must_rule(group)
        del group.topics[thread]
        group.history = {id: message for id, message in group.history.items() if message.thread != thread}
        self._telegram.changed()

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
