"""Shortcuts that the Scenarist is offered, and that go once they no longer hold."""

import pytest

from tests.flows.wording import button, buttons, newest, says, words
from tests.flows.world import labels, last, transcript


async def trouble(world, difficulty, limit=2, **table):
    table = await world.table(**table)
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", difficulty, limit)
    return table


async def test_a_new_game_offers_the_pace_and_begins_in_a_tap(world):
    table = await world.table(begun=False)
    sam, offer = table.scenarist, table.decision("button-begin")
    assert says(await table.desk(), "desk-nothing")
    await table.press(sam, offer, words("button-pace", hours=12))
    assert f"✓ {table.t('button-pace', hours=12)}" in labels(offer)
    await table.press(sam, offer, "button-begin")
    assert says(offer, "decided-begin", hours=12)
    assert labels(offer) == []


async def test_the_offer_to_begin_holds_up_nothing_and_goes_with_the_first_scene(world):
    table = await world.table(begun=False)
    offer = table.decision("button-begin")
    await table.say(table.players[0], "/project Raffle")
    assert offer.deleted


@pytest.fixture
async def missed(world):
    """Moira has missed the first round of a trouble."""
    table = await trouble(world, 6, players=2)
    await table.join_in(table.players[0], "occult lore", faces="66")
    await world.wait(25)
    await table.announce()
    return table


async def test_one_tap_stops_waiting_for_a_hero_who_missed_a_deadline(missed):
    table, offer = missed, newest(missed.scenarist.private, "offer-absent", hero="Moira")
    await table.press(table.scenarist, offer, "button-stop-waiting")
    assert says(offer, "decided-away", hero="Moira")
    assert newest(table.group, "told-away", hero="Moira").silent
    await table.join_in(table.players[0], "political", faces="66")
    assert table.decision("button-announce")


async def test_the_scenarist_may_keep_waiting(missed):
    table, offer = missed, missed.decision("button-keep-waiting")
    await table.press(table.scenarist, offer, "button-keep-waiting")
    assert (says(offer, "decided-waiting", hero="Moira"), labels(offer)) == (True, [])
    assert not says(table.group, "told-away")


async def test_the_offer_goes_when_the_hero_moves_and_a_late_tap_does_nothing(missed):
    table, offer = missed, missed.decision("button-stop-waiting")
    data = button(offer, "button-stop-waiting").data
    await table.pass_(table.players[1])
    assert offer.deleted
    assert says(await table.world.do(table.scenarist.tap_data(offer, data)), "oops-offer-over")
    assert not says(table.group, "told-away")


@pytest.mark.parametrize("narration", ["", "The fog thinks better of it."])
async def test_a_round_that_is_won_closes_at_once(world, narration):
    table = await trouble(world, 2)
    await table.join_in(table.players[0], "occult lore", faces="66")
    offer = newest(table.scenarist.private, "offer-won")
    assert "Moira" in offer.text
    if narration:
        await table.reply(table.scenarist, offer, narration)
    else:
        await table.press(table.scenarist, offer, "button-offer-won")
    assert says(table.group, "end-solved")
    assert narration in transcript(table.group)
    assert (says(offer, "told-verdict"), labels(offer)) == (True, [])


async def test_a_fiasco_that_spoils_the_win_withdraws_the_offer(world):
    table = await trouble(world, 2)
    await table.join_in(table.players[0], "occult lore", faces="66")
    offer = table.decision("button-offer-won")
    await table.join_in(table.players[1], "threads", faces="111")
    assert offer.deleted


async def test_a_trouble_that_nobody_has_dice_for_can_be_ended(world):
    table = await world.table(players=0)
    ann = world.tg.person("Ann")
    await world.do(ann.enter(table.group))
    await world.private(table.scenarist, "/hero Name: Imp\nTalents: biting 2")
    await table.say(ann, "/join Imp")
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await table.join_in(ann, "biting", faces="66")
    await table.announce()
    await table.press(
        table.scenarist, newest(table.scenarist.private, "offer-hopeless"), "button-offer-hopeless"
    )
    assert says(last(table.scenarist.private), "decide-rating", title="Fog")


@pytest.mark.parametrize(("answer", "left"), [("button-lift", 0), ("button-no-lift", 1)])
async def test_the_state_of_a_struck_exposure_is_offered_for_removal(table, answer, left):
    sam = table.scenarist
    await table.real_dice()
    await table.act(table.players[0], "blabs", "occult lore", "button-secret", faces="66 222")
    await table.tap(sam, newest(sam.private, "decide-exposure"), f"2 · {table.t('exposure-idea-0')}")
    await table.desk("button-scenes", "blabs", "button-fix", "button-fix-secret", "button-apply")
    offer = newest(sam.private, "decide-lift", hero="Medea", level=2)
    await table.press(sam, offer, answer)
    assert len((await table.export())["heroes"][0]["states"]) == left
    assert not buttons(offer, "button-lift")
