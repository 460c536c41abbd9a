"""Each wait's deadline and reminder, and what happens when they come."""

from functools import partial

from bot.app import abandonment
from bot.app.automatic import bot_timers, take_turn
from bot.app.clock import HOUR
from bot.app.drafts import answers
from bot.app.games import games_of
from bot.app.playing import run
from bot.app.unit_of_work import Ending, Held, UnitOfWork
from bot.app.zones import quiet_spell
from rules import events as ev
from rules.commands import Lapse
from rules.journal import events_of
from rules.table import PACES
from rules.views import view
from rules.waits import OPTIONAL, Wait, WaitKind
from storage.records import BOT_TIMER, BOT_TURN, Live, Person, Timer

# Someone who is in the middle of a walk when their time runs out gets this long after each tap.
GRACE = 15 * 60
# Whoever has just acted is still looking, so their notice waits this long in case they move without it.
WATCHING = 2 * 60
_DRAFT, _UNTOLD = "draft.", "untold."


def due(held: Held) -> list[Wait]:
    return view(held.game, held.table.scenarist.id).waits()


def deadlines(live: Live) -> dict[str, int]:
    """The deadlines that cards show."""
    return {
        key: timer.deadline
        for key, timer in live.timers.items()
        if not key.startswith((_DRAFT, _UNTOLD, BOT_TIMER))
    }


def next_due(live: Live) -> int:
    moments = (moment for timer in live.timers.values() for moment in (timer.deadline, timer.remind))
    return min(filter(None, (*moments, live.abandoned_at)), default=0)


def schedule(work: UnitOfWork, game: str, moment: int) -> None:
    """A later moment is reached in steps, since a timer further off is taken for a wrong clock's."""
    work.change.schedule(game, min(moment, work.now + max(PACES) * HOUR))


def _last_quarter(pace: int) -> int:
    return pace * HOUR // 4


def _reminder(person: Person, earliest: int, deadline: int, pace: int) -> int:
    """When a quarter of the time is left or, if the person sleeps then, on waking or else before bed."""
    moment = max(earliest, deadline - _last_quarter(pace))
    spell = quiet_spell(person, moment)
    if not spell:
        return moment
    bedtime, waking = spell
    return waking if waking <= deadline - HOUR else max(earliest, bedtime - HOUR // 2)


async def _first_timer(work: UnitOfWork, held: Held, wait: Wait, pace: int) -> Timer:
    table = held.table
    if wait.kind is WaitKind.RESUME and table.automatic:
        # A pause stops every other clock, but an organiser has no desk to keep an eye on.
        pace = table.pace
    deadline = work.now + pace * HOUR if pace else 0
    lapse = deadline if wait.lapses else 0
    if not deadline or wait.kind in OPTIONAL:
        return Timer(lapse)
    # A reminder does not come on the heels of its notice.
    earliest = min(work.now + HOUR, deadline - _last_quarter(pace))
    return Timer(lapse, _reminder(await work.person(wait.user, table.language), earliest, deadline, pace))


async def move_reminders(work: UnitOfWork, user: int) -> None:
    """Fit a person's pending reminders to their quiet hours and zone as they are now."""
    for held in await games_of(work, user):
        live, person = held.live, await work.person(user, held.table.language)
        for wait in due(held):
            timer = live.timers.get(wait.key, Timer())
            if wait.user == user and timer.remind:
                # A Scenarist's decision has no deadline, so one is reckoned from its reminder.
                pace = held.table.pace
                end = timer.deadline or timer.remind + _last_quarter(pace)
                live.timers[wait.key] = Timer(timer.deadline, _reminder(person, work.now, end, pace))


def _note_watching(work: UnitOfWork, held: Held) -> None:
    watching = {user: until for user, until in held.live.watching.items() if until > work.now}
    rules = bool(held.moves) and work.author == held.table.scenarist.id
    acts = any(isinstance(event, ev.ActionDeclared | ev.DiceDrawn) for event in events_of(held.moves))
    if work.author and (rules or acts):
        watching[work.author] = work.now + WATCHING
    held.live.watching = watching


async def set_timers(work: UnitOfWork, held: Held) -> list[Wait]:
    """Give each wait a timer, drop the timers of waits that are over, and return the waits to tell of."""
    live, table = held.live, held.table
    _note_watching(work, held)
    pace = 0 if live.room.barred or table.paused or table.gathering else table.pace
    known, kept = live.timers, live.timers if pace == live.pace else {}
    deadline = work.now + pace * HOUR if pace else 0
    timers, fresh, waits = {}, [], due(held)
    for wait in waits:
        key = wait.key
        if untold := known.get(_UNTOLD + key):
            timers[_UNTOLD + key] = untold
        elif key not in known and wait.user in live.watching and not wait.is_decision:
            timers[_UNTOLD + key] = Timer(remind=live.watching[wait.user])
        elif key not in known:
            fresh.append(wait)
        timers[key] = kept[key] if key in kept else await _first_timer(work, held, wait, pace)
    for draft in live.drafts:
        timers[f"{_DRAFT}{draft.id}"] = kept.get(f"{_DRAFT}{draft.id}", Timer(deadline))
    live.pace = pace
    live.timers = timers | await bot_timers(work, held, kept)
    abandonment.watch(held, waits, work.now)
    work.bot_is_due |= BOT_TURN in live.timers
    if not held.old or next_due(held.old.live) != next_due(live):
        schedule(work, held.id, next_due(live))
    return fresh


async def fire(work: UnitOfWork, held: Held) -> None:
    """Let every overdue wait lapse, and note the notices and reminders that are due. The bot moves first."""
    live, now = held.live, work.now
    await take_turn(work, held)
    # A game that was stored under older rules may have a timer for a move that is not due under these.
    for key in deadlines(live).keys() - {wait.key for wait in due(held)}:
        del live.timers[key]
    for wait in due(held):
        timer = live.timers.get(wait.key, Timer())
        if 0 < timer.deadline <= now and wait in due(held):
            busy = max((draft.touched + GRACE for draft in live.drafts if answers(wait, draft)), default=0)
            if busy > now:
                live.timers[wait.key] = Timer(busy)
            else:
                await run(work, held, Lapse(wait))
                held.drop_drafts(Ending.LAPSED, partial(answers, wait))
    for draft in live.drafts:
        key = f"{_DRAFT}{draft.id}"
        if 0 < live.timers.get(key, Timer()).deadline <= now:
            live.timers[key] = Timer(draft.touched + GRACE)
    held.drop_drafts(
        Ending.LAPSED, lambda draft: 0 < live.timers.get(f"{_DRAFT}{draft.id}", Timer()).deadline <= now
    )
    for wait in due(held):
        if 0 < live.timers.get(_UNTOLD + wait.key, Timer()).remind <= now:
            del live.timers[_UNTOLD + wait.key]
            held.new_waits.append(wait)
        timer = live.timers.get(wait.key, Timer())
        if 0 < timer.remind <= now:
            live.timers[wait.key] = Timer(timer.deadline)
            if not (await work.person(wait.user, held.table.language)).muted:
                held.reminders.append(wait)
    abandonment.notice(held, due(held), now)
