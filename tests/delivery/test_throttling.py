"""One person's flood is turned away before any handler works on it, and costs them no post and no move."""

import pytest

from bot.server.flooding import BURST
from rules import names
from tests.delivery import hostile
from tests.flows.wording import says
from tests.flows.world import forward


@pytest.fixture
async def table(world, monkeypatch):
    """The clock stands still, and only this limit is on."""
    table, now = await world.table(), float(int(world.clock()))
    monkeypatch.setattr(type(world.clock), "__call__", lambda clock: now + clock.ahead)
    monkeypatch.setattr("bot.delivery.courier.Courier._wait", lambda *_: 0)
    monkeypatch.setattr("bot.delivery.pacing.is_free", lambda order: True)
    monkeypatch.setattr("bot.routing.throttling.LOOKING", 10**6)
    monkeypatch.setattr("bot.routing.throttling.MOVING", 10**6)
    world.runtime.services.pacing = True
    return table


def warnings(chat):
    return sum(says(each, "oops-too-fast") for each in chat.messages)


async def use_up(table, person, spare=0):
    for _ in range(BURST - spare):
        await table.world.private(person, "/help")


async def test_a_flood_of_long_names_stops_before_the_work(table, monkeypatch):
    world, sam, eve, searches = table.world, table.scenarist, table.world.tg.person("Eve"), []
    await world.do(sam.send_document(sam.private, "names.yaml", hostile.long_names(3)))
    await world.do(eve.enter(table.group))
    monkeypatch.setattr(names, "nearest", lambda *typed: searches.append(typed))
    for _ in range(BURST + 10):
        await table.say(eve, "/join " + "a " * 1990)
    assert (len(searches), warnings(table.group)) == (BURST, 1)
    assert "Medea" in (await table.sheet("Medea")).text


async def test_in_private_too_and_it_passes(table):
    world, ann = table.world, table.players[0]
    said = len(ann.private.messages)
    await use_up(table, ann, spare=-5)
    assert sum(each.from_bot for each in ann.private.messages[said:]) == BURST + 1
    assert warnings(ann.private) == 1
    world.clock.ahead += 2
    assert says(await world.private(ann, "/help"), "help-private")


async def test_taps_are_counted_apart_and_the_walk_goes_on(table):
    ann = table.players[0]
    card = await table.say(ann, "/act rows out")
    await use_up(table, ann)
    toasts = [await table.press(ann, table.board, "button-more") for _ in range(BURST + 1)]
    assert [says(each, "oops-too-fast") for each in toasts] == [False] * BURST + [True]
    await table.reply(ann, card, "and back")
    await table.roll(ann, await table.fill(ann, table.current(card), "occult lore"))
    assert len((await table.export())["rolls"]) == 1 and not warnings(table.group)


async def test_the_answer_to_a_prompt_is_taken(table):
    await use_up(table, table.scenarist, spare=1)
    await table.desk("button-narrate")
    assert forward(await table.world.private(table.scenarist, "Fog rolls in."))


@pytest.mark.parametrize("kind", ["album", "split"])
async def test_every_part_of_a_post_goes_where_its_first_went(table, kind):
    world, ann, text = table.world, table.players[0], "The tide comes in. " * 2000
    await use_up(table, ann, spare=1)
    sending = (
        ann.send_album(table.group, 10, "/say Pier")
        if kind == "album"
        else ann.say_long(table.group, f"/say {text}")
    )
    await world.do(sending)
    record = await world.runtime.store.record((await world.runtime.store.games_in(table.group.id))[0])
    moves = await world.runtime.store.journal(record.game)
    assert sum(move.actor == ann.id for move in moves[-10:]) == 10 and not warnings(table.group)


async def test_a_backlog_counts_by_when_it_was_sent(table):
    world, ann = table.world, table.players[0]
    await world.stop()
    for _ in range(BURST + 5):
        world.clock.ahead += 5
        await ann.say(ann.private, "/help", wait=False)
    world.pacing = True
    await world.start()
    await world.do(ann.say(ann.private, "/help"))
    assert not warnings(ann.private)
