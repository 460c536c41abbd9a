"""The order of a run, and its raw figures."""

import asyncio
import gc
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial

from tests.bench import stored, taps
from tests.bench.cards import card_times
from tests.bench.rig import BASELINE, REDHOOK, rig
from tests.bench.whole_game import whole_game

SHORT, LONG, FEW = 500, 5000, 100
# Tables that tap at once while a tap's cost is measured.
AT_ONCE = 4


@dataclass(frozen=True)
class Plan:
    rounds: int
    round_seconds: float
    rushes: int
    rush_seconds: float
    idle_seconds: float
    games: int
    card_games: int
    busy: int = 40
    many: int = 10_000


# Many short rounds, since a shared machine changes its speed from one second to the next.
FULL = Plan(
    rounds=40, round_seconds=0.3, rushes=11, rush_seconds=1.5, idle_seconds=10, games=3, card_games=40
)
QUICK = Plan(rounds=8, round_seconds=0.2, rushes=3, rush_seconds=1, idle_seconds=2, games=1, card_games=10)


@dataclass
class Figures:
    plan: Plan
    redis_version: str = ""
    # The commit that ran beside this tree, if any.
    other: str = ""
    bills: list = field(default_factory=list)
    other_bills: list = field(default_factory=list)
    costs: dict = field(default_factory=dict)
    idling: dict = field(default_factory=dict)
    rushes: dict = field(default_factory=dict)
    memory: dict = field(default_factory=dict)
    cards: dict = field(default_factory=dict)


async def measure(plan, tell, other=None):
    found = Figures(plan, other=other.name if other else "")
    async with AsyncExitStack() as stack:
        tell("starting the bots")
        programs = (BASELINE, REDHOOK, REDHOOK, REDHOOK)
        bare, bot, few, many = rigs = [await stack.enter_async_context(rig(each)) for each in programs]
        # The other commit does the same work as this tree, so that their memory can be compared.
        twin = other and await stack.enter_async_context(rig(REDHOOK, other.root))
        async with asyncio.TaskGroup() as starting:
            for each in filter(None, [*rigs, twin]):
                starting.create_task(each.start())
        found.redis_version = (await bot.redis.info("server"))["redis_version"]
        gc.freeze()

        tell("playing whole games")
        found.bills = [await whole_game(bot) for _ in range(plan.games)]
        found.other_bills = [await whole_game(twin) for _ in range(plan.games if other else 0)]

        tell("storing long games and idle games")
        await stored.add_idle(few, FEW)
        await stored.add_idle(many, plan.many)
        subjects = {
            "baseline": await taps.seats(bare, AT_ONCE, 1),
            "short": await taps.seats(bot, AT_ONCE, 1, partial(stored.lengthen, events=SHORT)),
            "long": await taps.seats(bot, AT_ONCE, 1, partial(stored.lengthen, events=LONG)),
            "few": await taps.seats(few, AT_ONCE, 1),
            "many": await taps.seats(many, AT_ONCE, 1),
        }

        tell("tapping, with an edit for every tap")
        cost = partial(taps.cost, seconds=plan.round_seconds)
        found.costs = await taps.interleaved(subjects, cost, plan.rounds)
        if other:
            tell(f"tapping beside {other.name}")
            found.costs |= await _beside(plan, bot, twin)

        tell("idling")
        rests = await asyncio.gather(*(stored.idling(each, plan.idle_seconds) for each in (few, many)))
        found.idling = dict(zip(("few", "many"), rests, strict=True))
        await asyncio.gather(few.stop(), many.stop())
        found.memory["played"] = bot.memory()
        await stored.fill_cache(bot)
        found.memory["cached"] = bot.memory()
        if other:
            await stored.fill_cache(twin)
            found.memory["other"] = twin.memory()
            await twin.stop()

        tell(f"tapping at {plan.busy} busy tables")
        found.rushes = await _rushes(plan, bare, bot)
        found.memory |= {"busy": bot.memory(), "baseline": bare.memory()}

    tell("drawing cards with odds")
    found.cards = card_times(plan.card_games)
    return found


async def _beside(plan, bot, twin):
    """In new games on both sides, since the other commit may not read the long games that this one writes."""
    subjects = {"new": await taps.seats(bot, AT_ONCE, 1), "other": await taps.seats(twin, AT_ONCE, 1)}
    # Two commits differ by a few percent, and it takes more rounds to tell that from noise.
    cost = partial(taps.cost, seconds=plan.round_seconds / 3)
    return await taps.interleaved(subjects, cost, plan.rounds * 5)


async def _rushes(plan, bare, bot):
    # The tables are laid with pacing off, or laying them would take minutes.
    subjects = {"baseline": await taps.seats(bare, plan.busy, 4), "bot": await taps.seats(bot, plan.busy, 4)}
    await bot.enforce_limits()
    # A long collection here would bunch the bot's calls as the emulator sees them.
    gc.freeze()
    rush = partial(taps.rush, seconds=plan.rush_seconds)
    found = await taps.interleaved(subjects, rush, plan.rushes)

    await bot.redis.config_set("appendfsync", "always", "appendonly", "yes")
    while (await bot.redis.info("persistence"))["aof_rewrite_in_progress"]:
        await asyncio.sleep(0.05)
    return found | await taps.interleaved({"durable": subjects["bot"]}, rush, max(1, plan.rushes // 3))
