"""What happens to chats and their members: the bot added or removed, people leaving, a group upgraded."""

from contextlib import suppress

import structlog
from aiogram import Router
from aiogram.types import ChatMemberRestricted, ChatMemberUpdated, Message, User
from msgspec.structs import replace

from bot.app.games import games_in
from bot.app.playing import run
from bot.cards.chair import abandoned_card
from bot.cards.live import BOARD
from bot.cards.personal import greeting_card
from bot.cards.scope import Pen
from bot.cards.voice import Voice
from bot.presenting import rooms
from bot.presenting.work import Work
from bot.routing.request import Request
from locales import language_of
from rules.commands import ReleaseHero
from rules.refusal import Refused
from rules.table import Phase
from storage.posts import Pin, Say, Show

log = structlog.get_logger()


def _is_in(change: ChatMemberUpdated, *, after: bool) -> bool:
    member = change.new_chat_member if after else change.old_chat_member
    return (
        member.is_member
        if isinstance(member, ChatMemberRestricted)
        else member.status not in ("left", "kicked")
    )


async def _arrive(work: Work, chat: int, adder: User | None) -> None:
    await rooms.set_barred(work, chat, False)
    if await work.store.is_greeted(chat):
        return
    work.change.set_greeted(chat, True)
    log.info("added to a group", chat=chat)
    running = [held for held in await games_in(work, chat) if held.table.phase is not Phase.ENDED]
    for held in running:
        work.announce(held, Show(BOARD, anew=True))
    if not running:
        language = (
            (await work.person(adder.id, language_of(adder.language_code))).language
            if adder
            else language_of(None)
        )
        work.post(chat, Say(greeting_card(Pen(Voice(language)))))


async def own_membership(change: ChatMemberUpdated, work: Work) -> None:
    chat, member = change.chat.id, change.new_chat_member
    if change.chat.type == "private":
        if (person := await work.known(chat)) and not _is_in(change, after=True):
            work.remember(chat, replace(person, closed=True))
    elif change.chat.type == "channel":
        return
    elif not _is_in(change, after=True):
        work.change.set_greeted(chat, False)
        await rooms.set_barred(work, chat, True)
    elif not _is_in(change, after=False):
        await _arrive(work, chat, change.from_user)
    else:
        await rooms.set_barred(
            work, chat, isinstance(member, ChatMemberRestricted) and not member.can_send_messages
        )
        if getattr(member, "can_pin_messages", False):
            for held in await games_in(work, chat):
                if board := await work.store.shown(held.id, chat, BOARD):
                    work.announce(held, Pin(board.message))


async def _depart(work: Work, chat: int, user: User, *, tell: bool, removed: bool) -> None:
    work.actor = user.id
    for held in await games_in(work, chat):
        in_charge = user.id == held.table.in_charge.id
        if in_charge:
            held.live.departed = user.id
        if in_charge and removed:
            held.live.removed = user.id
        if held.table.phase is Phase.ENDED:
            continue
        if in_charge and tell:
            s = work.scope(held)
            work.announce(held, abandoned_card(s, s.v("room-scenarist-left")))
        if not held.table.keeps_chair(user.id) and (hero := held.table.hero_of(user.id)):
            with suppress(Refused):
                await run(work, held, ReleaseHero(hero.id))


async def _come_back(work: Work, chat: int, users: list[User]) -> None:
    for held in await games_in(work, chat):
        if any(user.id == held.live.removed for user in users):
            held.live.removed = 0
        if any(user.id == held.live.departed for user in users):
            held.live.departed = 0


async def membership(change: ChatMemberUpdated, work: Work) -> None:
    user = change.new_chat_member.user
    if _is_in(change, after=True):
        await _come_back(work, change.chat.id, [user])
    else:
        await _depart(work, change.chat.id, user, tell=False, removed=change.from_user.id != user.id)


async def _is_service(message: Message, request: Request | None) -> bool:
    return request is None


async def service(message: Message, work: Work) -> None:
    chat, own = message.chat.id, message.bot.id if message.bot else 0
    if message.migrate_to_chat_id:
        await rooms.migrate(work, chat, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await rooms.migrate(work, message.migrate_from_chat_id, chat)
    elif message.left_chat_member:
        removed = not message.from_user or message.from_user.id != message.left_chat_member.id
        await _depart(work, chat, message.left_chat_member, tell=True, removed=removed)
    elif message.forum_topic_reopened:
        thread = message.message_thread_id or 0 if message.is_topic_message else 0
        await rooms.reopen_topic(work, chat, thread)
    elif message.new_chat_title:
        for held in await games_in(work, chat):
            held.live.room = replace(held.room, title=message.new_chat_title)
    elif any(user.id == own for user in message.new_chat_members or ()):
        await _arrive(work, chat, message.from_user)
    elif message.new_chat_members:
        await _come_back(work, chat, message.new_chat_members)


def router() -> Router:
    made = Router()
    made.my_chat_member.register(own_membership)
    made.chat_member.register(membership)
    made.message.register(service, _is_service)
    return made
