"""Measure the bot beside a bare aiogram one, and hold the figures against their targets.

    python -m tests.bench [--quick | --write]

docs/performance.md gives the method. The exit status is 1 if a target is missed, and 2 if the run failed.
"""

import argparse
import asyncio
import sys
import time

import uvloop

from bot.playground.emulator import NoAnswer
from storage.problems import RedisProblem
from tests.bench import report
from tests.bench.measuring import FULL, QUICK, measure
from tests.bench.rig import ROOT, Invalid

PAGE = ROOT / "docs" / "performance.md"
LONGEST_RUN = 15 * 60


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__.splitlines()[0])
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--quick", action="store_true", help="fewer and shorter rounds, so noisier figures")
    mode.add_argument("--write", action="store_true", help="also put the figures in docs/performance.md")
    options, started = parser.parse_args(), time.monotonic()

    def tell(step):
        print(f"{time.monotonic() - started:4.0f} s  {step}", file=sys.stderr)

    try:
        found = uvloop.run(asyncio.wait_for(measure(QUICK if options.quick else FULL, tell), LONGEST_RUN))
    except* RedisProblem:
        parser.exit(2, "The benchmark needs redis-server or valkey-server, 7 or newer, on PATH.\n")
    except* (Invalid, NoAnswer, TimeoutError) as failures:
        parser.exit(2, f"The run failed: {str(failures.exceptions[0]) or 'a bot stopped answering'}\n")
    tell("done")
    parts = report.sections(found)
    print("", *parts.values(), sep="\n\n")
    if options.write:
        PAGE.write_text(report.refreshed(PAGE.read_text("utf-8"), parts), "utf-8")
    return 0 if all(row.met for row in report.targets(found)) else 1


if __name__ == "__main__":
    sys.exit(main())
