"""Story without dice: /say, /as, replies, /keep and /drop."""

import pytest

from tests.flows.wording import says, times
from tests.flows.world import labels, last
from tests.flows.writers import LONG, answer, both_languages, narrate, posts, since, story, write


@both_languages
async def test_a_story_post_gets_a_reaction_and_no_message(world, language):
    table = await world.table(language)
    sam, (ann, bob, _) = table.scenarist, table.players
    _, copy = await narrate(table, "Fog.")
    told = [
        await write(table, ann, "/say Medea sighs."),
        await answer(table, bob, copy, "Moira knits."),
        await write(table, sam, "/say A bell tolls."),
        await write(table, sam, "/as Old Tom: <i>Evening.</i>"),
    ]
    assert all(each.reaction for each in told)
    assert not since(table.group, copy)
    assert await story(table) == ["Fog.", "Medea sighs.", "Moira knits.", "A bell tolls.", "Evening."]
    assert "Old Tom" in (await world.private(table.players[2], "/todo")).text


async def test_a_characters_line_from_private_is_posted_and_can_be_answered(table):
    await table.world.private(table.scenarist, "/as Old Tom: Evening.")
    line = last(table.group)
    assert says(line, "told-voice", name="Old Tom")
    await answer(table, table.players[0], line, "Evening, Tom.")
    assert await story(table) == ["Evening.", "Evening, Tom."]


@pytest.mark.parametrize("typed", ["/as Old Tom: Evening.", "/say Evening."])
async def test_a_reply_to_what_the_scenarist_tells_in_the_group_is_a_story_post(table, typed):
    line = await write(table, table.scenarist, typed)
    reply = await answer(table, table.players[0], line, "Evening, Tom.")
    await answer(table, table.players[1], reply, "ha")
    assert reply.reaction
    assert not since(table.group, line)
    assert await story(table) == ["Evening.", "Evening, Tom."]


async def test_a_reply_to_a_line_that_is_out_of_the_story_is_table_talk(table):
    sam, ann = table.scenarist, table.players[0]
    dropped, undone = await write(table, sam, "/say Fog."), await write(table, sam, "/say Rain.")
    await table.undo()
    await answer(table, sam, dropped, "/drop")
    talk = [await answer(table, ann, line, "what happened?") for line in (dropped, undone)]
    assert not since(table.group, talk[0])
    assert await story(table) == []


@pytest.mark.parametrize("typed", ["/as", "/as Old Tom", "/as Old Tom:", "/as https://tom.example"])
async def test_a_line_with_no_speaker_or_no_words_gets_the_form(table, typed):
    assert says(await table.say(table.scenarist, typed), "oops-as-form")


async def test_only_the_scenarist_speaks_as_a_character(table):
    assert says(await table.say(table.players[0], "/as Old Tom: Evening."), "refused-scenarist_only")


async def test_a_bare_say_asks_its_sender_for_the_post(table):
    ann, bob, _ = table.players
    prompt = await table.say(ann, "/say")
    await answer(table, bob, prompt, "go on")
    await answer(table, ann, prompt, "Medea sighs.")
    assert prompt.deleted
    assert await story(table) == ["Medea sighs."]


async def test_no_other_table_talk_is_stored(table):
    world, (ann, bob, _) = table.world, table.players
    onlooker = world.tg.person("Oz")
    await world.do(onlooker.enter(table.group))
    _, copy = await narrate(table, "Fog.")
    post = await write(table, ann, "/say Medea sighs.")
    talk = await write(table, bob, "chatter one")
    await world.do(bob.edit(talk, "chatter two"))
    await answer(table, bob, post, "chatter three")
    await answer(table, onlooker, copy, "chatter four")
    await world.do(bob.say_long(table.group, f"chatter {LONG} chatter"))
    await world.do(bob.send_album(table.group, 2, "chatter five"))
    readers = {b"string": "get", b"hash": "hgetall", b"list": "lrange"}
    kept = []
    for key in await world.redis.keys():
        if reader := readers.get(await world.redis.type(key)):
            kept.append(await getattr(world.redis, reader)(key, *((0, -1) if reader == "lrange" else ())))
    assert "Medea sighs" in repr(kept)
    assert "chatter" not in repr(kept)


async def test_keep_puts_a_message_where_it_was_said_and_drop_takes_it_out(table):
    sam, (ann, bob, _) = table.scenarist, table.players
    talk = await write(table, bob, "Moira <b>snorts</b>.")
    await write(table, ann, "/say Medea sighs.")
    await answer(table, ann, talk, "/keep")
    assert says(last(table.group), "refused-not_your_post")
    command = await answer(table, sam, talk, "/keep")
    assert talk.reaction
    assert command.reaction
    assert not since(table.group, command)
    assert await story(table) == ["Moira snorts.", "Medea sighs."]
    await answer(table, bob, talk, "/keep")
    assert says(last(table.group), "refused-already_kept")
    await answer(table, ann, talk, "/drop")
    assert says(last(table.group), "refused-not_your_post")
    await answer(table, bob, talk, "/drop")
    assert not talk.reaction
    assert await story(table) == ["Medea sighs."]
    await table.world.do(bob.edit(talk, "Moira giggles."))
    assert await story(table) == ["Medea sighs."]
    await answer(table, bob, talk, "/keep")
    assert await story(table) == ["Moira giggles.", "Medea sighs."]


async def test_keep_and_drop_say_why_when_there_is_nothing_to_do(table):
    ann = table.players[0]
    talk, sticker = await write(table, ann, "hm"), await table.world.do(ann.send_sticker(table.group))
    for command, target, why in (
        ("/keep", None, "oops-keep-form"),
        ("/keep", table.board, "oops-keep-mine"),
        ("/keep", sticker, "oops-keep-empty"),
        ("/drop", table.board, "oops-drop-mine"),
        ("/drop", talk, "oops-not-kept"),
    ):
        assert says(await table.say(ann, command, reply_to=target), why)


async def test_the_scenarist_drops_narration_by_its_copy(table):
    _, copy = await narrate(table, "Fog.")
    await answer(table, table.players[0], copy, "/drop")
    assert not copy.deleted
    await answer(table, table.scenarist, copy, "/drop")
    assert copy.deleted
    assert await story(table) == []


@both_languages
async def test_a_bare_drop_lists_ones_posts_even_if_their_messages_are_gone(world, language):
    table = await world.table(language)
    ann, bob, _ = table.players
    assert says(await table.say(ann, "/drop"), "posts-none", language)
    await table.act(ann, "knocks", "2")
    ann.delete(await write(table, ann, "/say Medea sighs."))
    await write(table, bob, "/say Moira knits.")
    menu, rolls = await table.say(ann, "/drop"), (await table.export())["rolls"]
    assert labels(menu)[:-1] == ["🗑 Medea sighs.", "🗑 knocks"]
    assert await table.tap(bob, menu, "🗑 knocks") == table.t("oops-not-yours")
    await table.tap(ann, menu, "🗑 Medea sighs.", "🗑 knocks")
    assert await story(table) == ["Moira knits."]
    assert [each["faces"] for each in (await table.export())["rolls"]] == [each["faces"] for each in rolls]
    await table.tap(ann, menu, "↩️ knocks")
    assert await story(table) == ["knocks", "Moira knits."]


async def test_undo_skips_story_posts_and_edits_and_removes_the_narration(table):
    ann = table.players[0]
    _, copy = await narrate(table, "Fog rolls in.")
    post = await answer(table, ann, copy, "Medea sihgs.")
    await table.world.do(ann.edit(post, "Medea sighs."))
    await table.undo()
    assert copy.deleted
    assert says(last(table.group), "undo-narration")
    assert "Fog" not in last(table.group).text
    assert await story(table) == ["Medea sighs."]


async def test_an_undone_verdict_leaves_the_chat_and_is_not_repeated(table):
    roll = await table.act(table.players[0], "knocks", "occult lore")
    await table.reply(table.scenarist, table.decision("button-announce"), "The door gives.")
    told = since(table.group, roll)
    await table.world.private(table.scenarist, "/state Moira damp 1")
    await table.undo()
    await table.undo()
    assert [each.deleted for each in told] == [True]
    assert "door" not in "".join(each.text for each in since(table.group, roll))
    assert times(table.group, "told-state-new") == 1


async def test_an_undone_ruling_is_taken_out_of_the_message_that_it_shares(table):
    for state in ("Moira damp 1", "Medea sooty 1"):
        await table.world.private(table.scenarist, f"/state {state}")
    shared = last(table.group, "sooty")
    await table.undo()
    assert "damp" in shared.text
    assert "sooty" not in shared.text


async def test_narration_too_old_to_delete_is_marked(table):
    await table.say(table.scenarist, "/pause")
    _, copy = await narrate(table, "Fog rolls in.")
    await table.world.wait(49)
    await table.undo()
    assert says(copy, "post-gone")
    assert "Fog" not in copy.text


async def test_narration_written_in_the_group_loses_its_mark_when_undone(table):
    post = await write(table, table.scenarist, "/say Fog.")
    await table.undo()
    assert not post.reaction
    assert last(table.group).reply_to is post


async def test_in_privacy_mode_the_bot_says_once_how_to_add_the_rest(world):
    table = await world.table(bot_admin=False)
    ann, bob, _ = table.players
    for _ in range(2):
        first, *rest = await world.do(ann.say_long(table.group, f"/say {LONG}"))
    assert times(table.group, "post-rest") == 1
    for part in rest:
        await answer(table, ann, part, "/keep")
    assert (await story(table))[-1] == LONG
    first, second = await world.do(bob.send_album(table.group, 2, "/act shows slides"))
    assert last(table.group, table.t("post-rest")).reply_to is first
    await answer(table, bob, second, "/keep")
    await table.roll(bob, await table.fill(bob, table.walk(bob), "evil eye"))
    assert len((await posts(table))[-1].pictures) == 2


async def test_talk_that_is_kept_straight_after_a_split_post_is_a_post_of_its_own(table):
    ann = table.players[0]
    await table.world.do(ann.say_long(table.group, f"/say {LONG}"))
    await answer(table, ann, await write(table, ann, "And another thing."), "/keep")
    assert await story(table) == [LONG, "And another thing."]


async def test_an_admin_bot_sees_the_rest_and_gives_no_hint(table):
    first, _ = await table.world.do(table.players[0].send_album(table.group, 2, "/say Slides."))
    assert not since(table.group, first)
    assert [len(each.pictures) for each in await posts(table)] == [2]
    await answer(table, table.players[0], first, "/drop")
    assert await posts(table) == []


async def test_out_of_privacy_mode_there_is_no_hint_and_telegram_is_not_asked(world):
    world.tg.privacy = False
    await world.restart()
    table = await world.table(bot_admin=False)
    world.tg.calls.clear()
    first, _ = await world.do(table.players[0].send_album(table.group, 2, "/say Slides."))
    assert not since(table.group, first)
    assert not [call for call in world.tg.calls if call.method.startswith("get")]


async def test_after_the_end_a_reply_to_narration_is_table_talk(table):
    sam = table.scenarist
    _, copy = await narrate(table, "Fog.")
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    await table.press(sam, table.decision("button-end"), "button-end")
    await table.press(sam, last(sam.private), "button-confirm")
    talk = await answer(table, table.players[0], copy, "good game")
    assert not since(table.group, talk)
    assert await story(table) == ["Fog."]
