"""The bot's photos, albums and reactions."""

import json

import aiohttp
import pytest

from bot.playground.emulator import Limits
from bot.playground.emulator.floods import Floods


@pytest.fixture
def photo(tg):
    return {"type": "photo", "media": tg.draw().id}


async def test_every_size_of_a_photo_downloads_as_a_jpeg(tg, api, hook, ann):
    await ann.send_photo(ann.private)
    for size in hook.of("message")[0]["photo"]:
        path = (await api("getFile", file_id=size["file_id"]))["file_path"]
        async with api.session.get(f"{tg.url}/file/bot{tg.token}/{path}") as response:
            data = await response.read()
        assert (data[:3], data[-2:], len(data)) == (b"\xff\xd8\xff", b"\xff\xd9", size["file_size"])


async def test_an_album_is_sent_whole_or_not_at_all(api, group, photo):
    first = photo | {"caption": "<b>Fog</b>", "parse_mode": "HTML", "has_spoiler": True}
    for media, reason in [([photo] * 11, "too many"), ([photo, photo | {"media": "x"}], "wrong file")]:
        assert reason in await api.refusal("sendMediaGroup", chat_id=group.id, media=media)
    sent = await api("sendMediaGroup", chat_id=group.id, media=[first, photo], disable_notification=True)
    assert sent[0]["media_group_id"] == sent[1]["media_group_id"]
    shown = [(each.html, each.spoiler, each.silent) for each in group.messages]
    assert shown == [("<b>Fog</b>", True, True), ("", False, True)]


async def test_an_album_may_be_uploaded(tg, api, group, photo):
    form = aiohttp.FormData({"chat_id": str(group.id)})
    form.add_field("media", json.dumps([photo, photo | {"media": "attach://new"}]))
    form.add_field("new", b"picture", filename="new.jpg")
    async with api.session.post(f"{tg.url}/bot{tg.token}/sendMediaGroup", data=form) as response:
        assert response.status == 200
    assert group.messages[-1].photo.data == b"picture"


async def test_each_item_of_an_album_counts_against_the_group(tg, api, group, photo):
    tg.floods = Floods(Limits())
    for _ in range(2):
        await api("sendMediaGroup", chat_id=group.id, media=[photo] * 10)
    assert "retry after 60" in await api.refusal("sendMessage", chat_id=group.id, text="More")


async def test_a_caption_and_a_photo_are_edited(tg, api, group, photo):
    sent = await api("sendPhoto", chat_id=group.id, photo=photo["media"], caption="One", has_spoiler=True)
    where, message = {"chat_id": group.id, "message_id": sent["message_id"]}, group.messages[-1]
    assert "not modified" in await api.refusal("editMessageCaption", **where, caption="One")
    await api("editMessageCaption", **where, caption="Two")
    assert (message.text, message.spoiler) == ("Two", True)
    other = tg.draw()
    await api("editMessageMedia", **where, media=photo | {"media": other.id})
    assert (message.text, message.spoiler, message.photo, message.edits) == ("", False, other, 2)
    where["message_id"] = (await api.send(group)).id
    assert "no caption" in await api.refusal("editMessageCaption", **where, caption="Two")


async def test_a_reaction_is_one_of_telegrams_and_an_empty_list_takes_it_off(api, group, ann):
    first, second = await ann.send_album(group, 2)
    where = {"chat_id": group.id, "message_id": second.id}
    odd = [{"type": "emoji", "emoji": "🐙"}]
    assert "REACTION_INVALID" in await api.refusal("setMessageReaction", **where, reaction=odd)
    await api("setMessageReaction", **where, reaction=[{"type": "emoji", "emoji": "✍"}])
    assert (first.reaction, second.reaction) == ("✍", "")
    await api("setMessageReaction", **where, reaction=[])
    assert first.reaction == ""


async def test_the_bot_can_ask_what_it_is_in_a_group(tg, api, group, ann):
    assert (await api("getChatMember", chat_id=group.id, user_id=tg.id))["status"] == "member"
    await ann.promote_bot(group)
    assert (await api("getChatMember", chat_id=group.id, user_id=tg.id))["status"] == "administrator"
