"""The benchmark's parts still drive both bots. Nothing here is timed."""

import asyncio
from functools import partial

import pytest

from tests.bench import report, stored, taps
from tests.bench.cards import card_times
from tests.bench.measuring import QUICK, Figures
from tests.bench.rig import BASELINE, REDHOOK, ROOT, Cpu, rig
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


def test_every_kind_of_card_with_odds_is_drawn():
    assert card_times(2).keys() == {"walk", "effort", "difficulty"}


def figures(worse):
    """Every figure just inside its target, times `worse`."""
    costs = {"baseline": 1, "short": 1.49 * worse, "long": 1.77 * worse**2, "few": 1, "many": 1.09 * worse}
    rates = {"baseline": 100, "bot": 151 / worse, "durable": 100}
    return Figures(
        QUICK,
        bills=[Bill(100, 500, 1000, 1440, Cpu(2, 0.5), 299_000 * worse, 90_000, 1000)],
        costs={name: [Cpu(cost, 0)] * 2 for name, cost in costs.items()},
        idling={"few": stored.Idling(Cpu(0, 0), 100), "many": stored.Idling(Cpu(0, 0), 100 * worse)},
        rushes={name: [taps.Rush(rate, 1, Cpu(1, 0), 0)] * 2 for name, rate in rates.items()},
        memory={"baseline": 100, "busy": 100, "played": 124 * worse, "cached": 100},
        cards={"walk": [0.00099 * worse] * 2, "effort": [0.0001] * 2},
    )


@pytest.mark.parametrize(("worse", "met"), [(1, True), (1.1, False)])
def test_every_target_can_be_met_and_missed(worse, met):
    assert [row.met for row in report.targets(figures(worse))] == [met] * 8


def test_the_page_takes_the_tables_worked_out_from_the_figures():
    page = report.refreshed((ROOT / "docs/performance.md").read_text("utf-8"), report.sections(figures(1)))
    # 1,440 calls in four hours are 0.1 a second, and 2 s of CPU in four hours are 1/7,200 of a core.
    assert "| Telegram's 30 messages a second | 5,200 | 300 |" in page
    assert "| One worker at 50% of a core | 63,000 | 3,600 |" in page
    assert page.count("| Measure | Figure |") == 1
