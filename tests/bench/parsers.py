"""The slowest input that a seeded search finds for each parser that runs on the event loop.

    python -m tests.bench.parsers [ROUNDS]

Times are of the processor, so other load hardly moves them. The exit status is 1 past the target.
"""

import gc
import random
import sys
import time

from tests.rules.hostile import PARSERS, hostile

TARGET_MS = 50
_EVERYDAY = "I use my guile, haggling over occult lores, и блещу хитростью"


def _cost(parser, text):
    started = time.process_time()
    parser.run(text)
    return 1000 * (time.process_time() - started)


def slowest(parser, rounds):
    luck = random.Random(parser.name)
    # The first call loads and compiles what it needs.
    parser.run(_EVERYDAY)
    texts = (
        hostile(luck, parser, luck.choice([200, 400, 1000, parser.most, parser.most])) for _ in range(rounds)
    )
    return max((_cost(parser, text), text) for text in texts)


def main():
    rounds, worst = int(sys.argv[1]) if sys.argv[1:] else 300, 0
    # Or a sweep of all that the imports made would be charged to whichever text it fell on.
    gc.freeze()
    print("| Parser | Characters | Slowest, ms | It begins |\n|---|---|---|---|")
    for parser in PARSERS:
        cost, text = slowest(parser, rounds)
        print(f"| {parser.name} | {len(text):,} | {cost:.0f} | `{text[:60]!r}` |", flush=True)
        worst = max(worst, cost)
    return int(worst > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
