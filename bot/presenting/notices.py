"""Telling people that a move is theirs, and reminding them."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from bot.app.deadlines import due
from bot.app.drafts import answers
from bot.app.unit_of_work import Held
from bot.app.zones import quiet_spell
from bot.cards.live import notice_key, notice_number
from bot.cards.lull import is_called_in_lull
from bot.presenting.work import Work
from rules.table import Table
from rules.waits import Wait, WaitKind
from storage.posts import Urgency
from storage.records import MoveNotice

GROUP = 0


async def is_asleep(work: Work, held: Held, user: int) -> bool:
    return quiet_spell(await work.person(user, held.table.language), work.now) is not None


def _suits_group(table: Table, wait: Wait) -> bool:
    """Whether the move can be made there."""
    return bool(wait.hero) or (table.automatic and wait.kind in (WaitKind.GO_ON, WaitKind.RESUME))


async def notify(work: Work, held: Held, waits: Sequence[Wait], heading: str) -> None:
    """Tell each person by a new notice: in private if possible, else by one mention for them all."""
    table, reminder = held.table, heading == "reminder"
    grouped: defaultdict[tuple[int, bool], list[str]] = defaultdict(list)
    for wait in waits:
        # A decision's own card is its notice.
        if reminder or not wait.is_decision:
            public = _suits_group(table, wait) and (await work.person(wait.user, table.language)).closed
            in_lull = public and not reminder and is_called_in_lull(table, wait)
            grouped[GROUP if public else wait.user, in_lull].append(wait.key)
    for (reader, in_lull), keys in grouped.items():
        _drop_waits(held, set(keys))
        held.live.numbered += 1
        held.live.notices[held.live.numbered] = MoveNotice(tuple(keys), reader, reminder, in_lull)


def _drop_waits(held: Held, keys: set[str]) -> None:
    """Take these waits out of the notices that have them. A notice with none left is over."""
    for number, notice in list(held.live.notices.items()):
        left = tuple(key for key in notice.waits if key not in keys)
        if not left:
            del held.live.notices[number]
        elif left != notice.waits:
            held.live.notices[number] = replace(notice, waits=left)
            if not notice.in_lull:
                held.refresh(notice_key(number), Urgency.MARK)


def mention_instead(held: Held, key: str) -> bool:
    """Move a notice that a private chat has refused to the group. False if it has no place there."""
    number = notice_number(key)
    notice = held.live.notices.get(number)
    moves = [w for w in due(held) if notice and w.key in notice.waits and _suits_group(held.table, w)]
    if notice and moves:
        in_lull = not notice.reminder and all(is_called_in_lull(held.table, wait) for wait in moves)
        held.live.notices[number] = MoveNotice(tuple(w.key for w in moves), GROUP, notice.reminder, in_lull)
    return bool(moves)


def is_news(work: Work, held: Held, wait: Wait) -> bool:
    """Whoever has just moved sees their own next step, but not a round that their move has opened."""
    if wait.user != work.author:
        return True
    return wait.kind is WaitKind.ACT and not any(answers(wait, draft) for draft in held.live.drafts)


async def send_notices(work: Work, held: Held) -> None:
    """Notices are live cards, so this only says which there are now."""
    if held.room.solo:
        return
    # Every wait that is still due has an entry among the timers.
    _drop_waits(
        held, {key for each in held.live.notices.values() for key in each.waits} - held.live.timers.keys()
    )
    await notify(work, held, held.reminders, "reminder")
    await notify(work, held, [wait for wait in held.new_waits if is_news(work, held, wait)], "notice")
