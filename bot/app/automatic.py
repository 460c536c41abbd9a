"""When the bot moves as Scenarist. Each of its turns is a timer, and so is committed once, as any move is."""

from bot.app.advice import advice_for, follow
from bot.app.clock import HOUR
from bot.app.unit_of_work import Held, UnitOfWork
from rules import commands as do
from rules.advice import Advice
from rules.table import BOT, Table
from rules.waits import awaits_bot, is_lull
from storage.records import BOT_TIMER, BOT_TURN, Live, Timer

LULL_PACES = 3
# It runs a pace at a time, since no timer is ever set further off.
_LULL = f"{BOT_TIMER}lull"
# These answer a verdict's questions, and are told with it.
_RULINGS = (do.RateProblem, do.AwardAdvantage, do.WaiveQuestion)


def _is_overdue(live: Live) -> bool:
    return bool(live.pace) and live.lull_paces >= LULL_PACES


def lull_ends(live: Live) -> int:
    """When the lull will have lasted its paces; 0 if it has, or has no clock."""
    timer = live.timers.get(_LULL)
    return timer.deadline + (LULL_PACES - 1 - live.lull_paces) * live.pace * HOUR if timer else 0


def _may_have_a_move(held: Held) -> bool:
    """Advice reads the whole journal, and most moves plainly leave the bot none."""
    live, table = held.live, held.table
    due = awaits_bot(table)
    return (
        due or bool(held.game.vault.proposals) or _is_overdue(live) or any(not cue.used for cue in live.cues)
    )


async def _next_move(work: UnitOfWork, held: Held) -> Advice | None:
    if not held.table.automatic or held.room.barred or not _may_have_a_move(held):
        return None
    # Time does not end a stage under someone who is writing.
    return await advice_for(work, held, overdue=_is_overdue(held.live) and not held.live.drafts)


async def is_ending_stage(work: UnitOfWork, held: Held) -> bool:
    advice = await _next_move(work, held)
    return advice is not None and isinstance(advice.command, do.BeginStage | do.BeginFinale)


def _lull_timer(work: UnitOfWork, live: Live, table: Table, kept: dict[str, Timer]) -> dict[str, Timer]:
    if not is_lull(table):
        live.lull_paces = 0
    if not is_lull(table) or not live.pace or _is_overdue(live):
        return {}
    return {_LULL: kept.get(_LULL, Timer(work.now + live.pace * HOUR))}


async def bot_timers(work: UnitOfWork, held: Held, kept: dict[str, Timer]) -> dict[str, Timer]:
    """`kept` are the timers that may run on."""
    timers = _lull_timer(work, held.live, held.table, kept)
    if await _next_move(work, held):
        timers[BOT_TURN] = kept.get(BOT_TURN, Timer(work.now))
    return timers


async def take_turn(work: UnitOfWork, held: Held) -> None:
    """One beat of the story, so that each is presented as a person's would be."""
    live = held.live
    if 0 < live.timers.get(_LULL, Timer()).deadline <= work.now:
        del live.timers[_LULL]
        live.lull_paces += 1
    if not live.timers.pop(BOT_TURN, None) or not (advice := await _next_move(work, held)):
        return
    await follow(work, held, advice, actor=BOT.id)
    while (advice := await _next_move(work, held)) and isinstance(advice.command, _RULINGS):
        await follow(work, held, advice, actor=BOT.id)
