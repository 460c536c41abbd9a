"""Noticing that a game waits for someone who is gone."""

from collections.abc import Sequence

from bot.app.clock import HOUR
from bot.app.unit_of_work import Held
from rules.facts import Facts
from rules.seats import hours_to_abandon, is_abandoned
from rules.waits import OPTIONAL, Wait

# The hours that someone who was silent already has to answer in, at the live pace.
_UNTIMED = 24


def _is_held_up(held: Held, due: Sequence[Wait]) -> bool:
    table, user = held.table, held.table.in_charge.id
    # The group has heard of someone who left it.
    if held.room.solo or held.room.barred or not table.seated or held.live.departed == user:
        return False
    # A Scenarist's live game rests between its evenings, and a pause of theirs is meant.
    if not table.automatic and (table.paused or not table.pace):
        return False
    theirs = any(wait.user == user and not wait.hero and wait.kind not in OPTIONAL for wait in due)
    return theirs and is_abandoned(table, Facts(scenarist_silent=hours_to_abandon(table) * HOUR))


def watch(held: Held, due: Sequence[Wait], now: int) -> None:
    """Set the moment at which the group is told. A silence that holds nothing up is no news."""
    live, table = held.live, held.table
    patience = hours_to_abandon(table) * HOUR
    gone = live.scenarist_seen + patience
    if now < gone:
        live.told_abandoned = False
    if live.told_abandoned or not _is_held_up(held, due):
        live.abandoned_at = 0
    else:
        earliest = live.abandoned_at or now + (table.pace or _UNTIMED) * HOUR
        live.abandoned_at = min(max(earliest, gone), now + patience)


def notice(held: Held, due: Sequence[Wait], now: int) -> None:
    live = held.live
    if 0 < live.abandoned_at <= now and _is_held_up(held, due):
        live.told_abandoned = is_abandoned(held.table, Facts(scenarist_silent=now - live.scenarist_seen))
