"""The bot's own turns, under `kill -9`."""

import random

from rules import events as ev
from rules.journal import events_of, fold
from rules.table import Phase
from rules.waits import WaitKind, waits
from tests.process.forking import ForkedWorker
from tests.process.killer import Killer
from tests.process.rig import process_world

# The last is struck first. Redis is killed while the bot is between its turns.
PLAN = [("bot", "acknowledged"), ("redis", "acknowledged"), ("bot", "send"), ("bot", "request")] * 3


async def answer(table, wait):
    """Everyone passes, so nearly every tap gives the bot a turn."""
    person = table.world.tg.people[wait.user]
    if wait.kind is WaitKind.PRESENT:
        await table.say(person, "/project Parade")
        return
    key = {WaitKind.ACT: "button-pass", WaitKind.EPILOGUE: "button-no-epilogue"}.get(
        wait.kind, f"button-done-{wait.ref}"
    )
    await table.press(person, table.card(key), key)


async def test_the_bot_makes_each_move_and_says_each_line_once_whatever_is_killed(parent, folder):
    async with process_world(folder) as world:
        world.workers.append(worker := ForkedWorker(parent, world.tg, folder))
        await worker.start()
        table = await world.table(players=1, automatic=True)
        killer = Killer(table, random.Random(0), list(PLAN), deeds=1)
        world.do = killer.do
        while (game := (await world.record(table)).game).table.phase is not Phase.ENDED:
            await answer(table, next(wait for wait in waits(game.table) if wait.hero))
        journal = await world.journal(table)

    assert killer.counts["kills of bot"] >= 6
    assert fold(game.id, journal) == game
    events = events_of(journal)
    assert sum(isinstance(each, ev.RoundSettled) for each in events) == 7
    lines = [each.text for each in events if isinstance(each, ev.Narrated)]
    lines += [each.narration for each in events if isinstance(each, ev.RoundSettled)]
    assert len(set(lines)) == len(lines) == 11
    for line in lines:
        copies = [each for each in table.group.messages if line in each.text]
        # Telegram may take a message in the instant before the kill, and the next worker cannot know.
        assert copies and set(copies[:-1]) <= killer.unnoted, line
