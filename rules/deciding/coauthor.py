"""Names of rewards and complications (S2, S4), the cast, and retelling the ending (S6)."""

from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.cast import brought_by, remembered_as
from rules.deciding.sitting import Sitting, check_not_ended, handle, own_hero
from rules.endings import reached, retells
from rules.prose import Prose
from rules.refusal import Reason, Refused, named, narration, room_for
from rules.table import Phase, QuestionKind, found
from rules.text import same
from rules.writings import Writing, writings


@handle.register
def _propose(command: do.ProposeRewardName, sitting: Sitting) -> None:
    hero = sitting.acting(own_hero(sitting.table, sitting.actor).id)
    question = sitting.table.question(command.question)
    if question.kind is not QuestionKind.NAMING:
        raise Refused(Reason.ALREADY_DONE)
    name = str(named(command.name))
    instead = command.instead if command.instead in question.proposed else ""
    twin = next((each for each in question.proposed if each != instead and same(name, each)), "")
    if name != instead and (instead or not twin):
        sitting.emit(ev.RewardNameProposed(question.id, hero.id, twin or name, instead))


@handle.register
def _rename(command: do.Rename, sitting: Sitting) -> None:
    sitting.ruling()
    table, name = sitting.table, named(command.name)
    if modifier := table.modifiers.get(command.target):
        if name != modifier.name:
            sitting.emit(ev.ModifierSet(replace(modifier, name=name)))
        # A reward shares its id with the question of its name, which this answers.
        if modifier.id in table.questions:
            sitting.emit(ev.QuestionClosed(modifier.id))
    elif name != (project := found(table.projects.get(command.target))).title:
        sitting.emit(ev.ProjectSet(replace(project, title=name)))


@handle.register
def _name_complication(command: do.NameComplication, sitting: Sitting) -> None:
    sitting.ruling()
    project = found(sitting.table.projects.get(command.project))
    if project.modifier >= 0:
        raise Refused(Reason.GONE)
    name = named(command.name) if command.name else ""
    if name != project.complication:
        sitting.emit(ev.ProjectSet(replace(project, complication=name)))


def remember(sitting: Sitting, name: str) -> None:
    """A character who speaks joins the cast. If it is full they still speak."""
    cast = sitting.vault.cast
    if name and remembered_as(cast, name) is None and len(cast) < limits.CAST:
        sitting.emit(ev.CharacterNoted(name))


def recast(sitting: Sitting, line: Writing, name: str) -> None:
    """A line's speaker is corrected, and so is the cast."""
    if slip := brought_by(line, sitting.vault.cast, sitting.facts.journal or ()):
        sitting.emit(ev.CharacterNoted(slip, None))
    remember(sitting, name)


@handle.register
def _note(command: do.NoteCharacter, sitting: Sitting) -> None:
    sitting.scenarist()
    check_not_ended(sitting.table)
    cast, name, note = sitting.vault.cast, str(named(command.name)), narration(command.note, limits.ABOUT)
    known = remembered_as(cast, name)
    if known is None:
        room_for(len(cast), limits.CAST)
    if known is None or cast[known] != note:
        sitting.emit(ev.CharacterNoted(known or name, note))


@handle.register
def _forget(command: do.ForgetCharacter, sitting: Sitting) -> None:
    sitting.scenarist()
    check_not_ended(sitting.table)
    sitting.emit(ev.CharacterNoted(found(remembered_as(sitting.vault.cast, command.name)), None))


@handle.register
def _retell(command: do.RetellEnding, sitting: Sitting) -> None:
    sitting.scenarist()
    table = sitting.table
    if table.phase is Phase.PLAYING:
        raise Refused(Reason.NOT_FINALE)
    handle(do.Narrate(command.text), sitting)
    sitting.emit(ev.EndingReached(replace(table.ending or reached(table), retold=True)))


def follow_retelling(sitting: Sitting, changed: Writing, now: Prose) -> None:
    """The pack's ending is back while none of the Scenarist's own has anything left in it."""
    ending, journal = sitting.table.ending, sitting.facts.journal or ()
    if not ending or not retells(journal[changed.id]):
        return
    others = (each for each in writings(journal).values() if each.id != changed.id)
    retold = not now.is_empty or any(retells(journal[each.id]) and not each.prose.is_empty for each in others)
    if retold != ending.retold:
        sitting.emit(ev.EndingReached(replace(ending, retold=retold)))
