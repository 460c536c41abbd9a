"""The order in which a move is measured, on one commit, and the raw figures."""

import asyncio
from dataclasses import dataclass, field

from tests.bench import counts, waits
from tests.bench.rig import REDHOOK, Traffic, rig
from tests.bench.whole_game import Bill, whole_game

PARTS = ("counts", "waits")
AUTOMATIC_GAMES = 3


@dataclass
class Moves:
    """What was not asked for stays empty."""

    taps: int | None = None
    named_taps: int | None = None
    helped: Traffic | None = None
    left: counts.Left | None = None
    game: Bill | None = None
    # The longest, by the way to play and the stagger.
    waits: dict = field(default_factory=dict)


async def _count(root, found):
    async with rig(REDHOOK, root) as bot:
        await bot.start()
        # First, so that it has the same dice on every commit.
        found.game = await whole_game(bot)
        found.taps = await counts.action_taps(bot, named=False)
        found.named_taps = await counts.action_taps(bot, named=True)
        found.helped = await counts.helped_action(bot)
        bot.check_calls()


async def _count_messages(root, found):
    found.left = await counts.automatic_games(root, AUTOMATIC_GAMES)


async def _time(root, found, counting):
    async with rig(REDHOOK, root) as bot:
        await bot.start()
        tables = await waits.lay_tables(bot)
        await bot.enforce_limits()
        # Nothing of ours competes for the processor while the waits are timed.
        await asyncio.gather(*counting)
        found.waits = await waits.longest_waits(bot, tables)


async def measure_moves(root, parts=PARTS):
    found = Moves()
    async with asyncio.TaskGroup() as tasks:
        jobs = (_count, _count_messages) if "counts" in parts else ()
        counting = [tasks.create_task(job(root, found)) for job in jobs]
        if "waits" in parts:
            tasks.create_task(_time(root, found, counting))
    return found
