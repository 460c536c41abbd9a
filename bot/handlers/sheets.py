"""Heroes and packs of one's own: pasted, sent as a file, or built by buttons."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.buttons.desk import Approve, SendPack
from bot.cards.buttons.personal import Build, BuildPart, BuildSend, Part, RewriteSheet
from bot.cards.desk_options import pack_card
from bot.cards.heroes import written_lines
from bot.cards.kit import BLANK, card
from bot.cards.personal import builder_card
from bot.cards.unreadable import explain
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from bot.telegram.api import Rejected, Unreachable
from bot.telegram.transport import Cause
from rules import commands as do
from rules import limits
from rules.deciding.sitting import check_playing
from rules.pack import Pack, Resource, Sheet, Talent
from rules.reading import Unreadable, read_any, read_items, read_sheet, write_sheet
from rules.refusal import Reason, Refused, named
from rules.seats import namesake

flow = Flow(Where.PRIVATE, Needs.GUEST)

_EMPTY = Sheet("", ())
_DOWNLOAD_WAIT = 4


@contextmanager
def _reading(request: Request) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Oops("oops-unreadable", cause=explain(error, request.v.language)) from None


async def _submit(request: Request, sheet: Sheet, hero: int = 0) -> None:
    """Take the sheet, and show what was understood."""
    revised = hero or namesake(request.table, sheet)
    await request.run(do.SubmitSheet(request.user, sheet, hero))
    if request.user.id != request.table.scenarist.id:
        outcome = "sheet-proposed"
    else:
        outcome = "sheet-revised" if revised else "sheet-added"
    request.show(
        card(
            [
                request.v("sheet-understood"),
                BLANK,
                *written_lines(request.v, sheet, sheet.secret),
                BLANK,
                request.v(outcome),
            ]
        )
    )


async def _read_file(request: Request) -> Sheet | Pack | None:
    document = request.incoming.message.document if request.incoming.message else None
    if not document:
        return None
    if (document.file_size or 0) > limits.FILE_BYTES:
        raise Oops("oops-file-too-big", megabytes=limits.FILE_BYTES // 2**20)
    try:
        data = await request.services.api.download(document.file_id, limits.FILE_BYTES + 1, _DOWNLOAD_WAIT)
    except (Unreachable, Rejected) as failure:
        hopeless = isinstance(failure, Unreachable) and failure.cause is Cause.NO_FILES
        raise Oops("oops-no-files" if hopeless else "oops-download") from None
    with _reading(request):
        return await asyncio.to_thread(read_any, data, document.file_name or "")


async def _take_file(request: Request, hero: int = 0) -> bool:
    """Take the sheet or the pack that came as a file. False if no file came."""
    check_playing(request.table)
    read = await _read_file(request)
    if isinstance(read, Pack):
        await request.run(do.ChangePack(request.work.change.save_pack(read, request.held.id), read.title))
        request.done(pack_card(request.scope, read))
    elif read:
        await _submit(request, read, hero)
    return read is not None


async def on_file(request: Request) -> None:
    await _take_file(request)


@flow.reply(SendPack, media=True)
async def on_pack_file(request: Request, data: SendPack) -> None:
    if not await _take_file(request):
        raise Oops("oops-file-due")


@flow.reply(RewriteSheet, media=True)
@flow.command("hero")
async def on_receive(request: Request, data: RewriteSheet | None = None) -> None:
    hero = data.hero if data else 0
    if await _take_file(request, hero):
        return
    if request.text:
        with _reading(request):
            await _submit(request, read_sheet(request.text), hero)
    elif data:
        raise Oops("oops-text-due")
    else:
        show_builder(request)


@flow.tap(RewriteSheet)
async def on_rewrite(request: Request, data: RewriteSheet) -> None:
    hero, secrets = request.table.hero(data.hero), request.scope.view.secrets
    if data.hero not in secrets:
        raise Refused(Reason.NOT_YOURS, hero=hero.name)
    written = write_sheet(replace(hero.sheet, secret=secrets[data.hero]), {}, request.v.language)
    request.ask(request.v("ask-rewrite") + Markup("\n<pre>{}</pre>").format(written), RewriteSheet(data.hero))


def show_builder(request: Request) -> None:
    request.show(builder_card(request.scope, request.person.sheet or _EMPTY))


@flow.tap(Build)
async def on_build(request: Request, data: Build) -> None:
    if data.afresh:
        request.remember(replace(request.person, sheet=None))
    show_builder(request)


@flow.tap(BuildPart)
@flow.reply(BuildPart)
async def on_build_part(request: Request, data: BuildPart) -> None:
    part, sheet, text = data.part, request.person.sheet or _EMPTY, request.text
    if request.tapped:
        request.ask(request.v(f"ask-part-{part:d}"), BuildPart(part))
        return
    none = text in ("-", "—")
    with _reading(request):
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
    request.remember(replace(request.person, sheet=sheet))
    show_builder(request)


@flow.tap(BuildSend)
async def on_build_send(request: Request, data: BuildSend) -> None:
    sheet = request.person.sheet
    if not sheet or not sheet.name or not sheet.talents:
        raise Oops("oops-stale")
    await _submit(request, sheet)
    request.remember(replace(request.person, sheet=None))


@flow.tap(Approve, needs=Needs.SCENARIST)
async def on_approve(request: Request, data: Approve) -> None:
    await request.run(do.AnswerProposal(data.proposal, data.approved))
