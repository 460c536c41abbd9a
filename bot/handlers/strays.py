"""Whatever no flow has taken gets a word on what to do instead."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.cards.buttons.personal import RewriteSheet
from bot.cards.buttons.wire import verb_of
from bot.cards.voice import clip
from bot.handlers.plain_text import on_text
from bot.handlers.sheets import on_file
from bot.routing.request import Kind, Oops, Request
from bot.routing.rights import Needs, Where, admit


async def on_stray_tap(query: CallbackQuery, request: Request) -> None:
    raise Oops("oops-game-gone" if request.intent.game and not request.game else "oops-stale")


async def on_stray_message(message: Message, request: Request) -> None:
    if request.incoming.kind is Kind.COMMAND:
        raise Oops("oops-unknown-command", command=clip(request.intent.verb, 32))
    if request.private and message.document:
        await _on_document(request, message)
    elif request.private:
        await on_text(request, message)


async def _on_document(request: Request, message: Message) -> None:
    """A file is a sheet or a pack whatever was asked, but an open question may say whose sheet it is."""
    asks = request.person.asked[0].asks if request.person.asked else ""
    if asks.partition(":")[0] == verb_of(RewriteSheet):
        await request.replay(message, asks)
    elif await admit(request, Where.PRIVATE, Needs.GUEST):
        await on_file(request)


def router() -> Router:
    made = Router()
    made.callback_query.register(on_stray_tap)
    made.message.register(on_stray_message)
    return made
