"""Whatever no flow has taken gets a word on what to do instead."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.cards.voice import clip
from bot.flow import Needs, Where, admit
from bot.handlers.sheets import receive
from bot.turn import Kind, Oops, Turn


async def stray_tap(query: CallbackQuery, turn: Turn) -> None:
    raise Oops("oops-game-gone" if turn.intent.game and not turn.game else "oops-stale")


async def stray_message(message: Message, turn: Turn) -> None:
    if turn.incoming.kind is Kind.COMMAND:
        turn.answer("oops-unknown-command", command=clip(turn.intent.verb, 32))
    elif turn.private and message.document:
        if await admit(turn, Where.PRIVATE, Needs.GUEST):
            await receive(turn)
    elif turn.private:
        turn.answer("oops-free-text")


def router() -> Router:
    made = Router()
    made.callback_query.register(stray_tap)
    made.message.register(stray_message)
    return made
