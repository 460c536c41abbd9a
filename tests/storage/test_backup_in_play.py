"""A backup and a restore as the players meet them."""

import io

import pytest

from storage.backup import check, restore, save
from tests.flows.alone import Alone
from tests.flows.world import World, forward, labels, last, transcript


@pytest.fixture
async def world(real, monkeypatch):
    monkeypatch.setattr("bot.handlers.games.new_seed", lambda: "5eed" * 16)
    world = World(real)
    await world.tg.start()
    await world.start()
    yield world
    await world.stop()
    await world.tg.stop()


async def saved(world):
    stream = io.BytesIO()
    await save(world.redis, stream, 0, lambda *_: None)
    return stream


async def put(world, stream, overwrite):
    await restore(world.redis, stream, check(stream, lambda *_: None), lambda *_: None, overwrite=overwrite)


@pytest.mark.parametrize("running", [False, True])
async def test_a_week_later_old_buttons_and_replies_work_and_nothing_has_lapsed(world, running):
    table = await world.table()
    ann, bob, _ = table.players
    await table.real_dice()
    draft = await table.say(ann, "/act calls the tide")
    await table.tap(ann, draft, "occult lore")
    prompt = await table.act(bob, "knits a sail", "clever talk", keep=False)
    stream, said = await saved(world), len(table.group.messages)

    await world.stop()
    await world.redis.flushall()
    world.clock.ahead += 7 * 24 * 60 * 60
    if running:
        await world.start()
    await put(world, stream, overwrite=False)
    if not running:
        await world.start()
    await world.wait(1)

    assert transcript(table.group, said) == ""
    await table.reply(bob, prompt, "6")
    await table.roll(ann, await table.fill(ann, draft), "5 1", keep=False)
    rolled = last(table.group)
    rolls = (await table.export())["rolls"]
    assert [(roll["hero"], roll["faces"]) for roll in rolls] == [("Moira", [6]), ("Medea", [5, 1])]
    assert forward(rolled)
    await world.wait(25)
    assert not forward(rolled), "the timers should run again"


async def test_overwriting_beside_the_bot_takes_the_game_back(world):
    table = await world.table()
    ann, bob, _ = table.players
    await table.act(ann, "calls the tide", "occult lore")
    stream, before = await saved(world), await table.export()
    await table.act(bob, "knits a sail", "clever talk")
    later = await table.export()
    await put(world, stream, overwrite=True)
    assert await table.export() == before != later
    await table.act(bob, "knits a sail", "clever talk")
    assert await table.export() == later


async def test_a_game_for_one_goes_on_after_a_restore(world):
    una = Alone(world)
    await una.begin("step-what-solo")
    stream = await saved(world)
    await world.redis.flushall()
    await put(world, stream, overwrite=False)
    assert "✓ 2 · occult lore" in labels(await una.type("She tries occult lore."))
    await una.finish()
