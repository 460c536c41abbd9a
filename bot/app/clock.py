"""The time by which games are played. Tests and the playground move it on."""

import time

HOUR = 60 * 60


class Clock:
    def __init__(self) -> None:
        self.ahead = 0.0

    def __call__(self) -> float:
        return time.time() + self.ahead

    def now(self) -> int:
        return int(self())
