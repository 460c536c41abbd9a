"""Starting, finding and deleting games."""

from bot.app.playing import journal_of, run
from bot.app.unit_of_work import Held, UnitOfWork
from rules import commands as do
from rules import events as ev
from rules.journal import events_of
from rules.pack import Pack
from rules.table import Phase, Player
from storage.records import Room


async def games_in(work: UnitOfWork, chat: int) -> list[Held]:
    found = [await work.open(game) for game in (await work.store.games_in(chat)).values()]
    return [held for held in found if held]


async def games_of(work: UnitOfWork, user: int) -> list[Held]:
    found = [await work.open(game) for game in await work.store.games_of(user)]
    return sorted((held for held in found if held), key=lambda held: held.table.phase is Phase.ENDED)


async def solo_game(work: UnitOfWork, user: int) -> Held | None:
    """The latest game for one in this person's private chat."""
    return next(iter(await games_in(work, user)), None)


async def start(
    work: UnitOfWork,
    room: Room,
    former: Held | None,
    scenarist: Player,
    language: str,
    pack: Pack,
    seed: str,
    *,
    gathering: bool = False,
    automatic: bool = False,
    short: bool = False,
) -> Held:
    """Begin a game in a room, in place of the `former` one that has ended there."""
    held = await work.create(room)
    replaced = former.id if former else await _unopened(work, room)
    work.change.point(room.chat, room.thread, replaced, held.id)
    if former and former.table.phase is Phase.ENDED:
        held.live.lessons = dict.fromkeys(former.live.lessons, "")
    saved = work.change.save_pack(pack, held.id)
    await run(work, held, do.CreateGame(scenarist, language, saved, seed, gathering, automatic, short))
    return held


async def _unopened(work: UnitOfWork, room: Room) -> str:
    """The game that a room points at, if it is set aside or gone."""
    pointed = (await work.store.games_in(room.chat)).get(room.thread, "")
    return "" if not pointed or await work.open(pointed) else pointed


async def delete(work: UnitOfWork, held: Held) -> None:
    assert held.old
    room, change = held.room, work.change
    events = events_of(await journal_of(work, held))
    packs = {event.pack for event in events if isinstance(event, ev.GameCreated | ev.PackChanged)}
    change.delete_game(held.old, packs | {held.table.pack})
    held.deleted = True
    for user in held.table.members:
        change.set_member(user, held.id, False)
    if (await work.store.games_in(room.chat)).get(room.thread) == held.id:
        change.point(room.chat, room.thread, held.id, "")


def note_pack(work: UnitOfWork, held: Held) -> None:
    """Undo never brings a pack back, so a game has no use for one that it has replaced."""
    if held.old and held.before.table.pack != held.table.pack:
        work.change.released.append((held.before.table.pack, held.id))


def note_members(work: UnitOfWork, held: Held) -> None:
    before, after = held.before.table.members - {0}, held.table.members
    for user in before ^ after:
        work.change.set_member(user, held.id, user in after)
    if held.before.table.in_charge.id != held.table.in_charge.id:
        held.live.scenarist_seen, held.live.told_closed, held.live.removed = work.now, False, 0
