"""Runs `redhook serve` with a probe on its event loop, which writes each gap between two turns to `stalls`.

A line has the moment by the monotonic clock, the gap, and the CPU time that the loop's thread spent in it.
"""

import asyncio
import runpy
import time

from bot.server import service

TICK = 0.001
_WORTH_NOTING = 0.002


def _probe(loop, output, wall, cpu):
    now, used = time.monotonic(), time.thread_time()
    if now - wall > _WORTH_NOTING:
        output.write(f"{now} {now - wall} {used - cpu}\n")
    loop.call_later(TICK, _probe, loop, output, now, used)


def main():
    serve = service.run

    async def run(*arguments):
        with open("stalls", "a", buffering=1) as output:
            _probe(asyncio.get_running_loop(), output, time.monotonic(), time.thread_time())
            await serve(*arguments)

    service.run = run
    runpy.run_module("bot", run_name="__main__")


if __name__ == "__main__":
    main()
