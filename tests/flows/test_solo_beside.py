"""A game for one shares its chat with that person's games in groups."""

import pytest

from tests.flows.alone import Alone
from tests.flows.wording import says
from tests.flows.world import labels, last, transcript

SOLO, GROUP = "Red Hook for one", "Dockside"


@pytest.fixture
async def table(world):
    return await world.table(title=GROUP)


async def playing(world, person):
    """Their solo hero is Medea, as Ann's is in the group."""
    alone = Alone(world, person=person)
    await alone.begin("step-what-solo")
    return alone


@pytest.fixture
async def sam(world, table):
    return await playing(world, table.scenarist)


@pytest.fixture
async def bob(world, table):
    return await playing(world, table.players[1])


async def test_state_and_desk_address_the_group_without_asking(table, sam):
    await sam.type("/state Medea wounded shoulder 2")
    assert GROUP in (await sam.type("/desk")).text
    assert "wounded shoulder" in (await table.sheet("Medea")).text
    await sam.type("/sheet Medea")
    await sam.press(SOLO)
    assert "wounded shoulder" not in sam.newest.text


@pytest.mark.parametrize("command", ["/state Medea limp 1", "/desk", "/pause"])
async def test_with_no_group_those_commands_say_so(world, command):
    una = await playing(world, world.tg.person("Una"))
    assert says(await una.type(command), "oops-not-for-solo")


async def test_sheet_asks_which_game_every_time(bob):
    for game, hero in ((SOLO, "Medea"), (GROUP, "Moira"), (SOLO, "Medea")):
        assert sorted(labels(await bob.type("/sheet"))) == [GROUP, SOLO]
        await bob.press(game)
        assert bob.sees("hero-name", hero=hero)


async def test_undo_asks_which_game_and_leaves_the_other_alone(table, sam):
    await sam.play_until("button-done-1")
    await sam.type("/state Medea limp 1")
    await sam.type("/undo")
    await sam.press(SOLO, "button-confirm")
    assert "limp" in (await table.sheet("Medea")).text
    await sam.type("/undo")
    await sam.press(GROUP, "button-confirm")
    assert "limp" not in (await table.sheet("Medea")).text


async def test_a_player_who_runs_no_group_is_not_asked_what_to_undo(bob):
    assert says(await bob.type("/undo"), "undo-confirm")


async def test_plain_text_is_asked_about_and_goes_where_it_is_sent(table, bob):
    assert says(await bob.type("I trust occult lore."), "text-purpose")
    await bob.press("button-use-deed")
    assert "✓ 2 · occult lore" in labels(bob.newest)
    await bob.type("I am the murderer.")
    await bob.press("button-whisper-back")
    assert "I am the murderer." in last(table.scenarist.private).text
    assert "occult lore." not in transcript(table.scenarist.private)


async def test_a_reply_to_the_card_is_not_asked_about(world, bob):
    await world.reply(bob.person, bob.newest, "I trust occult lore.")
    assert "✓ 2 · occult lore" in labels(bob.newest)


async def test_a_prompt_takes_the_next_text_until_the_solo_game_is_touched(table, sam):
    card, ann = sam.newest, table.players[0]
    await table.desk("Medea", "button-whisper")
    await sam.type("The tide knows.")
    assert "The tide knows." in last(ann.private).text

    await table.desk("Medea", "button-whisper")
    prompt = sam.newest
    await sam.press("2 · occult lore", on=card)
    assert says(await sam.type("She bribes the mayor."), "text-purpose")
    assert "bribes" not in transcript(ann.private)
    await table.reply(sam.person, prompt, "The tide still knows.")
    assert "still knows" in last(ann.private).text


async def test_a_whisper_that_arrives_in_mid_game_swallows_no_deed(table, bob):
    await table.desk("Moira", "button-whisper")
    await table.answer("Psst.")
    assert says(await bob.type("She bribes the mayor."), "text-purpose")


async def test_a_forgotten_solo_game_costs_a_whispers_answer_no_tap(world, table, bob):
    await world.wait(2)
    await table.desk("Moira", "button-whisper")
    await table.answer("Psst.")
    await bob.type("I hear you.")
    assert "I hear you." in last(table.scenarist.private).text


async def test_a_pasted_sheet_goes_to_the_group(bob):
    await bob.type("Name: Mother Brine\nTalents: sermons 2, net mending 1")
    assert GROUP in bob.newest.text
    assert "Mother Brine" in bob.newest.text


async def test_todo_and_games_list_both_and_choosing_solo_redirects_nothing(sam):
    await sam.type("/todo")
    assert sam.sees("solo-standing")
    await sam.type("/games")
    await sam.press(SOLO)
    assert sam.offers("button-solo-on")
    assert GROUP in (await sam.type("/desk")).text


async def test_the_group_hears_nothing_of_it(table, bob):
    count = table.group.last_id
    await bob.finish()
    assert table.group.last_id == count
