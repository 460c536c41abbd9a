"""When the bot moves a game on, and when it waits."""

from unittest.mock import AsyncMock

import pytest

from bot.app.playing import run
from bot.delivery.services import transact
from rules.commands import GrantModifier
from rules.endings import floors
from rules.table import BOT
from tests.flows.wording import among, says, times, words
from tests.flows.world import forward, last


async def prepared(world, language="en"):
    """Both heroes have presented a project."""
    table = await world.table(language, players=2, automatic=True)
    for author, other in (table.players, table.players[::-1]):
        await table.say(author, f"/project Parade of {author.name}")
        card = table.walk(author)
        await table.roll(author, await table.fill(author, card, card.buttons[0].text))
        await table.pass_(other)
    return table


async def done(table, stage, *people):
    for person in people:
        toast = await table.press(person, table.card(f"button-done-{stage}"), f"button-done-{stage}")
    return toast


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_stage_ends_when_everyone_is_done(world, language):
    table = await prepared(world, language)
    (ann, bob), lull = table.players, last(table.group)
    assert forward(lull) == table.t("button-done-1")
    assert await done(table, 1, ann) == table.t("toast-done")
    assert says(lull, "board-wait", language, who=among("Мойра" if language == "ru" else "Moira"))
    assert table.at_stage(1)
    await done(table, 1, bob)
    assert table.at_stage(2)
    assert lull.deleted
    assert last(table.group) is table.card("button-join-in")


async def test_the_newest_message_says_what_to_do_from_the_start(world):
    table = await world.table(players=0, automatic=True, begun=False)
    assert last(table.group) is table.card("button-heroes")
    await table.say(table.scenarist, "/join Medea")
    assert last(table.group) is table.card("button-project")
    assert says(last(table.group), "board-wait", what=words("wait-present"))


async def test_a_stage_ends_three_paces_after_its_last_scene_if_anyone_has_moved(world):
    table = await prepared(world)
    await world.wait(30)
    await done(table, 1, table.players[0])
    await world.wait(41)
    assert table.at_stage(1)
    await world.wait(2)
    assert table.at_stage(2)


async def test_a_quiet_table_is_waited_for(world):
    table = await prepared(world)
    posted = table.group.last_id
    await world.wait(24 * 30)
    assert (table.at_stage(1), table.group.last_id) == (True, posted)
    await table.say(table.players[0], "/say We are back.")
    assert table.at_stage(2)
    await world.wait(24 * 30)
    assert (times(table.group, "told-verdict"), table.at_stage(2)) == (2, True)
    assert says(table.board, "board-quiet")
    await table.say(table.players[0], "/say And back again.")
    assert last(table.group) is table.card("button-join-in")


async def test_time_ends_no_stage_at_the_live_pace(world):
    table = await prepared(world)
    await table.desk("button-options", words("button-pace", hours=0))
    await done(table, 1, table.players[0])
    await world.wait(24 * 30)
    assert table.at_stage(1)


async def test_time_ends_no_stage_under_someone_who_is_writing(world):
    table = await prepared(world)
    await done(table, 1, table.players[0])
    await world.wait(71)
    card = await table.draft(table.players[1], "One last thing")
    await world.wait(2)
    assert table.at_stage(1)
    await table.press(table.players[1], card, "button-cancel")
    assert table.at_stage(2)


async def test_downtime_does_not_count_towards_the_three_paces(world):
    table = await prepared(world)
    await done(table, 1, table.players[0])
    await world.restart(down_hours=100)
    await world.wait(71)
    assert table.at_stage(1)
    await world.wait(2)
    assert table.at_stage(2)


async def test_a_turn_that_a_crash_has_cut_off_is_taken_once_after_it(world):
    table = await prepared(world)
    await done(table, 1, table.players[0])
    world.runtime.services.hurry = lambda: None
    world.runtime.scheduler.tick = AsyncMock()
    await done(table, 1, table.players[1])
    assert table.at_stage(1)
    await world.restart()
    await world.restart()
    assert (times(table.group, "told-stage"), times(table.group, "scene-trouble")) == (1, 1)


async def test_a_returning_problem_is_on_the_troubles_card_and_takes_no_message(world):
    table = await prepared(world)
    await done(table, 1, *table.players)
    await table.pass_(*table.players)
    assert says(last(table.group), "scene-hindrance")
    await table.pass_(*table.players)
    assert not says(table.group, "told-modifier-hindrance")
    assert not says(table.group, "told-modifier-gone")


async def test_the_finale_says_what_a_better_ending_takes(world):
    table = await world.table(players=2, automatic=True)
    await table.press(table.scenarist, await table.say(table.scenarist, "/finish"), "button-confirm")
    assert says(table.card("button-no-epilogue"), "finale-scale", score=floors(2)[2])


async def test_a_walk_names_the_advantages_that_it_leaves_unused(world):
    table = await world.table(players=1, automatic=True)
    ann = table.players[0]

    async def grant(work):
        for game in (await work.store.games_in(table.group.id)).values():
            await run(work, await work.open(game), GrantModifier("Luck", 2), actor=BOT.id)

    await world.do(transact(world.runtime.services, grant))
    card = await table.say(ann, "/act peers into the fog")
    assert says(card, "walk-unused", names="Luck +2")
    await table.fill(ann, card, "Luck")
    await table.press(ann, card, "button-back")
    assert not says(card, "walk-unused")
