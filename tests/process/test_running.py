"""`redhook serve` from start to stop."""

import asyncio
import json
import signal
import socket

import psutil
import pytest

from locales import translate
from rules.packs import builtin
from rules.text import say
from storage.records import FORMAT
from tests.flows import test_whole_game as flows
from tests.flows.wording import says
from tests.flows.world import free_port, last
from tests.process.rig import PASSWORD, process_world, until


async def stop_in_mid_send(world, worker):
    """Gives the person whose answer was on its way."""
    eve, redis = world.tg.person("Eve"), psutil.Process(await world.redis_pid())
    world.tg.faults.stall(1, chat=eve.private)
    await eve.say(eve.private, "/rules")
    assert await worker.stop() == 0
    assert not redis.is_running()
    assert worker.events[-2:] == ["stopping", "stopped"]
    return eve


async def test_a_whole_game_by_webhook_then_a_graceful_stop_and_polling(folder):
    async with process_world(folder) as world:
        tg, worker = world.tg, world.worker()
        await worker.start()
        assert tg.updates.url == worker.hook
        assert await worker.status("/healthz") == await worker.status("/readyz") == 200
        await flows.test_a_whole_game(world, "ru")
        metrics = await worker.metrics()
        assert metrics['redhook_updates_total{outcome="handled"}'] > 100
        assert metrics["redhook_update_seconds_count"] > 100
        assert metrics["redhook_outbox_depth"] == metrics["redhook_outbox_age_seconds"] == 0

        eve = await stop_in_mid_send(world, worker)
        await eve.say(eve.private, "/roll 2", wait=False)
        worker.settings["webhook_url"] = None
        await worker.start()
        await world.settle()
        assert not tg.updates.url
        assert sum(message.from_bot for message in eve.private.messages) == 2
        table = await world.table(title="Polled", players=1)
        card = await table.say(table.players[0], "/act asks around")
        assert says(await table.tap(table.players[0], card, "occult lore"), "toast-pool", dice=2)
        await table.roll(table.players[0], await table.fill(table.players[0], card))
        assert len((await table.export())["rolls"]) == 1
        assert (await world.post(worker, {}))[0] == 404
        await stop_in_mid_send(world, worker)

        assert not worker.err.read_text()
        assert all({"event", "level", "timestamp"} <= entry.keys() for entry in worker.logs)
        assert not [entry for entry in worker.logs if entry["level"] in ("warning", "error")]
        secrets = [say(hero.secret, language) for hero in builtin().heroes for language in ("en", "ru")]
        world.check_logs(*secrets, *(json.dumps(each)[1:-1] for each in secrets), "lights the lamps")


async def test_a_whole_game_in_english(folder):
    async with process_world(folder) as world:
        await world.worker().start()
        await flows.test_a_whole_game(world, "en")
        world.check_logs()


async def test_what_stops_it_from_starting_is_said_in_one_line(folder):
    async with process_world(folder, own_redis=True) as world:
        tg, nobody, taken = world.tg, free_port(), socket.create_server(("127.0.0.1", 0))
        port, own = taken.getsockname()[1], world.server.url
        newer = own.removesuffix("0") + "1"
        await world.redis.set(world.store.keys.format, FORMAT + 1)
        await world.redis.move(world.store.keys.format, 1)
        cases = [
            ({"bot_token": None}, "cli-token-missing", {}),
            ({"bot_token": tg.token + "x"}, "cli-token-rejected", {}),
            ({"port": port}, "cli-port-taken", {"host": "127.0.0.1", "port": port}),
            (
                {"redis_url": f"redis://:{PASSWORD}@127.0.0.1:{nobody}"},
                "cli-redis-unreachable",
                {"address": f"127.0.0.1:{nobody}"},
            ),
            (
                {"redis_url": own.replace(PASSWORD, PASSWORD + "x")},
                "cli-redis-wrong-password",
                {"address": f"127.0.0.1:{world.server.port}"},
            ),
            ({"redis_url": None}, "cli-redis-no-server", {}),
            (
                {"api_url": f"http://127.0.0.1:{nobody}"},
                "cli-telegram-no-way",
                {
                    "url": f"http://127.0.0.1:{nobody}",
                    "why": translate("en", "cli-cause-connection", detail="Connection refused"),
                },
            ),
            ({"redis_url": newer}, "cli-newer-format", {"found": FORMAT + 1, "known": FORMAT}),
        ]
        with taken:
            for settings, *_ in cases:
                world.worker(**settings).spawn(PATH=str(folder))
            for worker, (_, message, arguments) in zip(world.workers, cases, strict=True):
                assert await worker.exit_code() == 1
                assert worker.err.read_text() == translate("en", message, **arguments) + "\n"
        assert not tg.updates.url
        assert (await world.redis.info("keyspace"))["db1"]["keys"] == 1


async def test_a_signal_does_not_wait_for_a_slow_start(folder):
    async with process_world(folder) as world:
        world.tg.faults.stall(600, method="getMe")
        worker = world.worker()
        worker.spawn()
        await until(lambda: worker.status("/healthz"))
        assert await worker.status("/readyz") == 503
        worker.process.send_signal(signal.SIGINT)
        assert await worker.exit_code() == 0
        assert not worker.err.read_text()


@pytest.mark.parametrize("mode", ["webhook", "polling"])
async def test_no_update_is_acknowledged_while_redis_is_down_full_or_read_only(folder, mode):
    async with process_world(folder, own_redis=True) as world:
        tg, redis, server = world.tg, world.redis, world.server
        worker = world.worker(**{"webhook_url": None} if mode == "polling" else {})
        await worker.start()
        table = await world.table(players=1)
        prompt, sam, moves = (
            await table.desk("button-narrate"),
            table.scenarist,
            len(await world.journal(table)),
        )
        ailments = {
            "down": (lambda: asyncio.to_thread(server.kill), server.start),
            "full": (lambda: redis.config_set("maxmemory", 1), lambda: redis.config_set("maxmemory", 0)),
            "read-only": (
                lambda: redis.replicaof("127.0.0.1", free_port()),
                lambda: redis.replicaof("NO", "ONE"),
            ),
        }

        async def refusals():
            return (await worker.metrics()).get('redhook_updates_total{outcome="unavailable"}', 0)

        for name, (fall_ill, recover) in ailments.items():
            before = await refusals()
            await fall_ill()
            await sam.say(sam.private, f"Redis is {name}", reply_to=prompt, wait=False)

            async def tried_twice(before=before):
                return await refusals() >= before + 2

            await until(tried_twice)
            assert len(tg.updates.pending) == 1
            assert mode == "polling" or "503" in tg.updates.last_error[1]
            assert (await worker.status("/readyz"), await worker.status("/healthz")) == (503, 200)
            await recover()
            await world.settle()
            assert await worker.ready()
            assert f"Redis is {name}" in last(table.group).text
        assert len(await world.journal(table)) == moves + len(ailments)
        assert sum("Redis is" in message.text for message in table.group.messages) == len(ailments)
        assert "storage failed" in worker.events
        assert not [entry for entry in worker.logs if entry["level"] == "error"]


async def test_a_worker_does_not_load_rich(folder):
    async with process_world(folder) as world:
        worker = world.worker()
        worker.spawn(PYTHONPROFILEIMPORTTIME="1")
        await until(worker.ready)
        assert await worker.stop() == 0
        assert "structlog.dev" in worker.output
        assert "rich.console" not in worker.output
