"""What the group sees and hears: dice at the bottom, quiet bookkeeping, and no card that is out of date."""

import pytest

from tests.flows.wording import among, newest, says, times, words
from tests.flows.world import GEORG, labels, last


@pytest.fixture
async def trouble(table):
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", 6, 1)
    return table


def scene(table):
    return newest(table.group, "scene-trouble")


async def test_the_roll_is_a_new_message_in_reply_to_the_post_and_the_card_goes(table):
    ann, bob, _ = table.players
    post = await table.world.do(ann.say(table.group, "/act opens the crypt with occult lore"))
    card = table.walk(ann)
    await table.say(bob, "careful with that")
    await table.press(ann, card, "button-roll")
    shown = table.group.messages[-1]
    assert (shown.reply_to, shown.silent, card.deleted) == (post, False, True)
    (roll,) = (await table.export())["rolls"]
    top, dice, *_ = shown.text.split("\n")
    assert any(says(top, key, hero="Medea") for key in ("action-successes", "action-fiasco"))
    assert says(dice, "dice-rolled", faces=" ".join(map(str, roll["faces"])))
    _, folded = shown.html.split("<blockquote expandable>")
    assert "occult lore 2" in folded


async def test_a_card_too_old_to_delete_shrinks_to_a_line(table):
    ann = table.players[0]
    await table.desk("button-options", words("button-pace", hours=0))
    card = await table.say(ann, "/act ponders occult lore")
    await table.world.wait(49)
    await table.press(ann, card, "button-roll")
    assert (card.text, labels(card)) == (table.t("ending-rolled", hero="Medea"), [])
    assert says(last(table.group), "dice-rolled")


async def test_a_roll_is_posted_though_its_post_is_gone(table):
    ann = table.players[0]
    post = await table.world.do(ann.say(table.group, "/act mumbles occult lore"))
    ann.delete(post)
    await table.press(ann, table.walk(ann), "button-roll")
    assert says(last(table.group), "dice-rolled")
    assert says(last(table.group), "action-successes", hero="Medea")
    assert "mumbles" in table.decision("button-announce").text


async def test_only_rolls_verdicts_story_and_your_move_make_a_sound(table):
    ann, bob, cat = table.players
    await table.real_dice()
    assert last(table.group).silent
    for person, text in (
        (table.scenarist, "/state Medea wounded 1"),
        (ann, "/sheet"),
        (cat, "/away"),
        (cat, "/away"),
        (bob, "/board"),
        (bob, "/roll many"),
        (bob, "/act dithers"),
        (bob, "/cancel"),
    ):
        answer = await table.say(person, text)
        assert (answer is table.group.messages[-1], answer.silent) == (True, True), text

    await table.next_stage()
    assert not newest(table.group, "told-stage").silent
    await table.trouble("Fog", 6, 1)
    assert not scene(table).silent
    assert not (await table.join_in(bob, "threads", faces="5 5 5")).silent
    await table.pass_(ann, cat)
    await table.announce()
    assert not newest(table.group, "told-verdict").silent


async def test_a_scene_shows_its_running_totals_and_what_it_still_needs(trouble):
    table, (ann, bob, _) = trouble, trouble.players
    await table.join_in(bob, "threads", faces="5 6 2")
    assert says(scene(table), "scene-standing", progress=2, difficulty=6, fiascos=0)
    assert says(scene(table), "scene-needs", needed=4)
    latest = await table.join_in(ann, "occult lore", faces="1 2")
    for card in (scene(table), latest):
        assert says(card, "scene-behind", difficulty=6, earlier=0, total="−1", needed=7)
        assert says(card, "scene-fiascos", fiascos=1)
    assert says(table.board, "board-trouble", standing=words("scene-standing", progress=0, fiascos=1))


async def test_a_trouble_ends_with_the_fiasco_that_passes_its_limit(trouble):
    table, (ann, bob, cat) = trouble, trouble.players
    late = await table.begin(cat)
    await table.join_in(ann, "occult lore", faces="1 2")
    await table.join_in(bob, "threads", faces="2 3 4")
    assert not table.group.with_button(table.t("button-join-in"))
    assert not says(cat.private, "wait-act")
    assert says(late, "ending-overtaken")
    await table.announce()
    assert says(table.group, "end-failed")


async def test_the_your_move_mention_works_as_the_scenes_card_does(world):
    table = await world.table(opened=False)
    ann, bob, _ = table.players
    await world.private(table.scenarist, "/start")
    await table.next_stage()
    await table.trouble("Fog", 6, 1)
    mention = newest(table.group, "notice-mention", who=among("Ann"))
    assert labels(mention) == labels(scene(table))
    card = await table.reply(ann, mention, "fans it with occult lore")
    assert says(card, "pool-sum", sum="occult lore 2", dice=2)
    await table.press(bob, newest(table.group, "notice-mention", who=among("Bob")), "button-pass")
    assert says(scene(table), "scene-passed", heroes="Moira")


async def test_a_round_that_everyone_missed_stays_open_to_all_and_silence_is_no_pass(trouble):
    table, (ann, bob, _) = trouble, trouble.players
    await table.world.wait(25)
    await table.join_in(ann, "occult lore", faces="5 5")
    assert says(scene(table), "scene-silent", heroes=f"Moira, {GEORG}")
    assert not says(scene(table), "scene-passed")
    await table.press(bob, scene(table), "button-join-in")
    await table.roll(bob, await table.fill(bob, table.walk(bob), "threads"), "5 5 2")
    assert says(scene(table), "scene-standing", progress=4)


async def test_the_scenarist_can_join_in_for_the_last_hero_after_marking_them_away(trouble):
    table, (ann, bob, _) = trouble, trouble.players
    await table.pass_(ann, bob)
    await table.desk("Georg", "button-seat", "button-mark-away")
    await table.desk("Georg", "button-seat", "button-proxy")
    await table.join_in(table.scenarist, "guile", faces="5")
    assert says(scene(table), "scene-share", hero=GEORG, value="+1")


async def test_a_reminder_says_what_silence_would_cost(table):
    ann = table.players[0]
    await table.real_dice()
    await table.act(ann, "risks", "occult lore", "button-secret", faces="2 2 2 3 4", keep=False)
    await table.world.wait(19)
    reminder = newest(ann.private, "reminder")
    assert says(reminder, "stakes-fiasco")
    assert says(reminder, "stakes-exposure")


async def test_after_two_missed_moves_in_a_row_a_hero_is_away_until_they_move(trouble):
    table, (ann, bob, cat) = trouble, trouble.players
    for _ in range(2):
        assert not says(table.group, "told-away-silent")
        await table.pass_(ann, bob)
        await table.world.wait(25)
        await table.announce()
    assert says(table.group, "told-away-silent", hero=GEORG)
    assert says(scene(table), "scene-waits", heroes="Medea, Moira")
    assert not says(scene(table), "scene-waits", heroes=among("Georg"))
    await table.join_in(cat, "guile", faces="5")
    assert not says(table.board, "board-away")


async def test_a_settled_scene_leaves_no_card_that_says_or_offers_what_is_over(trouble):
    table, (ann, bob, cat) = trouble, trouble.players
    await table.join_in(bob, "threads", "knits", "gossip", faces="5 5 5 5 5 5 2")
    await table.pass_(ann, cat)
    await table.announce()
    for chat in (table.group, ann.private, bob.private, cat.private):
        for key in ("action-awaits-verdict", "scene-waits", "scene-needs", "scene-spare", "wait-act"):
            assert not says(chat, key), key
        assert not chat.with_button(table.t("button-pass"))


async def test_a_notice_whose_time_ran_out_says_so_and_offers_no_pass(trouble):
    table, (ann, bob, _) = trouble, trouble.players
    await table.join_in(bob, "threads", faces="5 5 2")
    await table.world.wait(25)
    assert says(last(ann.private), "notice-missed", what=words("wait-act"))
    assert not ann.private.with_button(table.t("button-pass"))


async def test_a_lapsed_draft_can_be_tried_again_with_its_words_and_picks(table):
    ann = table.players[0]
    card = await table.draft(ann, "dithers", "occult lore", "fleece")
    await table.world.wait(25)
    assert says(card, "ending-lapsed")
    await table.press(ann, card, "button-again")
    assert "dithers" in table.walk(ann).reply_to.text
    assert says(table.walk(ann), "pool-sum", dice=3)


async def test_help_that_cannot_be_given_again_is_not_offered_again(table):
    ann, bob, _ = table.players
    await table.call_help(ann, await table.draft(ann, "heaves", "occult lore"))
    helper = await table.help(bob, "threads")
    await table.world.wait(50)
    assert says(helper, "ending-refunded")
    assert labels(helper) == []


async def test_bookkeeping_is_gathered_in_one_message_at_the_bottom(table):
    ann, _, cat = table.players
    await table.say(ann, "hello all")
    news = await table.say(cat, "/away")
    assert news is table.group.messages[-1]
    assert (times(table.group, "told-taken"), times(news, "told-taken")) == (3, 3)
    assert says(news, "told-away", hero=GEORG)
    await table.world.wait(2)
    assert not says(await table.say(cat, "/away"), "told-away")
    assert not news.deleted


async def test_a_ruling_is_edited_into_the_verdict_that_it_follows(trouble):
    table, (ann, bob, cat) = trouble, trouble.players
    await table.join_in(ann, "occult lore", faces="1 2")
    await table.join_in(bob, "threads", faces="2 3 4")
    await table.announce()
    verdict = last(table.group)
    await table.tap(table.scenarist, newest(table.scenarist.private, "decide-rating"), "4")
    assert last(table.group) is verdict
    assert says(verdict, "told-problem-new", new=4)
    assert await table.say(cat, "/away") is not verdict


async def test_a_ruling_after_an_undo_or_another_roll_has_a_message_of_its_own(table):
    ann, bob, _ = table.players
    await table.act(ann, "tries", "occult lore")
    await table.announce()
    verdict = last(table.group)
    await table.act(bob, "knits", "knits")
    await table.world.private(table.scenarist, "/state Medea wounded 1")
    assert says(last(table.group), "told-state-new")
    await table.undo()
    await table.world.private(table.scenarist, "/state Medea tired 1")
    assert "wounded" not in last(table.group).text
    assert not says(verdict, "told-state-new")


async def test_a_first_difficulty_only_edits_the_scenes_card(table):
    card = await table.say(table.players[0], "/project Raffle")
    await table.tap(table.scenarist, newest(table.scenarist.private, "decide-difficulty"), "3")
    assert last(table.group) is card
    assert says(newest(table.group, "scene-project"), "walk-difficulty", difficulty=3)


@pytest.mark.parametrize("moves", [False, True])
async def test_someone_who_has_just_acted_is_told_of_their_move_only_if_they_do_not_make_it(trouble, moves):
    table, (ann, bob, cat) = trouble, trouble.players
    await table.join_in(bob, "threads", faces="5 5 2")
    await table.pass_(ann, cat)
    await table.announce()
    assert [says(each.private, "wait-act") for each in table.players] == [True, False, True]
    if moves:
        await table.pass_(bob)
    await table.world.wait(3 / 60)
    assert says(bob.private, "wait-act") is not moves


async def test_a_player_who_leaves_without_keeping_is_told_soon(table):
    ann = table.players[0]
    await table.real_dice()
    await table.desk("button-options", words("button-pace", hours=0))
    await table.act(ann, "tries", "occult lore", faces="2 3", keep=False)
    assert not says(ann.private, "wait-keep")
    await table.world.wait(3 / 60)
    assert says(ann.private, "wait-keep")


@pytest.mark.parametrize("reactions", [True, False])
async def test_an_epilogue_gets_a_reaction_or_where_those_are_off_an_answer(table, reactions):
    ann, table.group.reactions = table.players[0], reactions
    await table.desk("button-finale", "button-confirm")
    post = await table.world.do(ann.say(table.group, "Flies south.", table.card("button-no-epilogue")))
    assert bool(post.reaction) is reactions
    assert says(table.group, "epilogue-taken") is not reactions


async def test_the_latest_roll_invites_those_who_are_not_at_the_table_now(trouble):
    table, (ann, bob, cat) = trouble, trouble.players
    first = await table.join_in(bob, "threads", faces="5 2 2")
    assert labels(first) == labels(scene(table))
    second = await table.join_in(ann, "political", faces="5 2")
    assert (labels(first), labels(second)) == ([], labels(scene(table)))
    await table.join_in(cat, "guile", faces="5")
    await table.announce()
    assert labels(await table.join_in(bob, "knits", faces="5 2")) == []


async def test_a_state_given_on_its_own_is_not_hidden_in_an_earlier_verdict(table):
    await table.act(table.players[0], "tries", "occult lore")
    await table.announce()
    await table.world.private(table.scenarist, "/state Moira cursed 2")
    assert says(last(table.group), "told-state-new")
    assert not says(last(table.group), "told-verdict")


async def test_a_verdict_says_who_moves_next_only_while_it_is_the_latest(table):
    ann, bob, _ = table.players
    await table.act(ann, "tries", "occult lore")
    await table.announce()
    verdict = last(table.group)
    assert says(verdict, "wait-present")
    await table.say(bob, "/project Raffle")
    assert (says(verdict, "told-verdict"), says(verdict, "wait-present"), labels(verdict)) == (
        True,
        False,
        [],
    )


async def test_a_call_for_help_and_then_the_leads_turn_come_at_the_bottom_with_sound(table):
    ann, bob, cat = table.players
    card = await table.say(ann, "/act heaves with occult lore")
    await table.say(bob, "table talk")
    call = await table.call_help(ann, card)
    assert (call is table.group.messages[-1], call.silent, card.deleted) == (True, False, True)
    await table.help(bob, "threads")
    await table.press(cat, call, "button-decline")
    turn = table.group.messages[-1]
    assert (says(turn, "action-roll-now", player="Ann"), turn.silent, call.deleted) == (True, False, True)


async def test_one_move_makes_one_sound_of_all_the_cards_that_it_brings_to_a_chat(trouble):
    sam = trouble.scenarist
    await trouble.world.wait(23)
    seen = sam.private.last_id
    await trouble.world.wait(2)
    new = [each for each in sam.private.messages if each.id > seen]
    assert (len(new), sum(not each.silent for each in new)) == (4, 1)
    assert says(sam.private, "wait-unanswered", about=among("Fog"))


async def test_the_plea_to_open_the_private_chat_goes_once_it_is_opened(world):
    table = await world.table(opened=False)
    plea = newest(table.group, "room-scenarist-closed")
    await table.press(table.scenarist, plea, "button-desk")
    assert plea.deleted
