"""The yardstick: a bare aiogram webhook bot that keeps a choice of eight talents in Redis.

    python -m tests.bench.baseline

It reads the same settings as `redhook serve`, and has the same advantages that cost nothing: uvloop, a
frozen start-up heap, no access log, no filter in a thread, and the tap's answer in the webhook's response.
"""

import asyncio
import gc
import os

import uvloop
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.fsm.context import FSMContext
from aiogram.fsm.storage.redis import RedisStorage
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web

TALENTS = ("lore", "guile", "rhetoric", "rites", "sailing", "cookery", "forgery", "stargazing")
SECRET = "baseline"


def card(chosen):
    buttons = [
        InlineKeyboardButton(text=f"{'✓ ' * (n in chosen)}{name} 2", callback_data=f"{n}:{n not in chosen:d}")
        for n, name in enumerate(TALENTS)
    ]
    rows = [buttons[n : n + 2] for n in range(0, len(buttons), 2)]
    return {
        "text": f"<b>Choose talents.</b>\nPool: {2 * len(chosen)} dice",
        "parse_mode": "HTML",
        "reply_markup": InlineKeyboardMarkup(inline_keyboard=rows),
    }


async def act(message: Message):
    if message.text:
        await message.answer(**card(set()))


async def tap(query: CallbackQuery, state: FSMContext):
    talent, on = map(int, query.data.split(":"))
    chosen = set((await state.get_data()).get("talents", ()))
    chosen = chosen | {talent} if on else chosen - {talent}
    await state.set_data({"talents": sorted(chosen)})
    await query.message.edit_text(**card(chosen))
    return query.answer(f"Pool: {2 * len(chosen)} dice")


async def main():
    env = {name.removeprefix("REDHOOK_"): value for name, value in os.environ.items()}
    bot = Bot(env["BOT_TOKEN"], AiohttpSession(api=TelegramAPIServer.from_base(env["API_URL"])))
    dispatcher = Dispatcher(storage=RedisStorage.from_url(env["REDIS_URL"]))
    dispatcher.message.register(act)
    dispatcher.callback_query.register(tap)
    app = web.Application()
    handler = SimpleRequestHandler(dispatcher, bot, handle_in_background=False, secret_token=SECRET)
    handler.register(app, path="/hook")
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", int(env["PORT"])).start()
    await bot.set_webhook(env["WEBHOOK_URL"], secret_token=SECRET)
    gc.freeze()
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(main())
