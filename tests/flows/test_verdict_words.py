"""The very words of odds, verdicts and undo, in Russian: which sentence is picked for which numbers."""

import pytest

from tests.flows.wording import newest, says
from tests.flows.world import last


async def project(world, difficulty):
    table = await world.table("ru", players=1)
    (ann,) = table.players
    await table.real_dice()
    await table.say(ann, "/project Лотерея")
    asked = newest(table.scenarist.private, "decide-difficulty", "ru")
    await table.tap(table.scenarist, asked, str(difficulty))
    card = table.walk(ann)
    await table.tap(ann, card, "оккультные")
    return table, ann, card


@pytest.mark.parametrize(
    ("difficulty", "said"),
    [
        (1, "Нужно было 1, вышло 2.\n🎡 «Лотерея» — теперь в программе, с преимуществом +1."),
        (2, "Нужно было 2, ровно столько и вышло."),
        (5, "Нужно было 5, вышло 2.\n🎡 «Лотерея» — теперь в программе, но с осложнением −3."),
    ],
)
async def test_a_projects_verdict_says_what_was_needed_and_what_came_of_it(world, difficulty, said):
    table, ann, card = await project(world, difficulty)
    assert ("в одиночку не вытянуть" in card.text) == (difficulty == 5)
    await table.press(ann, card, "button-roll-real")
    await table.reply(ann, newest(table.group, "action-type", "ru"), "5 6")
    await table.announce()
    assert said in newest(table.group, "told-verdict", "ru").text


@pytest.mark.parametrize("difficulty", [1, 2])
async def test_a_roll_that_is_enough_says_so_before_offering_an_effort(world, difficulty):
    table, ann, card = await project(world, difficulty)
    await table.press(ann, card, "button-roll-real")
    await table.reply(ann, newest(table.group, "action-type", "ru"), "5 2")
    rolled = newest(table.group, "action-keep-or-effort", "ru")
    assert ("Этого уже хватает." in rolled.text) == (difficulty == 1)
    assert ("шанс набрать" in rolled.text) == (difficulty == 2)


async def test_more_successes_than_a_trouble_needs_are_no_fraction(world):
    table = await world.table("ru", players=1)
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Туман", 1, 2)
    await table.join_in(table.players[0], "оккультные", faces="5 6")
    await table.announce()
    assert "2 успеха, а хватило бы одного." in newest(table.group, "told-verdict", "ru").text


async def test_undo_promises_a_refund_only_where_something_was_spent(world):
    table = await world.table("ru", players=1)
    await table.say(table.scenarist, "/as Мэр: Туман густеет.")
    await table.undo()
    assert says(last(table.group), "undo-told", "ru")
    assert not says(table.group, "undo-refund", "ru")
    await table.act(table.players[0], "ждёт", "оккультные", keep=False)
    await table.undo()
    assert says(last(table.group), "undo-refund", "ru")


async def test_a_talent_that_penalties_outweigh_is_not_asked_for_again(world):
    table = await world.table("ru", players=1)
    (ann,) = table.players
    await world.private(table.scenarist, "/state Медея ранена 2")
    card = await table.draft(ann, "ждёт", "оккультные")
    assert says(await table.press(ann, card, "button-roll"), "toast-pick-more", "ru")


@pytest.mark.parametrize(("faces", "style"), [("2 3", "primary"), ("5 2", None)])
async def test_the_effort_stands_out_only_after_a_fiasco(world, faces, style):
    table, ann, card = await project(world, 2)
    await table.press(ann, card, "button-roll-real")
    await table.reply(ann, newest(table.group, "action-type", "ru"), faces)
    keep, effort = newest(table.group, "action-keep-or-effort", "ru").buttons
    assert (keep.style, effort.style) == ("success", style)
