import pytest

from bot.playground.emulator import CannotDo, Limits
from bot.playground.emulator.floods import Floods


def keys(*rows):
    return {"inline_keyboard": [list(row) for row in rows]}


def key(text="Go", **fields):
    return {"text": text, **(fields or {"callback_data": text})}


@pytest.mark.parametrize(
    ("fits", "too_much", "reason"),
    [
        ({"text": f"<b>{'🎲' * 2048}</b>"}, {"text": "🎲" * 2048 + "!"}, "message is too long"),
        ({"text": "&lt;" * 4096}, {"text": "<b> </b>"}, "text is empty"),
        (keys([key(callback_data="я" * 32)]), keys([key(callback_data="я" * 32 + "z")]), "DATA_INVALID"),
        (keys([key()] * 8), keys([key()] * 9), "markup is too long"),
        (keys(*[[key()]] * 100), keys(*[[key()]] * 101), "markup is too long"),
        (keys([key() | {"style": "danger"}]), keys([key() | {"style": "red"}]), "button style"),
        (keys([key()]), keys([{"text": "Go"}]), "Text buttons are unallowed"),
        (
            keys([key(url="https://t.me/RedHookBot?start=" + "a" * 64)]),
            keys([key(url="https://t.me/RedHookBot?start=a:b")]),
            "START_PARAM_INVALID",
        ),
    ],
)
async def test_limits_hold_exactly(api, group, fits, too_much, reason):
    def call(part):
        fields = part if "text" in part else {"text": "Hello", "reply_markup": part}
        return {"chat_id": group.id, "parse_mode": "HTML", **fields}

    await api("sendMessage", **call(fits))
    assert reason in await api.refusal("sendMessage", **call(too_much))
    assert len(group.messages) == len(api.tg.refusals) == 1


async def test_photo_goes_again_by_its_id_with_a_bounded_caption(api, group, ann):
    photo = (await ann.send_photo(ann.private, data=b"picture")).photo
    call = {"chat_id": group.id, "photo": photo.id}
    await api("sendPhoto", **call, caption="x" * 1024)
    assert group.messages[-1].photo.data == b"picture"
    assert "caption is too long" in await api.refusal("sendPhoto", **call, caption="x" * 1025)
    assert "wrong file" in await api.refusal("sendPhoto", chat_id=group.id, photo="nothing")


async def test_download_stops_at_20_megabytes(api, hook, ann):
    sent = await ann.send_document(ann.private, "big", bytes(20 * 2**20 + 1))
    assert "file is too big" in await api.refusal("getFile", file_id=sent.document.id)


async def test_edits(api, group, ann, clock):
    card = await api.send(group, "One", reply_markup=keys([key()]))
    where = {"chat_id": group.id, "message_id": card.id}
    same = {"text": "One ", "reply_markup": keys([key()])}
    assert "not modified" in await api.refusal("editMessageText", **where, **same)
    clock.now += 10**7
    await api("editMessageText", **where, text="Two")
    assert (card.text, card.buttons, card.edits) == ("Two", [], 1)
    ann.delete(card)
    assert "message to edit not found" in await api.refusal("editMessageText", **where, text="Three")
    reply = {"chat_id": group.id, "text": "Re", "reply_parameters": {"message_id": card.id}}
    assert "message to be replied not found" in await api.refusal("sendMessage", **reply)
    reply["reply_parameters"]["allow_sending_without_reply"] = True
    await api("sendMessage", **reply)


async def test_a_prompt_and_other_peoples_words_cannot_be_edited(api, group, ann):
    prompt = await api.send(group, reply_markup={"force_reply": True})
    assert prompt.force_reply
    for message in (prompt, await ann.say(group, "Mine")):
        refusal = await api.refusal("editMessageText", chat_id=group.id, message_id=message.id, text="New")
        assert "can't be edited" in refusal


async def test_deleting_takes_48_hours_at_most(api, group, clock):
    first, second = await api.send(group), await api.send(group)
    clock.now += 48 * 3600 - 1
    await api("deleteMessage", chat_id=group.id, message_id=first.id)
    clock.now += 1
    assert "can't be deleted" in await api.refusal("deleteMessage", chat_id=group.id, message_id=second.id)
    assert group.messages == [second]


async def test_private_chat_is_closed_until_start_and_when_blocked(api, hook, ann):
    async def refusal():
        return await api.refusal("sendMessage", chat_id=ann.id, text="Hi")

    assert await refusal() == "403 Forbidden: bot can't initiate conversation with a user"
    await ann.say(ann.private, "/start")
    await api.send(ann.private)
    await ann.block()
    assert await refusal() == "403 Forbidden: bot was blocked by the user"
    await ann.unblock()
    await api.send(ann.private)
    assert [move["new_chat_member"]["status"] for move in hook.of("my_chat_member")] == ["kicked", "member"]
    ann.deactivated = True
    assert await refusal() == "403 Forbidden: user is deactivated"


async def test_rights_in_a_group(api, group, ann, bob):
    card = await api.send(group)
    pin = {"chat_id": group.id, "message_id": card.id}
    assert "not enough rights" in await api.refusal("pinChatMessage", **pin)
    with pytest.raises(CannotDo, match="not an admin"):
        await bob.promote_bot(group)
    await ann.promote_bot(group)
    await api("pinChatMessage", **pin)
    assert group.pinned is card
    await api("unpinChatMessage", **pin)
    assert group.pinned is None
    await ann.restrict_bot(group)
    assert "rights to send text messages" in await api.refusal("sendMessage", chat_id=group.id, text="Hi")
    await ann.kick_bot(group)
    assert "kicked from the supergroup" in await api.refusal("sendMessage", chat_id=group.id, text="Hi")
    await ann.add_bot(group)
    await api.send(group)
    assert "chat not found" in await api.refusal("sendMessage", chat_id=-1, text="Hi")


async def test_becoming_a_supergroup(tg, api, hook, ann):
    group = await tg.group("Small", [ann], supergroup=False)
    old, card = group.id, await api.send(group)
    await ann.upgrade(group)
    moves = {m["chat"]["id"]: m for m in hook.of("message")}
    assert (moves[old]["migrate_to_chat_id"], moves[group.id]["migrate_from_chat_id"]) == (group.id, old)
    refused = await api.raw("sendMessage", chat_id=old, text="Hi")
    assert (refused["error_code"], refused["parameters"]) == (400, {"migrate_to_chat_id": group.id})
    assert "not found" in await api.refusal("editMessageText", chat_id=group.id, message_id=card.id, text="x")


async def test_topics_and_plain_threads(tg, api, hook, group, ann):
    card = await api.send(group)
    await ann.say(group, "Reply", reply_to=card)
    plain = hook.of("message")[-1]
    assert (plain["message_thread_id"], plain.get("is_topic_message")) == (card.id, None)

    forum = await tg.group("Forum", [ann], forum=True)
    topic = await ann.open_topic(forum, "Game")
    await ann.say(forum, "/act", thread=topic)
    await ann.say(forum, "/act")
    inside, general = hook.of("message")[-2:]
    assert inside["is_topic_message"]
    assert inside["message_thread_id"] == inside["reply_to_message"]["message_id"] == topic
    assert "message_thread_id" not in general
    assert (await api.send(forum, message_thread_id=topic)).thread == topic
    ann.delete_topic(forum, topic)
    assert len(forum.messages) == 1
    refusal = await api.refusal("sendMessage", chat_id=forum.id, text="Hi", message_thread_id=topic)
    assert "message thread not found" in refusal


async def test_command_menu_takes_the_narrowest_scope_then_the_language(api, group, ann, bob):
    async def offer(command, scope, **more):
        commands = [{"command": command, "description": "Does it"}]
        await api("setMyCommands", commands=commands, scope={"type": scope}, **more)

    await offer("any", "default")
    await offer("any_ru", "default", language_code="ru")
    await offer("admin", "all_chat_administrators")
    menus = [ann.menu(group), ann.menu(ann.private), bob.menu(group)]
    assert [list(menu) for menu in menus] == [["admin"], ["any"], ["any_ru"]]
    assert "INVALID" in await api.refusal("setMyCommands", commands=[{"command": "Up", "description": "x"}])
    assert "INVALID" in await api.refusal("setMyShortDescription", short_description="x" * 121)


async def test_a_group_takes_twenty_sends_and_edits_a_minute(tg, api, group, clock):
    tg.floods = Floods(Limits())
    card = await api.send(group)
    for number in range(19):
        clock.now += 1
        await api("editMessageText", chat_id=group.id, message_id=card.id, text=f"Edit {number}")
    refused = await api.raw("sendMessage", chat_id=group.id, text="Hi")
    assert (refused["error_code"], refused["parameters"]) == (429, {"retry_after": 41})
    clock.now += 41
    await api.send(group)


async def test_bursts_in_one_chat_and_over_all(tg, api, hook, clock):
    tg.floods = Floods(Limits())
    people = [tg.person(f"Person {number}") for number in range(7)]
    for person in people:
        await person.say(person.private, "/start")

    async def accepted(person):
        return sum([(await api.raw("sendMessage", chat_id=person.id, text="Hi"))["ok"] for _ in range(7)])

    assert [await accepted(person) for person in people] == [5, 5, 5, 5, 5, 5, 0]
    clock.now += 1
    assert await accepted(people[0]) == 1


async def test_wrong_token_and_unknown_method(tg, api):
    async with api.session.get(f"{tg.url}/bot1:wrong/getMe") as response:
        assert response.status == 401
    assert await api.refusal("sendOwl") == "404 Not Found"


async def test_a_message_tells_whether_it_was_silent_and_what_it_replies_to(api, group):
    first = await api.send(group)
    second = await api.send(group, disable_notification=True, reply_parameters={"message_id": first.id})
    await api("editMessageText", chat_id=group.id, message_id=second.id, text="Edited")
    assert [(each.silent, each.reply_to) for each in (first, second)] == [(False, None), (True, first)]
