"""Measure the bot's speed and what a move costs its players, and hold the figures against their targets.

    python -m tests.bench [--quick | --write | --stalls | --moves [counts | waits]] [--against COMMIT]

docs/performance.md gives the method. The exit status is 1 if a target is missed, and 2 if the run failed.
"""

import argparse
import asyncio
import sys
import time
from contextlib import nullcontext

import uvloop

from bot.playground.emulator import NoAnswer
from storage.problems import RedisProblem
from tests.bench import move_report, report, stalls
from tests.bench.commits import exported
from tests.bench.measuring import FULL, QUICK, measure
from tests.bench.moves import PARTS, measure_moves
from tests.bench.rig import ROOT, Invalid

PAGE = ROOT / "docs" / "performance.md"
LONGEST_RUN = 30 * 60


def _parser():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__.splitlines()[0])
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--quick", action="store_true", help="only speed and memory, in fewer and shorter rounds"
    )
    mode.add_argument("--write", action="store_true", help="also put the figures in docs/performance.md")
    mode.add_argument("--stalls", action="store_true", help="only the event loop's longest stalls")
    mode.add_argument(
        "--moves",
        nargs="?",
        const="all",
        choices=("all", *PARTS),
        help="only what a move costs: its counts of taps and calls, its waits, or all",
    )
    parser.add_argument("--against", metavar="COMMIT", help="measure this commit too, in the same run")
    return parser


async def _run(options, other, tell):
    """Gives the page's sections, and whether each target is met."""
    parts, met = {}, []
    if not (options.quick or options.moves):
        tell("looking for stalls")
        longest = await stalls.measure_stalls()
        parts |= stalls.sections(longest)
        met.append(stalls.is_met(longest))
    if options.stalls:
        return parts, met
    if not options.moves:
        found = await measure(QUICK if options.quick else FULL, tell, other)
        parts |= report.sections(found)
        met += [row.met for row in report.targets(found)]
    if not options.quick:
        wanted, others = [options.moves] if options.moves in PARTS else PARTS, {}
        tell("playing moves")
        moves = await measure_moves(ROOT, wanted)
        if other:
            tell(f"playing moves at {other.name}")
            others[other.name] = await measure_moves(other.root, wanted)
        parts |= move_report.sections(moves, others)
        met += move_report.verdicts(moves).values()
    return parts, met


def _first(failure):
    return _first(failure.exceptions[0]) if isinstance(failure, ExceptionGroup) else failure


def main():
    parser = _parser()
    options, started = parser.parse_args(), time.monotonic()

    def tell(step):
        print(f"{time.monotonic() - started:4.0f} s  {step}", file=sys.stderr)

    try:
        with exported(options.against) if options.against else nullcontext() as other:
            parts, met = uvloop.run(asyncio.wait_for(_run(options, other, tell), LONGEST_RUN))
    except* RedisProblem:
        parser.exit(2, "The benchmark needs redis-server or valkey-server, 7 or newer, on PATH.\n")
    except* (Invalid, NoAnswer, TimeoutError) as failures:
        parser.exit(2, f"The run failed: {str(_first(failures)) or 'a bot stopped answering'}\n")
    tell("done")
    print("", *parts.values(), sep="\n\n")
    if options.write:
        PAGE.write_text(report.refreshed(PAGE.read_text("utf-8"), parts), "utf-8")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
