"""Play seeded automatic games with flaky players, on a Redis of their own.

    python -m tests.flaky [--games 1000] [--first 0]

docs/reliability.md says what is checked.
"""

import argparse
import asyncio
import sys
import time
import traceback
from collections import Counter

from storage.pool import client_for
from storage.private import throwaway_server
from tests.flaky.games import play

# Wording every post would take several times as long.
PRESENTED_ONE_IN = 11


async def run(seeds):
    counts, failed = Counter(), []
    async with throwaway_server() as url:
        redis = client_for(url)
        for seed in seeds:
            try:
                counts += await play(redis, seed, presented=seed % PRESENTED_ONE_IN == 0)
            except Exception:
                failed.append(seed)
                print(f"seed {seed}: {traceback.format_exc(-3)}", flush=True)
        await redis.aclose()
    return counts, failed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    options, started = parser.parse_args(), time.process_time()
    counts, failed = asyncio.run(run(range(options.first, options.first + options.games)))
    for name, number in sorted(counts.items()):
        print(f"{number:9,}  {name}")
    took = time.process_time() - started
    print(f"{len(failed)} of {options.games} games failed, in {took:.0f} s of processor time besides Redis's")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
