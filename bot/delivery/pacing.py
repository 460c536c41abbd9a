"""How a chat's calls are shared out, so that Telegram never has to answer 429."""

from collections import deque
from collections.abc import Sequence

from storage.outbox import WINDOW, Call, Share
from storage.posts import AnyOrder, Remove, Settle, Urgency

# Both spans have a margin, since calls bunch up on their way.
MINUTE_MS = 62_000
BURST, BURST_MS = 3, 3_100
# About 28 calls a second for the whole bot.
SPACING_MS = 36
_SECOND = 1.05
# The board waits for a lull, so that one edit carries a whole run of moves; but not for ever.
LULL_MS, LONGEST_LULL_WAIT_MS = 8_000, 45_000
# A step that has waited this long goes as a post would, or the others' posts could shut its player out.
LONGEST_STEP_WAIT_MS = 30_000

# How many of a group's calls in the last minute stop each kind: the table's, and one person's own.
# What the lower kinds leave is always there for results.
_STOPS = {
    Urgency.POST: (WINDOW, None),
    Urgency.STEP: (17, 10),
    Urgency.MARK: (None, 6),
    Urgency.BOARD: (None, None),
}
# Ticks, totals and the board stop sooner the more people are moving, since each of them has a roll to come.
_MARKS_BY_CROWD = (12, 12, 10, 7)
# How far off the bot's next free slot may be before each kind leaves it to more urgent ones.
PATIENCE_MS = {Urgency.POST: 20_000, Urgency.STEP: 2_000, Urgency.MARK: 500, Urgency.BOARD: 500}
# One person causes at most 8 calls a second, after enough at once for a move and all its notices.
SHARE = Share(spacing_ms=125, burst=24)


def patience_ms(urgency: Urgency, turned_away_ms: int) -> int:
    """Waiting earns priority, up to that of a post, so that a busy bot starves nothing."""
    return min(PATIENCE_MS[urgency] + max(0, turned_away_ms), PATIENCE_MS[Urgency.POST])


class Governor:
    """Slots are booked ahead, so a worker that stalls would make all its overdue calls at once."""

    def __init__(self) -> None:
        self._made: deque[float] = deque(maxlen=1000 // SPACING_MS + 1)

    def admit(self, now: float) -> float:
        """0 if a call may go now, which is then counted; else the seconds until one may."""
        # A clock that has been set back holds nothing up.
        if len(self._made) == self._made.maxlen and 0 <= now - self._made[0] < _SECOND:
            return self._made[0] + _SECOND - now + 0.001
        self._made.append(now)
        return 0


def is_free(order: AnyOrder) -> bool:
    """Telegram counts a chat's sends and edits, and a deletion is neither."""
    return (isinstance(order, Remove) and not order.buttons_only) or (
        isinstance(order, Settle) and order.remove
    )


def _until_fewer(calls: Sequence[Call], count: int | None, span: int, now: int) -> int:
    return calls[count - 1].at + span - now if count and len(calls) >= count else 0


def wait_ms(group: bool, calls: Sequence[Call], now: int, urgency: Urgency, by: int, waited: int = 0) -> int:
    """How much longer a call must wait, given the chat's latest calls, newest first."""
    waits = [0, _until_fewer(calls, BURST, BURST_MS, now)]
    if group:
        table, own = _STOPS[urgency]
        if urgency is Urgency.STEP and waited >= LONGEST_STEP_WAIT_MS:
            table = WINDOW
        if urgency >= Urgency.MARK:
            crowd = len({call.by for call in calls if call.by and call.at > now - MINUTE_MS})
            table = _MARKS_BY_CROWD[min(crowd, len(_MARKS_BY_CROWD) - 1)]
            # They also leave room in the burst: one place, or in company all but their own.
            waits.append(_until_fewer(calls, 1 if crowd > 1 else BURST - 1, BURST_MS, now))
        waits.append(_until_fewer(calls, table, MINUTE_MS, now))
        if by:
            waits.append(_until_fewer([call for call in calls if call.by == by], own, MINUTE_MS, now))
        if urgency is Urgency.BOARD and waited < LONGEST_LULL_WAIT_MS:
            waits.append(_until_fewer(calls, 1, LULL_MS, now))
    return max(waits)


def last_served(calls: Sequence[Call], by: int) -> int:
    return next((call.at for call in calls if call.by == by), 0)
