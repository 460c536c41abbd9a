"""Heroes and packs of one's own: pasted, sent as a file, or built by buttons."""

import msgspec
from aiogram.types import Document, Message
from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import asdict, replace

from bot.app.reader import read_file
from bot.cards import sheets as cards
from bot.cards.buttons.desk import Approve, SendPack
from bot.cards.buttons.personal import Build, BuildPart, BuildSend, Part, RewriteSheet
from bot.cards.buttons.sheets import SendBack, SettleDoubt, SwitchHero, WholeSheet
from bot.cards.desk_options import pack_card
from bot.cards.kit import card
from bot.cards.personal import builder_card
from bot.cards.scope import Pen
from bot.cards.unreadable import explain
from bot.routing.edit_notes import SheetNote, note_sheet
from bot.routing.flow import Flow
from bot.routing.passages import prose_of
from bot.routing.request import Kind, Oops, Request
from bot.routing.rights import Needs, Where, admit, fitting_games
from bot.routing.sequels import digest
from bot.telegram import transport
from bot.telegram.api import Rejected, Unreachable
from rules import commands as do
from rules import limits
from rules.deciding.sitting import check_playing
from rules.pack import Pack, Sheet
from rules.pool import fingerprint
from rules.reading import (
    Answer,
    Cause,
    Unreadable,
    is_sheet,
    labelled_part,
    read_part,
    read_sheet,
    write_sheet,
)
from rules.refusal import Reason, Refused
from rules.seats import namesake
from rules.styles import StyleKind
from rules.table import Proposal, found

flow = Flow(Where.PRIVATE, Needs.GUEST)

_EMPTY = Sheet("", ())
_DOWNLOAD_WAIT = 4
_NO_SHEET = (Cause.NO_NAME, Cause.NOT_A_SHEET, Cause.LABEL_OR_TEXT)


class _Reading(Struct, frozen=True):
    """How a message is to be read. It is kept with the message while its author is asked about a doubt."""

    hero: int = 0
    part: Part | None = None
    # It was sent as a sheet, so a Scenarist's needs no second look.
    meant: bool = True
    answers: tuple[tuple[int, Cause, Answer], ...] = ()
    doubt: tuple[int, Cause] | None = None
    # What the message was read as before it was edited.
    was: Sheet | None = None


def _pen(request: Request) -> Pen:
    return request.scope if request.game else request.pen


def _is_scenarist(request: Request) -> bool:
    return bool(request.game) and request.user.id == request.table.scenarist.id


def _corrected(request: Request, hero: int) -> int:
    """A card may outlive its reader's seat, and what they write then is a new hero."""
    if not request.game or _is_scenarist(request):
        return hero
    own = request.table.hero_of(request.user.id)
    return hero if own and own.id == hero else 0


def _proposed(request: Request) -> Proposal | None:
    proposals = request.held.game.vault.proposals.values() if request.game else ()
    return next((each for each in proposals if each.player.id == request.user.id and not each.wish), None)


async def _withdraw(request: Request) -> None:
    """A sheet that its author is correcting must not be approved meanwhile. It goes back into their hands."""
    if proposal := _proposed(request):
        await request.run(do.WithdrawSheet(proposal.id))
        if not request.person.sheet:
            request.remember(replace(request.person, sheet=proposal.sheet, sheet_for=proposal.hero))
        request.say(card([request.v("sheet-withdrawn", hero=proposal.sheet.name)]))


async def _download(request: Request, document: Document) -> bytes:
    if (document.file_size or 0) > limits.FILE_BYTES:
        raise Oops("oops-file-too-big", megabytes=limits.FILE_BYTES // 2**20)
    try:
        return await request.services.api.download(document.file_id, limits.FILE_BYTES + 1, _DOWNLOAD_WAIT)
    except (Unreachable, Rejected) as failure:
        hopeless = isinstance(failure, Unreachable) and failure.cause is transport.Cause.NO_FILES
        raise Oops("oops-no-files" if hopeless else "oops-download") from None


async def _read(request: Request, message: Message, how: _Reading) -> Sheet | Pack:
    answers = {(line, cause): answer for line, cause, answer in how.answers}
    if document := message.document:
        return await read_file(await _download(request, document), document.file_name or "", answers)
    whole = prose_of(message).whole()
    text, hidden = whole.text, whole.spans(StyleKind.SPOILER)
    # A longer text would hold up the other tables, as a file does not.
    if len(text) > limits.NARRATION:
        raise Oops("oops-sheet-as-file", limit=limits.NARRATION)
    if how.part is not None and not is_sheet(text):
        return read_part(request.person.sheet or _EMPTY, how.part.name.lower(), text, hidden, answers)
    try:
        return read_sheet(text, hidden, answers)
    except Unreadable as error:
        if error.choices and not is_sheet(text):
            # Mere talk with a spoiler in it is no sheet to ask about.
            raise Unreadable(Cause.NOT_A_SHEET) from None
        raise


async def _take(request: Request, message: Message, how: _Reading) -> None:
    """Read the message, and then ask about a doubt, read it back, or act on it."""
    if request.game:
        check_playing(request.table)
    try:
        read = await _read(request, message, how)
    except Unreadable as error:
        await _ask_or_refuse(request, message, how, error)
        return
    # No earlier doubt about this message is open any longer, and an edit of it is not another try.
    request.work.change.stash(request.chat, message.message_id, "")
    request.note_taken(message)
    if isinstance(read, Pack):
        await _change_pack(request, read)
    elif _is_scenarist(request) and how.meant and how.part is None:
        await _submit(request, read, how.hero)
        note_sheet(request, message, how.hero, None, None)
    else:
        await _read_back(request, message, how, read)


async def _change_pack(request: Request, pack: Pack) -> None:
    saved = request.work.change.save_pack(pack, request.held.id)
    mends = saved == request.table.pack and pack != await request.work.store.pack(saved, request.held.id)
    if not mends:
        await request.run(do.ChangePack(saved, pack.title))
    request.done(pack_card(request.scope, pack))


async def _read_back(request: Request, message: Message, how: _Reading, read: Sheet) -> None:
    in_hand, sheet, since = request.person.sheet, read, message.message_id
    if in_hand and (how.was or (how.part is not None and not is_sheet(prose_of(message).whole().text))):
        since = request.person.sheet_since or since
        if how.was and how.part is None:
            # Parts that were set after this message stay, unless the edit is of them.
            edited = {key: now for key, now in asdict(read).items() if now != getattr(how.was, key)}
            sheet = replace(in_hand, **edited)
    await _withdraw(request)
    request.remember(replace(request.person, sheet=sheet, sheet_since=since, sheet_for=how.hero))
    note_sheet(request, message, how.hero, how.part, read)
    show_builder(request, how.hero, unbidden=request.tapped)


async def on_sheet_edit(request: Request, message: Message, note: SheetNote) -> None:
    """The message is read again for as long as the sheet that it went into is unconfirmed."""
    if digest(message) == note.digest:
        return
    person = request.person
    if not (note.read and person.sheet and 0 < person.sheet_since <= message.message_id):
        request.answer("sheet-edit-late")
        return
    if note.game:
        request.game = await request.work.open(note.game)
    elif len(games := await fitting_games(request, Needs.GUEST)) == 1:
        request.game = games[0]
    if request.game:
        await admit(request, Where.PRIVATE, Needs.GUEST)
    elif message.document:
        raise Oops("oops-game-gone")
    request.keeps_questions = False
    await _take(request, message, _Reading(note.hero, note.part, meant=False, was=note.read))


async def _ask_or_refuse(request: Request, message: Message, how: _Reading, error: Unreadable) -> None:
    cause, typed = explain(error, request.v.language), prose_of(message).whole().text
    corrects = bool(_proposed(request) and (error.choices or is_sheet(typed)))
    if corrects:
        await _withdraw(request)
    if error.choices and error.line:
        reading = msgspec.to_builtins(replace(how, doubt=(error.line, error.cause)))
        kept, settled = request.keep(message, reading=reading), len(how.answers)
        request.refused = True
        request.show(cards.doubt_card(_pen(request), error, kept, settled, tapped=request.tapped))
    elif request.tapped:
        # A toast would be gone before it is read.
        request.show(card([request.v("oops-unreadable", cause=cause)]))
    elif corrects:
        # To raise it would undo the withdrawal.
        request.refused = True
        request.say(
            card([request.v("oops-unreadable", cause=cause)], asks=request.incoming.asks), quoting=True
        )
    elif error.cause in _NO_SHEET and _has_in_hand(request, how.hero) and _is_talk(message, how):
        raise Oops("oops-sheet-part")
    else:
        raise Oops("oops-unreadable", cause=cause)


def _has_in_hand(request: Request, hero: int) -> bool:
    """Whether this is about the sheet being written, and not about another hero whose sheet was asked for."""
    person = request.person
    return bool(person.sheet) and hero in (0, person.sheet_for) and request.incoming.kind is Kind.REPLY


def _is_talk(message: Message, how: _Reading) -> bool:
    return how.part is None and not message.document and not is_sheet(prose_of(message).whole().text)


async def _take_sent(request: Request, how: _Reading) -> None:
    assert request.incoming.message
    await _take(request, request.incoming.message, how)


async def _submit(request: Request, sheet: Sheet, hero: int = 0) -> None:
    """Take the sheet, and show what was understood."""
    hero = _corrected(request, hero)
    revised = hero or namesake(request.table, sheet)
    await request.run(do.SubmitSheet(request.user, sheet, hero))
    if not _is_scenarist(request):
        outcome = cards.proposed_words(request.table, found(_proposed(request)))
    else:
        outcome = "sheet-revised" if revised else "sheet-added"
    request.show(cards.taken_card(request.scope, sheet, outcome, 0 if _is_scenarist(request) else hero))


def _has_file(request: Request) -> bool:
    return bool(request.incoming.message and request.incoming.message.document)


async def _settle_game(request: Request) -> bool:
    """As `admit`, but someone with no game may still write a hero for later."""
    if request.intent.game or _has_file(request) or await fitting_games(request, Needs.GUEST):
        return await admit(request, Where.PRIVATE, Needs.GUEST)
    return True


async def on_file(request: Request) -> None:
    await _take_sent(request, _Reading())


async def on_pasted(request: Request) -> None:
    """A sheet that comes with no command and no question."""
    if await _settle_game(request):
        await _take_sent(request, _Reading(meant=False))


@flow.reply(SendPack, media=True)
async def on_pack_file(request: Request, data: SendPack) -> None:
    if not _has_file(request):
        raise Oops("oops-file-due")
    await on_file(request)


@flow.reply(RewriteSheet, media=True, needs=Needs.NOTHING)
@flow.command("hero", needs=Needs.NOTHING)
async def on_receive(request: Request, data: RewriteSheet | None = None) -> None:
    if not await _settle_game(request):
        return
    if request.text or _has_file(request):
        hero = data.hero if data else 0
        key = labelled_part(request.text) if _has_in_hand(request, hero) and not _has_file(request) else None
        await _take_sent(request, _Reading(hero, Part[key.upper()] if key else None))
    elif data:
        raise Oops("oops-text-due")
    else:
        show_builder(request)


@flow.tap(SettleDoubt, needs=Needs.NOTHING)
async def on_doubt(request: Request, data: SettleDoubt) -> None:
    if request.intent.game:
        await admit(request, Where.PRIVATE, Needs.GUEST)
    message, notes = await request.take_kept(data.message)
    how = msgspec.convert(notes.get("reading", {}), _Reading)
    if not how.doubt or data.settled != len(how.answers) or (message.document and not request.game):
        raise Oops("oops-stale")
    await _take(request, message, replace(how, answers=(*how.answers, (*how.doubt, data.answer))))


@flow.tap(RewriteSheet)
async def on_rewrite(request: Request, data: RewriteSheet) -> None:
    hero, secrets = request.table.hero(data.hero), request.scope.view.secrets
    if data.hero not in secrets:
        raise Refused(Reason.NOT_YOURS, hero=hero.name)
    written = write_sheet(replace(hero.sheet, secret=secrets[data.hero]), {}, request.v.language)
    request.ask(request.v("ask-rewrite") + Markup("\n<pre>{}</pre>").format(written), RewriteSheet(data.hero))


def show_builder(request: Request, hero: int = 0, *, unbidden: bool = False) -> None:
    sheet = request.person.sheet
    if request.game:
        request.show(builder_card(request.scope, sheet or _EMPTY, hero, unbidden=unbidden))
    else:
        request.show(cards.waiting_card(request.pen, sheet))


@flow.tap(Build)
async def on_build(request: Request, data: Build) -> None:
    if data.afresh:
        request.remember(replace(request.person, sheet=None))
    show_builder(request, data.hero)


@flow.tap(BuildPart)
@flow.reply(BuildPart)
async def on_build_part(request: Request, data: BuildPart) -> None:
    if request.tapped:
        request.ask(request.v(f"ask-part-{data.part:d}"), data)
    else:
        await _take_sent(request, _Reading(data.hero, data.part))


@flow.tap(BuildSend)
async def on_build_send(request: Request, data: BuildSend) -> None:
    sheet = request.person.sheet
    if not sheet or not sheet.name or not sheet.talents:
        raise Oops("oops-stale")
    if data.seal not in (0, fingerprint(sheet)):
        show_builder(request, data.hero, unbidden=True)
        request.answer("toast-sheet-changed")
        return
    await _submit(request, sheet, data.hero)
    request.remember(replace(request.person, sheet=None))


@flow.tap(WholeSheet, needs=Needs.NOTHING)
async def on_whole_sheet(request: Request, data: WholeSheet) -> None:
    proposals = request.scope.view.proposals if request.game else {}
    sheet = found(proposals.get(data.proposal)).sheet if data.proposal else found(request.person.sheet)
    request.keeps_questions = True
    request.say(cards.whole_card(_pen(request), sheet, data.proposal))


@flow.tap(Approve, needs=Needs.IN_CHARGE)
async def on_approve(request: Request, data: Approve) -> None:
    await request.run(do.AnswerProposal(data.proposal, data.approved))


@flow.tap(SendBack, needs=Needs.IN_CHARGE)
@flow.reply(SendBack, needs=Needs.IN_CHARGE)
async def on_send_back(request: Request, data: SendBack) -> None:
    player = request.v.short(found(request.scope.view.proposals.get(data.proposal)).player.name, 40)
    if request.tapped:
        request.ask(request.v("ask-send-back", player=player), data)
    else:
        await request.run(do.AnswerProposal(data.proposal, False, request.text))
        request.answer("sheet-sent-back", player=player)


@flow.tap(SwitchHero)
async def on_switch(request: Request, data: SwitchHero) -> None:
    hero = request.table.hero(data.hero)
    if hero.author != request.user.id:
        raise Refused(Reason.NOT_YOURS, hero=hero.name)
    await request.run(do.TakeHero(request.user, hero.id, switch=True))
    request.show(card([request.v("switched", hero=hero.name)]))
