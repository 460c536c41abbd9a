"""The cast: seeing it, keeping notes, and speaking as one of it."""

from bot.cards.buttons.coauthor import (
    AddCharacter,
    Annotate,
    Forget,
    SayLine,
    ShowCast,
    ShowCharacter,
    SpeakAs,
)
from bot.cards.buttons.desk import AskNarration
from bot.cards.cast import cast_card, character_card
from bot.cards.cues import to_copy
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules import events as ev
from rules.cast import characters, remembered_as
from rules.journal import events_of
from rules.pack import Character
from rules.pool import fingerprint
from rules.refusal import Reason, Refused, named
from rules.table import found
from rules.text import same, say

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


async def _cast(request: Request) -> list[Character]:
    return characters(request.scope.view.cast, await request.pack())


async def _character(request: Request, known: int) -> Character:
    return found(next((each for each in await _cast(request) if fingerprint(each.name) == known), None))


def _name(request: Request, character: Character) -> str:
    """As the game remembers them, or else as the table would read it."""
    return remembered_as(request.scope.view.cast, character.name) or say(
        character.name, request.table.language
    )


@flow.tap(ShowCast)
@flow.command("cast")
async def on_cast(request: Request, data: ShowCast = ShowCast()) -> None:
    request.show(cast_card(request.scope, await request.pack(), data.page))


@flow.tap(ShowCharacter)
async def on_character(request: Request, data: ShowCharacter) -> None:
    request.show(character_card(request.scope, await _character(request, data.character)))


@flow.tap(AddCharacter)
@flow.reply(AddCharacter)
async def on_add(request: Request, data: AddCharacter) -> None:
    if request.tapped:
        request.ask(request.v("ask-character"), data)
        return
    typed, _, note = request.text.strip().partition("\n")
    known = next((each for each in await _cast(request) if same(each.name, typed)), None)
    name = _name(request, known) if known else str(named(typed))
    # A name that is known already keeps its note, unless a new one comes with it.
    if note or remembered_as(request.scope.view.cast, name) is None:
        await request.run(do.NoteCharacter(name, note))
    await on_character(request, ShowCharacter(fingerprint(known.name if known else name)))


@flow.tap(Annotate)
@flow.reply(Annotate)
async def on_annotate(request: Request, data: Annotate) -> None:
    character = await _character(request, data.character)
    if request.tapped:
        request.ask(
            request.v("ask-note", name=character.name) + to_copy(request.v.text(character.about)), data
        )
    else:
        note = "" if request.text.strip() in ("-", "–", "—") else request.text
        await request.run(do.NoteCharacter(_name(request, character), note))
        await on_character(request, ShowCharacter(data.character))


@flow.tap(Forget)
async def on_forget(request: Request, data: Forget) -> None:
    await request.run(do.ForgetCharacter(_name(request, await _character(request, data.character))))
    await on_cast(request, ShowCast())


@flow.tap(SpeakAs)
async def on_speak(request: Request, data: SpeakAs) -> None:
    name = say((await _character(request, data.character)).name, request.table.language)
    request.ask(request.v("ask-speech", name=name), AskNarration(), note=name)


@flow.tap(SayLine)
async def on_line(request: Request, data: SayLine) -> None:
    await request.pack(data.pack)
    character, game = await _character(request, data.character), request.held.game
    name, line = (say(each, game.table.language) for each in (character.name, character.line))
    # A second tap must not say it twice.
    if ev.Narrated(line, name) in events_of(await request.work.store.journal(game, game.version - 1)):
        raise Refused(Reason.ALREADY_DONE)
    await request.run(do.Narrate(line, name))
    request.answer("toast-cue-posted")
    await on_character(request, ShowCharacter(data.character))
