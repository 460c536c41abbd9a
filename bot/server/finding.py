"""Which game a request is for, even if its chat has changed and the bot was not told."""

from functools import partial

from aiogram.types import Chat, ChatMemberUpdated

from bot.app.unit_of_work import Held
from bot.cards.buttons.group import NewGame
from bot.cards.buttons.wire import verb_of
from bot.delivery.migration import SUPERGROUP, follow_migration
from bot.delivery.services import Services, transact
from bot.presenting import rooms
from bot.presenting.work import Work
from bot.routing.request import Incoming
from bot.telegram.api import Rejected, Unreachable
from rules.table import Phase
from storage.outbox import Outbox
from storage.records import Record

_MOST_GAMES, _MOST_ASKED = 30, 3
_STARTING = ("newgame", verb_of(NewGame))


class Finder:
    def __init__(self, services: Services, outbox: Outbox) -> None:
        self._services, self._store, self._outbox = services, services.store, outbox

    async def game_for(self, work: Work, incoming: Incoming) -> Held | None:
        chat, game = incoming.chat, incoming.intent.game
        if chat.type == "private":
            return await work.open(game) if game else None
        held = await self._open(work, incoming)
        if held and held.room.chat == chat.id:
            return held
        if await self._follow_upgrade(chat, incoming.sender.id, held.id if held else ""):
            # It was read before it moved.
            work.games.pop(held.id if held else "", None)
            held = await self._open(work, incoming)
        return held if held and (not game or held.room.chat == chat.id) else None

    async def after_joining(self, change: ChatMemberUpdated) -> None:
        """An upgrade looks like the bot joining a new group, and that news may come first."""
        if change.old_chat_member.status == "left" and not await self._store.games_in(change.chat.id):
            await self._follow_upgrade(change.chat, change.from_user.id)

    async def _open(self, work: Work, incoming: Incoming) -> Held | None:
        game = incoming.intent.game or await self._game_here(incoming)
        return await work.open(game) if game else None

    async def _game_here(self, incoming: Incoming) -> str:
        pointers = await self._store.games_in(incoming.chat.id)
        topics_gone = not incoming.chat.is_forum and not incoming.thread and any(pointers.keys())
        # A new game can only take the place of the main chat's own.
        if not topics_gone or (0 in pointers and incoming.intent.verb in _STARTING):
            return pointers.get(incoming.thread, "")
        return await self._without_topics(pointers, incoming.sender.id)

    async def _without_topics(self, pointers: dict[int, str], user: int) -> str:
        """All the forum's games share one chat now, so a command is for its sender's."""

        def nearness(record: Record) -> tuple[bool, bool, bool]:
            table = record.game.table
            return table.phase is not Phase.ENDED, user in table.members, record.game.id == pointers.get(0)

        chosen = max(await self._records(list(pointers.values())), key=nearness, default=None)
        if chosen and chosen.live.room.thread and not chosen.live.room.topic_gone:
            await transact(self._services, partial(rooms.lose_topic, game=chosen.game.id))
        return chosen.game.id if chosen else ""

    async def _follow_upgrade(self, chat: Chat, user: int, game: str = "") -> bool:
        """Whether this supergroup was the plain group of that game, or of one of this person's.

        The news of an upgrade may be late, lost, or missing from a restored backup. But Telegram names the
        new chat whenever it is asked about the old one.
        """
        if chat.id > SUPERGROUP:
            return False
        records = await self._records([game] if game else await self._store.games_of(user))
        titles = {each.live.room.chat: each.live.room.title for each in records}
        plain = [old for old in titles if SUPERGROUP < old < 0]
        for old in sorted(plain, key=lambda old: titles[old] != chat.title)[:_MOST_ASKED]:
            if await self._successor(old, user) == chat.id:
                await follow_migration(self._services, self._outbox, old, chat.id)
                return True
        return False

    async def _successor(self, chat: int, user: int) -> int:
        try:
            await self._services.api.call("getChatMember", {"chat_id": chat, "user_id": user}, wait=3)
        except Rejected as refusal:
            return refusal.migrate_to
        except Unreachable:
            pass
        return 0

    async def _records(self, games: list[str]) -> list[Record]:
        return [record for game in games[:_MOST_GAMES] if (record := await self._store.record(game))]
