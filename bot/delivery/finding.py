"""Finding a game whose chat has changed without the bot being told."""

from contextlib import suppress
from functools import partial

from bot.delivery.services import Services, transact
from bot.presenting import rooms
from bot.telegram.api import Rejected, Unreachable
from rules.table import Phase
from storage.outbox import Outbox
from storage.records import Record

SUPERGROUP = -1_000_000_000_000
_MOST_GAMES, _MOST_ASKED = 30, 3


async def follow_migration(services: Services, outbox: Outbox, old: int, new: int) -> None:
    # The posts move last: were we to crash before, Telegram would tell us again.
    await transact(services, partial(rooms.migrate, old=old, new=new), wake=False)
    await outbox.move(old, new)
    services.wake(new)


async def find_upgraded(services: Services, outbox: Outbox, chat: int, title: str, user: int) -> bool:
    """Whether this supergroup was the plain group of one of this person's games, which then moves here.

    The news of an upgrade may be late, lost, or missing from a restored backup. But Telegram names the
    new chat whenever it is asked about the old one.
    """
    if chat > SUPERGROUP:
        return False
    records = await _records(services, (await services.store.games_of(user))[:_MOST_GAMES])
    groups = {each.live.room.chat: each.live.room.title for each in records}
    plain = [old for old in groups if SUPERGROUP < old < 0]
    for old in sorted(plain, key=lambda old: groups[old] != title)[:_MOST_ASKED]:
        with suppress(Unreachable):
            try:
                await services.api.call("getChatMember", {"chat_id": old, "user_id": user}, wait=3)
            except Rejected as refusal:
                if refusal.migrate_to == chat:
                    await follow_migration(services, outbox, old, chat)
                    return True
    return False


async def game_without_topics(services: Services, pointers: dict[int, str], user: int) -> str:
    """Topics have been switched off, so all the forum's games share one chat. Gives this person's."""

    def nearness(record: Record) -> tuple[bool, bool, bool]:
        table = record.game.table
        return table.phase is not Phase.ENDED, user in table.members, record.game.id == pointers.get(0)

    records = await _records(services, list(pointers.values())[:_MOST_GAMES])
    if not records:
        return ""
    chosen = max(records, key=nearness)
    if chosen.live.room.thread and not chosen.live.room.topic_gone:
        await transact(services, partial(rooms.lose_topic, game=chosen.game.id))
    return chosen.game.id


async def _records(services: Services, games: list[str]) -> list[Record]:
    return [record for game in games if (record := await services.store.record(game))]
