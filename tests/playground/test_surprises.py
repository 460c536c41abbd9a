"""What the live service does that a bot's author would not expect."""

import asyncio
from pathlib import Path

import pytest

from bot.playground.emulator import CannotDo, SelfHosted


async def status(api, group, person):
    return (await api("getChatMember", chat_id=group.id, user_id=person.id))["status"]


async def test_a_channels_post_comes_from_a_user_and_its_comments_are_a_thread(api, group, hook, ann, bob):
    post = await ann.publish(group, "We play tonight")
    comment = await bob.say(group, "/handover", reply_to=post)
    (seen,) = hook.of("message")
    replied = seen["reply_to_message"]
    assert (replied["from"]["id"], replied["from"]["is_bot"]) == (777000, False)
    assert replied["is_automatic_forward"] and replied["sender_chat"]["type"] == "channel"
    assert (seen["message_thread_id"], seen.get("is_topic_message")) == (post.id, None)
    assert (await api.send(group, reply_parameters={"message_id": comment.id})).root is post
    assert (await api.send(group, message_thread_id=post.id)).root is not post


async def test_a_pin_comes_as_a_message_with_no_text(hook, ann):
    note = await ann.say(ann.private, "Note")
    await ann.pin(note)
    notice = hook.of("message")[-1]
    assert (notice["from"]["id"], notice.get("text"), notice["pinned_message"]["text"]) == (
        ann.id,
        None,
        "Note",
    )
    assert ann.private.pinned is note


async def test_a_new_name_shows_only_on_what_comes_next(hook, ann):
    await ann.say(ann.private, "One")
    ann.rename("Anna")
    await ann.say(ann.private, "Two")
    names = [
        (each["message"]["from"]["first_name"], each["message"]["chat"]["first_name"])
        for each in hook.updates
    ]
    assert names == [("Ann", "Ann"), ("Anna", "Anna")]


async def test_a_second_bot_takes_bare_commands_and_replies_to_itself(api, group, hook, ann, bob):
    other, ann.types_commands = await ann.add_other_bot(group), True
    await api.send(group)
    await ann.say(group, "/first")
    dice = other.say(group, "You rolled 4")
    await ann.say(group, "/lost")
    await bob.say(group, "/lost", reply_to=dice)
    await bob.say(group, "/named")
    await ann.promote_bot(group)
    other.say(group, "You rolled 5")
    await ann.say(group, "/all")
    assert hook.texts == ["/first", "/named@RedHookBot", "/all"]


async def test_a_refusal_in_any_words_of_the_calls_that_are_picked(tg, api, group):
    call = {"chat_id": group.id, "text": "Hello"}
    tg.faults.refuse("have no write access", status=403, chat=group)
    assert await api.refusal("sendMessage", **call) == "403 Forbidden: have no write access"
    tg.faults.refuse("NOT_YET_INVENTED", None, when=lambda call: call.get("parse_mode"))
    assert await api.refusal("sendMessage", **call, parse_mode="HTML") == "400 Bad Request: NOT_YET_INVENTED"
    await api("sendMessage", **call)
    assert len(group.messages) == 1


async def test_only_an_admin_bot_is_sure_who_is_in_a_group(api, group, ann, bob):
    await ann.promote(group, ann, anonymous=True)
    assert [await status(api, group, each) for each in (ann, bob)] == ["left", "member"]
    assert await api("getChatAdministrators", chat_id=group.id) == []
    group.doubt = "left"
    assert await status(api, group, bob) == "left"
    group.doubt = "refused"
    assert "ADMIN_REQUIRED" in await api.refusal("getChatMember", chat_id=group.id, user_id=bob.id)
    await ann.promote_bot(group)
    assert [await status(api, group, each) for each in (ann, bob)] == ["creator", "member"]


async def test_a_self_hosted_server_serves_no_files_and_a_local_one_keeps_them_on_disk(tg, api, tmp_path):
    small, large = (tg.store("document", "hero.txt", bytes(size)) for size in (5, 21 * 2**20))
    tg.hosting = SelfHosted()
    path = (await api("getFile", file_id=small.id))["file_path"]
    async with api.session.get(f"{tg.url}/file/bot{tg.token}/{path}") as response:
        assert response.status == 404
    tg.hosting = SelfHosted(local=tmp_path)
    path = Path((await api("getFile", file_id=large.id))["file_path"])
    assert path.is_relative_to(tmp_path) and await asyncio.to_thread(path.read_bytes) == large.data


async def test_a_self_hosted_server_omits_fields_from_updates_and_answers(tg, api, group, hook, ann):
    tg.hosting = SelfHosted()
    await ann.promote_bot(group)
    asked = await api("getChatMember", chat_id=group.id, user_id=tg.id)
    assert asked == hook.of("my_chat_member")[0]["new_chat_member"]
    assert "can_pin_messages" in asked and "can_send_welcome_messages" not in asked


async def test_an_upgrade_looks_like_joining_a_new_group(tg, hook, ann):
    group = await tg.group("Small", [ann], supergroup=False, bot_admin=True)
    await ann.upgrade(group)
    joined = hook.of("my_chat_member")[-1]
    statuses = [joined[side]["status"] for side in ("old_chat_member", "new_chat_member")]
    assert (joined["chat"]["id"], statuses) == (group.id, ["left", "administrator"])


async def test_with_topics_off_a_thread_is_ignored(tg, api, hook, ann):
    forum = await tg.group("Forum", [ann], forum=True)
    topic = await ann.open_topic(forum, "Game")
    card = await api.send(forum, message_thread_id=topic)
    ann.switch_off_topics(forum)
    assert (await api.send(forum, message_thread_id=topic)).thread is None
    await ann.say(forum, "Reply", reply_to=card)
    reply = hook.of("message")[-1]
    for message in (reply, reply["reply_to_message"]):
        assert "is_topic_message" not in message and "is_forum" not in message["chat"]


async def test_after_48_hours_a_message_can_be_unpinned_but_not_deleted(api, group, ann, clock):
    await ann.promote_bot(group)
    fresh, board = await api.send(group), await api.send(group)
    where = {"chat_id": group.id, "message_id": board.id}
    await api("pinChatMessage", **where)
    clock.now += 48 * 3600 - 1
    await api("deleteMessage", chat_id=group.id, message_id=fresh.id)
    clock.now += 1
    assert "can't be deleted" in await api.refusal("deleteMessage", **where)
    await api("unpinChatMessage", **where)
    assert (group.messages, group.pinned) == ([board], None)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("6 5 4 3 2 1 6 5 4 3 2 1", []),
        ("Dice: <b>6 5</b> 4 3 2 1 6 5 4 3 2 1 1.", ["6 5 4 3 2 1 6 5 4 3 2 1 1"]),
        ("6 5 4 3 2 · 1 6 5 4 3 · 2 1 1", []),
        ("<code>6 5 4 3 2 1 6 5 4 3 2 1 1</code>", []),
    ],
)
async def test_thirteen_spaced_digits_are_a_card_number(api, group, text, numbers):
    assert (await api.send(group, text, parse_mode="HTML")).card_numbers == numbers


async def test_a_revoked_token_is_refused_and_updates_wait(tg, api, hook, ann):
    tg.faults.revoked = True
    await ann.say(ann.private, "Anyone?", wait=False)
    assert await api.refusal("getMe") == "401 Unauthorized"
    assert [update.attempts for update in tg.updates.pending] == [0]
    tg.faults.clear()
    await tg.acknowledged()
    assert hook.texts == ["Anyone?"]


async def test_a_ban_keeps_a_person_out_and_the_bot_may_not_be_told(api, group, hook, ann, bob):
    await ann.ban(group, bob, announce=False)
    assert (hook.updates, await status(api, group, bob)) == ([], "kicked")
    with pytest.raises(CannotDo, match="banned"):
        await bob.enter(group)
    await ann.unban(group, bob)
    await bob.enter(group)
    await ann.ban(group, bob)
    assert hook.of("message")[-1]["left_chat_member"]["id"] == bob.id
