"""A game that waits for the person in charge: their reminder, and the news that they are gone."""

import asyncio

import pytest

from tests.flows.test_calls import unreachable
from tests.flows.test_lull import prepared
from tests.flows.wording import newest, says, times, words
from tests.flows.world import forward, last

pytestmark = pytest.mark.parametrize("language", ["en", "ru"])


async def undo(table):
    await table.press(table.scenarist, await table.say(table.scenarist, "/undo"), "button-confirm")


async def pause(table):
    await table.say(table.scenarist, "/pause")


HOLDS = pytest.mark.parametrize(("hold", "way_on"), [(undo, "button-carry-on"), (pause, "button-resume")])


def told(table):
    return times(table.group, "room-silent-automatic", table.language) + times(
        table.group, "room-silent", table.language
    )


async def test_the_news_of_an_undo_has_go_on(world, language):
    table = await prepared(world, language)
    await undo(table)
    await table.press(table.scenarist, newest(table.group, "undo-halted", language), "button-carry-on")
    assert table.card("button-done-1")


@HOLDS
async def test_the_reminder_reaches_the_group_if_the_private_chat_is_closed(world, language, hold, way_on):
    table = await unreachable(world, language)
    await hold(table)
    await world.wait(17)
    assert not says(table.group, "reminder-mention-scenarist", language)
    await world.wait(2)
    reminder = newest(table.group, "reminder-mention-scenarist", language, who="Sam")
    await table.press(table.scenarist, reminder, way_on)
    assert reminder.deleted
    assert table.card("button-done-1")


@HOLDS
async def test_and_stays_in_private_if_it_is_open(world, language, hold, way_on):
    table = await prepared(world, language)
    await hold(table)
    await world.wait(19)
    assert says(last(table.scenarist.private), "reminder", language)
    assert forward(last(table.scenarist.private)) == table.t(way_on)
    assert not says(table.group, "reminder-mention-scenarist", language)


@HOLDS
async def test_players_are_told_once_that_they_can_succeed_the_organiser(world, language, hold, way_on):
    table = await unreachable(world, language)
    await hold(table)
    await world.wait(71)
    assert not told(table)
    await world.wait(300)
    assert told(table) == 1
    ann = table.players[0]
    await table.press(ann, last(table.group), "button-succeed")
    await table.press(ann, table.board, way_on)
    assert table.card("button-done-1")


async def test_an_organisers_silence_that_holds_nothing_up_is_no_news(world, language):
    table = await prepared(world, language)
    await world.wait(300)
    assert not told(table)


async def test_an_organiser_who_was_silent_already_has_a_pace_to_answer(world, language):
    table = await prepared(world, language)
    await world.wait(300)
    ann = table.players[0]
    await table.press(ann, await table.say(ann, "/pause"), "button-ask-pause")
    await world.wait(23)
    assert not told(table)
    await world.wait(2)
    assert told(table) == 1


async def test_a_scenarists_absence_is_told_once_each_time(world, language):
    table = await world.table(language, players=1)
    await table.say(table.players[0], "/project Raffle")
    await world.wait(71)
    await world.restart(down_hours=100)
    assert not told(table)
    await world.wait(2)
    news = newest(table.group, "room-silent", language, player="Sam", days=3)
    assert [each.text for each in news.buttons] == [table.t("button-take-over"), table.t("button-to-bot")]
    await world.wait(300)
    assert told(table) == 1
    await table.desk("button-options", words("button-pace", hours=12))
    await world.wait(71)
    assert told(table) == 1
    await world.wait(2)
    assert told(table) == 2


@pytest.mark.parametrize("rest", [words("button-pace", hours=0), "button-pause"])
async def test_a_scenarists_live_or_paused_game_may_rest(world, language, rest):
    table = await world.table(language, players=1)
    await table.say(table.players[0], "/project Raffle")
    await table.desk("button-options", rest)
    await world.wait(300)
    assert not told(table)


async def test_a_game_that_nobody_has_joined_stays_quiet(world, language):
    table = await world.table(language, players=0, begun=False)
    await world.wait(300)
    assert not told(table)


async def test_an_absence_that_is_nine_days_off_holds_up_no_timer(world, language):
    table = await world.table(language, players=1, automatic=True)
    await table.desk("button-options", words("button-pace", hours=72))
    await table.desk("button-pause")
    # The scheduler looks again and again at any timer that is too far off to be right.
    async with asyncio.timeout(60):
        await world.wait(9 * 24 - 1)
    assert not told(table)
    await world.wait(2)
    assert told(table) == 1
