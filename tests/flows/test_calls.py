"""The cards that call for a move between scenes and in the finale, and what a reply to them does."""

import json

import pytest

from bot.app.zones import local
from tests.flows.test_lull import done, prepared
from tests.flows.wording import among, newest, says, times, words
from tests.flows.world import HOUR, forward, last

pytestmark = pytest.mark.parametrize("language", ["en", "ru"])


async def exported(table):
    return json.dumps(await table.export(), ensure_ascii=False)


async def unreachable(world, language):
    """Nobody has opened the private chat, and both heroes have presented a project."""
    table = await world.table(language, players=2, automatic=True, opened=False)
    for author, other in (table.players, table.players[::-1]):
        await table.say(author, f"/project Parade of {author.name}")
        card = table.walk(author)
        await table.roll(author, await table.fill(author, card, card.buttons[0].text))
        await table.pass_(other)
    await world.wait(0.1)
    return table


async def test_a_title_in_reply_to_the_lulls_card_presents_the_project(world, language):
    table = await world.table(language, players=2, automatic=True)
    ann = table.players[0]
    await table.reply(ann, last(table.group), "Soup kitchen")
    assert "Soup kitchen" in table.walk(ann).text


@pytest.mark.parametrize("automatic", [True, False])
async def test_so_does_one_in_reply_to_a_mention_of_several(world, language, automatic):
    table = await world.table(language, players=2, automatic=automatic, opened=False, begun=False)
    # Both clocks start at once, so one reminder names both.
    await table.end_gathering()
    bob = table.players[1]
    await world.wait(19)
    reminder = newest(table.group, "reminder-mention", language, who=among("Ann, Bob"))
    await table.reply(bob, reminder, "Soup kitchen")
    assert "Soup kitchen" in table.walk(bob).text


async def test_other_words_in_reply_to_the_lulls_card_are_story(world, language):
    table = await prepared(world, language)
    await table.reply(table.players[0], last(table.group), "Medea is done for.")
    assert table.at_stage(1)
    assert "Medea is done for." in await exported(table)


async def test_done_in_reply_to_the_lulls_card_counts(world, language):
    table = await prepared(world, language)
    lull = last(table.group)
    for person, word in zip(table.players, ("Done!", "Все"), strict=True):
        await table.reply(person, lull, word)
    assert table.at_stage(2)
    assert "Done!" not in await exported(table)


async def test_done_is_no_title_for_a_project(world, language):
    table = await world.table(language, players=2, automatic=True)
    answer = await table.reply(table.players[0], last(table.group), "done")
    assert says(answer, "refused-stage_goes_on", language)


async def test_someone_with_no_hero_is_told_how_to_join(world, language):
    table = await world.table(language, players=2, automatic=True)
    zoe = world.tg.person("Zoe", language=language)
    await world.do(zoe.enter(table.group))
    assert says(await table.reply(zoe, table.card("button-project"), "Me too"), "refused-no_hero", language)
    await table.say(table.players[0], "/project Raffle")
    # The organiser has no hero either.
    for person in (zoe, table.scenarist):
        before = times(table.group, "refused-no_hero", language)
        await table.reply(person, table.card("button-join-in"), "I open a stall")
        assert times(table.group, "refused-no_hero", language) == before + 1


async def test_the_card_and_the_reminder_say_that_time_ends_the_stage(world, language):
    table = await prepared(world, language)
    ann, lull = table.players[0], last(table.group)
    ends = f"{local(world.clock.now() + 72 * HOUR, ''):%d.%m %H}"
    assert says(lull, "lull-until", language, time=among(ends))
    await world.wait(19)
    assert says(last(ann.private), "lull-until", language, time=among(ends))
    await world.wait(30)
    await table.press(ann, last(ann.private), "button-done-1")
    assert says(lull, "lull-until", language, time=among(ends))


async def test_a_done_that_ends_the_stage_does_not_speak_of_the_others(world, language):
    table = await prepared(world, language)
    await world.wait(73)
    assert await done(table, 1, table.players[0]) == table.t("toast-done-all")
    assert table.at_stage(2)


async def test_at_the_live_pace_nothing_speaks_of_time(world, language):
    table = await prepared(world, language)
    await table.desk("button-options", words("button-pace", hours=0))
    assert await done(table, 1, table.players[0]) == table.t("toast-done-untimed")
    assert "⏳" not in table.card("button-done-1").text


async def test_the_lulls_card_mentions_those_with_no_private_chat_itself(world, language):
    table = await unreachable(world, language)
    lull = last(table.group)
    assert says(lull, "lull-1", language)
    assert says(lull, "lull-called", language, who=among("Ann")) and "Bob" in lull.text
    assert (
        sum(table.t("wait-done") in each.text for each in table.group.messages if each is not table.board)
        == 1
    )
    await done(table, 1, table.players[0])
    assert "Ann" not in lull.text and "Bob" in lull.text


async def test_a_reminder_in_the_group_has_done(world, language):
    table = await unreachable(world, language)
    await world.wait(19)
    reminder = last(table.group)
    assert says(reminder, "reminder-mention", language, what=words("wait-done"))
    assert forward(reminder) == table.t("button-done-1")
    for person in table.players:
        await table.press(person, reminder, "button-done-1")
    assert table.at_stage(2)


async def in_finale(world, language, **options):
    table = await world.table(language, players=2, automatic=True, **options)
    await table.press(table.scenarist, await table.say(table.scenarist, "/finish"), "button-confirm")
    return table


async def test_after_play_again_the_call_for_projects_follows_the_opening(world, language):
    table = await in_finale(world, language, opened=False)
    for person in table.players:
        await table.press(person, table.card("button-no-epilogue"), "button-no-epilogue")
    since = table.group.last_id
    await table.press(table.players[0], table.card("button-play-again"), "button-play-again")
    fresh = [each for each in table.group.messages if each.id > since and each is not table.board]
    assert [each for each in fresh if table.t("wait-present") in each.text] == [last(table.group)]
    assert "Bob" in last(table.group).text


@pytest.mark.parametrize("command", ["/act", "/say"])
@pytest.mark.parametrize("bare", [False, True])
async def test_what_a_hero_does_or_tells_in_the_finale_is_their_epilogue(world, language, command, bare):
    table = await in_finale(world, language)
    ann = table.players[0]
    if bare:
        await table.reply(ann, await table.say(ann, command), "She sails away.")
    else:
        await table.say(ann, f"{command} She sails away.")
    await table.say(ann, "/say And waves.")
    heroes = (await table.export())["heroes"]
    assert [hero["epilogue"] for hero in heroes if hero["epilogue"]] == ["She sails away."]
    assert "And waves." in await exported(table)
