"""Keeping a game's clocks fair when the bot has been down, or the machine's clock has been wrong."""

from msgspec.structs import replace

from bot.app.clock import HOUR
from storage.records import Live, Timer
from storage.timers import LONGEST_GAP


def reset_clocks(live: Live, lost: int, now: int, pace: int = 0) -> None:
    """`lost` is the bot's total downtime. It shrinks when a clock that ran ahead is set back.

    `pace` is the table's, by which the reminder of a pause is set.
    """
    shift, live.lost = lost - live.lost, lost
    if shift > 0:
        live.scenarist_seen += shift
        live.abandoned_at = live.abandoned_at and live.abandoned_at + shift
        live.timers = {key: _moved(timer, shift) for key, timer in live.timers.items()}
    _bring_back(live, now, max(0, -shift), pace)


def _moved(timer: Timer, shift: int) -> Timer:
    return Timer(timer.deadline and timer.deadline + shift, timer.remind and timer.remind + shift)


def _bring_back(live: Live, now: int, back: int, pace: int) -> None:
    """Only moments that cannot be right are moved, and none into the past, so nobody loses time by it."""
    furthest = now + max(1, live.pace or pace) * HOUR
    for key, timer in live.timers.items():
        if (end := max(timer.deadline, timer.remind)) > furthest + LONGEST_GAP:
            live.timers[key] = _moved(timer, -back if now < end - back <= furthest else furthest - end)
    if live.scenarist_seen > now + LONGEST_GAP:
        live.scenarist_seen = now
    if any(until > furthest for until in live.watching.values()):
        live.watching = {}
    for key, slot in live.slots.items():
        if slot.draft and slot.draft.touched > now + LONGEST_GAP:
            live.slots[key] = replace(slot, draft=replace(slot.draft, touched=now))
