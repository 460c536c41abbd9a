"""A message that changes a post after it was taken: an edit, or the rest of an album or of a split text."""

from aiogram.types import Message
from msgspec.structs import replace

from bot.app.games import games_of, solo_game
from bot.app.unit_of_work import Held
from bot.app.writings import all_drafts, rewrite_draft, writings_with
from bot.cards.buttons.walk import SayWhat
from bot.handlers.naming import on_name_edit
from bot.handlers.picks import on_what
from bot.handlers.plain_text import answer_with
from bot.handlers.sheets import on_sheet_edit
from bot.routing import fsm, parsing
from bot.routing.bans import check_not_banned
from bot.routing.edit_notes import NameNote, edit_note
from bot.routing.flow import Flow
from bot.routing.passages import command_in, has_other_media, passage_of, prose_of, sequels_of, with_sequels
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from bot.routing.sequels import EDIT, SEQUEL
from bot.routing.speakers import retold
from rules import commands as do
from rules.prose import Passage
from rules.refusal import Reason, Refused, written
from rules.table import Phase
from rules.writings import Source, Writing

flow = Flow(Where.ANYWHERE, Needs.NOTHING)

_PART_OF = "part_of"


async def _games(request: Request) -> list[Held]:
    """Those in which the message may be a post. A private chat serves all of a person's."""
    if request.private:
        return await games_of(request.work, request.user.id)
    return [request.game] if request.game else []


async def _played_here(request: Request) -> Held | None:
    return await solo_game(request.work, request.chat) if request.private else request.game


async def _turn_to(request: Request, held: Held) -> None:
    """The route could not know the game, so it has not checked that the sender may still write to it."""
    request.game = held
    if request.private:
        await check_not_banned(request)


async def _holders(request: Request, source: Source, sent: int) -> list[Writing]:
    """The posts that have this message of the sender's. The request is then about their game."""
    for held in await _games(request):
        if found := await writings_with(request.work, held, source, sent):
            await _turn_to(request, held)
            return found
    return []


async def _rewrite_kept(request: Request, first: int, message: Message) -> bool:
    """For a text in private that still waits for a tap to say what it is for."""
    if not request.private or not await request.work.store.stashed(request.chat, first):
        return False
    kept, notes = await request.take_kept(first)
    if _PART_OF in notes:
        request.keep(kept, **notes)
        return await _rewrite_kept(request, notes[_PART_OF], message)
    was = prose_of(kept)
    if message.message_id == first:
        kept = with_sequels(message, sequels_of(kept))
    else:
        # An edit of this part will name only the part, so a wordless note leads from it to the whole.
        bare = Message(message_id=message.message_id, date=message.date, chat=message.chat)
        request.keep(bare, **{_PART_OF: first})
        kept = with_sequels(kept, sequels_of(kept).with_passages([passage_of(message)]))
    written(prose_of(kept))
    request.keep(kept, **notes)
    if "previewed" in notes and request.incoming.edited and prose_of(kept) != was:
        await answer_with(request, kept, notes["purposes"][0])
    return True


async def _rewrite_prepared(request: Request, known: int, passage: Passage) -> bool:
    """For a trouble that the Scenarist has written, partly in the `known` message, and not yet unleashed."""
    for held in await _games(request) if request.private else ():
        prepared = request.work.scope(held, request.user.id).view.prepared
        for number, trouble in prepared.items():
            prose = trouble.prose()
            if prose.passage((request.chat, known)) and held.table.phase is Phase.PLAYING:
                has_title = passage.source == prose.passages[0].source
                title, told = parsing.title_and_pitch(passage) if has_title else ("", passage)
                about, marks = prose.with_passages([told]).stored()
                rewritten = replace(trouble, title=title or trouble.title, about=about, marks=marks)
                await _turn_to(request, held)
                if rewritten != trouble:
                    await request.run(do.PrepareTrouble(rewritten, number))
                return True
    return False


@flow.command(EDIT)
async def on_edit(request: Request) -> None:
    """An edit of anything else is none of the bot's business: a command that has run does not run again."""
    message = request.incoming.message
    assert message
    passage, request.keeps_questions, request.awaited = passage_of(message), True, True
    if note := await edit_note(request, message):
        if not isinstance(note, NameNote):
            await on_sheet_edit(request, message, note)
        elif held := await request.work.open(note.game):
            await _turn_to(request, held)
            await on_name_edit(request, note)
        return
    changed = await _rewrite_kept(request, message.message_id, message)
    changed = changed or await _rewrite_prepared(request, message.message_id, passage)
    played = await _played_here(request)
    for draft in all_drafts(played) if played else ():
        if draft.prose.passage(passage.source) not in (None, passage):
            request.game, changed = played, True
            rewrite_draft(request.held, draft, draft.prose.with_passages([passage]))
    for writing in await _holders(request, passage.source, passage.at):
        # One that is undone is corrected for Try again's sake, but it is not in the story.
        changed |= await _correct(request, writing, message) and not writing.undone
    if changed:
        request.acknowledge()


async def _correct(request: Request, writing: Writing, message: Message) -> bool:
    told, title = await retold(request, writing, passage_of(message), command_in(message))
    try:
        await request.run(do.SetPassage(writing.id, told, title, by_writer=True))
    except Refused as refusal:
        if refusal.reason is Reason.ALREADY_DONE:
            return False
        if refusal.reason is Reason.GAME_OVER:
            raise Oops("oops-edit-late") from None
        raise
    return True


@flow.command(SEQUEL)
async def on_sequel(request: Request) -> None:
    message, earlier = request.incoming.message, request.incoming.earlier
    assert message
    assert earlier
    request.keeps_questions = request.awaited = True
    if earlier.refused:
        return
    if request.private and has_other_media(message):
        # A refusal would take the rest of the album with it.
        request.answer("post-photos-only")
        return
    if request.prose.is_empty:
        return
    passage, source = request.prose.passages[0], (request.chat, earlier.first)
    if await _rewrite_kept(request, earlier.first, message) or await _rewrite_prepared(
        request, earlier.first, passage
    ):
        return
    played = await _played_here(request)
    for draft in played.live.drafts if played else ():
        if draft.prose.passage(source):
            request.game = played
            request.fsm = fsm.context(request.held, draft)
            await on_what(request, SayWhat(draft.id))
            return
    if holders := await _holders(request, source, earlier.at):
        await request.run(do.SetPassage(holders[-1].id, passage, by_writer=True))
        if not passage.album:
            request.acknowledge()
    elif not passage.album:
        # What came before was no post, so this stands by itself.
        request.keeps_questions = False
        await request.replay(message)
