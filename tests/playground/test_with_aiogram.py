"""The emulator shares no code with aiogram, so each is a check on the other."""

import asyncio
import subprocess
import sys

import pytest
from aiogram import Bot, Dispatcher, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web

KEYS = types.InlineKeyboardMarkup(
    inline_keyboard=[[types.InlineKeyboardButton(text="Roll", callback_data="r", style="success")]]
)


@pytest.fixture
async def bot(tg):
    async with Bot(tg.token, AiohttpSession(api=TelegramAPIServer.from_base(tg.url))) as bot:
        yield bot


def strangers(value):
    """Fields that aiogram kept without knowing them."""
    if isinstance(value, list):
        return [name for item in value for name in strangers(item)]
    if isinstance(value, types.TelegramObject):
        return [*value.model_extra, *strangers([field for _, field in value])]
    return []


def test_the_emulator_does_not_import_aiogram():
    code = "import sys, bot.playground.emulator; sys.exit('aiogram' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


async def test_every_update_and_result_fits_aiograms_types(tg, bot, hook, ann, bob):
    await bot.set_webhook(
        hook.url, allowed_updates=["message", "callback_query", "my_chat_member", "chat_member"]
    )
    group = await tg.group("Table", [ann, bob], supergroup=False, bot_admin=True)
    await ann.upgrade(group)
    text = f'<a href="tg://user?id={ann.id}">Ann</a> <tg-time unix="5" format="r">then</tg-time>'
    results = [await bot.send_message(group.id, text, parse_mode="HTML", reply_markup=KEYS)]
    card = group.messages[-1]
    assert [entity.type for entity in results[0].entities] == ["text_mention", "date_time"]
    await bot.pin_chat_message(group.id, card.id)
    await ann.tap(card, "Roll", wait=False)
    await ann.tap_data(card, "r", inaccessible=True, wait=False)
    await ann.say(group, "/act", reply_to=card, channel="News")
    await ann.send_sticker(group)
    photo = await ann.send_photo(group, caption="/look")
    upload = await ann.send_document(ann.private, "hero.txt", b"Medea")
    assert (await bot.download(upload.document.id)).read() == b"Medea"
    await ann.promote(group, bob, anonymous=True)
    forum = await tg.group("Forum", [ann], forum=True)
    await ann.say(forum, "/act", thread=await ann.open_topic(forum, "Game"))
    results += [
        await bot.get_me(),
        await bot.get_webhook_info(),
        await bot.get_chat(group.id),
        await bot.get_chat(ann.id),
        await bot.get_chat_administrators(group.id),
        await bot.get_chat_member(group.id, ann.id),
        await bot.edit_message_reply_markup(chat_id=group.id, message_id=card.id),
        await bot.send_photo(group.id, photo.photo.id),
        await bot.send_document(group.id, types.BufferedInputFile(b"{}", "Игра 1.json"), caption="All"),
    ]
    assert (group.messages[-1].document.name, group.messages[-1].document.data) == ("Игра 1.json", b"{}")
    await ann.remove(group, bob)
    await bob.enter(group)
    await bob.leave(group)
    await ann.restrict_bot(group)
    await ann.kick_bot(group)
    await ann.block()
    await tg.acknowledged()

    updates = [types.Update.model_validate(update) for update in hook.updates]
    assert len({update.event_type for update in updates}) == 4
    taps = [type(update.callback_query.message) for update in updates if update.callback_query]
    assert taps == [types.Message, types.InaccessibleMessage]
    assert strangers([updates, results]) == []


@pytest.fixture
def dispatcher():
    dispatcher = Dispatcher()

    @dispatcher.message()
    async def offer(message):
        await message.answer("Ready?", reply_markup=KEYS)

    @dispatcher.callback_query()
    async def roll(tap):
        await tap.message.edit_text("Rolled")
        return tap.answer("Шесть", show_alert=True)

    return dispatcher


async def play(ann):
    await ann.say(ann.private, "/start")
    card = ann.private.messages[-1]
    toast = await ann.tap(card, "Roll")
    assert (toast, toast.alert, card.text) == ("Шесть", True, "Rolled")


async def test_aiogram_by_webhook_with_a_multipart_answer(tg, bot, dispatcher, serve, ann):
    app = web.Application()
    SimpleRequestHandler(dispatcher, bot, handle_in_background=False, secret_token="s").register(app, "/hook")
    await bot.set_webhook(await serve(app) + "/hook", secret_token="s")
    await play(ann)
    assert tg.calls[-1].riding
    assert not tg.refusals


async def test_aiogram_by_polling(bot, dispatcher, ann):
    polling = asyncio.create_task(dispatcher.start_polling(bot, handle_signals=False, handle_as_tasks=False))
    await play(ann)
    await dispatcher.stop_polling()
    await polling
