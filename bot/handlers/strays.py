"""Whatever no flow has taken gets a word on what to do instead."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.cards.voice import clip
from bot.handlers.sheets import on_file
from bot.routing.request import Kind, Oops, Request
from bot.routing.rights import Needs, Where, admit


async def on_stray_tap(query: CallbackQuery, request: Request) -> None:
    raise Oops("oops-game-gone" if request.intent.game and not request.game else "oops-stale")


async def on_stray_message(message: Message, request: Request) -> None:
    if request.incoming.kind is Kind.COMMAND:
        request.answer("oops-unknown-command", command=clip(request.intent.verb, 32))
    elif request.private and message.document:
        if await admit(request, Where.PRIVATE, Needs.GUEST):
            await on_file(request)
    elif request.private:
        request.answer("oops-free-text")


def router() -> Router:
    made = Router()
    made.callback_query.register(on_stray_tap)
    made.message.register(on_stray_message)
    return made
