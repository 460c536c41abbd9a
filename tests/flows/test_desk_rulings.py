"""States, hindrances, corrections, a trouble's projects, and taking things back."""

import pytest

from tests.flows.wording import among, buttons, newest, says, times, words
from tests.flows.world import labels, last


async def states(table, hero=0):
    return {each["name"]: each["level"] for each in (await table.export())["heroes"][hero]["states"]}


@pytest.fixture
async def eve(table):
    """The eve, with real dice and the project Raffle at +1."""
    await table.real_dice()
    await table.say(table.players[0], "/project Raffle")
    await table.tap(table.scenarist, newest(table.scenarist.private, "decide-difficulty"), "1")
    await table.join_in(table.players[0], "occult lore", faces="66")
    await table.next_stage()
    return table


@pytest.mark.parametrize("number", ["2", "-2", "+2"])
async def test_a_hindrance_takes_dice_away_however_it_is_signed(table, number):
    await table.real_dice()
    await table.act(table.players[0], "trips", "occult lore", faces="11")
    verdict = table.decision("button-announce")
    await table.press(table.scenarist, verdict, "button-announce", "button-add-hindrance")
    await table.answer(f"sprained pride {number}")
    assert says(table.board, "sheet-hindrance", name="sprained pride", value="−2", owner="Medea")


async def test_a_state_adds_to_the_one_that_the_hero_has(table):
    say, sam = table.world.private, table.scenarist
    await say(sam, "/state Medea wounded 3")
    await table.desk("Medea", "+ wounded", "+1")
    assert await states(table) == {"wounded": 4}
    for text, level in (("wounded +1", 5), ("wounded -2", 3), ("wounded 1", 1)):
        await say(sam, f"/state Medea {text}")
        assert await states(table) == {"wounded": level}
    await table.desk("Medea", "button-own-state")
    await table.answer("Wounded 2")
    assert await states(table) == {"wounded": 3}


@pytest.mark.parametrize(
    ("answer", "after"),
    [
        ("button-same-state", {"wounded": 4}),
        ("button-new-state", {"wounded": 3, "wouned": 1}),
        ("button-cancel", {"wounded": 3}),
    ],
)
async def test_a_near_miss_of_a_state_asks(table, answer, after):
    await table.world.private(table.scenarist, "/state Medea wounded 3")
    asked = await table.world.private(table.scenarist, "/state Medea wouned +1")
    assert await states(table) == {"wounded": 3}
    await table.press(table.scenarist, asked, answer)
    assert await states(table) == after


async def test_corrections_are_gathered_under_the_dice_and_applied_once(table):
    await table.act(table.players[0], "argues", "occult lore", "political", "devoted sisters")
    (roll,) = (await table.export())["rolls"]
    before = table.group.last_id
    screen = await table.desk("button-scenes", "argues", "button-fix", "1/3", "political")
    assert "0/3 · devoted sisters" in labels(screen)
    assert " ".join(map(str, roll["faces"])) in screen.text
    assert "<s>" in screen.html
    assert table.group.last_id == before
    await table.press(table.scenarist, screen, "button-apply")
    assert (times(table.group, "told-corrected"), times(table.group, "told-adds")) == (1, 0)
    assert (await table.export())["rolls"][0]["faces"] == roll["faces"][:2]
    await table.press(table.scenarist, screen, "button-announce")
    assert says(table.group, "told-verdict")


async def test_corrections_that_are_not_applied_are_dropped(table):
    await table.act(table.players[0], "argues", "occult lore", "political")
    screen = await table.desk(
        "button-scenes", "argues", "button-fix", "political", "button-back", "button-fix"
    )
    assert not buttons(screen, "button-apply")
    assert not says(table.group, "told-corrected")


async def test_a_troubles_projects_are_named_in_a_tap(eve):
    await eve.trouble("Fog", 6, 2)
    screen = newest(eve.scenarist.private, "desk-concerns")
    await eve.tap(eve.scenarist, screen, "+1 · Raffle")
    assert "✓ +1 · Raffle" in labels(screen)
    assert says(newest(eve.group, "scene-trouble"), "scene-concerns", projects="Raffle")
    await eve.join_in(eve.players[0], "occult lore", faces="662")
    await eve.pass_(*eve.players[1:])
    verdict = eve.decision("button-announce")
    assert says(verdict, "pool-sum", sum=among("Raffle 1"), dice=3)
    assert not says(verdict, "pool-claimed")
    await eve.desk("button-scenes", "Fog", "button-concerns", "Raffle")
    assert not says(verdict, "scene-concerns")


async def test_the_verdict_shows_each_pool_and_what_is_claimed(eve):
    ann, bob, cat = eve.players
    await eve.trouble("Fog", 6, 2)
    card = await eve.fill(ann, await eve.begin(ann), "occult lore")
    await eve.press(ann, card, "button-claim", "Raffle")
    await eve.press(ann, card, "button-roll-real")
    await eve.keep(ann, await eve.type_faces(ann, eve.current(card), "662"))
    await eve.join_in(bob, "threads", faces="534")
    await eve.pass_(cat)
    verdict = eve.decision("button-announce")
    assert says(verdict, "pool-claimed", names="Raffle +1")
    assert times(verdict, "pool-sum") == 2
    assert says(verdict, "dice-typed", faces="5 3 4")


async def test_the_scenarists_odds_count_dice_already_rolled(table):
    await table.real_dice()
    await table.say(table.players[0], "/project Raffle")
    await table.join_in(table.players[0], "occult lore", faces="66")
    await table.pass_(*table.players[1:])
    rows = [line.split() for line in newest(table.scenarist.private, "decide-difficulty").text.splitlines()]
    assert ["2", "100%"] in rows
    assert ["3", "0%"] in rows


async def test_a_fiasco_in_a_troubles_verdict_offers_a_state(eve):
    ann, bob, cat = eve.players
    await eve.trouble("Fog", 6, 2)
    await eve.join_in(ann, "occult lore", faces="66")
    await eve.join_in(bob, "threads", faces="111")
    await eve.pass_(cat)
    verdict = eve.decision("button-announce")
    await eve.announce()
    assert labels(verdict) == [eve.t("button-add-state-to", hero="Moira")]
    await eve.press(eve.scenarist, verdict, "button-add-state-to")
    await eve.press(eve.scenarist, last(eve.scenarist.private), "state-idea-1", "2")
    assert await states(eve, 1) == {"terrified": 2}


async def test_a_cancelled_trouble_returns_to_the_deck(table):
    await table.next_stage()
    await table.desk("button-troubles", "Ghouls on strike", "button-unleash")
    asked = await table.desk("button-scenes", "Ghouls", "button-closing-3")
    assert says(asked, "desk-trouble-returns")
    await table.press(table.scenarist, asked, "button-confirm")
    assert says(await table.desk("button-troubles", "Ghouls"), "desk-trouble", title="Ghouls on strike")


async def test_a_mistaken_project_can_be_retired(eve):
    await eve.desk("button-project-sheet", "Raffle", "button-retire")
    assert "Raffle" not in eve.board.text
    await eve.undo()
    assert "Raffle" in eve.board.text


async def test_undo_after_marking_away_brings_back_the_hero_with_their_roll(eve):
    ann = eve.players[0]
    await eve.trouble("Fog", 6, 2)
    await eve.roll(ann, await eve.fill(ann, await eve.begin(ann), "occult lore"), "62", keep=False)
    await eve.desk("Medea", "button-seat", "button-mark-away")
    asked = await eve.world.private(eve.scenarist, "/undo")
    assert says(asked, "undo-returns", hero="Medea")
    await eve.press(eve.scenarist, asked, "button-confirm")
    assert says(eve.group, "told-back", hero="Medea")
    await eve.press(ann, eve.card("button-keep"), "button-keep")


@pytest.mark.parametrize("earlier_move", [False, True])
async def test_undo_after_only_marking_away_offers_to_bring_the_hero_back(table, earlier_move):
    if earlier_move:
        await table.desk("Moira", "state-idea-0", "1")
    await table.desk("Medea", "button-seat", "button-mark-away")
    asked = await table.world.private(table.scenarist, "/undo")
    await table.press(table.scenarist, asked, words("button-bring-back", hero="Medea"))
    assert says(last(table.group), "told-back", hero="Medea")


async def test_the_verdict_flags_a_project_that_was_named_after_a_roll(eve):
    await eve.trouble("Fog", 6, 2)
    screen = newest(eve.scenarist.private, "desk-concerns")
    await eve.join_in(eve.players[0], "occult lore", faces="66")
    await eve.tap(eve.scenarist, screen, "+1 · Raffle")
    await eve.join_in(eve.players[1], "threads", faces="6622")
    await eve.pass_(eve.players[2])
    assert times(eve.decision("button-announce"), "desk-uncounted", names="Raffle +1") == 1


async def test_a_round_in_which_everyone_passes_offers_to_end_the_trouble(eve):
    await eve.trouble("Fog", 6, 2)
    await eve.pass_(*eve.players)
    await eve.press(eve.scenarist, eve.decision("button-announce"), "button-offer-hopeless")
    asked = last(eve.scenarist.private)
    await eve.tap(eve.scenarist, asked, labels(asked)[0])
    assert says(eve.group, "end-failed")
