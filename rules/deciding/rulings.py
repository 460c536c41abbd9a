"""The Scenarist's hand: states, modifiers, numbers, problems and rewards."""

from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.deciding import rolling
from rules.deciding.actions import check_modifier_room
from rules.deciding.scenes import check_project
from rules.deciding.sitting import Sitting, handle, own_hero
from rules.dials import Dial
from rules.dials import Reading as Reading
from rules.dials import read_dial as read_dial
from rules.dials import scene_dials as scene_dials
from rules.events import Cause
from rules.refusal import Reason, Refused, named, room_for, within
from rules.scene import Factor
from rules.table import FATIGUE, Modifier, Problem, Project, Question, QuestionKind, State, found
from rules.text import same


@handle.register
def _set_number(command: do.SetNumber, sitting: Sitting) -> None:
    sitting.ruling()
    table, owner = sitting.table, command.owner
    reading = read_dial(table, command.dial, owner, command.item)
    value = within(command.value, reading.low, reading.high)
    if value == reading.value:
        return
    match command.dial:
        case Dial.STATE:
            sitting.emit(ev.StateSet(owner, State(command.item, reading.name, value)))
        case Dial.MODIFIER:
            sitting.emit(ev.ModifierSet(replace(table.modifiers[owner], value=value)))
        case Dial.PROJECT:
            sitting.emit(ev.ProjectSet(replace(table.projects[owner], modifier=value)))
        case Dial.PROBLEM:
            sitting.emit(ev.ProblemSet(replace(table.problems[owner], rating=value)))
        case Dial.STRENGTH | Dial.POINTS:
            sitting.emit(ev.NumberSet(command.dial, owner, command.item, value))
        case Dial.DIFFICULTY:
            sitting.emit(ev.NumberSet(command.dial, owner, 0, value))
            rolling.recount(sitting, table.scenes[owner])
        case _:
            sitting.emit(ev.NumberSet(command.dial, owner, 0, value))


def _question(sitting: Sitting, question_id: int, *kinds: QuestionKind, waived: bool = False) -> Question:
    """Close the question, and give it."""
    question = sitting.table.questions.get(question_id)
    if not question or question.kind not in kinds:
        raise Refused(Reason.ALREADY_DONE)
    sitting.emit(ev.QuestionClosed(question.id, waived))
    return question


@handle.register
def _set_state(command: do.SetState, sitting: Sitting) -> None:
    sitting.ruling()
    hero = sitting.table.hero(command.hero)
    level = within(command.level, -limits.LEVEL if command.add else 0, limits.LEVEL)
    if command.question and _question(sitting, command.question, QuestionKind.EXPOSURE).hero != hero.id:
        raise Refused(Reason.GONE)
    state = hero.states.get(FATIGUE) or State(FATIGUE, "", 0)
    if command.name is not None:
        name = named(command.name)
        known = hero.state_named(name)
        if not known and level > 0:
            room_for(len(hero.states), limits.STATES)
        state = known or State(sitting.new_id(), name, 0)
    if command.add:
        # Efforts can take Fatigue past the limit, and adding to it must not lower it.
        level = max(0, min(state.level + level, max(state.level, limits.LEVEL)))
    if level != state.level:
        sitting.emit(ev.StateSet(hero.id, replace(state, level=level)))
    if command.question and level > state.level:
        for _, action in sitting.table.actions():
            if action.hero == hero.id and action.exposed:
                sitting.emit(ev.PenaltyGiven(action.id, Factor(state.id, state.name, level - state.level)))


@handle.register
def _lift(command: do.LiftState, sitting: Sitting) -> None:
    sitting.ruling()
    question = _question(sitting, command.question, QuestionKind.LIFT)
    state = found(sitting.table.heroes[question.hero].states.get(question.state))
    sitting.emit(ev.StateSet(question.hero, replace(state, level=max(0, state.level - question.value))))


def close_moot_questions(sitting: Sitting) -> None:
    """A state that is gone by other means leaves nothing to lift."""
    table = sitting.table
    for question in list(table.questions.values()):
        if question.kind is QuestionKind.LIFT and question.state not in table.heroes[question.hero].states:
            sitting.emit(ev.QuestionClosed(question.id))


@handle.register
def _retire(command: do.RetireProject, sitting: Sitting) -> None:
    sitting.ruling()
    table = sitting.table
    project = found(table.projects.get(command.project))
    for scene in list(table.scenes.values()):
        if scene.traits.improves_project and scene.project == project.id:
            rolling.cancel_scene(sitting, scene, Cause.SCENARIST)
    for modifier in list(table.modifiers.values()):
        if modifier.project == project.id:
            sitting.emit(ev.ModifierSet(replace(modifier, value=0)))
    sitting.emit(ev.ProjectRetired(project.id))


@handle.register
def _grant(command: do.GrantModifier, sitting: Sitting) -> None:
    sitting.ruling()
    table, name = sitting.table, named(command.name)
    value = within(command.value, -limits.VALUE, limits.VALUE)
    hero = table.hero(command.hero).id if command.hero else 0
    project = found(table.projects.get(command.project)).id if command.project and not hero else 0
    twins = (
        m for m in table.modifiers.values() if (m.hero, m.project) == (hero, project) and same(m.name, name)
    )
    modifier = next(twins, None)
    if not modifier:
        check_modifier_room(table)
        modifier = Modifier(sitting.new_id(), name, 0, hero, project)
    if value != modifier.value:
        sitting.emit(ev.ModifierSet(replace(modifier, value=value)))


@handle.register
def _refresh(command: do.RefreshTalents, sitting: Sitting) -> None:
    sitting.ruling()
    for hero in [sitting.table.hero(command.hero)] if command.hero else sitting.table.heroes.values():
        if hero.spent and command.talent in (None, *hero.spent):
            sitting.emit(ev.TalentsRefreshed(hero.id, command.talent))


def record_problem(sitting: Sitting, question_id: int, rating: int) -> None:
    question = _question(sitting, question_id, QuestionKind.RATING)
    sitting.emit(ev.ProblemSet(Problem(question.id, question.title, within(rating, 1, limits.RATING))))


@handle.register
def _rate(command: do.RateProblem, sitting: Sitting) -> None:
    sitting.ruling()
    record_problem(sitting, command.question, command.rating)


@handle.register
def _award(command: do.AwardAdvantage, sitting: Sitting) -> None:
    sitting.ruling()
    reward = _question(sitting, command.question, QuestionKind.REWARD)
    check_modifier_room(sitting.table)
    # The advantage bears the trouble's title until it is named. The question finds it by their shared id.
    naming = replace(reward, id=sitting.new_id(), kind=QuestionKind.NAMING)
    sitting.emit(ev.ModifierSet(Modifier(naming.id, reward.title, reward.value)))
    sitting.emit(ev.QuestionRaised(naming))


@handle.register
def _waive(command: do.WaiveQuestion, sitting: Sitting) -> None:
    sitting.ruling()
    optional = (QuestionKind.REWARD, QuestionKind.EXPOSURE, QuestionKind.LIFT)
    _question(sitting, command.question, *optional, waived=True)


@handle.register
def _name(command: do.NameReward, sitting: Sitting) -> None:
    table = sitting.table
    if sitting.by_scenarist:
        sitting.ruling()
    else:
        sitting.acting(own_hero(table, sitting.actor).id)
    question = _question(sitting, command.question, QuestionKind.NAMING)
    if modifier := table.modifiers.get(question.id):
        name = named(command.name or modifier.name)
        if command.as_project:
            check_project(table, 0)
            sitting.emit(ev.ModifierSet(replace(modifier, value=0)))
            sitting.emit(ev.ProjectSet(Project(sitting.new_id(), name, modifier.value)))
        elif name != modifier.name:
            sitting.emit(ev.ModifierSet(replace(modifier, name=name)))
