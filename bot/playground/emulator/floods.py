"""Telegram's flood limits on sends and edits."""

from collections import defaultdict, deque
from dataclasses import dataclass
from math import ceil

from bot.playground.emulator.errors import too_many


@dataclass(frozen=True)
class Limits:
    group_per_minute: int = 20
    chat_per_second: float = 1
    chat_burst: int = 5
    bot_per_second: int = 30


class Floods:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._all: deque[float] = deque(maxlen=limits.bot_per_second)
        self._groups: defaultdict[int, deque[float]] = defaultdict(
            lambda: deque(maxlen=limits.group_per_minute)
        )
        self._rested: dict[int, float] = {}  # When each chat has its whole burst back.

    def spend(self, chat: int, now: float, messages: int = 1) -> None:
        """Count one call, or refuse it with the time to wait. A refused call costs nothing.

        An album is let through as one message, and then counts as all of its `messages`.
        """
        step = 1 / self._limits.chat_per_second
        rested = max(self._rested.get(chat, now), now)
        windows = [(self._all, 1), (self._groups[chat], 60)] if chat < 0 else [(self._all, 1)]
        waits = [calls[0] + span - now for calls, span in windows if len(calls) == calls.maxlen]
        wait = max([rested - now - (self._limits.chat_burst - 1) * step, *waits])
        if wait > 1e-6:
            raise too_many(ceil(wait))
        self._rested[chat] = rested + step
        for calls, _ in windows:
            calls.extend([now] * messages)
