"""Double taps, and screens that have outlived what they say."""

import pytest

from bot.app.playing import run
from bot.delivery.services import transact
from rules import commands as do
from tests.flows.wording import button, buttons, newest, says, words
from tests.flows.world import HOUR, labels, last


async def hastily(table, message, key):
    """A tap that lands on a button a quarter of a second after it appeared."""
    world, wanted = table.world, button(message, key)
    world.clock.ahead += int(wanted.data.partition("~")[2]) / 1000 + 0.25 - world.clock()
    return await world.do(table.scenarist.tap(message, wanted.text))


@pytest.mark.parametrize(
    ("path", "final"),
    [
        (["button-finale"], "button-confirm"),
        (["button-next-stage"], "button-confirm"),
        (["button-undo"], "button-confirm"),
        (["button-options", "button-delete"], "button-confirm"),
        (["button-options", "button-successor", "Ann"], "button-confirm"),
        (["Medea", "button-seat"], "button-release"),
    ],
)
@pytest.mark.usefixtures("stopped_clock")
async def test_a_step_that_undo_cannot_take_back_survives_a_double_tap(table, path, final):
    await table.desk("Medea", "state-idea-0", "1")
    screen = await table.desk(*path)
    before = table.group.last_id
    assert says(await hastily(table, screen, final), "oops-too-soon")
    assert table.group.last_id == before
    await table.press(table.scenarist, screen, final)
    assert table.group.last_id > before


@pytest.mark.usefixtures("stopped_clock")
async def test_closing_asks_while_epilogues_are_due_and_keeps_the_last_word(table):
    sam = table.scenarist
    await table.press(sam, await table.world.private(sam, "/finish"), "button-confirm")
    closing = table.decision("button-end")
    assert says(await hastily(table, closing, "button-end"), "oops-too-soon")
    await table.press(sam, closing, "button-end")
    assert says(last(sam.private), "epilogues-due", heroes="Medea, Moira, Georg Sabellicus Jr.")
    assert says(await hastily(table, last(sam.private), "button-confirm"), "oops-too-soon")
    asked = await table.world.private(sam, "And the tide goes out.")
    await table.press(sam, asked, "button-use-last-word")
    asked = last(sam.private)
    assert not says(table.group, "told-ended")
    await table.press(sam, asked, "button-confirm")
    assert says(table.group, "told-ended")
    assert "And the tide goes out." in newest(table.group, "told-ended").text


async def test_with_every_epilogue_told_closing_takes_one_tap(table):
    await table.desk("button-finale", "button-confirm")
    for person in table.players:
        await table.press(person, table.card("button-no-epilogue"), "button-no-epilogue")
    assert says(table.decision("button-end"), "epilogues-told")
    await table.press(table.scenarist, table.decision("button-end"), "button-end")
    assert says(table.group, "told-ended")


async def begin_stage(table, stage):
    """Without opening another desk, which would take the place of the last."""

    async def begin(work):
        (game,) = (await work.store.games_in(table.group.id)).values()
        await run(work, await work.open(game), do.BeginStage(stage))

    await table.world.do(transact(table.world.runtime.services, begin, actor=table.scenarist.id))


async def test_a_desk_that_is_out_of_date_becomes_a_menu(table):
    await table.act(table.players[0], "reads", "occult lore")
    desk = await table.desk()
    assert buttons(desk, "wait-verdict")
    await table.announce()
    assert not says(desk, "desk-awaits")
    assert not buttons(desk, "wait-verdict")
    for stage in (2, 3):
        await begin_stage(table, stage)
    assert not buttons(desk, "button-next-stage")
    await table.press(table.scenarist, desk, "button-what-awaits")
    assert says(desk, "desk-next-3")


async def test_an_older_desk_that_is_out_of_date_is_removed(table):
    older, newer = await table.desk(), await table.desk()
    assert not older.deleted
    await table.act(table.players[0], "reads", "occult lore")
    assert (older.deleted, newer.deleted) == (True, False)


async def test_an_older_desk_that_can_no_longer_be_removed_becomes_a_menu(table):
    await table.act(table.players[0], "reads", "occult lore")
    older = await table.desk()
    older.date -= 49 * HOUR
    await table.desk()
    await table.announce()
    assert not older.deleted
    assert not buttons(older, "wait-verdict")


async def test_a_screen_that_was_opened_from_the_desk_is_left_alone(table):
    screen = await table.desk("Medea")
    await table.act(table.players[0], "reads", "occult lore")
    assert buttons(screen, "button-task")


async def test_a_scenes_screen_goes_with_the_scene(table):
    await table.act(table.players[0], "reads", "occult lore")
    verdict = table.decision("button-announce")
    await table.press(table.scenarist, verdict, "button-correct")
    screen = last(table.scenarist.private)
    await table.press(table.scenarist, verdict, "button-announce")
    assert not buttons(screen, "button-announce")


async def test_the_call_to_move_the_story_on_lasts_only_until_it_moves(table):
    await table.next_stage()
    await table.real_dice()
    await table.act(table.players[0], "reads", "occult lore", faces="66")
    verdict = table.decision("button-announce")
    await table.announce()
    assert last(table.scenarist.private) is verdict
    assert labels(verdict) == [table.t("button-troubles"), table.t("button-advice"), table.t("button-desk")]
    await table.world.wait(3 / 60)
    call = last(table.scenarist.private)
    assert says(call, "wait-next")
    await table.trouble("Fog", 6, 2)
    assert call.deleted


async def test_a_former_scenarists_desk_says_so(table):
    desk = await table.desk()
    await table.desk("button-options", "button-successor", "Ann", "button-confirm")
    assert (says(desk, "desk-handed-over"), labels(desk)) == (True, [])


async def test_the_desks_bookkeeping_makes_no_sound_in_the_group(table):
    await table.say(table.players[0], "/project Raffle")
    before = table.group.last_id
    await table.world.private(table.scenarist, "3")
    for path in (
        ["Medea", "state-idea-0", "1"],
        ["Medea", "button-numbers", "dial-experience", "2"],
        ["Medea", "button-seat", "button-mark-away"],
        ["button-options", words("button-pace", hours=12)],
        ["button-options", "button-house", "house-dice", "house-dice-real"],
        ["button-undo", "button-confirm"],
        ["button-scenes", "Raffle", "button-closing-3", "button-confirm"],
    ):
        await table.desk(*path)
    new = [each for each in table.group.messages if each.id > before]
    assert new
    assert [each.text for each in new if not each.silent] == []
