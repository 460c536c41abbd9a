"""The figures as Markdown: against their targets, in detail, and as tables that a bot can carry."""

import os
import platform
import re
from importlib.metadata import version
from operator import attrgetter
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import NamedTuple

import psutil

from bot.delivery.pacing import SPACING_MS
from tests.bench.measuring import FEW, LONG, SHORT

KB, MB, GB = 10**3, 10**6, 10**9
HOUR = 3600
TELEGRAM_RATE = 30
# Capacity is counted at this share of one core.
HEADROOM = 0.5
GAME_DAYS, BUSIEST_HOUR, LIVE_HOURS = 14, 0.2, 4
# A poll or two may fall just inside one bot's window and outside the other's.
_STRAY_COMMANDS = 10


class Row(NamedTuple):
    measure: str
    figure: str
    against: str
    ratio: str
    target: str
    met: bool


def middle(rounds, name):
    return median(map(attrgetter(name), rounds))


def _ms(seconds):
    return f"{seconds * 1000:.2f} ms"


def _kb(size):
    return f"{size / KB:,.0f} KB"


def _mb(size):
    return f"{size / MB:.0f} MB"


def _ratios(ours, theirs):
    """Round by round, so that the machine's changes of speed cancel out."""
    return [one / other for one, other in zip(ours, theirs, strict=True)]


def _compared(measure, ours, theirs, show, *, most=None, least=None):
    ratio = median(_ratios(ours, theirs))
    target, met = (f"≤ {most}×", ratio <= most) if most else (f"≥ {least}×", ratio >= least)
    return Row(measure, show(median(ours)), show(median(theirs)), f"{ratio:.2f}×", target, met)


def _pairs(found):
    """The rounds of both sides: the cost of a tap, the rush, the long game and the idle games."""
    cpu = {name: [each.bot for each in rounds] for name, rounds in found.costs.items()}
    rate = {name: [each.taps for each in rounds] for name, rounds in found.rushes.items()}
    return (
        (cpu["short"], cpu["baseline"]),
        (rate["bot"], rate["baseline"]),
        (cpu["long"], cpu["short"]),
        (cpu["many"], cpu["few"]),
    )


def targets(found):
    plan, (tap, rush, history, crowd) = found.plan, _pairs(found)
    few, many = found.idling["few"].commands, found.idling["many"].commands
    kept, card = max(bill.kept for bill in found.bills), max(map(median, found.cards.values()))
    largest = max(found.memory[name] for name in ("busy", "played", "cached"))
    idle, busy = f"{plan.many:,} idle games, against {FEW}", f"{plan.busy} busy tables, against the baseline"
    return [
        _compared("CPU per talent tap with its edit, against the baseline", *tap, _ms, most=1.5),
        _compared(f"Taps answered a second at {busy}", *rush, "{:,.0f}".format, least=1.5),
        _compared(f"CPU per tap at {LONG:,} events, against {SHORT}", *history, _ms, most=1.2),
        _compared(f"CPU per tap with {idle}", *crowd, _ms, most=1.1),
        Row(
            f"Redis commands a second at rest with {idle}",
            f"{many:.1f}",
            f"{few:.1f}",
            f"{many / few:.2f}×",
            "none per game",
            many <= few + _STRAY_COMMANDS / plan.idle_seconds,
        ),
        _compared(
            "The process's memory, against the baseline",
            [largest],
            [found.memory["baseline"]],
            _mb,
            most=1.25,
        ),
        Row(
            "Redis memory for a finished game, its pack aside",
            _kb(kept),
            "",
            "",
            "≤ 300 KB",
            kept <= 300 * KB,
        ),
        Row("Drawing a card with odds, the slowest kind", _ms(card), "", "", "< 1 ms", card < 0.001),
        *_against_other(found),
    ]


def _other_pair(found):
    return [[each.bot for each in found.costs[name]] for name in ("new", "other")]


def _against_other(found):
    if not found.other:
        return []
    sizes = [found.memory["cached"]], [found.memory["other"]]
    kept = [[max(bill.kept for bill in bills)] for bills in (found.bills, found.other_bills)]
    return [
        _compared(f"Redis memory for a finished game, against commit {found.other}", *kept, _kb, most=1.5),
        _compared(f"CPU per talent tap, against commit {found.other}", *_other_pair(found), _ms, most=1.1),
        _compared(f"The process's memory, against commit {found.other}", *sizes, _mb, most=1.1),
    ]


def _spread(ours, theirs):
    low, _, high = quantiles(_ratios(ours, theirs), method="inclusive")
    return f"{low:.2f}–{high:.2f}×"


def details(found):
    costs, rushes, bills, many = found.costs, found.rushes, found.bills, f"{found.plan.many:,}"
    redis = {name: _ms(middle(rounds, "redis")) for name, rounds in costs.items()}

    def rush(name):
        rounds = rushes[name]
        return (
            f"{middle(rounds, 'taps'):,.0f} taps a second"
            f" and a mean of {fmean(each.edits for each in rounds):,.0f} edits,"
            f" with the bot at {middle(rounds, 'load.bot'):.0%} of a core"
            f" and Redis at {middle(rounds, 'load.redis'):.0%}; 429s: {sum(each.floods for each in rounds)}"
        )

    def rest(name):
        cpu = found.idling[name].cpu
        return f"the bot {cpu.bot:.2%} of a core, Redis {cpu.redis:.2%}"

    spreads, memory = [_spread(*pair) for pair in _pairs(found)], found.memory
    other = [(f"The same for CPU against {found.other}", _spread(*_other_pair(found)))] if found.other else []
    largest = max(bills, key=attrgetter("kept"))
    return [
        ("The first four ratios in the middle half of the rounds", ", ".join(spreads)),
        *other,
        (
            "Redis's CPU per tap",
            f"{redis['short']}; the baseline's {redis['baseline']}; at {LONG:,} events {redis['long']};"
            f" with {FEW} idle games {redis['few']}, with {many} {redis['many']}",
        ),
        ("Busy tables: the baseline", rush("baseline")),
        ("Busy tables: Red Hook", rush("bot")),
        ("Busy tables: Red Hook, fsync on every write", rush("durable")),
        (
            "The process's memory; the largest is judged",
            f"{_mb(memory['busy'])} at the busy tables, {_mb(memory['played'])} after whole games,"
            f" {_mb(memory['cached'])} once its cache of games is full too",
        ),
        (f"At rest with {FEW} games", rest("few")),
        (f"At rest with {many} games", rest("many")),
        (
            "A whole game",
            ", ".join(f"{middle(bills, name):,.0f} {name}" for name in ("actions", "events", "updates"))
            + f", {middle(bills, 'calls'):,.0f} sends and edits;"
            f" CPU {middle(bills, 'cpu.bot'):.2f} s in the bot, {middle(bills, 'cpu.redis'):.2f} s in Redis",
        ),
        (
            "What expires, on top of the finished game",
            f"{_kb(largest.marks)} of update marks (48 hours), {_kb(largest.prompts)} of prompts (90 days)",
        ),
        (
            "Cards with odds: median, 99th percentile",
            "; ".join(
                f"{kind} {_ms(median(times))}, {_ms(quantiles(times, n=100, method='inclusive')[-1])}"
                for kind, times in sorted(found.cards.items())
            ),
        ),
    ]


def _about(number):
    return f"{float(f'{number:.2g}'):,.0f}"


def capacity(found):
    """For each limit, the tables that reach it when played by post, and when played live."""
    bills = found.bills
    # The seconds that a game would take if all of it went at the pace of its busiest time.
    spans = (GAME_DAYS * HOUR / BUSIEST_HOUR, LIVE_HOURS * HOUR)
    games_a_second = {
        f"Telegram's {TELEGRAM_RATE} messages a second": TELEGRAM_RATE / middle(bills, "calls"),
        f"The bot's own pace of {1000 / SPACING_MS:.0f} a second": 1000 / SPACING_MS / middle(bills, "calls"),
        f"One worker at {HEADROOM:.0%} of a core": HEADROOM / middle(bills, "cpu.bot"),
        f"One Redis at {HEADROOM:.0%} of a core": HEADROOM / middle(bills, "cpu.redis"),
    }
    rows = [(name, *(_about(rate * span) for span in spans)) for name, rate in games_a_second.items()]
    lasting, marks = middle(bills, "kept") + middle(bills, "prompts"), middle(bills, "marks")
    stored = (GB / (lasting + marks * 2 / GAME_DAYS), GB / (lasting + marks))
    return [*rows, ("Each GB of Redis's memory", *map(_about, stored))]


def hardware(found):
    cpuinfo = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", cpuinfo.read_text()) if cpuinfo.exists() else None
    return (
        f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores,"
        f" {psutil.virtual_memory().total / GB:.0f} GB; {platform.system()},"
        f" Python {platform.python_version()}, aiogram {version('aiogram')}, Redis {found.redis_version}."
        f" The load average was {os.getloadavg()[1]:.1f}, the benchmark's own included."
    )


def result(met):
    return "met" if met else "**missed**"


def table(head, rows):
    return "\n".join("| " + " | ".join(row) + " |" for row in (head, ["---"] * len(head), *rows))


def sections(found):
    """By the name of their place in docs/performance.md."""
    judged = [(*row[:-1], result(row.met)) for row in targets(found)]
    ways = (
        f"Tables by post ({GAME_DAYS} days a game, {BUSIEST_HOUR:.0%} of a day's play in its busiest hour)",
        f"Live tables ({LIVE_HOURS} hours a game, all at once)",
    )
    return {
        "targets": table(("Measure", "Figure", "Against", "Ratio", "Target", "Result"), judged)
        + f"\n\nMeasured on {hardware(found)}",
        "details": table(("Detail", "Figures"), details(found)),
        "capacity": table(("Limit", *ways), capacity(found)),
    }


def refreshed(page, parts):
    """The page with each section put between its two marks."""
    for name, text in parts.items():
        before, opening, rest = page.partition(f"<!-- {name} -->\n")
        _, closing, after = rest.partition(f"<!-- /{name} -->")
        if not closing:
            raise LookupError(f"the page has no place marked for {name}")
        page = f"{before}{opening}{text}\n{closing}{after}"
    return page
