"""Editing a message corrects its post, and never a pick or a die."""

from tests.flows.wording import says
from tests.flows.world import labels, last
from tests.flows.writers import LONG, answer, both_languages, edit, narrate, since, story, write


@both_languages
async def test_an_edit_corrects_a_deed_before_and_after_its_verdict(world, language):
    table = await world.table(language)
    ann = table.players[0]
    post = await write(table, ann, "/act bribes the major")
    card = await table.fill(ann, table.walk(ann), "1")
    picks = labels(card)
    await edit(table, ann, post, "/act bribes the mayer with occult lore, оккультные знания")
    assert labels(card) == picks
    await table.roll(ann, card)
    (before,) = (await table.export())["rolls"]
    await edit(table, ann, post, "/act bribes the <b>mayor</b>")
    assert "bribes the <b>mayor</b>" in table.decision("button-announce").html
    await table.announce()
    mark = last(table.group)
    await edit(table, ann, post, "/act bribes the Mayor")
    assert post.reaction
    assert not since(table.group, mark)
    corrected = dict.fromkeys(("action", "scene"), "bribes the Mayor")
    assert (await table.export())["rolls"] == [before | corrected]


async def test_a_refused_command_is_tried_again_and_one_that_ran_is_not(table):
    ann = table.players[0]
    typed = await write(table, ann, "/roll 4x")
    refusal = last(table.group)
    await edit(table, ann, typed, "/roll 4x")
    assert not since(table.group, refusal)
    await edit(table, ann, typed, "/roll 4")
    await edit(table, ann, typed, "/roll 5")
    await edit(table, ann, typed, "/act waves")
    (rolled,) = since(table.group, refusal)
    assert "🎲" in rolled.text


async def test_a_mistyped_command_becomes_a_post_that_later_edits_correct(table):
    ann = table.players[0]
    typed = await write(table, ann, "/sya Medea sighs.")
    for text in ("/say Medea sighs.", "/say Medea yawns."):
        await edit(table, ann, typed, text)
    assert await story(table) == ["Medea yawns."]


async def test_an_edit_of_a_pitch_corrects_the_projects_title(table):
    ann = table.players[0]
    post = await write(table, ann, "/project Eel prade")
    await edit(table, ann, post, "/project Eel parade\nWith lanterns.")
    assert "Eel parade" in table.card("button-join-in").text
    assert "With lanterns." in last(table.scenarist.private, "Eel parade").text


async def test_the_bots_copy_follows_an_edit_in_place(table):
    sam = table.scenarist
    written, copy = await narrate(table, "It was the butler.")
    await edit(table, sam, written, "It was <tg-spoiler>the butler</tg-spoiler>.")
    assert copy.html.endswith("It was <tg-spoiler>the butler</tg-spoiler>.")
    await edit(table, sam, written, LONG[:4090])
    (more,) = since(table.group, copy)
    assert f"{copy.text} {more.text}".split()[-len(LONG[:4090].split()) :] == LONG[:4090].split()
    await edit(table, sam, written, "Fog.")
    assert more.deleted
    assert copy.text.endswith("Fog.")


async def test_an_edit_corrects_a_caption_a_speaker_and_a_whisper(table):
    sam, ann = table.scenarist, table.players[0]
    photo = await table.world.do(sam.send_photo(sam.private, caption="/as Old Tim: Evning."))
    copy = last(table.group)
    await edit(table, sam, photo, "/as Old Tom: Evening.")
    assert copy.photo
    assert says(copy, "told-voice", name="Old Tom")
    assert copy.text.endswith("Evening.")
    await table.desk("Medea", "button-whisper")
    whisper = await answer(table, sam, last(sam.private), "Rnu.")
    await edit(table, sam, whisper, "Run.")
    assert "Run." in last(ann.private).text
    assert last(table.group) is copy


async def test_a_text_that_awaits_its_tap_is_sent_as_edited(table):
    sam = table.scenarist
    await table.desk("button-narrate")
    typed = await write(table, sam, "Fgo.", sam.private)
    first_preview = last(sam.private)
    await edit(table, sam, typed, "Fog.")
    assert "Fog." in last(sam.private).text
    await table.press(sam, first_preview, "button-send")
    assert await story(table) == ["Fog."]


async def test_a_prepared_trouble_is_unleashed_as_edited(table):
    sam = table.scenarist
    await table.desk("button-troubles", "button-own-trouble")
    typed = await answer(table, sam, last(sam.private), "Fgo\nThick.")
    screen = last(sam.private)
    await edit(table, sam, typed, "Fog\nVery thick.")
    await table.press(sam, screen, "button-unleash")
    assert "Very thick." in last(table.group, "Fog").text


async def test_try_again_brings_back_the_corrected_words(table):
    ann = table.players[0]
    post = await write(table, ann, "/act bribes the major")
    await table.roll(ann, await table.fill(ann, table.walk(ann), "occult lore"), keep=False)
    await table.undo()
    await edit(table, ann, post, "/act bribes the mayor")
    await table.roll(ann, await table.fill(ann, await table.begin(ann, "button-again")))
    assert await story(table) == ["bribes the mayor"]


async def test_an_edit_counts_until_the_game_ends(table):
    sam, ann = table.scenarist, table.players[0]
    post, talk = await write(table, ann, "/say one"), await write(table, ann, "talk")
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    await edit(table, ann, post, "/say two")
    await table.press(sam, table.decision("button-end"), "button-end")
    await table.press(sam, last(sam.private), "button-confirm")
    assert "two" in last(table.group).document.data.decode()
    mark = last(table.group)
    await edit(table, ann, talk, "more talk")
    await edit(table, ann, post, "/say three")
    assert [says(each, "oops-edit-late") for each in since(table.group, mark)] == [True]
    assert (await story(table))[0] == "two"
    assert says(await table.say(ann, "/say four"), "oops-story-closed")


async def test_a_verdicts_short_words_share_its_message_and_follow_edits_there(table):
    sam, ann = table.scenarist, table.players[0]
    roll = await table.act(ann, "knocks", "occult lore")
    words = await answer(table, sam, table.decision("button-announce"), "The butler opens.")
    (verdict,) = since(table.group, roll)
    buttons = labels(verdict)
    await edit(table, sam, words, "<tg-spoiler>The butler</tg-spoiler> opens.")
    assert "<tg-spoiler>The butler</tg-spoiler> opens." in verdict.html
    assert labels(verdict) == buttons
    await answer(table, ann, verdict, "Medea curtsies.")
    await edit(table, sam, words, LONG[:1500].strip())
    (copy,) = since(table.group, verdict)
    assert ["Paragraph" in each.text for each in (verdict, copy)] == [False, True]
    await edit(table, sam, words, "It opens.")
    assert copy.deleted
    assert "It opens." in verdict.text
    await answer(table, sam, verdict, "/drop")
    assert "It opens." not in verdict.text
    assert says(verdict, "told-verdict")
    assert await story(table) == ["knocks", "Medea curtsies."]
