"""Finding a game's posts, and changing one message of them, in the journal or in a draft alike."""

from msgspec.structs import replace

from bot.app.playing import journal_of
from bot.app.unit_of_work import Held, UnitOfWork
from rules.prose import Prose
from rules.refusal import written
from rules.table import found
from rules.writings import Writing, writing_in, writings
from storage.journals import worked_through
from storage.records import Draft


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
