"""Finding a game's posts, and changing one message of them, in the journal or in a draft alike."""

from msgspec.structs import replace

from bot.app.clock import HOUR
from bot.app.playing import journal_of
from bot.app.unit_of_work import Held, UnitOfWork
from rules.journal import Move
from rules.prose import Prose
from rules.refusal import written
from rules.table import found
from rules.writings import Source, Writing, places_of, writing_in, writings
from storage.journals import worked_through
from storage.records import Draft

# A message's time is Telegram's, and a move's is ours.
_CLOCKS_DIFFER = HOUR
_FIRST_LOOK = 16


def new_writings(held: Held) -> list[Writing]:
    """The posts that this unit's moves tell."""
    told = (writing_in(place, move) for place, move in enumerate(held.moves, held.before.version))
    return [each for each in told if each]


async def all_writings(work: UnitOfWork, held: Held) -> list[Writing]:
    journal = await journal_of(work, held)
    return list((await worked_through(journal, writings, journal)).values())


async def writing_of(work: UnitOfWork, held: Held, number: int) -> Writing:
    stored = await work.store.journal(held.before, number) if 0 < number < held.before.version else []
    told = await worked_through(stored, writings, stored + held.moves, held.before.version - len(stored))
    return found(told.get(number))


async def writings_with(work: UnitOfWork, held: Held, source: Source, sent: int) -> list[Writing]:
    """The posts that have a message which was `sent` at that time.

    Any edit of table talk asks this, so the journal is read only as far back as that.
    """
    first, moves = held.before.version, list[Move]()
    while first and not (moves and 0 <= moves[0].at < sent - _CLOCKS_DIFFER):
        first = max(0, first - _FIRST_LOOK - 3 * len(moves))
        moves = await work.store.journal(held.before, first)
    numbers = await worked_through(moves, places_of, source, moves + held.moves, first)
    told = [await writing_of(work, held, number) for number in numbers]
    return [each for each in told if each.prose.passage(source)]


def all_drafts(held: Held) -> list[Draft]:
    """Those that are shelved too, since Try again brings their words back."""
    return [*held.live.drafts, *held.live.shelved]


def rewrite_draft(held: Held, draft: Draft, prose: Prose) -> None:
    """Its words alone change: the talents that they ticked stay ticked."""
    live, rewritten = held.live, draft.with_prose(written(prose))
    live.shelved = tuple(rewritten if each is draft else each for each in live.shelved)
    for key, slot in live.slots.items():
        if slot.draft is draft:
            live.slots[key] = replace(slot, draft=rewritten)
    if draft.id in live.posts:
        live.posts[draft.id] = prose.message_in(live.room.chat)
