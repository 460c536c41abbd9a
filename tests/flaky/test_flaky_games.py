"""A short run of flaky games, and for each of their checks a broken bot that it catches."""

from collections import Counter

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules.advice import Advice, recap
from storage.pool import client_for
from tests.flaky.games import play

GAMES = 24


@pytest.fixture
async def redis(redis_url):
    client = client_for(redis_url)
    yield client
    await client.aclose()


async def test_flaky_games_reach_an_ending(redis):
    counts = Counter()
    for seed in range(GAMES):
        counts += await play(redis, seed, presented=seed < 3)
    assert counts["games ended"] == GAMES
    assert counts["finales begun by the bot"] > GAMES * 3 // 4
    for mishap in ("vanishings", "quiet months", "moves undone", "random commands taken", "moves by timers"):
        assert counts[mishap] > 1, mishap


async def chatter(work, held, overdue):
    return Advice(do.Narrate("And another thing."))


async def crash(*arguments, **options):
    raise RuntimeError


def meddle(work, held):
    held.table.chair_offered = not held.table.chair_offered


BREAKAGES = {
    "the bot loops": ("bot.app.automatic.advice_for", chatter),
    "overrides an undo": ("rules.journal._halts", lambda table, move: False),
    "plays on alone": ("rules.advice.recap", lambda journal: replace(recap(journal), moved=True)),
    "said twice": ("rules.advice.lines.Lines.is_fresh", lambda self, text: bool(text)),
    "not the folded journal": ("bot.app.games.note_pack", meddle),
    "the game is stuck": ("rules.advice.policy._onward", lambda view, pack, recap: ()),
    "timer failed": ("bot.app.automatic.follow", crash),
}


@pytest.mark.parametrize("complaint", BREAKAGES)
async def test_a_broken_bot_is_caught(redis, monkeypatch, complaint):
    async def play_on():
        # The small tables, which are the quickest.
        for seed in (seed for seed in range(400) if seed % 8 < 2):
            await play(redis, seed)

    monkeypatch.setattr(*BREAKAGES[complaint])
    with pytest.raises(AssertionError, match=complaint):
        await play_on()
