"""Too long for the suite, so it runs only by name: `deploy/test -rP tests/process/long_run.py`."""

import asyncio
import os
import time
from collections import Counter

from tests.delivery.haste import rush
from tests.process.crashes import report, survive
from tests.process.forking import warm_parent
from tests.process.rig import process_world


async def test_a_thousand_kills_of_the_bot_and_a_hundred_of_redis(tmp_path_factory, redis_url):
    """In 25 games, each with its own seed. `KILL_SEEDS="3 7"` plays only those."""
    seeds = [int(each) for each in os.environ.get("KILL_SEEDS", "").split()] or range(1, 26)
    counts, started = Counter(), time.monotonic()
    with warm_parent() as parent:
        for seed in seeds:
            print(f"seed {seed}, at {time.monotonic() - started:.0f} s", flush=True)
            folder = tmp_path_factory.mktemp("kill")
            counts += await survive(parent, folder, redis_url, seed=seed, bot_kills=40, redis_kills=4)
    print(f"{report(counts)}\ntook {time.monotonic() - started:.0f} s")


async def test_three_minutes_flat_out_in_real_time_over_two_workers(tmp_path):
    async with process_world(tmp_path, own_redis=True, limits=True) as world:
        workers = [world.worker(), world.worker()]
        await asyncio.gather(*(worker.start() for worker in workers))
        world.tg.updates.balance(*(worker.hook for worker in workers))
        players, calls = await rush(await world.table(players=4), asyncio.sleep, seconds=180, every=0.2)
    finished, delays = [each.finished for each in players], [d for each in players for d in each.delays]
    assert min(finished) >= 1
    print(
        f"{sum(len(each.toasts) for each in players)} taps, all answered; {len(calls)} sends and edits, "
        f"no 429; actions finished {finished}; dice on the card within {max(delays):.1f} s"
    )
