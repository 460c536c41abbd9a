"""Giving the bot the chair, and the few moves that only its games have."""

from rules import commands as do
from rules import events as ev
from rules.deciding.content import check_player
from rules.deciding.people import set_proxy
from rules.deciding.sitting import Sitting, check_not_ended, handle
from rules.refusal import Reason, Refused
from rules.seats import check_takeover
from rules.waits import is_lull


@handle.register
def _seat_bot(command: do.SeatBot, sitting: Sitting) -> None:
    table, organiser = sitting.table, command.organiser
    check_not_ended(table)
    check_player(organiser)
    if organiser.id != sitting.actor:
        raise Refused(Reason.SCENARIST_ONLY)
    if table.automatic and sitting.has_charge:
        return
    lends = sitting.by_scenarist
    if command.abandoned and not lends:
        check_takeover(table, sitting.facts, sitting.actor)
    else:
        sitting.organising()
    set_proxy(sitting, 0)
    sitting.emit(ev.BotSeated(organiser, standing_in=lends))


@handle.register
def _set_short(command: do.SetShort, sitting: Sitting) -> None:
    sitting.steering()
    if command.short != sitting.table.short:
        sitting.emit(ev.ShortSet(command.short))


@handle.register
def _begin_lull(command: do.BeginLull, sitting: Sitting) -> None:
    sitting.ruling()
    if sitting.table.automatic and not sitting.table.lull:
        sitting.emit(ev.LullBegan())


@handle.register
def _say_done(command: do.SayDone, sitting: Sitting) -> None:
    table, hero = sitting.table, sitting.acting(command.hero)
    if command.stage != table.stage:
        raise Refused(Reason.ALREADY_DONE)
    if not is_lull(table):
        raise Refused(Reason.STAGE_GOES_ON)
    if hero.id not in table.done:
        sitting.emit(ev.DoneSaid(hero.id))


@handle.register
def _go_on(command: do.GoOn, sitting: Sitting) -> None:
    sitting.steering()
    if sitting.table.halted:
        sitting.emit(ev.HaltSet(False))
