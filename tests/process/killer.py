"""Killing the bot and Redis at seeded moments of a game."""

import asyncio
import os
import signal
import time
from collections import Counter, deque
from statistics import median

from bot.playground.emulator.faults import Faults
from tests.process.rig import until

# Before the update comes; while it is being handled; once it is acknowledged, and then it comes again;
# and as Telegram takes a call, whose answer the bot is never to note.
MOMENTS = ("before", "request", "acknowledged", "send")
# With the update in hand, and then the next worker with the same update, which is then tried alone.
TWICE = "twice"
_CHANGES = ("send", "edit", "delete", "pin", "setMessageReaction")
# The leases of one kill in so many are left to run out by themselves.
_PATIENT_EVERY = 100


def plan_of(rng, bot_kills, redis_kills):
    """A fifth of the bot's kills come in pairs."""
    pairs = bot_kills // 10
    singles = {"bot": bot_kills - 2 * pairs, "redis": redis_kills}
    plan = [(victim, MOMENTS[-1 - n % 4]) for victim, count in singles.items() for n in range(count)]
    plan += [("bot", TWICE)] * pairs
    rng.shuffle(plan)
    return plan


class Tripwire(Faults):
    """Calls `trip` at a call that changes a chat, after letting `spared` of them by."""

    trip, spared = None, 0

    def take(self, method, *call):
        if self.trip and method.startswith(_CHANGES):
            self.spared -= 1
            if self.spared < 0:
                trip, self.trip = self.trip, None
                trip()
        return super().take(method, *call)


class Killer:
    """Stands in for `world.do`, and carries out its plan over about so many `deeds`."""

    def __init__(self, table, rng, plan, deeds):
        self.world, self.table, self.rng, self.plan, self._deeds = table.world, table, rng, plan, deeds
        self.worker, self.counts, self.journal = self.world.workers[0], Counter(), []
        self.chats = chats_of(table)
        # What a worker sent last to each chat before it died. Only these may be sent again.
        self.unnoted = set()
        self._latencies, self._marks = deque([0.01], maxlen=9), {}
        self.world.tg.faults = Tripwire()
        self.world.tg.updates.retry_delays = (0.02,)

    async def do(self, deed):
        world = self.world
        self._marks = {chat: chat.last_id for chat in self.chats}
        # Many deeds make too few calls for a kill at one, so there are more tries than kills.
        if self.plan and self.rng.random() < 1.4 * len(self.plan) / max(1, self._deeds):
            result = await self._strike(deed, *self.plan[-1])
        else:
            started = time.monotonic()
            result = await deed
            self._latencies.append(time.monotonic() - started)
        self._deeds -= 1
        self.counts["deeds"] += 1
        await world.settle()
        earlier, self.journal = self.journal, await until(lambda: world.journal(self.table))
        assert self.journal[: len(earlier)] == earlier, "an acknowledged move is lost or changed"
        return result

    async def _strike(self, deed, victim, moment):
        tg, redis, struck = self.world.tg, await self.world.redis_pid(), asyncio.Event()
        delay, spared = self.rng.random() * median(self._latencies), self.rng.choice((0, 0, 0, 1, 2))

        def kill():
            self.worker.kill() if victim == "bot" else os.kill(redis, signal.SIGKILL)
            struck.set()

        if moment == "before":
            kill()
        elif moment == "send":
            tg.faults.trip, tg.faults.spared = kill, spared
        elif moment == TWICE:
            self.worker.trap.touch()
        doing = asyncio.ensure_future(deed)
        if moment == "request":
            await asyncio.sleep(delay)
            kill()
        elif moment == "acknowledged":
            await doing
            kill()
            tg.updates.push(tg.updates.recent[-1])

        async def struck_or_over():
            if moment == TWICE and not self.worker.alive:
                struck.set()
            return struck.is_set() or (doing.done() and not await self.world.redis.exists(self._keys.due))

        await until(struck_or_over)
        tg.faults.trip = None
        self.worker.trap.unlink(missing_ok=True)
        if struck.is_set():
            self.plan.pop()
            self.counts.update([f"kills of {victim}", f"{victim} {moment}"])
            if victim == "bot":
                await self._replace_worker(again=moment == TWICE)
        return await doing

    @property
    def _keys(self):
        return self.world.store.keys

    async def _replace_worker(self, *, again):
        async def dead():
            assert self.world.tg.updates.pending, "the update was acknowledged without being taken in hand"
            return not self.worker.alive

        await self._bury()
        if again:
            self.worker.trap.touch()
            await self.worker.start()
            await until(dead)
            self.counts.update(["kills of bot", f"bot {TWICE}"])
            await self._bury()
        await self.worker.start()

    async def _bury(self):
        """Note what the dead worker left, and do to its leases what 5 s would."""
        world, keys = self.world, self._keys
        # A call that it made with its last breath may still be on its way.
        await until(self._is_silent)
        for chat, mark in self._marks.items():
            sent = [each for each in chat.messages if each.from_bot and each.id > mark]
            self.unnoted.update(m for m in sent if m is sent[-1] or (m.album and m.album == sent[-1].album))
        for update in list(world.tg.updates.pending):
            self.counts["in hand"] += await world.redis.exists(keys.in_hand(update.body["update_id"]))
        leased = [chat.id for chat in self.chats if await world.redis.exists(keys.lease(chat.id))]
        if leased and self.rng.randrange(_PATIENT_EVERY):
            await world.redis.delete(*map(keys.lease, leased))
            await world.redis.zadd(keys.due, dict.fromkeys(leased, 0), xx=True)
        elif leased:
            self.counts["waits for leases"] += 1

    async def _is_silent(self):
        calls = len(self.world.tg.calls), self.world.tg.calls[-1]
        await asyncio.sleep(0.005)
        await self.world.redis.ping()
        return calls == (len(self.world.tg.calls), self.world.tg.calls[-1])


def chats_of(table):
    return [table.group, *(each.private for each in (table.scenarist, *table.players))]
