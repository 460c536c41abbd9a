"""A post is kept whole, wherever it is told."""

import pytest

from rules import limits
from tests.flows.wording import buttons, says
from tests.flows.world import last, transcript
from tests.flows.writers import (
    LONG,
    STYLED,
    answer,
    both_languages,
    in_the_clear,
    narrate,
    narration_prompt,
    posts,
    since,
    story,
    write,
)


def words_of(messages):
    return " ".join(each.text for each in messages).split()


@both_languages
async def test_narration_keeps_its_styles_wherever_it_is_shown_or_quoted(world, language):
    table = await world.table(language)
    _, copy = await narrate(table, STYLED)
    assert STYLED in copy.html
    assert not copy.silent
    assert STYLED in (await world.private(table.players[0], "/todo")).html
    assert STYLED in (await world.private(table.scenarist, "/undo")).html
    await world.private(table.scenarist, "/cancel")
    await write(table, table.scenarist, STYLED, table.scenarist.private)
    assert STYLED in last(table.scenarist.private).html


async def test_a_spoiler_in_a_deed_is_hidden_on_every_card_title_button_and_digest(table):
    ann, bob, sam = *table.players[:2], table.scenarist
    await write(table, ann, "/act bribes <tg-spoiler>the butler</tg-spoiler> with cake")
    await table.roll(ann, await table.fill(ann, table.walk(ann), "occult lore"))
    assert "<tg-spoiler>the butler</tg-spoiler>" in table.decision("button-announce").html
    await table.desk("button-scenes")
    await table.say(ann, "/board")
    await table.announce()
    await table.say(ann, "/drop")
    await table.say(sam, "/undo")
    await table.world.private(bob, "/todo")
    for chat in (table.group, sam.private, ann.private, bob.private):
        assert "butler" not in in_the_clear(chat)
    assert "with cake" in in_the_clear(table.group)
    (roll,) = (await table.export())["rolls"]
    assert roll["action"] == "bribes the butler with cake"
    assert roll["styles"] == [{"kind": "spoiler", "start": 7, "end": 17}]


async def test_in_the_group_the_bot_points_to_a_deed_and_never_prints_it(table):
    ann, bob, _ = table.players
    post = await write(table, ann, "/act reads aloud from the tide tables")
    card = table.walk(ann)
    call = await table.call_help(ann, await table.fill(ann, card, "occult lore"))
    assert card.reply_to is call.reply_to is post
    await answer(table, bob, call, "hums along, with clever talk")
    await table.roll(bob, await table.fill(bob, table.walk(bob)))
    roll = await table.roll(ann, table.card("button-roll"))
    assert roll.reply_to is post
    assert "hums along" in table.decision("button-announce").text
    assert not [each for each in since(table.group, post) if "aloud" in each.html or "hums" in each.html]


async def test_a_second_reply_adds_and_can_be_dropped(table):
    ann = table.players[0]
    card = await table.say(ann, "/act")
    await answer(table, ann, card, "opens the crypt")
    await answer(table, ann, card, "and goes in")
    aside = await answer(table, ann, card, "brb")
    assert aside.reaction
    await answer(table, ann, aside, "/drop")
    assert not aside.reaction
    await table.roll(ann, await table.fill(ann, card, "occult lore"))
    assert await story(table) == ["opens the crypt\nand goes in"]


async def test_a_long_pitch_with_a_photo_has_a_title_and_a_pitch(table):
    ann, sam = table.players[0], table.scenarist
    pitch = "Lanterns on every eel. " * 26 + "Bring towels."
    photo = await table.world.do(ann.send_photo(table.group, caption=f"/project Eel parade\n{pitch}"))
    card = table.card("button-join-in")
    assert "Eel parade" in card.text
    assert "Lanterns" not in card.text
    assert card.reply_to is photo
    decision = last(sam.private, "Eel parade")
    assert pitch in decision.text
    await table.press(sam, decision, "button-read-in-full")
    assert last(sam.private).photo.data == photo.photo.data
    assert [(each.text, len(each.pictures)) for each in await posts(table)] == [(pitch, 1)]


@pytest.mark.parametrize(
    ("typed", "title", "pitch"),
    [
        ("A parade of eels. " + "They glow. " * 9 + "Fin", "A parade of eels", "They glow. " * 9 + "Fin"),
        ("eel " * 149 + "fin", "eel " * 14 + "eel…", "eel " * 149 + "fin"),
        ("Meet <tg-spoiler>Dagon</tg-spoiler>\nAt noon", "Meet ▒▒▒", "Meet Dagon\nAt noon"),
    ],
)
async def test_no_word_of_a_pitch_is_lost_to_its_title(table, typed, title, pitch):
    await write(table, table.players[0], f"/project {typed}")
    assert title[:55] in table.card("button-join-in").text
    assert await story(table) == [pitch]


async def test_a_long_deed_is_one_tap_away_on_the_scenarists_card(table):
    ann, sam, deed = table.players[0], table.scenarist, "She talks. " * 254 + "Finis."
    await table.act(ann, deed, "occult lore")
    verdict = table.decision("button-announce")
    assert "Finis" not in verdict.text
    for _ in range(2):
        mark = last(sam.private)
        await table.press(sam, verdict, "button-read-in-full")
        assert [deed in each.text for each in since(sam.private, mark)] == [True]
    await table.announce()
    await table.act(ann, "waves", "withering stare")
    assert not buttons(table.decision("button-announce"), "button-read-in-full")


async def test_an_album_is_one_narration(table):
    sam, mark = table.scenarist, last(table.group)
    prompt = await narration_prompt(table)
    sent = await table.world.do(sam.send_album(sam.private, 3, "The harbour", prompt, spoiler=True))
    copy = since(table.group, mark)
    assert [each.photo.data for each in copy] == [each.photo.data for each in sent]
    assert len({each.album for each in copy}) == 1
    assert all(each.album and each.spoiler for each in copy)
    assert "The harbour" in copy[0].text
    assert len(since(sam.private, sent[0])) == 1
    assert [len(each.pictures) for each in await posts(table)] == [3]


async def test_an_album_sent_unasked_is_asked_about_once_and_posted_whole(table):
    sam, mark = table.scenarist, last(table.group)
    sent = await table.world.do(sam.send_album(sam.private, 3, "The harbour"))
    (asking,) = since(sam.private, sent[0])
    await table.press(sam, asking, "button-use-narration")
    assert [each.photo.data for each in since(table.group, mark)] == [each.photo.data for each in sent]


async def test_an_album_in_reply_to_a_card_is_one_deed(table):
    ann = table.players[0]
    card = await table.say(ann, "/act")
    sent = await table.world.do(ann.send_album(table.group, 3, "shows her slides", card))
    assert not since(table.group, sent[0])
    await table.roll(ann, await table.fill(ann, card, "occult lore"))
    assert [(each.text, len(each.pictures)) for each in await posts(table)] == [("shows her slides", 3)]


async def test_an_album_that_is_refused_is_refused_once(table):
    sam = table.scenarist
    await table.desk("button-narrate", "button-voice")
    sent = await table.world.do(sam.send_album(sam.private, 3, "", last(sam.private)))
    assert [says(each, "oops-text-due") for each in since(sam.private, sent[0])] == [True]


async def test_a_text_that_the_client_splits_is_one_post_and_arrives_whole(table):
    sam, ann, mark = table.scenarist, table.players[0], last(table.group)
    sent = await table.world.do(sam.say_long(sam.private, LONG, await narration_prompt(table)))
    assert len(sent) == 3
    assert words_of(since(table.group, mark))[-len(LONG.split()) :] == LONG.split()
    assert [each.silent for each in since(table.group, mark)] == [False, True, True]
    await table.world.do(ann.say_long(table.group, f"/act {LONG}"))
    await table.roll(ann, await table.fill(ann, table.walk(ann), "occult lore"))
    assert await story(table) == [LONG, LONG]


async def test_talk_that_follows_a_long_post_is_not_part_of_it(table):
    ann, post = table.players[0], "She talks. " * 254 + "Finis."
    await write(table, ann, f"/say {post}")
    await write(table, ann, "phew")
    assert await story(table) == [post]


async def test_past_the_limit_the_bot_says_so_once_and_keeps_what_fits(table):
    sent = await table.world.do(table.players[0].say_long(table.group, "/say " + "\n".join([LONG] * 6)))
    (refusal,) = since(table.group, sent[0])
    assert says(refusal, "refused-post_too_long")
    assert limits.POST - limits.NARRATION < len((await story(table))[0]) <= limits.POST


async def test_a_rich_message_is_a_post(table):
    sam = table.scenarist
    blocks = [
        {"type": "heading", "text": "Dusk", "size": 1},
        {"type": "paragraph", "text": ["It was ", {"type": "spoiler", "text": "the butler"}]},
        {"type": "photo"},
    ]
    await table.world.do(sam.send_rich(sam.private, blocks, await narration_prompt(table)))
    copy = last(table.group)
    assert copy.photo
    assert "<b>Dusk</b>" in copy.html
    assert "<tg-spoiler>the butler</tg-spoiler>" in copy.html


async def test_a_verdicts_words_and_photo_come_before_its_sums(table):
    sam = table.scenarist
    roll = await table.act(table.players[0], "knocks", "occult lore")
    verdict = table.decision("button-announce")
    await table.world.do(sam.send_photo(sam.private, caption=STYLED, reply_to=verdict, styled=True))
    words, sums = since(table.group, roll)
    assert words.photo
    assert STYLED in words.html
    assert says(sums, "told-verdict")
    assert [words.silent, sums.silent] == [True, False]


async def test_a_trouble_of_ones_own_keeps_its_styles_and_its_photo(table):
    sam = table.scenarist
    await table.desk("button-troubles", "button-own-trouble")
    await answer(table, sam, last(sam.private), f"Fog\n{STYLED}")
    await table.press(sam, last(sam.private), "button-unleash")
    assert STYLED in table.card("button-join-in").html
    await table.desk("button-troubles", "button-own-trouble")
    mark = last(table.group)
    await table.world.do(sam.send_photo(sam.private, caption="Eels\nSo many", reply_to=last(sam.private)))
    await table.press(sam, last(sam.private), "button-unleash")
    photo, card = since(table.group, mark)
    assert photo.photo
    assert ["So many" in each.text for each in (photo, card)] == [True, False]


async def test_a_whisper_waits_whole_for_a_closed_chat_and_can_be_answered(table):
    sam, ann = table.scenarist, table.players[0]
    await table.world.do(ann.block())
    await table.desk("Medea", "button-whisper")
    await table.world.do(sam.send_photo(sam.private, caption=STYLED, reply_to=last(sam.private), styled=True))
    assert says(last(table.group), "whisper-knock")
    await table.world.do(ann.unblock())
    await table.world.private(ann, "/start")
    whisper = last(ann.private, "the paper")
    assert whisper.photo
    assert STYLED in whisper.html
    await answer(table, ann, whisper, "<i>Noted.</i>")
    assert "<i>Noted.</i>" in last(sam.private).html
    assert "the paper" not in transcript(table.group)
    assert await story(table) == []


async def test_an_epilogue_grows_and_a_last_word_is_posted_whole(table):
    sam, ann = table.scenarist, table.players[0]
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    finale = table.card("button-no-epilogue")
    parts = [await answer(table, ann, finale, text) for text in ("She <b>retires</b>.", "To Innsmouth.")]
    assert all(each.reaction for each in parts)
    await table.world.do(sam.send_album(sam.private, 2, STYLED, table.decision("button-end"), styled=True))
    await table.press(sam, last(sam.private), "button-confirm")
    assert STYLED in last(table.group, "the paper").html
    epilogue, word = (await posts(table))[-2:]
    assert (epilogue.text, len(word.pictures)) == ("She retires.\nTo Innsmouth.", 2)


async def test_a_sticker_is_no_post_and_the_answer_says_what_is(table):
    sam = table.scenarist
    await table.world.do(sam.send_sticker(sam.private, await narration_prompt(table)))
    assert says(last(sam.private), "oops-narration")
    assert await story(table) == []
