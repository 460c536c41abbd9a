"""Time in which nobody could play counts against nobody, and a wrong clock leaves no mark."""

import re
from pathlib import Path

import aiohttp
import pytest

from bot.server.intake import Unavailable
from storage.pool import client_for
from storage.rights import NEEDED
from tests.delivery.conftest import running
from tests.flows.world import HOUR, World, forward

YEAR = 365 * 24 * HOUR


async def readiness(world):
    async with aiohttp.request("GET", f"http://127.0.0.1:{world.port}/readyz") as answer:
        return answer.status, (await answer.text()).strip()


async def ticking(world, hours):
    """Time passes in steps too short to be taken for downtime."""
    for _ in range(hours * HOUR // 100):
        world.clock.ahead += 100
        await world.runtime.scheduler.tick()


async def lapses_after(table, card, hours):
    await table.world.wait(hours - 1)
    assert forward(card)
    await table.world.wait(2)
    assert not forward(card)


@pytest.mark.parametrize(
    ("status", "said"), [(401, "token rejected"), (502, "telegram unreachable: failing")]
)
async def test_a_bot_with_nothing_to_send_notices_that_it_is_cut_off(table, status, said):
    world = table.world
    card = await table.say(table.players[0], "/act waits")
    await world.wait(21)
    world.tg.faults.fail(status, None)
    await ticking(world, 4)
    assert await readiness(world) == (503, said)
    assert [entry["why"] for entry in world.logs if entry["event"] == "clocks stopped"] == [said]
    world.tg.faults.clear()
    await world.runtime.scheduler.tick()
    assert await readiness(world) == (200, "ok")
    await lapses_after(table, card, 3)


async def test_clocks_stop_while_updates_cannot_come_but_the_worker_stays_ready(table):
    world = table.world
    card = await table.say(table.players[0], "/act waits")
    await world.wait(21)
    real = world.runtime.api.call

    async def failing(method, *rest, **options):
        answer = await real(method, *rest, **options)
        trouble = {"pending_update_count": 2, "last_error_date": world.clock.now() - 30}
        return answer | trouble if method == "getWebhookInfo" else answer

    world.runtime.api.call = failing
    await table.say(table.players[1], "/rules")
    assert not await world.runtime.vigil.look(suspect=True), "one stuck update stops nobody's clock"
    await ticking(world, 2)
    world.runtime.api.call = real
    await real("deleteWebhook")
    await ticking(world, 2)
    assert await readiness(world) == (200, "ok")
    await world.restart()
    await lapses_after(table, card, 3)


@pytest.mark.parametrize("jump", [YEAR, 30 * HOUR])
@pytest.mark.parametrize("restart", [False, True])
async def test_deadlines_are_as_they_were_once_the_clock_is_right_again(table, jump, restart):
    world = table.world
    card = await table.say(table.players[0], "/act waits")
    await world.wait(10)
    world.clock.ahead += jump
    await world.runtime.scheduler.tick()
    await world.settle()
    world.clock.ahead -= jump
    await (world.restart() if restart else world.runtime.scheduler.tick())
    await lapses_after(table, card, 14)


async def test_a_move_made_under_a_wrong_clock_has_a_whole_pace_and_downtime_still_counts(table):
    world = table.world
    world.clock.ahead += YEAR
    card = await table.say(table.players[0], "/act waits")
    world.clock.ahead -= YEAR
    for _ in range(2):
        await world.runtime.scheduler.tick()
    await world.restart(down_hours=40)
    await lapses_after(table, card, 24)


@pytest.mark.parametrize(("rule", "named"), [("-time", "TIME"), ("-@scripting", "EVAL EVALSHA")])
async def test_a_redis_user_who_lacks_a_command_is_not_ready_and_is_logged(redis_url, rule, named):
    async with client_for(redis_url) as admin:
        await admin.execute_command("ACL", "SETUSER", "bot", "reset", "on", ">hush", "~*", "+@all", rule)
        async with running(World(client_for(f"{redis_url}?username=bot&password=hush"))) as world:
            assert await readiness(world) == (503, f"redis forbids {named}")
            assert f"redis forbids {named}" in [entry.get("why") for entry in world.logs]
            await admin.execute_command("ACL", "SETUSER", "bot", "+@all")
            await world.runtime.scheduler.tick()
            assert await readiness(world) == (200, "ok")
        await admin.execute_command("ACL", "DELUSER", "bot")


def test_every_command_in_the_bots_scripts_and_commits_is_asked_about():
    source = "".join(path.read_text() for path in (Path(__file__).parents[2] / "storage").glob("*.py"))
    used = set(re.findall(r"""(?:redis\.call|_write)\(["']([A-Z]+)""", source))
    assert used - {each.split()[0] for each in NEEDED} == set()


@pytest.mark.parametrize(
    ("illness", "cure", "why"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "redis is full"),
        ("ACL SETUSER default -time", "ACL SETUSER default +time", "redis forbids"),
    ],
)
async def test_an_ailing_redis_is_explained_and_logged_once(table, illness, cure, why):
    world = table.world
    await table.say(table.players[0], "/act waits")
    update = world.tg.updates.recent[-1] | {"update_id": world.tg.updates.next_id + 100}
    await world.redis.execute_command(*illness.split())
    try:
        for _ in range(3):
            with pytest.raises(Unavailable):
                await world.runtime.intake.process(update)
        status, body = await readiness(world)
    finally:
        await world.redis.execute_command(*cure.split())
    (entry,) = [each for each in world.logs if each["event"] == "storage failed"]
    assert status == 503 and body.startswith(why) and entry["why"].startswith(why)
