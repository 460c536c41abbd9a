"""An update that really kills the process, again and again."""

import subprocess
from pathlib import Path

import pytest

from tests.flows.wording import says
from tests.flows.world import last
from tests.process.rig import process_world, until

FATAL = Path(__file__).with_name("fatal.py")


@pytest.mark.parametrize(("mode", "kind", "deaths"), [("polling", "message", 3), ("webhook", "tap", 4)])
async def test_it_is_set_aside_and_the_rest_is_played(folder, monkeypatch, mode, kind, deaths):
    def faulty(command, popen=subprocess.Popen, **options):
        return popen([command[0], FATAL, "serve"], **options)

    async with process_world(folder, own_redis=True) as world:
        monkeypatch.setattr(subprocess, "Popen", faulty)
        worker = world.worker(**{"webhook_url": None} if mode == "polling" else {})
        await worker.start()
        table, other = await world.table(players=1), await world.table(players=1, title="Innsmouth")
        ann = table.players[0]
        if kind == "tap":
            await ann.tap_data(table.board, "kraken:", wait=False)
        else:
            await ann.say(table.group, "/act wakes the kraken", wait=False)
        await other.players[0].say(other.group, "/act rows out", wait=False)

        async def survived():
            return "update set aside" in worker.events

        await until(survived)
        await world.settle()
        assert worker.events.count("died") == deaths
        assert kind == "tap" or says(last(table.group), "oops-set-aside")
        (kept,) = await world.redis.keys("*:aside:*")
        assert b"kraken" in await world.redis.get(kept)
        assert [draft.text for draft in (await world.record(other)).live.drafts] == ["rows out"]
        assert "Medea" in (await table.sheet("Medea")).text
