"""An update that was in hand when workers died is tried alone, and set aside only if it kills one alone."""

import asyncio
import json

import pytest
from redis.exceptions import ConnectionError

from bot.server.custody import Custody
from bot.server.intake import Unavailable
from storage.custody import Handling, Hands
from tests.delivery.waiting import errors, metric
from tests.flows.wording import says
from tests.flows.world import last


def command(table, number, text):
    ann = table.players[0]
    message = {"message_id": number, "date": 1, "chat": table.group.json(), "from": ann.user, "text": text}
    return {"update_id": number, "message": message}


async def died_with(world, number, *ways):
    for worker, how in enumerate(ways):
        assert await Hands(world.runtime.store, f"dead{worker}").take(number, how) is how


def events(world):
    return [entry["event"] for entry in world.logs]


async def notes(world):
    return await world.redis.keys("*:in-hand:*")


@pytest.mark.parametrize("deaths", [0, 1, 2])
async def test_an_update_that_was_only_near_a_death_is_handled(table, deaths):
    world = table.world
    await died_with(world, 9001, *[Handling.SHARED] * deaths)
    await world.do(world.runtime.intake.process(command(table, 9001, "/sheet Medea")))
    assert "Medea" in last(table.group).text
    assert (events(world).count("update tried alone"), await notes(world)) == (deaths == 2, [])


async def test_alone_means_after_those_in_hand_and_before_any_other(table):
    custody, order, slow = table.world.runtime.custody, [], asyncio.Event()
    await died_with(table.world, 2, Handling.SHARED, Handling.SHARED)

    async def attempt(raw):
        order.append(raw["update_id"])
        await slow.wait()
        await asyncio.sleep(0.02)
        order.append(-raw["update_id"])

    tasks = []
    for number in (1, 2, 3):
        tasks.append(asyncio.create_task(custody.handle(command(table, number, "/help"), attempt, None)))
        while (number == 1 and not order) or (number == 2 and custody._sharing.is_set()):
            await asyncio.sleep(0.001)
    slow.set()
    await asyncio.gather(*tasks)
    assert order == [1, -1, 2, -2, 3, -3]


async def test_one_that_killed_a_worker_alone_is_kept_and_gets_one_apology(table):
    world, raw = table.world, command(table, 9001, "/act wakes the kraken")
    await died_with(world, 9001, Handling.SHARED, Handling.SHARED, Handling.ALONE)
    for _ in range(2):
        await world.do(world.runtime.intake.process(raw))
    assert [says(each, "oops-set-aside") for each in table.group.messages[-2:]] == [False, True]
    assert json.loads(await world.redis.get(world.runtime.store.keys.aside("update", 9001))) == raw
    assert (errors(world), await notes(world)) == (["update set aside"], [])
    assert metric(world, "redhook_updates_total", outcome="set_aside") == 1


async def test_one_that_a_living_worker_has_alone_waits(table):
    world = table.world
    await died_with(world, 9001, Handling.ALONE)
    await Hands(world.runtime.store, "dead0").beat()
    with pytest.raises(Unavailable):
        await world.runtime.intake.process(command(table, 9001, "/help"))
    assert not await world.redis.keys("*:aside:*")


async def test_an_outage_of_redis_is_no_death(table, monkeypatch):
    world, raw = table.world, command(table, 9001, "/sheet Medea")

    async def down(*_, **__):
        raise ConnectionError

    for _ in range(4):
        custody = Custody(world.runtime.services)
        with monkeypatch.context() as patched:
            patched.setattr(Hands, "let_go", down)
            with pytest.raises(ConnectionError):
                await custody.handle(raw, down, None)
        await custody.stop()
    assert await notes(world) == []


async def test_a_tap_is_noted_only_after_a_worker_has_died(table, monkeypatch):
    world, taken, take = table.world, [], Hands.take

    async def noting(self, update, how):
        taken.append(update)
        return await take(self, update, how)

    monkeypatch.setattr(Hands, "take", noting)
    await world.restart()
    await table.press(table.players[0], table.board, "button-more")
    await table.say(table.players[0], "nice weather")
    assert not taken
    await world.redis.zadd(
        world.runtime.store.keys.workers, {"dead": (await world.redis.time())[0] * 1000 - 6000}
    )
    await world.runtime.custody.beat()
    await table.press(table.players[0], table.board, "button-more")
    assert len(taken) == 1
