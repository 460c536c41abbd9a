"""What a person finds in private after time away, and when the clocks run."""

import pytest

from bot.app.zones import local
from tests.flows.wording import among, buttons, newest, pattern, says, times, words
from tests.flows.world import GEORG, HOUR, labels, last

FOG = words("scene-name-trouble", title="Fog")


def after(message, heading):
    return pattern(words(heading)).split(message.text)[1]


@pytest.fixture
async def trouble(table):
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    return table


async def test_todo_begins_with_ones_own_hero_and_a_stale_pass_does_not_clear_it(table):
    world, (ann, bob, _) = table.world, table.players
    await table.real_dice()
    await table.act(ann, "reads the runes", "occult lore", faces="5 6")
    await table.announce()
    await world.private(table.scenarist, "/state Medea wounded 2")
    await table.act(bob, "spies", "clever talk", faces="2")
    await table.announce()
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await world.wait(25)
    for _ in range(2):
        todo = await world.private(ann, "/todo")
        assert says(todo.text.split("\n")[1], "todo-own")
        own, others = pattern(words("todo-since")).split(todo.text)
        assert says(own, "told-verdict", scene=among("reads the runes"))
        assert says(own, "end-success", successes=2)
        assert says(own, "told-state-new", hero="Medea", name="wounded", new=2)
        assert says(others, "todo-late", heroes=f"Moira, {GEORG}")
        assert not says(others, "told-goes-on")
        if buttons(todo, "button-pass"):
            await table.press(ann, todo, "button-pass")
    assert not buttons(todo, "button-pass")
    await table.act(ann, "hums", "priestess", "political wisdom", faces="5 6")
    assert not says(await world.private(ann, "/todo"), "told-state-new")


async def test_todo_offers_a_round_that_everyone_has_missed(trouble):
    table, world, (ann, bob, _) = trouble, trouble.world, trouble.players
    await world.wait(25)
    await table.join_in(ann, "occult lore", faces="5 6")
    todo = await world.private(bob, "/todo")
    assert not says(todo, "todo-nothing")
    assert says(after(todo, "todo-open"), "wait-act", about=FOG)
    await table.press(bob, todo, "button-bring-mine")
    assert buttons(last(table.group), "button-join-in")
    await table.announce()
    assert not says(await world.private(bob, "/todo"), "todo-open")


async def test_todo_offers_a_missed_project(table):
    await table.world.wait(25)
    todo = await table.world.private(table.players[0], "/todo")
    assert says(after(todo, "todo-open"), "wait-present")
    await table.press(table.players[0], todo, "button-bring-mine")
    assert buttons(last(table.group), "button-project")


async def test_todo_offers_the_roll_to_a_lead_who_awaits_help(trouble):
    table, ann = trouble, trouble.players[0]
    await table.call_help(ann, await table.fill(ann, await table.begin(ann), "occult lore"))
    assert says(after(await table.world.private(ann, "/todo"), "todo-open"), "wait-roll", about=FOG)


async def test_todo_lets_an_absent_player_say_that_they_are_back(table):
    world, ann = table.world, table.players[0]
    await world.wait(25)
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await world.wait(25)
    todo = await world.private(ann, "/todo")
    assert times(todo, "told-away-silent") == 1
    assert not says(todo, "told-no-project")
    await table.press(ann, todo, "button-return")
    todo = await world.private(ann, "/todo")
    assert not buttons(todo, "button-return")
    assert not says(todo, "told-away-silent")


async def test_todo_tells_scenes_apart_on_a_narrow_screen(world):
    table = await world.table("ru")
    ann, bob, cat = table.players
    await table.say(ann, "/project Парад глубоководных")
    await table.say(bob, "/project Хор шогготов")
    assert {"↗️ Парад глубоководных", "↗️ Хор шогготов"} <= set(labels(await world.private(cat, "/todo")))


@pytest.mark.parametrize("blocked", [False, True])
async def test_a_bare_start_gives_the_hero_the_secret_and_what_is_due(world, blocked):
    table = await world.table(opened=blocked)
    bob = table.players[1]
    if blocked:
        await world.do(bob.block())
        await world.do(bob.unblock())
    seat = await world.private(bob, "/start")
    assert "Moira" in seat.text and "Arkham" in seat.text
    assert says(seat, "wait-present")
    await table.press(bob, seat, "button-home")
    assert says(last(bob.private), "home")


async def test_a_bare_start_gives_the_scenarist_the_desk(table):
    assert buttons(await table.world.private(table.scenarist, "/start"), "button-options")


async def test_quiet_hours_move_a_pending_reminder(world):
    # A day's deadline from 05:42 puts the reminder at 23:42.
    now = local(world.clock.now(), "")
    world.clock.ahead += ((5 - now.hour) * HOUR + (42 - now.minute) * 60) % (24 * HOUR)
    table = await world.table()
    ann, bob, _ = table.players
    await table.press(ann, await world.private(ann, "/settings"), "button-quiet", "22–8")
    await world.wait(16)
    assert (times(ann.private, "reminder"), times(bob.private, "reminder")) == (1, 0)
    before_bed = newest(ann.private, "reminder")
    await world.wait(3)
    assert newest(ann.private, "reminder") is before_bed
    assert says(bob.private, "reminder")


@pytest.mark.parametrize("by_scene", [False, True])
async def test_no_clock_runs_while_the_table_gathers(world, by_scene):
    table = await world.table(begun=False)
    ann, bob, _ = table.players
    await world.wait(24 * 5)
    assert not says(table.board, "until")
    assert not says(table.group, "told-no-project")
    assert not any(says(each.private, "reminder") for each in (table.scenarist, ann))
    await (table.say(ann, "/project Seance") if by_scene else table.end_gathering())
    assert says(table.board, "until")
    await world.wait(23)
    assert says(bob.private, "reminder")
    assert not says(table.group, "told-no-project")


async def test_an_offer_brings_no_reminder(table):
    await table.world.wait(25)
    sam = table.scenarist
    assert says(after(await table.world.private(sam, "/todo"), "todo-open"), "wait-absent", about="Medea")
    await table.world.wait(24)
    assert not says(newest(sam.private, "reminder"), "wait-absent")
