"""Too long for the suite, so it runs only by name: `deploy/test -rP tests/process/long_run.py`."""

import asyncio

from tests.delivery.haste import rush
from tests.process.crashes import survive
from tests.process.rig import process_world


async def test_a_hundred_kills_of_the_bot_and_twenty_of_redis(tmp_path_factory, redis_url):
    print(await survive(tmp_path_factory.mktemp("kill"), redis_url, seed=2, bot_kills=100, redis_kills=20))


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
