import asyncio

import aiohttp
import pytest
from aiohttp import web

from bot.playground.emulator import CannotDo, NoAnswer

KEYS = {"inline_keyboard": [[{"text": text, "callback_data": text} for text in ("Roll", "Roll on", "Keep")]]}


async def echo_taps(update):
    tap = update.get("callback_query")
    call = (
        {"method": "answerCallbackQuery", "callback_query_id": tap["id"], "text": tap["data"]} if tap else {}
    )
    return web.json_response(call)


async def test_privacy_mode(api, hook, group, ann):
    await ann.say(group, "talk")
    await ann.say(group, "/early", bare=True)
    await ann.say(group, "/act@OtherBot")
    await ann.say(group, "/act now")
    card = await api.send(group)
    await ann.say(group, "/late", bare=True)
    await ann.say(group, "answer", reply_to=card)
    await ann.promote_bot(group)
    await ann.say(group, "overheard")
    assert hook.texts == ["/act@RedHookBot now", "/late", "answer", "overheard"]
    assert set(hook.secrets) == {"s3cret"}


async def test_anonymous_admin_writes_as_the_group_and_taps_as_herself(api, hook, group, ann):
    hook.respond = echo_taps
    await ann.say(group, "/newgame", anonymous=True)
    await ann.tap(await api.send(group, reply_markup=KEYS), "Keep")
    message = hook.of("message")[0]
    assert (message["from"]["id"], message["sender_chat"]["id"]) == (1087968824, group.id)
    assert hook.of("callback_query")[0]["from"]["id"] == ann.id


async def test_taps_go_by_label_and_answers_ride_in_the_response(tg, api, hook, group, ann):
    hook.respond = echo_taps
    card = await api.send(group, reply_markup=KEYS)
    assert [await ann.tap(card, label) for label in ("Roll", "on")] == ["Roll", "Roll on"]
    assert tg.calls[-1].riding
    with pytest.raises(CannotDo, match=r"2 buttons match 'oll'.*'Keep'"):
        await ann.tap(card, "oll")
    ann.delete(card)
    assert await ann.tap_data(card, "stale") == "stale"
    assert hook.of("callback_query")[-1]["message"]["date"] == 0


async def test_toasts_are_short_and_come_once(api, hook, group, ann):
    await ann.tap(await api.send(group, reply_markup=KEYS), "Keep", wait=False)
    await api.tg.acknowledged()
    query = {"callback_query_id": hook.of("callback_query")[0]["id"]}
    assert "TOO_LONG" in await api.refusal("answerCallbackQuery", **query, text="x" * 201)
    await api("answerCallbackQuery", **query, text="x" * 200)
    assert "query is too old" in await api.refusal("answerCallbackQuery", **query)


async def test_deep_link_opens_the_private_chat(api, hook, group, bob):
    link = {"inline_keyboard": [[{"text": "Open", "url": "https://t.me/RedHookBot?start=g-1"}]]}
    await bob.tap(await api.send(group, reply_markup=link), "Open")
    assert hook.texts == ["/start g-1"]
    await api.send(bob.private)


async def test_a_failing_message_blocks_its_own_chat_alone(tg, api, hook, group, ann, bob, clock):
    async def respond(update):
        return web.Response(status=503 if "poison" in update["message"]["text"] else 200)

    hook.respond = respond
    await ann.say(group, "/poison", wait=False)
    await ann.say(group, "/later", wait=False)
    await bob.say(bob.private, "elsewhere")
    with pytest.raises(NoAnswer):
        await tg.until(lambda: "/later@RedHookBot" in hook.texts, patience=0.2)
    while hook.texts.count("/poison@RedHookBot") < 2:
        await asyncio.sleep(0.01)
    info = await api("getWebhookInfo")
    assert info["pending_update_count"] == 2
    assert "503" in info["last_error_message"]
    clock.now += 23 * 3600
    await ann.say(group, "/next", wait=False)
    clock.now += 3601
    await tg.acknowledged()
    assert hook.texts[-1] == "/next@RedHookBot"


async def test_a_tap_is_dropped_after_150_seconds(tg, api, hook, group, ann, clock):
    card = await api.send(group, reply_markup=KEYS)
    tg.faults.down = True
    await ann.tap(card, "Keep", wait=False)
    await ann.say(group, "/act", wait=False)
    clock.now += 151
    tg.faults.clear()
    await tg.acknowledged()
    assert (hook.of("callback_query"), len(hook.texts)) == ([], 1)


async def test_members_moves_need_asking_for_and_an_admin(api, hook, group, ann, bob):
    await ann.promote_bot(group)
    await bob.leave(group)
    assert not hook.of("chat_member")
    assert hook.of("message")[-1]["left_chat_member"]["id"] == bob.id
    await api("setWebhook", url=hook.url, allowed_updates=["chat_member"])
    await api("setWebhook", url=hook.url)
    hook.updates.clear()
    await bob.enter(group)
    assert [list(update)[1] for update in hook.updates] == ["chat_member"]


async def test_workers_take_turns(tg, hook, new_hook, ann):
    other = await new_hook()
    tg.updates.balance(hook.url, other.url)
    for text in "abcd":
        await ann.say(ann.private, text)
    assert sorted([hook.texts, other.texts]) == [["a", "c"], ["b", "d"]]


async def test_polling(tg, api, hook, ann):
    assert "409 Conflict: can't use getUpdates" in await api.refusal("getUpdates")
    await api("deleteWebhook")
    polls = [asyncio.create_task(api.raw("getUpdates", timeout=20)) for _ in range(2)]
    (ousted,), (waiting,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    assert "terminated by other getUpdates" in ousted.result()["description"]
    await ann.say(ann.private, "Hi", wait=False)
    (update,) = (await waiting)["result"]
    assert await api("getUpdates") == [update]
    assert await api("getUpdates", offset=update["update_id"] + 1) == []
    assert not tg.updates.pending


async def test_updates_wait_for_a_webhook(tg, api, new_hook, ann):
    await ann.say(ann.private, "Early", wait=False)
    hook = await new_hook()
    await api("setWebhook", url=hook.url)
    await tg.acknowledged()
    assert hook.texts == ["Early"]


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("ftp://127.0.0.1/", "HTTPS URL"),
        ("https://127.0.0.1:81/", "ports"),
        ("https://127.0.0.1/", "loopback"),
    ],
)
async def test_unfit_webhooks_are_refused(api, url, reason):
    assert reason in await api.refusal("setWebhook", url=url)


async def test_faults(tg, api, group, ann):
    await ann.say(ann.private, "/start")
    tg.faults.fail(429, times=2, chat=group, retry_after=7)
    await api.send(ann.private)
    for _ in range(2):
        assert "retry after 7" in await api.refusal("sendMessage", chat_id=group.id, text="Refused")
    tg.faults.drop_answer()
    with pytest.raises(aiohttp.ClientError):
        await api.send(group, "Arrives")
    tg.faults.down = True
    with pytest.raises(aiohttp.ClientError):
        await api.send(group, "Lost")
    tg.faults.clear()
    tg.faults.stall(0.5, chat=group)
    stalled = asyncio.create_task(api.send(group, "Slow"))
    assert not (await asyncio.wait([stalled], timeout=0.1))[0]
    await stalled
    assert [message.text for message in group.messages] == ["Arrives", "Slow"]
    assert [call.status for call in tg.refusals] == [429, 429, 0]
