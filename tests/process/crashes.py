"""One scripted game played twice: once under `kill -9`, once in peace with the same dice."""

import asyncio
import os
import random
import re
import signal
from collections import Counter
from itertools import cycle
from unittest.mock import patch

import msgspec

from bot.playground.emulator.faults import Faults
from rules.journal import fold
from storage.pool import client_for
from storage.store import Store
from tests.flows.wording import buttons
from tests.flows.world import World, forward, labels, last
from tests.process.rig import process_world, until

# Before the update comes; while it is being handled; once it is acknowledged, and then it comes again;
# and as Telegram takes a send or an edit, whose answer the bot is never to note.
MOMENTS = ("before", "request", "acknowledged", "send")


class Tripwire(Faults):
    trip = None

    def take(self, method, chat):
        if self.trip and method in ("sendMessage", "editMessageText"):
            trip, self.trip = self.trip, None
            trip()
        return super().take(method, chat)


class Killer:
    """Stands in for `world.do`, and carries out its plan at seeded points of the deeds."""

    def __init__(self, world, table, rng, plan):
        self.world, self.table, self.rng, self.plan = world, table, rng, plan
        self.done, self.deeds, self.journal = Counter(), 0, []

    async def do(self, deed):
        world = self.world
        self.deeds += 1
        if self.plan and self.rng.random() < 0.7:
            await self._strike(deed, *self.plan[-1])
        else:
            await deed
        await world.settle()
        earlier, self.journal = self.journal, await until(lambda: world.journal(self.table))
        assert self.journal[: len(earlier)] == earlier

    async def _strike(self, deed, victim, moment):
        world, tg, worker = self.world, self.world.tg, self.world.workers[0]
        redis, struck = await world.redis_pid(), asyncio.Event()

        def kill():
            worker.kill() if victim == "bot" else os.kill(redis, signal.SIGKILL)
            self.done[self.plan.pop()] += 1
            struck.set()

        if moment == "before":
            kill()
        tg.faults.trip = kill if moment == "send" else None
        doing = asyncio.ensure_future(deed)
        if moment == "request":
            await asyncio.sleep(self.rng.uniform(0, 0.012))
            kill()
        elif moment == "acknowledged":
            await doing
            kill()
            tg.updates.push(tg.updates.recent[-1])

        async def struck_or_over():
            over = doing.done() and not struck.is_set() and not await world.redis.exists(world.store.keys.due)
            return over or struck.is_set()

        await until(struck_or_over)
        tg.faults.trip = None
        if not worker.alive:
            await worker.start()
        await doing


async def choose(table, rng, person, card):
    """Pick a talent, and sometimes one more thing at a later step."""
    chance = 1
    while True:
        picks = [each for each in labels(card) if " · " in each or each == table.t("button-secret")]
        if picks and rng.random() < chance:
            await table.tap(person, card, rng.choice(picks))
        if forward(card) == table.t("button-roll"):
            return card
        await table.tap(person, card, forward(card))
        chance = 0.3


async def roll(table, rng, person):
    """From this person's newest card. After a kill, a card may be there twice."""
    card = newest_with(table, "button-roll", "button-lead-rolls")
    await table.tap(person, card, forward(card))
    if not card.deleted:
        stuck = buttons(newest_with(table, "button-cancel", "button-roll-nothing"), "button-roll-nothing")
        await table.press(person, card, stuck[0].text if stuck else "button-decline")
    if buttons(last(table.group), "button-effort-fatigue") and rng.random() < 0.3:
        await table.press(person, last(table.group), "button-effort-fatigue")
    if buttons(last(table.group), "button-keep"):
        await table.press(person, last(table.group), "button-keep")


def newest_with(table, *wanted):
    return next(each for each in table.group.messages[::-1] if any(buttons(each, key) for key in wanted))


async def play(table, seed, go_on):
    """Actions with help, efforts, verdicts, narration and undo, for as long as `go_on(turn)` says."""
    rng, sam = random.Random(seed), table.scenarist
    for turn, (lead, helper) in enumerate(cycle(zip(table.players, table.players[::-1], strict=True))):
        if not go_on(turn):
            return turn
        await table.say(lead, f"/act deed {turn}")
        card = await choose(table, rng, lead, last(table.group, f"deed {turn}"))
        if rng.random() < 0.3:
            await table.press(lead, card, "button-call-help")
            await choose(table, rng, helper, await table.begin(helper, "button-help"))
            await roll(table, rng, helper)
        await roll(table, rng, lead)
        await table.announce()
        if turn % 3 == 0:
            await table.desk("button-narrate")
            await table.answer(f"Meanwhile, tide {turn} comes in.")
        if turn % 6 == 3:
            await table.undo()
        if turn % 4 == 1:
            await table.world.private(sam, f"/state Medea damp {turn % 3 + 1}")
    return None


def essence(journal):
    return [msgspec.structs.replace(move, at=0) for move in journal]


def shown(table):
    """What each chat shows in the end, deadlines aside."""
    return [
        [(re.sub("<tg-time.*?</tg-time>", "", m.html), labels(m)) for m in chat.messages if m.from_bot]
        for chat in (table.group, table.scenarist.private, *(each.private for each in table.players))
    ]


async def seated(world):
    table = await world.table(players=4, begun=False)
    await table.press(table.scenarist, table.decision("button-begin"), "button-begin")
    return table


async def in_peace(redis_url, dice, seed, turns):
    async with client_for(redis_url) as redis:
        await redis.flushall()
        world = World(redis)
        async with world.tg:
            await world.start()
            try:
                with patch("bot.handlers.games.new_seed", return_value=dice):
                    table = await seated(world)
                await play(table, seed, lambda turn: turn < turns)
            finally:
                await world.stop()
        store = Store(redis, world.tg.id)
        (game,) = (await store.games_in(table.group.id)).values()
        return await store.journal((await store.record(game)).game), shown(table)


async def survive(folder, redis_url, *, seed, bot_kills, redis_kills):
    """Gives a line of figures."""
    rng = random.Random(seed)
    kills = {"bot": bot_kills, "redis": redis_kills}
    plan = [(victim, MOMENTS[-1 - n % 4]) for victim, count in kills.items() for n in range(count)]
    rng.shuffle(plan)
    async with process_world(folder) as world:
        world.tg.faults = Tripwire()
        await world.worker().start()
        table = await seated(world)
        killer = Killer(world, table, rng, plan)
        world.do = killer.do
        turns = await play(table, seed, lambda _: plan)
        journal, game = await world.journal(table), (await world.record(table)).game
        errors = [entry for entry in world.workers[0].logs if entry["level"] == "error"]
    dice = next(event.seed for event in journal[0].events if type(event).__name__ == "SeedChosen")
    calm_journal, calm_chats = await in_peace(redis_url, dice, seed, turns)

    assert not errors
    for move, calm in zip(essence(journal), essence(calm_journal), strict=True):
        assert move == calm, f"{move} is {calm} in peace"
    assert fold(game.id, journal) == game
    repeated = 0
    for seen, due in zip(shown(table), calm_chats, strict=True):
        rest = iter(seen)
        missing = next((each for each in due if each not in rest), None)
        assert not missing, f"{missing} is not in its place; unexpected: {[e for e in seen if e not in due]}"
        repeated += len(seen) - len(due)
    # A kill can catch one call in each chat, and a kill before an update catches none.
    assert repeated <= len(calm_chats) * sum(
        n for (_, moment), n in killer.done.items() if moment != "before"
    )
    rolls = sum(type(event).__name__ == "DiceRolled" for move in journal for event in move.events)
    return (
        f"{kills} kills over {killer.deeds} taps and messages; {len(journal)} moves, {rolls} rolls; "
        f"{sum(map(len, calm_chats))} messages due, all arrived, {repeated} repeated"
    )
