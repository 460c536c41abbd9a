"""Heroes and packs of one's own: pasted, sent as a file, or built by buttons."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from markupsafe import Markup
from msgspec.structs import replace

from bot import typed
from bot.cards.desk_options import pack_card
from bot.cards.heroes import written_lines
from bot.cards.kit import BLANK, card
from bot.cards.personal import builder_card
from bot.cards.unreadable import explain
from bot.delivery.api import Rejected, Unreachable
from bot.flow import Flow, Needs, Where
from bot.turn import Oops, Turn
from bot.verbs import Part, Verb
from rules import commands as do
from rules import limits
from rules.deciding.people import namesake
from rules.deciding.sitting import check_playing
from rules.pack import Pack, Resource, Sheet, Talent
from rules.reading import Unreadable, read_any, read_items, read_sheet, write_sheet
from rules.refusal import Reason, Refused, named

flow = Flow(Where.PRIVATE, Needs.GUEST)

_EMPTY = Sheet("", ())
_DOWNLOAD_WAIT = 4


@contextmanager
def _reading(turn: Turn) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Oops("oops-unreadable", cause=explain(error, turn.v.language)) from None


def _submit(turn: Turn, sheet: Sheet, hero: int = 0) -> None:
    """Take the sheet, and show what was understood."""
    revised = hero or namesake(turn.table, sheet)
    turn.play(do.SubmitSheet(turn.user, sheet, hero))
    if turn.user.id != turn.table.scenarist.id:
        outcome = "sheet-proposed"
    else:
        outcome = "sheet-revised" if revised else "sheet-added"
    turn.show(
        card(
            [
                turn.v("sheet-understood"),
                BLANK,
                *written_lines(turn.v, sheet, sheet.secret),
                BLANK,
                turn.v(outcome),
            ]
        )
    )


async def _read_file(turn: Turn) -> Sheet | Pack | None:
    document = turn.incoming.message.document if turn.incoming.message else None
    if not document:
        return None
    if (document.file_size or 0) > limits.FILE_BYTES:
        raise Oops("oops-file-too-big", megabytes=limits.FILE_BYTES // 2**20)
    try:
        data = await turn.work.services.api.download(document.file_id, limits.FILE_BYTES + 1, _DOWNLOAD_WAIT)
    except (Unreachable, Rejected):
        raise Oops("oops-download") from None
    with _reading(turn):
        return await asyncio.to_thread(read_any, data, document.file_name or "")


@flow.command("hero")
@flow.reply(Verb.REWRITE, media=True)
@flow.reply(Verb.PACK, media=True)
async def receive(turn: Turn, hero: int = 0) -> None:
    check_playing(turn.table)
    read = await _read_file(turn)
    if isinstance(read, Pack):
        turn.play(do.ChangePack(turn.work.change.save_pack(read, turn.held.id), read.title))
        turn.done(pack_card(turn.scope, read))
    elif read:
        _submit(turn, read, hero)
    elif turn.intent.verb == Verb.PACK:
        raise Oops("oops-file-due")
    elif turn.text:
        with _reading(turn):
            _submit(turn, read_sheet(turn.text), hero)
    elif turn.intent.verb == Verb.REWRITE:
        raise Oops("oops-text-due")
    else:
        await build(turn, 0)


@flow.tap(Verb.REWRITE)
async def rewrite(turn: Turn, hero_id: int) -> None:
    hero, secrets = turn.table.hero(hero_id), turn.scope.view.secrets
    if hero_id not in secrets:
        raise Refused(Reason.NOT_YOURS, hero=hero.name)
    written = write_sheet(replace(hero.sheet, secret=secrets[hero_id]), {}, turn.v.language)
    turn.ask(turn.v("ask-rewrite") + Markup("\n<pre>{}</pre>").format(written), Verb.REWRITE, hero_id)


@flow.tap(Verb.BUILD)
async def build(turn: Turn, afresh: int) -> None:
    if afresh:
        turn.remember(replace(turn.person, sheet=None))
    turn.show(builder_card(turn.scope, turn.person.sheet or _EMPTY))


@flow.tap(Verb.BUILD_PART)
@flow.reply(Verb.BUILD_PART)
async def build_part(turn: Turn, place: int) -> None:
    part, sheet, text = typed.at(list(Part), place), turn.person.sheet or _EMPTY, turn.text
    if turn.tapped:
        turn.ask(turn.v(f"ask-part-{part:d}"), Verb.BUILD_PART, part)
        return
    none = text in ("-", "—")
    with _reading(turn):
        match part:
            case Part.NAME:
                sheet = replace(sheet, name=named(text))
            case Part.TALENTS:
                sheet = replace(sheet, talents=tuple(Talent(*each) for each in read_items(text, "talents")))
            case Part.RESOURCES:
                sheet = replace(
                    sheet,
                    resources=()
                    if none
                    else tuple(Resource(*each) for each in read_items(text, "resources")),
                )
            case Part.WEAKNESS:
                sheet = replace(sheet, weakness="" if none else named(text))
            case Part.SECRET:
                sheet = replace(sheet, secret="" if none else named(text))
    turn.remember(replace(turn.person, sheet=sheet))
    await build(turn, 0)


@flow.tap(Verb.BUILD_SEND)
async def build_send(turn: Turn) -> None:
    sheet = turn.person.sheet
    if not sheet or not sheet.name or not sheet.talents:
        raise Oops("oops-stale")
    _submit(turn, sheet)
    turn.remember(replace(turn.person, sheet=None))


@flow.tap(Verb.APPROVE, needs=Needs.SCENARIST)
async def approve(turn: Turn, proposal: int, approved: int) -> None:
    turn.play(do.AnswerProposal(proposal, bool(approved)))
