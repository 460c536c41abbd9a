from tests.flows.test_by_post import deadline
from tests.flows.wording import among, button, newest, says, times, words
from tests.flows.world import HOUR, forward, transcript


async def test_undo_shows_asks_once_refunds_and_repeats(table):
    ann, sam = table.players[0], table.scenarist
    card = await table.act(ann, "reads the wrong book", "occult lore", "fleece", "button-secret", keep=False)
    await table.press(ann, card, "button-keep")
    await table.announce()
    asked = await table.say(sam, "/undo")
    assert says(asked, "told-verdict", scene=among("Medea"))
    confirm = button(asked, "button-confirm").data
    await table.press(sam, asked, "button-confirm")
    assert says(await table.world.do(sam.tap_data(asked, confirm)), "refused-undo_stale")
    assert table.decision("button-announce")
    await table.world.wait(10)
    await table.press(sam, asked, "button-undo-more", "button-confirm")
    assert forward(card) == table.t("button-keep")
    assert abs(deadline(newest(ann.private, "wait-keep")) - table.world.clock.now() - 24 * HOUR) < 60
    await table.press(sam, asked, "button-undo-more", "button-confirm")
    assert says(card, "ending-undone")
    assert times(table.group, "undo-told") == 3
    sheet = await table.sheet("Medea")
    assert says(sheet, "hero-talents-left", dice=13)
    assert "fleece 2/2" in sheet.text
    exported = await table.export()
    assert (exported["rolls"], len(exported["dice_log"])) == ([], 1)
    assert says(await table.press(sam, asked, "button-undo-more"), "refused-nothing_to_undo")


async def test_rolling_again_gives_the_same_faces_and_foresight_is_told(table):
    ann = table.players[0]
    card = await table.act(ann, "peeks", "occult lore", "political", keep=False)
    faces = (await table.export())["rolls"][0]["faces"]
    await table.undo()
    await table.press(ann, card, "button-again")
    await table.roll(ann, await table.fill(ann, table.walk(ann)), keep=False)
    assert (await table.export())["rolls"][0]["faces"] == faces
    assert not says(table.group, "told-foreseen")
    assert not says(table.group, "action-foreseen")
    await table.undo()
    await table.act(ann, "peeks", "occult lore", keep=False)
    assert (await table.export())["rolls"][0]["faces"] == faces[:2]
    assert says(table.group, "told-foreseen", hero="Medea")


async def test_undoing_a_stage_reopens_its_scenes(table):
    await table.say(table.players[0], "/project Raffle")
    scene = table.card("button-join-in")
    await table.next_stage()
    assert not scene.buttons
    await table.undo()
    assert table.at_stage(1)
    await table.join_in(table.players[1], "threads")
    assert "Moira" in scene.text


async def test_undo_leaves_membership_alone_and_is_the_scenarists(table):
    await table.world.private(table.scenarist, "/state Medea damp 1")
    await table.say(table.players[1], "/leave")
    assert says(await table.say(table.players[0], "/undo"), "refused-scenarist_only")
    await table.undo()
    assert "damp" not in (await table.sheet("Medea")).text
    assert says(await table.sheet("Moira"), "hero-played", hero="Moira", player=words("hero-vacant"))


async def test_undoing_an_exposure_does_not_tell_the_secret_again(table):
    await table.real_dice()
    await table.act(table.players[1], "name-drops", "button-secret", faces="2 2 3")
    assert "Arkham" in transcript(table.group)
    await table.undo()
    await table.world.private(table.players[0], "/todo")
    assert "Arkham" not in transcript(table.group) + transcript(table.players[0].private)
    assert says(table.scenarist.private, "decided-needless", what=words("wait-verdict"))


async def test_a_draft_outlives_the_undone_project_that_it_concerned(table):
    ann = table.players[0]
    await table.say(ann, "/project Raffle")
    await table.tap(table.scenarist, table.decision("button-open-scene"), "1")
    await table.pass_(*table.players)
    await table.announce()
    card = await table.say(ann, "/act sells tickets")
    await table.press(ann, card, "button-aim", "🎡 Raffle")
    await table.undo()
    await table.roll(ann, await table.fill(ann, card, "occult lore"))
    assert [len(roll["faces"]) for roll in (await table.export())["rolls"]] == [2]
