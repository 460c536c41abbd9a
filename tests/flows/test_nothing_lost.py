"""Words, picks and dice outlast whatever happens to the card that holds them."""

import pytest

from tests.flows.wording import button, newest, says
from tests.flows.world import last
from tests.flows.writers import drafted


@pytest.fixture
async def trouble(table):
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    return table


async def test_the_scenarist_who_acts_for_a_hero_can_write_on_the_players_card_and_cancel_it(trouble):
    table, sam = trouble, trouble.scenarist
    card = await table.begin(table.players[0])
    await table.desk("Medea", "button-seat", "button-proxy")
    await table.reply(sam, card, "reads up on occult lore")
    assert says(card, "walk-heard", talents="occult lore")
    await table.say(sam, "/cancel")
    assert card.deleted


async def test_try_again_joins_the_action_that_has_been_begun_since(trouble):
    table, (ann, bob, _) = trouble, trouble.players
    lapsed = await table.reply(ann, newest(table.group, "scene-trouble"), "tries occult lore")
    await table.join_in(bob, "threads")
    await table.world.wait(25)
    await table.tap(ann, await table.begin(ann), "broad outlook")
    await table.press(ann, lapsed, "button-again")
    assert await drafted(table) == ["tries occult lore"]
    assert says(table.walk(ann), "pool-sum", dice=3)


async def test_a_task_that_moves_to_a_scene_takes_in_what_was_begun_there(trouble):
    table, ann = trouble, trouble.players[0]
    await table.reply(ann, newest(table.group, "scene-trouble"), "tries occult lore")
    card = await table.say(ann, "/act and a withering stare")
    await table.press(ann, card, "button-move-to")
    assert await drafted(table) == ["tries occult lore\nand a withering stare"]
    assert says(card, "pool-sum", dice=4)


async def test_every_lapsed_draft_of_every_hero_can_be_tried_again(table):
    cards = [await table.say(each, f"/act dithers {n}") for each in table.players for n in range(3)]
    await table.world.wait(25)
    await table.press(table.players[0], cards[0], "button-again")
    assert await drafted(table) == ["dithers 0"]


async def test_a_cancelled_roll_keeps_its_dice_in_the_chat(trouble):
    await trouble.real_dice()
    shown = await trouble.join_in(trouble.players[0], "occult lore", faces="6 4")
    await trouble.desk("button-scenes", "Fog", "button-closing-2", "button-confirm")
    assert says(shown, "dice-typed", faces="6 4")
    assert says(shown, "ending-refunded")


async def test_a_reply_to_the_roll_that_invites_a_hero_is_their_post(trouble):
    ann, bob, _ = trouble.players
    shown = await trouble.join_in(ann, "occult lore")
    assert says(await trouble.reply(bob, shown, "pulls the threads of fate"), "walk-heard")


async def test_a_list_of_talents_under_a_spoiler_picks_nothing(table):
    ann = table.players[0]
    card = await table.say(ann, "/act ponders")
    await table.say(ann, "<tg-spoiler>occult lore</tg-spoiler>", reply_to=card, styled=True)
    assert says(card, "pool-empty")


async def test_a_notice_links_to_the_call_for_help_though_the_group_is_slow(table):
    ann, bob, _ = table.players
    card = await table.say(ann, "/act heaves with occult lore")
    table.world.tg.faults.stall(0.3, chat=table.group)
    call = await table.call_help(ann, card)
    assert button(last(bob.private), "button-to-card").url.endswith(f"/{call.id}")


async def test_a_verdict_stops_naming_heroes_once_one_of_them_has_moved(trouble):
    ann, bob, _ = trouble.players
    await trouble.act(ann, "tries", "occult lore")
    await trouble.announce()
    verdict = last(trouble.group)
    assert says(verdict, "wait-act")
    await trouble.pass_(bob)
    assert (says(verdict, "told-verdict"), says(verdict, "wait-act")) == (True, False)


async def test_a_decision_that_falls_due_with_no_move_gets_its_card(table, monkeypatch):
    """As in a game that was stored under older rules."""
    with monkeypatch.context() as older:
        older.setattr("rules.waits.is_ready", lambda *_: False)
        await table.act(table.players[0], "tries", "occult lore")
    assert not table.scenarist.private.with_button(table.t("button-announce"))
    await table.world.wait(19)
    await table.announce()
    assert says(table.group, "told-verdict")
