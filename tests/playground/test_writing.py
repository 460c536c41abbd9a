"""What people send, as the bot gets it."""

import pytest

from bot.playground.emulator import CannotDo


def marked(body):
    text = body.get("text", body.get("caption")).encode("utf-16-le")
    return [
        (each["type"], text[2 * each["offset"] : 2 * (each["offset"] + each["length"])].decode("utf-16-le"))
        for each in body.get("entities", body.get("caption_entities", []))
    ]


async def test_raw_entities_stay_on_their_words_when_the_bot_is_named(group, hook, ann):
    raw = [{"type": "bold", "offset": 5, "length": 6}, {"type": "unheard_of", "offset": 8, "length": 7}]
    await ann.say(group, "/act 🐙 one two", entities=raw)
    assert marked(hook.of("message")[0]) == [
        ("bot_command", "/act@RedHookBot"),
        ("bold", "🐙 one"),
        ("unheard_of", "one two"),
    ]


async def test_a_command_in_reply_carries_the_whole_photo_that_the_bot_never_saw(group, hook, ann, bob):
    photo = await ann.send_photo(
        group, caption="It is <tg-spoiler>he</tg-spoiler>", styled=True, spoiler=True
    )
    await bob.say(group, "/keep", reply_to=photo)
    (command,) = hook.of("message")
    replied = command["reply_to_message"]
    assert marked(replied) == [("spoiler", "he")]
    assert replied["has_media_spoiler"]
    assert [size["width"] for size in replied["photo"]] == [90, 320, 800, 1280]


async def test_an_edit_keeps_its_id_and_its_reply(api, group, hook, ann, clock):
    card = await api.send(group)
    post = await ann.say(group, "the major", reply_to=card)
    clock.now += 60
    await ann.edit(post, "the <b>mayor</b>", styled=True)
    await ann.edit(post, "the <b>mayor</b>", styled=True)
    (sent,), (edited,) = hook.of("message"), hook.of("edited_message")
    assert (edited["message_id"], edited["edit_date"]) == (sent["message_id"], sent["date"] + 60)
    assert (marked(edited), edited["reply_to_message"]["message_id"]) == ([("bold", "mayor")], card.id)


async def test_edits_obey_privacy_mode_and_allowed_updates(api, group, hook, ann):
    talk = await ann.say(group, "talk")
    await ann.edit(talk, "more talk")
    assert hook.updates == []
    await ann.edit(talk, "/act")
    await api("setWebhook", url=hook.url, allowed_updates=["message"])
    await ann.edit(talk, "/act again")
    assert [each["text"] for each in hook.of("edited_message")] == ["/act@RedHookBot"]


async def test_only_ones_own_live_words_can_be_edited(group, ann, bob):
    own, gone = await ann.say(group, "mine"), await ann.say(group, "gone")
    ann.delete(gone)
    for message in (await bob.say(group, "his"), gone, await ann.forward(group, own)):
        with pytest.raises(CannotDo, match="cannot edit"):
            await ann.edit(message, "changed")


async def test_in_privacy_mode_an_album_is_seen_whole_only_as_a_reply(api, group, hook, ann):
    await ann.send_album(group, 3, "/say Look")
    assert [each["caption"] for each in hook.of("message")] == ["/say@RedHookBot Look"]
    hook.updates.clear()
    await ann.send_album(group, 3, "Look", reply_to=await api.send(group))
    items = hook.of("message")
    assert [each.get("caption") for each in items] == ["Look", None, None]
    assert len({each["media_group_id"] for each in items}) == 1
    assert len({each["photo"][-1]["file_id"] for each in items}) == 3


async def test_a_long_text_is_split_with_its_styles_and_only_its_first_part_replies(api, group, hook, ann):
    words = ["🐙word"] * 1500
    parts = await ann.say_long(group, f"<i>{' '.join(words)}</i>", await api.send(group), styled=True)
    assert [word for part in parts for word in part.text.split()] == words
    assert [part.html for part in parts] == [f"<i>{part.text}</i>" for part in parts]
    assert (len(parts), hook.texts) == (3, [parts[0].text])


async def test_a_text_with_no_gap_is_never_cut_inside_a_character(hook, ann):
    parts = await ann.say_long(ann.private, "a" + "🐙" * 2048)
    assert [part.text for part in parts] == ["a" + "🐙" * 2047, "🐙"]


async def test_without_privacy_mode_the_bot_sees_all_but_a_deletion(tg, api, group, hook, ann):
    assert not (await api("getMe"))["can_read_all_group_messages"]
    tg.privacy = False
    assert (await api("getMe"))["can_read_all_group_messages"]
    ann.delete(await ann.say(group, "talk"))
    await tg.acknowledged()
    assert (len(hook.updates), hook.texts, group.messages) == (1, ["talk"], [])


async def test_a_forward_names_the_first_author(group, hook, ann, bob):
    copy = await bob.forward(group, await ann.say(group, "/pause"))
    await bob.forward(bob.private, copy)
    seen = [
        (each["from"]["id"], each["forward_origin"]["sender_user"]["id"]) for each in hook.of("message")[1:]
    ]
    assert seen == [(bob.id, ann.id)] * 2


async def test_a_rich_message_has_blocks_and_no_text(hook, ann):
    post = await ann.send_rich(ann.private, [{"type": "collage", "blocks": [{"type": "photo"}]}])
    await ann.edit(post, [{"type": "paragraph", "text": "Fog"}])
    (sent,), (edited,) = hook.of("message"), hook.of("edited_message")
    assert "text" not in sent
    assert len(sent["rich_message"]["blocks"][0]["blocks"][0]["photo"]) == 4
    assert edited["rich_message"] == {"blocks": [{"type": "paragraph", "text": "Fog"}]}
