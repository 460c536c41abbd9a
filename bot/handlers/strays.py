"""Whatever no flow has taken gets a word on what to do instead."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.cards.buttons.personal import RewriteSheet
from bot.cards.buttons.wire import verb_in, verb_of
from bot.cards.voice import clip
from bot.handlers.plain_text import on_text
from bot.handlers.sheets import on_file, on_pasted
from bot.presenting.questions import IN_MIND
from bot.routing.request import Kind, Oops, Request
from bot.routing.rights import Needs, Where, admit
from rules.reading import is_sheet, labelled_part
from storage.records import Asking


async def on_stray_tap(query: CallbackQuery, request: Request) -> None:
    raise Oops("oops-game-gone" if request.intent.game and not request.game else "oops-stale")


async def on_stray_message(message: Message, request: Request) -> None:
    if request.incoming.kind is Kind.COMMAND:
        raise Oops("oops-unknown-command", command=clip(request.intent.verb, 32))
    if request.private and (message.document or _is_pasted_sheet(request) or _is_sheet_part(request)):
        await _on_sheet(request, message)
    elif request.private:
        await on_text(request, message)


def _is_pasted_sheet(request: Request) -> bool:
    """Unless the person has asked for a prompt, which then takes whatever they type."""
    asked = request.person.asked
    prompted = asked and asked[0].how is Asking.PROMPT and request.work.now - asked[0].at < IN_MIND
    return not prompted and is_sheet(request.text)


def _is_sheet_part(request: Request) -> bool:
    """`Weakness: rum`, under a read-back."""
    asked = request.person.asked
    read_back = request.person.sheet and asked and verb_in(asked[0].asks) == verb_of(RewriteSheet)
    return bool(read_back and labelled_part(request.text))


async def _on_sheet(request: Request, message: Message) -> None:
    """It is a sheet or a pack whatever was asked, but an open question may say whose sheet it is."""
    asks = request.person.asked[0].asks if request.person.asked else ""
    if verb_in(asks) == verb_of(RewriteSheet):
        await request.replay(message, asks)
    elif not message.document:
        await on_pasted(request)
    elif await admit(request, Where.PRIVATE, Needs.GUEST):
        await on_file(request)


def router() -> Router:
    made = Router()
    made.callback_query.register(on_stray_tap)
    made.message.register(on_stray_message)
    return made
