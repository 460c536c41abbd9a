"""The benchmark's parts still drive both bots. Nothing here is timed."""

import asyncio
import os
import subprocess
from functools import partial

import pytest

from bot.playground.emulator.floods import Floods, Limits
from tests.bench import counts, move_report, report, stored, taps, waits
from tests.bench.cards import card_times
from tests.bench.commits import exported
from tests.bench.measuring import QUICK, Figures
from tests.bench.moves import Moves
from tests.bench.player import Wait
from tests.bench.rig import BASELINE, REDHOOK, ROOT, Cpu, Invalid, Traffic, rig
from tests.bench.whole_game import Bill, whole_game


async def test_both_bots_do_the_work_that_is_measured(monkeypatch):
    for amount in ("TASKS", "TROUBLES", "TALENTS"):
        monkeypatch.setattr(f"tests.bench.whole_game.{amount}", 1)
    async with rig(BASELINE) as bare, rig(REDHOOK) as bot:
        await asyncio.gather(bare.start(), bot.start())
        assert (await whole_game(bot)).actions >= 48
        await stored.add_idle(bot, 150)
        long_game = await taps.seats(bot, 1, 2, partial(stored.lengthen, events=100))
        for seats in (await taps.seats(bare, 1, 2), long_game):
            edits = [seat.card.edits for seat in seats]
            await taps.cost(seats, 0)
            assert [seat.card.edits - 1 for seat in seats] == edits


async def test_the_players_make_every_move_that_is_measured():
    async with rig(REDHOOK) as bot:
        await bot.start()
        assert 2 <= await counts.action_taps(bot, named=True) <= await counts.action_taps(bot, named=False)
        assert (await counts.helped_action(bot)).calls >= 4
        tables = await waits.lay_tables(bot, [0])
        await waits.longest_waits(bot, tables, pace=0.05)
        for (way, _), table in tables.items():
            rolled = [action for _, action in (await bot.record(table)).game.table.actions() if action.roll]
            helpers, efforts = (
                sum(bool(getattr(each, name)) for each in rolled) for name in ("lead", "effort")
            )
            assert (len(rolled), helpers, efforts) == ((4, 0, 0) if way == waits.TASKS else (5, 1, 1))


async def test_a_429_fails_the_measure_of_waits():
    async with rig(REDHOOK) as bot:
        await bot.start()
        table = await bot.table(players=4)
        bot.tg.floods = Floods(Limits(chat_burst=3, chat_per_second=20))
        with pytest.raises(Invalid, match="429"):
            await waits.longest_waits(bot, {(waits.TASKS, 0): table}, pace=0.01)


def test_a_commit_is_exported_as_it_was_committed(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.bench.commits.ROOT", tmp_path)
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    git = ["git", "-C", tmp_path, "-c", "user.name=Sam", "-c", "user.email=sam@example.org"]
    subprocess.run([*git, "init", "-q"], check=True)
    with pytest.raises(Invalid, match="HEAD"), exported("HEAD"):
        pass
    (tmp_path / "rule").write_text("old")
    for command in (["add", "rule"], ["commit", "-qm", "Add a rule"]):
        subprocess.run([*git, *command], check=True)
    (tmp_path / "rule").write_text("new")
    with exported("HEAD") as commit:
        assert (commit.root / "rule").read_text() == "old"
    assert not commit.root.exists()


def test_every_kind_of_card_with_odds_is_drawn():
    assert card_times(2).keys() == {"walk", "effort", "difficulty"}


def figures(worse):
    """Every figure just inside its target, times `worse`."""
    costs = {"baseline": 1, "short": 1.49 * worse, "long": 1.77 * worse**2, "few": 1, "many": 1.09 * worse}
    costs |= {"new": 1.09 * worse, "other": 1}
    rates = {"baseline": 100, "bot": 151 / worse, "durable": 100}
    return Figures(
        QUICK,
        other="abc1234",
        bills=[Bill(100, 500, 1000, 1440, Cpu(2, 0.5), 299_000 * worse, 90_000, 1000)],
        other_bills=[Bill(100, 500, 1000, 1440, Cpu(2, 0.5), 200_000, 90_000, 1000)],
        costs={name: [Cpu(cost, 0)] * 2 for name, cost in costs.items()},
        idling={"few": stored.Idling(Cpu(0, 0), 100), "many": stored.Idling(Cpu(0, 0), 100 * worse)},
        rushes={name: [taps.Rush(rate, 1, Cpu(1, 0), 0)] * 2 for name, rate in rates.items()},
        memory={"baseline": 100, "busy": 100, "played": 124 * worse, "cached": 109 * worse, "other": 100},
        cards={"walk": [0.00099 * worse] * 2, "effort": [0.0001] * 2},
    )


def moves(worse):
    longest = {(waits.TASKS, 0): 1, (waits.TASKS, 2): 5, (waits.BY_REPLY, 0): 1, (waits.BY_BUTTON, 0): 10}
    return Moves(
        taps=4 * worse,
        named_taps=2 * worse,
        helped=Traffic(16 * worse, 30),
        left=counts.Left(3, 240 * worse, 20, 100),
        game=figures(1).bills[0]._replace(calls=1200 * worse),
        waits={key: Wait(seconds * worse, "dice") for key, seconds in longest.items()},
    )


@pytest.mark.parametrize(("worse", "met"), [(1, True), (1.1, False)])
def test_every_target_can_be_met_and_missed(worse, met):
    assert [row.met for row in report.targets(figures(worse))] == [met] * 11
    assert list(move_report.verdicts(moves(worse)).values()) == [met] * 7


def test_the_page_takes_the_tables_worked_out_from_the_figures():
    parts = report.sections(figures(1)) | move_report.sections(moves(1), {"abc1234": moves(2)})
    page = report.refreshed((ROOT / "docs/performance.md").read_text("utf-8"), parts)
    assert "Keep included | 4 | 8 | ≤ 4 | met |" in page
    # 1,440 calls in four hours are 0.1 a second, and 2 s of CPU in four hours are 1/7,200 of a core.
    assert "| Telegram's 30 messages a second | 5,200 | 300 |" in page
    assert "| One worker at 50% of a core | 63,000 | 3,600 |" in page
    assert page.count("| Measure | Figure |") == 2
