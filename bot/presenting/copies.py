"""Sending the bot's copy of a post, and keeping it true to the post."""

from bot.app.unit_of_work import Held
from bot.app.writings import new_writings, writing_of
from bot.cards.buttons.personal import SendWhisper
from bot.cards.copies import is_copied_to_group
from bot.cards.kit import card
from bot.cards.notices import named
from bot.presenting.bulletins import close_bulletin
from bot.presenting.notices import is_asleep
from bot.presenting.questions import open_whisper
from bot.presenting.retelling import retell
from bot.presenting.work import Work
from rules import events as ev
from rules.journal import events_of
from rules.writings import Writing, WritingKind
from storage.posts import Copy

# An album's photos come as so many updates, and leave as one message.
_ALBUM_SECONDS = 2


def _due(work: Work, writing: Writing) -> int:
    return work.now + _ALBUM_SECONDS if any(each.album for each in writing.prose.passages) else 0


def _listener(held: Held, whisper: ev.Whispered) -> int:
    return held.table.scenarist.id if whisper.answer else whisper.player


async def send_copies(work: Work, held: Held) -> None:
    for writing in new_writings(held):
        if isinstance(writing.event, ev.Whispered):
            await _whisper(work, held, writing, writing.event)
        elif is_copied_to_group(writing, held.room.solo):
            close_bulletin(held)
            # The verdict, the scene's card or the farewell comes next, and makes the sound.
            silent = writing.kind is not WritingKind.NARRATION
            work.announce(held, Copy(writing.id, first=True, silent=silent, due=_due(work, writing)))
    corrections = (each for each in events_of(held.moves) if isinstance(each, ev.PassageSet))
    for number in {each.writing for each in corrections if each.passage.chat >= 0}:
        writing = await writing_of(work, held, number)
        if isinstance(writing.event, ev.Whispered):
            work.post(_listener(held, writing.event), Copy(number, silent=True), held.id)
        else:
            # Words that were on a scene's card, or in a verdict's message, may have outgrown it.
            first = writing.kind is WritingKind.PITCH and writing.scene in held.table.scenes
            if writing.kind is WritingKind.VERDICT and not writing.undone:
                first = await retell(work, held, number)
            work.announce(held, Copy(number, first, silent=True))


async def _whisper(work: Work, held: Held, writing: Writing, whisper: ev.Whispered) -> None:
    to, group = _listener(held, whisper), work.scope(held)
    knock = group.v("whisper-knock", player=named(held.table, to))
    fallback = None if whisper.answer else card([knock], [[group.private_link("button-private")]])
    await open_whisper(work, to, group.asks(SendWhisper(whisper.hero, whisper.player)))
    silent = await is_asleep(work, held, to)
    work.post(to, Copy(writing.id, True, silent, fallback, _due(work, writing)), held.id)
