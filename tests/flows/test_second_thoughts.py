"""Edits and drops of posts that have taken an unusual road."""

import pytest

from tests.flows.wording import says
from tests.flows.world import last, transcript
from tests.flows.writers import LONG, answer, drafted, edit, narrate, posts, since, story, write


async def test_an_edit_that_changes_nothing_is_not_refused_after_the_end(table):
    """Telegram sends one when someone reacts to the message."""
    sam, ann = table.scenarist, table.players[0]
    post = await write(table, ann, "/say one")
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    await table.press(sam, table.decision("button-end"), "button-end")
    await table.press(sam, last(sam.private), "button-confirm")
    mark = last(table.group)
    await edit(table, ann, post, "/say  one")
    assert not since(table.group, mark)


async def test_a_refused_command_can_be_edited_into_a_bare_one(table):
    ann = table.players[0]
    typed = await write(table, ann, "/sheet Nobody")
    refusal = last(table.group)
    await edit(table, ann, typed, "/sheet")
    assert ["Medea" in each.text for each in since(table.group, refusal)] == [True]


async def test_an_edit_of_styles_alone_is_another_try(table):
    eve = table.world.tg.person("Eve")
    await table.world.do(eve.enter(table.group))
    typed = await write(table, eve, "/say Boo.")
    await table.say(eve, "/join Barnaby")
    await edit(table, eve, typed, "/say <b>Boo.</b>")
    assert await story(table) == ["Boo."]


async def test_an_edit_reads_the_journal_only_back_to_its_message(table, monkeypatch):
    ann, store, read = table.players[0], table.world.runtime.store, []
    await table.say(table.scenarist, "/pause")
    old = await write(table, ann, "/say Frist.")
    for number in range(20):
        await write(table, ann, f"/say {number}")
    await table.world.wait(2)
    talk, journal = await write(table, ann, "hm"), store.journal

    async def counted(game, first=0):
        read.append(first)
        return await journal(game, first)

    monkeypatch.setattr(store, "journal", counted)
    await edit(table, ann, talk, "hmm")
    assert [first > 0 for first in read] == [True]
    await edit(table, ann, old, "/say First.")
    assert (await story(table))[0] == "First."


async def test_a_refused_message_that_is_kept_is_corrected_and_not_run(table):
    sam, ann = table.scenarist, table.players[0]
    await table.say(sam, "/pause")
    typed = await write(table, ann, "/act wavs")
    await answer(table, ann, typed, "/keep")
    await edit(table, ann, typed, "/act waves")
    assert await story(table) == ["waves"]


async def test_a_refused_text_that_found_another_use_is_corrected(table):
    sam = table.scenarist
    await table.desk("button-narrate", "button-voice")
    typed = await write(table, sam, "Fgo. " * 50, sam.private)
    await table.press(sam, last(sam.private), "button-other-use")
    await table.press(sam, last(sam.private), "button-use-narration")
    await edit(table, sam, typed, "Fog.")
    assert await story(table) == ["Fog."]


async def test_only_the_scenarists_line_has_a_speaker_to_take_off(table):
    ann = table.players[0]
    post = await write(table, ann, "/say Hello.")
    await edit(table, ann, post, "/as Medea: Hello.")
    assert await story(table) == ["Medea: Hello."]


async def test_an_edit_of_a_troubles_later_part_leaves_its_title(table):
    sam = table.scenarist
    await table.desk("button-troubles", "button-own-trouble")
    *_, end = await table.world.do(sam.say_long(sam.private, f"Fog\n{LONG}", last(sam.private)))
    screen = last(sam.private)
    await edit(table, sam, end, "And so\nit ends.")
    await table.press(sam, screen, "button-unleash")
    assert "Fog" in table.card("button-join-in").text
    assert (await story(table))[0].endswith("And so\nit ends.")


async def test_a_later_part_of_a_text_that_awaits_its_tap_is_sent_as_edited(table):
    sam = table.scenarist
    *_, end = await table.world.do(sam.say_long(sam.private, LONG))
    asking = last(sam.private)
    await edit(table, sam, end, "It was <tg-spoiler>the butler</tg-spoiler>")
    await table.press(sam, asking, "button-use-narration")
    assert last(table.group).html.endswith("<tg-spoiler>the butler</tg-spoiler>")


async def test_an_edit_leaves_the_parts_of_a_deed_in_their_order(table):
    ann = table.players[0]
    await table.trouble("Fog", 6, 2)
    scene = table.card("button-join-in")
    task = await write(table, ann, "/act and wavs")
    card = table.walk(ann)
    await answer(table, ann, scene, "knocks")
    await table.press(ann, card, "button-move-to")
    await edit(table, ann, task, "/act and waves")
    assert await drafted(table) == ["knocks\nand waves"]


async def test_a_deed_follows_its_writers_edit_whoever_rolled_it(table):
    sam, ann = table.scenarist, table.players[0]
    post = await write(table, ann, "/act bribes the major")
    card = await table.fill(ann, table.walk(ann), "occult lore")
    await table.desk("Medea", "button-seat", "button-proxy")
    await table.roll(sam, card)
    await edit(table, ann, post, "/act bribes the mayor")
    assert await story(table) == ["bribes the mayor"]


async def test_an_edit_does_not_mark_undone_narration_as_taken(table):
    post = await write(table, table.scenarist, "/say Fgo.")
    await table.undo()
    await edit(table, table.scenarist, post, "/say Fog.")
    assert not post.reaction


@pytest.mark.parametrize("told", [True, False])
async def test_a_banned_scenarist_cannot_write_to_the_group_by_an_edit(table, told):
    sam, ann = table.scenarist, table.players[0]
    written, copy = await narrate(table, "Fog.")
    await table.world.do(sam.promote(table.group, ann))
    await table.world.do(ann.ban(table.group, sam, announce=told))
    await table.world.wait(2)
    await edit(table, sam, written, "Rude words.")
    assert copy.text.endswith("Fog.")
    assert await story(table) == ["Fog."]


async def test_a_post_dropped_from_private_loses_its_mark_in_the_group(table):
    ann = table.players[0]
    post = await write(table, ann, "/say Medea sighs.")
    await table.tap(ann, await table.world.private(ann, "/drop"), "🗑 Medea sighs.")
    assert not post.reaction


async def test_words_drafted_before_an_upgrade_can_be_dropped(world):
    table = await world.table(supergroup=False)
    ann = table.players[0]
    await write(table, ann, "/act knocks")
    await world.do(table.scenarist.upgrade(table.group))
    await table.tap(ann, await table.say(ann, "/drop"), "🗑 knocks")
    assert await drafted(table) == [""]


async def test_talk_from_before_a_hero_was_taken_reaches_the_chronicle(world):
    table = await world.table(players=0)
    eve = world.tg.person("Eve")
    await world.do(eve.enter(table.group))
    talk = await write(table, eve, "Once upon a tide.")
    await world.wait(1)
    await table.say(eve, "/join Medea")
    await answer(table, eve, talk, "/keep")
    assert "Once upon a tide." in (await table.say(eve, "/export")).document.data.decode()
    assert "Once upon a tide." in str(await table.export())


async def test_a_former_scenarist_tells_no_story_in_private(table):
    sam = table.scenarist
    prompt = await table.world.private(sam, "/say")
    await table.desk("button-options", "button-successor", "Ann", "button-confirm")
    await table.say(sam, "/join Barnaby")
    assert says(await table.reply(sam, prompt, "Unseen."), "oops-group-only")
    assert await story(table) == []


def expect_refusal(tg, words):
    refused = [each for each in tg.refusals if words in each.description]
    assert len(refused) == 1
    tg.calls.remove(*refused)


async def test_the_words_of_a_refused_photo_follow_an_edit_and_an_undo(table):
    sam, tg, mark = table.scenarist, table.world.tg, last(table.group)
    tg.faults.refuse("CHAT_SEND_PHOTOS_FORBIDDEN", None, method="sendPhoto", chat=table.group)
    photo = await table.world.do(sam.send_photo(sam.private, caption="/say It was the butler"))
    await edit(table, sam, photo, "/say It was <tg-spoiler>the butler</tg-spoiler>")
    (copy,) = since(table.group, mark)
    assert copy.html.endswith("<tg-spoiler>the butler</tg-spoiler>")
    assert [len(each.pictures) for each in await posts(table)] == [1]
    await table.undo()
    assert "butler" not in transcript(table.group)
    expect_refusal(tg, "CHAT_SEND_PHOTOS_FORBIDDEN")


async def test_a_photo_too_old_to_delete_loses_its_words(table):
    sam = table.scenarist
    await table.say(sam, "/pause")
    await table.world.do(sam.send_photo(sam.private, caption="/say Fog rolls in."))
    copy = last(table.group)
    await table.world.wait(49)
    await table.undo()
    assert says(copy, "post-gone")
    expect_refusal(table.world.tg, "no text in")


@pytest.mark.parametrize("caption", ["", "A film"])
async def test_a_video_in_a_private_album_is_told_of_and_costs_no_photo(table, caption):
    sam, tg = table.scenarist, table.world.tg
    files = [sam._photo("a.jpg", None), tg.store("video", "b.mp4", b"mp4"), sam._photo("c.jpg", None)]
    words, album = ["/say Slides.", caption, ""], tg.new_album_id()
    sent = [
        sam._compose(sam.private, (text, []), None, None, file)
        for text, file in zip(words, files, strict=True)
    ]
    for each in sent:
        each.album = album
    await table.world.do(sam._send_all(sent, True))
    assert [len(each.pictures) for each in await posts(table)] == [2]
    assert [says(each, "post-photos-only") for each in since(sam.private, sent[0])] == [True]
