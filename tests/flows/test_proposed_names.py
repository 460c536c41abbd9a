"""Editing a name that was proposed for a reward."""

import pytest

from tests.flows.wording import buttons, says, words
from tests.flows.world import last
from tests.flows.writers import answer, edit, since


@pytest.fixture(params=["en", "ru"])
async def table(world, request):
    """With a reward that awaits its name."""
    table = await world.table(request.param, players=2)
    ann, bob = table.players
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", 1, 2)
    await table.join_in(ann, "2 · ", faces="66")
    await table.pass_(bob)
    await table.announce()
    await table.tap(table.scenarist, last(table.scenarist.private), "+2")
    return table


def card(table):
    return table.card("button-keep-name")


def offered(table, *names):
    assert len(buttons(card(table), "button-name-project", table.language)) == len(names)
    return all(buttons(card(table), "button-name-project", table.language, name=name) for name in names)


async def test_an_edit_replaces_the_proposal(table):
    ann = table.players[0]
    reply = await answer(table, ann, card(table), "Fohgorn")
    shown = card(table)
    for name in ("foghorn", "Foghorn"):
        await edit(table, ann, reply, name)
        assert offered(table, name)
    assert reply.reaction
    assert not since(table.group, shown)
    await table.press(ann, shown, words("button-name-project", name="Foghorn"))
    assert says(table.board, "sheet-project", table.language, title="Foghorn")


async def test_an_edit_leaves_another_players_proposal(table):
    ann, bob = table.players
    await answer(table, ann, card(table), "Foghorn")
    reply = await answer(table, bob, card(table), "Foghorn")
    await edit(table, bob, reply, "Bell")
    assert offered(table, "Foghorn", "Bell")
    await edit(table, bob, reply, "foghorn")
    assert offered(table, "Foghorn")
    await edit(table, bob, reply, "Buoy")
    assert offered(table, "Foghorn", "Buoy")


async def test_an_edit_that_is_too_long_for_a_name_is_refused_and_can_be_edited_again(table):
    ann = table.players[0]
    reply = await answer(table, ann, card(table), "Foghorn")
    await edit(table, ann, reply, "Foghorn " * 11)
    assert says(last(table.group), "oops-name-long", table.language, limit=80)
    assert offered(table, "Foghorn")
    await edit(table, ann, reply, "Bell")
    assert offered(table, "Bell")


@pytest.mark.parametrize("by_scenarist", [False, True])
async def test_an_edit_after_the_naming_is_told_that_it_is_late(table, by_scenarist):
    author = table.scenarist if by_scenarist else table.players[0]
    reply = await answer(table, author, card(table), "Foghorn")
    if not by_scenarist:
        await table.press(author, card(table), "button-keep-name")
    await edit(table, author, reply, "Bell")
    assert says(last(table.group), "oops-name-settled", table.language)
    assert "Bell" not in table.board.text
