"""Deadlines, reminders, and telling people that a move is theirs."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from bot.cards.board import until, wait_text
from bot.cards.kit import Scope, card
from bot.cards.personal import notice_card
from bot.cards.voice import listed, mention
from bot.work import Held, Work
from bot.zones import quiet_spell
from rules.commands import Lapse
from rules.table import Table
from rules.views import view
from rules.waits import OPTIONAL, Wait, WaitKind
from storage.posts import Card
from storage.records import Draft, Live, Person, Timer

HOUR = 60 * 60
# Someone who is in the middle of a walk when their time runs out gets this long after each tap.
GRACE = 15 * 60
_DRAFT = "draft."


def due(held: Held) -> list[Wait]:
    return view(held.game, held.table.scenarist.id).waits()


def deadlines(live: Live) -> dict[str, int]:
    """The deadlines that cards show."""
    return {key: timer.deadline for key, timer in live.timers.items() if not key.startswith(_DRAFT)}


def next_due(live: Live) -> int:
    return min(
        (moment for timer in live.timers.values() for moment in (timer.deadline, timer.remind) if moment),
        default=0,
    )


def _reminder(person: Person, now: int, deadline: int) -> int:
    """When a quarter of the time is left or, if the person sleeps then, on waking or else before bed."""
    moment = deadline - (deadline - now) // 4
    spell = quiet_spell(person, moment)
    if not spell:
        return moment
    bedtime, waking = spell
    return waking if waking <= deadline - HOUR else max(now + HOUR, bedtime - HOUR // 2)


async def set_timers(work: Work, held: Held) -> list[Wait]:
    """Give each wait a timer, drop the timers of waits that are over, and return the new waits."""
    live, table = held.live, held.table
    pace = 0 if live.room.barred or table.paused else table.pace
    known, kept = live.timers, live.timers if pace == live.pace else {}
    deadline = work.now + pace * HOUR if pace else 0
    timers, fresh = {}, []
    for wait in due(held):
        key = wait.key
        if key not in known:
            fresh.append(wait)
        if key in kept:
            timers[key] = kept[key]
        elif deadline and wait.kind not in OPTIONAL:
            person = await work.person(wait.user, table.language)
            timers[key] = Timer(deadline * wait.lapses, _reminder(person, work.now, deadline))
        else:
            timers[key] = Timer(deadline * wait.lapses)
    for draft in live.drafts:
        timers[f"{_DRAFT}{draft.id}"] = kept.get(f"{_DRAFT}{draft.id}", Timer(deadline))
    live.timers, live.pace = timers, pace
    if not held.old or next_due(held.old.live) != next_due(live):
        work.change.schedule(held.id, next_due(live))
    return fresh


def named(table: Table, user: int) -> Markup:
    hero = table.hero_of(user)
    return mention(table.mover(hero) if hero else table.scenarist)


async def is_asleep(work: Work, held: Held, user: int) -> bool:
    return quiet_spell(await work.person(user, held.table.language), work.now) is not None


def _mentions(s: Scope, waits: Sequence[Wait], heading: str) -> Card:
    groups: defaultdict[str, list[Wait]] = defaultdict(list)
    for wait in waits:
        groups[wait_text(s.v, s.view, wait)].append(wait)
    lines = [
        s.v(f"{heading}-mention", who=listed(named(s.table, w.user) for w in group), what=what)
        + until(s, group[0])
        for what, group in groups.items()
    ]
    return card(lines)


async def notify(work: Work, held: Held, waits: Sequence[Wait], heading: str) -> None:
    """Tell each person by a new message: in private if possible, else by a mention."""
    by_user: defaultdict[int, list[Wait]] = defaultdict(list)
    for wait in waits:
        # A decision's own card is its notice.
        if wait.hero or wait.kind is WaitKind.NEXT or heading != "notice":
            by_user[wait.user].append(wait)
    unreached: list[Wait] = []
    for user, theirs in by_user.items():
        moves = [wait for wait in theirs if wait.hero]
        if moves and (await work.person(user, held.table.language)).closed:
            unreached += moves
            continue
        notice = notice_card(await work.private_scope(held, user), theirs, heading)
        fallback = _mentions(work.scope(held), moves, heading) if moves else None
        work.tell(held, user, notice, silent=await is_asleep(work, held, user), fallback=fallback)
    if unreached:
        work.announce(held, _mentions(work.scope(held), unreached, heading))


def _answers(wait: Wait, draft: Draft) -> bool:
    if wait.kind is WaitKind.HELP:
        return draft.lead == wait.ref
    return wait.kind is WaitKind.ACT and (draft.scene, draft.hero, draft.lead) == (wait.scene, wait.hero, 0)


def is_news(work: Work, held: Held, wait: Wait) -> bool:
    """Whoever has just moved sees their own next step, but not a round that their move has opened."""
    if wait.user != work.actor:
        return True
    return wait.kind is WaitKind.ACT and not any(_answers(wait, draft) for draft in held.live.drafts)


async def fire(work: Work, held: Held) -> None:
    """Let every overdue wait lapse, and send the reminders that are due."""
    live, now = held.live, work.now
    for wait in due(held):
        timer = live.timers.get(wait.key, Timer())
        if 0 < timer.deadline <= now and wait in due(held):
            busy = max((draft.touched + GRACE for draft in live.drafts if _answers(wait, draft)), default=0)
            if busy > now:
                live.timers[wait.key] = Timer(busy)
            else:
                work.play(held, Lapse(wait))
                held.drop_drafts("ending-lapsed", partial(_answers, wait))
    for draft in live.drafts:
        key = f"{_DRAFT}{draft.id}"
        if 0 < live.timers.get(key, Timer()).deadline <= now:
            live.timers[key] = Timer(draft.touched + GRACE)
    held.drop_drafts(
        "ending-lapsed", lambda draft: 0 < live.timers.get(f"{_DRAFT}{draft.id}", Timer()).deadline <= now
    )
    reminded = []
    for wait in due(held):
        timer = live.timers.get(wait.key, Timer())
        if 0 < timer.remind <= now:
            live.timers[wait.key] = Timer(timer.deadline)
            if not (await work.person(wait.user, held.table.language)).muted:
                reminded.append(wait)
    await notify(work, held, reminded, "reminder")
