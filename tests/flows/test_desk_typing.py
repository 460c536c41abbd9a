"""Typing in private as people type: without replying, and at the wrong moment."""

import pytest

from tests.flows.wording import button, buttons, newest, says, times, words
from tests.flows.world import labels, last, transcript


async def typed(table, text, person=None):
    return await table.world.private(person or table.scenarist, text)


async def whisper_back(table, player, text):
    sheet = await typed(table, "/sheet", player)
    await table.press(player, sheet, "button-whisper-back")
    await typed(table, text, player)


async def test_narration_is_typed_previewed_and_sent_once(table):
    await table.desk("button-narrate")
    preview = await typed(table, "The tide turns.")
    assert says(preview, "text-preview")
    assert "The tide turns." in preview.text
    assert "tide turns" not in transcript(table.group)
    data = button(preview, "button-send").data
    await table.press(table.scenarist, preview, "button-send")
    assert says(await table.world.do(table.scenarist.tap_data(preview, data)), "oops-stale")
    assert transcript(table.group).count("The tide turns.") == 1
    assert not last(table.group).silent
    await table.press(table.scenarist, await typed(table, "And turns back."), "button-send")
    assert "And turns back." in last(table.group).text


async def test_a_reply_needs_no_preview(table):
    await table.reply(table.scenarist, await table.desk("button-narrate"), "The tide turns.")
    assert "The tide turns." in last(table.group).text


async def test_a_photo_is_narration_too(table):
    sam = table.scenarist
    await table.desk("button-narrate")
    await table.world.do(sam.send_photo(sam.private, caption="The pier."))
    await table.press(sam, last(sam.private), "button-send")
    assert last(table.group, "The pier.").file


async def test_a_preview_may_be_cancelled_and_retyped_or_sent_elsewhere(table):
    sam, ann = table.scenarist, table.players[0]
    await table.desk("button-narrate")
    await table.press(sam, await typed(table, "Teh idol winks."), "button-cancel")
    preview = await typed(table, "The idol winks.")
    await table.press(sam, preview, "button-other-use", words("button-use-whisper", hero="Medea"))
    assert "The idol winks." in last(ann.private).text
    assert "idol" not in transcript(table.group)


@pytest.mark.parametrize("first_as_reply", [False, True])
async def test_what_is_retyped_after_too_long_answers_the_same_question(table, first_as_reply):
    await table.desk("button-narrate", "button-voice")
    refusal = await (table.answer("Tom " * 60) if first_as_reply else typed(table, "Tom " * 60))
    assert says(refusal, "refused-too_long")
    assert says(await typed(table, "Old Tom"), "ask-speech", name="Old Tom")


async def test_text_that_does_not_fit_the_question_is_kept_for_something_else(table):
    await table.desk("Medea", "button-own-state")
    refusal = await typed(table, "A gull reads the minutes.")
    assert says(refusal, "oops-state-form")
    await table.press(table.scenarist, refusal, "button-other-use", "button-use-narration")
    assert "A gull reads the minutes." in last(table.group).text


async def test_a_question_that_is_over_takes_no_more_text(table):
    await table.say(table.players[0], "/project Raffle")
    await table.desk("button-scenes", "Raffle", "dial-difficulty")
    await table.world.wait(25)
    assert says(await typed(table, "3"), "text-purpose")


async def test_with_no_question_the_bot_asks_what_it_is_for_and_keeps_it(table):
    asked = await typed(table, "A gull reads the minutes.")
    assert says(asked, "text-purpose")
    assert len(buttons(asked, "button-use-whisper")) == 3
    await table.desk("Medea")
    await table.world.restart(down_hours=2)
    await table.press(table.scenarist, asked, "button-use-narration")
    assert "A gull reads the minutes." in last(table.group).text


async def test_a_players_stray_text_may_become_a_whisper(table):
    ann = table.players[0]
    asked = await typed(table, "I pocket the idol.", ann)
    assert labels(asked) == [table.t(f"button-{each}") for each in ("whisper-back", "todo", "cancel")]
    await table.press(ann, asked, "button-whisper-back")
    assert "I pocket the idol." in last(table.scenarist.private).text


async def test_a_stranger_is_told_what_the_bot_does(world):
    assert says(await world.private(world.tg.person("Eve"), "hello?"), "oops-free-text")


async def test_a_number_answers_the_decision_that_takes_one(table):
    await table.act(table.players[1], "knits", "knits")
    await table.say(table.players[0], "/project Raffle")
    await typed(table, "3")
    assert says(newest(table.group, "scene-project", title="Raffle"), "walk-difficulty", difficulty=3)
    assert table.decision("button-announce")


async def test_words_go_to_the_one_verdict_that_waits_after_a_preview(table):
    await table.act(table.players[1], "knits", "knits")
    await table.say(table.players[0], "/project Raffle")
    preview = await typed(table, "The scarf has nine sleeves.")
    assert says(preview, "told-verdict")
    assert not says(table.group, "told-verdict")
    await table.press(table.scenarist, preview, "button-send")
    assert "nine sleeves" in newest(table.group, "told-verdict").text
    assert says(last(table.group), "told-verdict")


async def test_with_two_verdicts_waiting_the_bot_asks_which(table):
    await table.act(table.players[0], "reads", "occult lore")
    await table.act(table.players[1], "knits", "knits")
    asked = await typed(table, "It unravels.")
    await table.tap(table.scenarist, asked, "knits")
    assert "It unravels." in newest(table.group, "told-verdict").text
    assert says(last(table.group), "told-verdict", scene="Moira — “knits”")


async def test_a_prompt_begins_with_its_question_and_can_be_cancelled(table):
    await table.desk("Medea", "button-whisper")
    prompt = last(table.scenarist.private)
    assert prompt.text.startswith(table.t("ask-whisper", hero="Medea"))
    assert ("Red Hook" in prompt.text, prompt.force_reply) == (True, False)
    await table.press(table.scenarist, prompt, "button-cancel")
    assert prompt.deleted
    assert says(await typed(table, "Psst."), "text-purpose")


async def test_the_cancel_command_drops_a_prompt(table):
    await table.desk("Medea", "button-whisper")
    prompt = last(table.scenarist.private)
    assert says(await typed(table, "/cancel"), "question-over")
    assert prompt.deleted


async def test_a_new_prompt_ends_the_old_one_and_an_answered_one_has_no_cancel(table):
    ann, bob, _ = table.players
    await table.desk("Medea", "button-whisper")
    old = last(table.scenarist.private)
    await table.desk("Moira", "button-whisper")
    new = last(table.scenarist.private)
    assert says(await typed(table, "Psst."), "whispered", hero="Moira")
    assert (old.deleted, new.deleted, labels(new)) == (True, False, [])
    assert ("Psst." in transcript(ann.private), "Psst." in transcript(bob.private)) == (False, True)


async def test_a_whisper_ends_the_old_prompt_so_its_answer_stays_out_of_the_group(table):
    ann = table.players[0]
    await table.desk("button-narrate", "button-voice")
    prompt = await typed(table, "The Mayor")
    assert says(prompt, "ask-speech", name="The Mayor")
    await whisper_back(table, ann, "Is the mayor one of us?")
    assert prompt.deleted
    await typed(table, "He has gills.")
    assert "He has gills." in last(ann.private).text
    assert "gills" not in transcript(table.group)


async def test_the_answers_to_two_whispers_are_not_mixed_up(table):
    ann, bob, _ = table.players
    await whisper_back(table, ann, "Who is the traitor?")
    await whisper_back(table, bob, "Does she suspect?")
    asked = await typed(table, "Moira is.")
    await table.press(table.scenarist, asked, words("button-use-whisper", hero="Medea"))
    assert ("Moira is." in transcript(ann.private), "Moira is." in transcript(bob.private)) == (True, False)


async def test_a_question_from_days_ago_is_not_answered_unasked(table):
    await table.desk("button-options", words("button-pace", hours=0))
    await table.desk("Medea", "button-whisper")
    await table.world.wait(48)
    assert says(await typed(table, "Dawn breaks."), "text-purpose")


async def test_a_hero_is_built_without_a_single_reply(table):
    sam = table.scenarist
    await table.press(sam, await typed(table, "/hero"), "part-0")
    await table.press(sam, await typed(table, "Imp"), "part-1")
    await table.press(sam, await typed(table, "biting 2"), "button-build-send")
    assert times(table.group, "told-hero-added", hero="Imp") == 1


async def test_someone_with_two_games_is_asked_which(world):
    table = await world.table()
    other = await world.do(world.tg.group("Innsmouth", [table.scenarist]))
    await world.say(table.scenarist, other, "/newgame en")
    asked = await typed(table, "Rain.")
    await table.tap(table.scenarist, asked, f"Innsmouth: {table.t('button-use-narration')}")
    assert ("Rain." in transcript(other), "Rain." in transcript(table.group)) == (True, False)


async def test_a_number_answers_the_screen_that_is_open_and_not_an_older_decision(table):
    await table.say(table.players[0], "/project Raffle")
    await table.desk("Medea", "state-idea-0")
    await typed(table, "2")
    assert says(last(table.group), "told-state-new", hero="Medea", new=2)
    await table.desk("Moira", "button-task")
    assert says(await typed(table, "3"), "ask-task", hero="Moira", difficulty=3)
    assert says(table.board, "wait-difficulty")


async def test_a_task_may_be_typed_in_place_of_its_difficulty(table):
    await table.desk("Moira", "button-task")
    await table.press(table.scenarist, await typed(table, "Calm the gulls"), "button-send")
    assert says(newest(table.group, "scene-task", title="Calm the gulls"), "walk-difficulty", difficulty=1)


async def test_a_preview_that_the_game_has_overtaken_is_shown_again(table):
    sam = table.scenarist
    await table.real_dice()
    await table.act(table.players[0], "reads", "occult lore", faces="6 2")
    preview = await typed(table, "It works.")
    assert says(preview, "end-success")
    await table.desk("button-scenes", "reads", "dial-difficulty", "3")
    await table.keep(table.players[0], table.card("button-keep"))
    await table.press(sam, preview, "button-send")
    assert not says(table.group, "told-verdict")
    assert says(last(sam.private), "end-failure")
    await table.press(sam, last(sam.private), "button-send")
    assert says(newest(table.group, "told-verdict"), "end-failure")
    assert "It works." in newest(table.group, "told-verdict").text


@pytest.mark.parametrize("text", ["thick fog minus 1", "-1 thick fog", "thick fog минус 1"])
async def test_a_modifiers_sign_may_be_a_word_and_its_number_may_come_first(table, text):
    await table.reply(table.scenarist, await ask_modifier(table), text)
    assert says(last(table.group), "told-modifier-hindrance", name="thick fog", value="−1")


async def ask_modifier(table):
    await table.desk("Medea", "button-modifier")
    return last(table.scenarist.private)


async def test_a_trouble_that_is_being_typed_is_not_whispered_to_whoever_interrupts(table):
    sam, ann = table.scenarist, table.players[0]
    await table.desk("button-troubles", "button-own-trouble")
    await whisper_back(table, ann, "psst")
    asked = await typed(table, "The mayor is the squid")
    assert "squid" not in transcript(ann.private)
    await table.press(sam, asked, "button-use-answer")
    assert says(last(sam.private), "desk-trouble", title="The mayor is the squid")


async def test_a_number_that_may_answer_a_whisper_is_not_made_a_ruling(table):
    await table.say(table.players[0], "/project Raffle")
    await whisper_back(table, table.players[0], "How many guards?")
    assert says(await typed(table, "9"), "text-purpose")
    assert says(table.board, "wait-difficulty")


async def test_a_hyphen_between_a_state_and_its_level_is_a_dash(table):
    await typed(table, "/state Medea wounded - 2")
    assert says(last(table.group), "told-state-new", name="wounded", new=2)
