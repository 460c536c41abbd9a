from tests.flows.test_by_post import deadline
from tests.flows.world import HOUR, forward, last, transcript


async def test_undo_shows_asks_once_refunds_and_repeats(table):
    ann, sam = table.players[0], table.scenarist
    card = await table.act(ann, "reads the wrong book", "occult lore", "fleece")
    await table.announce()
    asked = await table.say(sam, "/undo")
    assert "Verdict: Medea" in asked.text
    confirm = asked.button("Confirm").data
    await table.tap(sam, asked, "Confirm")
    assert "has moved since" in await table.world.do(sam.tap_data(asked, confirm))
    assert table.decision("button-announce")
    await table.world.wait(10)
    await table.tap(sam, asked, "Undo another", "Confirm")
    assert forward(card) == "Keep"
    assert abs(deadline(last(ann.private, "keep or reroll")) - table.world.clock.now() - 24 * HOUR) < 60
    await table.tap(sam, asked, "Undo another", "Confirm")
    assert "Taken back" in card.text
    assert transcript(table.group).count("The Scenarist takes this back") == 3
    sheet = await table.sheet("Medea")
    assert "13 dice left" in sheet.text
    assert "fleece 2/2" in sheet.text
    exported = await table.export()
    assert (exported["rolls"], len(exported["dice_log"])) == ([], 1)
    assert "nothing to undo" in await table.tap(sam, asked, "Undo another")


async def test_rolling_again_gives_the_same_faces_and_foresight_is_told(table):
    ann = table.players[0]
    card = await table.act(ann, "peeks", "occult lore", "political", keep=False)
    faces = (await table.export())["rolls"][0]["faces"]
    await table.undo()
    await table.tap(ann, card, "Try again")
    card = await table.roll(ann, await table.fill(ann, last(table.group)), keep=False)
    assert (await table.export())["rolls"][0]["faces"] == faces
    assert "👁" not in transcript(table.group)
    await table.undo()
    await table.act(ann, "peeks", "occult lore", keep=False)
    assert (await table.export())["rolls"][0]["faces"] == faces[:2]
    assert "seen before an undo" in last(table.group, "👁 Medea").text


async def test_undoing_a_stage_reopens_its_scenes(table):
    await table.say(table.players[0], "/project Raffle")
    scene = table.card("button-join-in")
    await table.next_stage()
    assert not scene.buttons
    await table.undo()
    assert "Stage 1" in table.board.text
    await table.join_in(table.players[1], "threads")
    assert "Moira" in scene.text


async def test_undo_leaves_membership_alone_and_is_the_scenarists(table):
    await table.world.private(table.scenarist, "/state Medea damp 1")
    await table.say(table.players[1], "/leave")
    assert "Only the Scenarist" in (await table.say(table.players[0], "/undo")).text
    await table.undo()
    assert "damp" not in (await table.sheet("Medea")).text
    assert "no player" in (await table.sheet("Moira")).text


async def test_undoing_an_exposure_does_not_tell_the_secret_again(table):
    await table.real_dice()
    await table.act(table.players[1], "name-drops", "Secret", faces="2 2 3")
    await table.undo()
    await table.world.private(table.players[0], "/todo")
    assert (transcript(table.group) + transcript(table.players[0].private)).count("Arkham") == 1
    assert "No longer due: verdict" in transcript(table.scenarist.private)


async def test_a_draft_outlives_the_undone_project_that_it_concerned(table):
    ann = table.players[0]
    await table.say(ann, "/project Raffle")
    await table.tap(table.scenarist, table.decision("button-open-scene"), "1")
    await table.pass_(*table.players)
    await table.announce()
    card = await table.say(ann, "/act sells tickets")
    await table.tap(ann, card, "Aim", "🎡 Raffle")
    await table.undo()
    await table.roll(ann, await table.fill(ann, card, "occult lore"))
    assert [len(roll["faces"]) for roll in (await table.export())["rolls"]] == [2]
