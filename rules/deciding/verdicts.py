"""Settling a round, and what its outcome does to the heroes and the project sheet (A11, S1-S5)."""

from msgspec.structs import replace

from rules import events as ev
from rules import limits
from rules.deciding import rolling
from rules.deciding.sitting import Sitting
from rules.events import Cause
from rules.outcome import End, Outcome, reckon, suggested_rating
from rules.prose import Prose
from rules.scene import AimKind, Scene
from rules.table import Modifier, Project, Question, QuestionKind


def settle(
    sitting: Sitting,
    scene: Scene,
    narration: str | Prose = "",
    *,
    give_up: bool = False,
    stage_ends: bool = False,
) -> None:
    """Settle the round as it stands. With `give_up`, a trouble gets no further round."""
    for action in sorted(scene.actions, key=lambda each: not each.lead):
        rolling.leave_as_it_lies(sitting, scene, action, Cause.SCENARIST)
    if not scene.traits.shared and not scene.actions:
        sitting.emit(ev.SceneCancelled(scene.id, Cause.SCENARIST))
        return
    outcome = reckon(scene)
    gave_up = give_up and outcome.end is End.ANOTHER_ROUND
    if gave_up:
        outcome = replace(outcome, end=End.FAILED)
    text, marks = Prose.of(narration).stored()
    sitting.emit(ev.RoundSettled(scene.id, outcome, text, gave_up, marks, gave_up and stage_ends))
    _take_effect(sitting, scene, outcome)
    sitting.emit(ev.RoundOpened(scene.id) if outcome.end is End.ANOTHER_ROUND else ev.SceneClosed(scene.id))


def settle_all(sitting: Sitting) -> None:
    for scene in list(sitting.table.scenes.values()):
        if scene.has_rolls:
            settle(sitting, scene, give_up=True, stage_ends=True)
        else:
            rolling.cancel_scene(sitting, scene, Cause.SCENARIST)


def _take_effect(sitting: Sitting, scene: Scene, outcome: Outcome) -> None:
    table = sitting.table
    match outcome.end:
        case End.SUCCESS:
            _reach_aim(sitting, scene, outcome.total)
        case End.ENTERED:
            sitting.emit(ev.ProjectSet(Project(scene.id, scene.title, outcome.value, scene.hero)))
        case End.IMPROVED:
            project = table.projects[scene.project]
            sitting.emit(
                ev.ProjectSet(replace(project, modifier=project.modifier + outcome.value, improved=True))
            )
        case End.WORKED_OFF if outcome.value and scene.problem in table.problems:
            problem = table.problems[scene.problem]
            sitting.emit(ev.ProblemSet(replace(problem, rating=max(0, problem.rating - outcome.value))))
        case End.SOLVED:
            _ask(sitting, QuestionKind.REWARD, scene, outcome.value)
        case End.FAILED:
            _ask(sitting, QuestionKind.RATING, scene, suggested_rating(outcome))


def _ask(sitting: Sitting, kind: QuestionKind, scene: Scene, value: int) -> None:
    sitting.emit(ev.QuestionRaised(Question(sitting.new_id(), kind, scene.title, value=value)))


def _reach_aim(sitting: Sitting, scene: Scene, successes: int) -> None:
    table, aim = sitting.table, scene.aim
    match aim.kind:
        case AimKind.HEAL if state := table.heroes[aim.hero].states.get(aim.target):
            sitting.emit(ev.StateSet(aim.hero, replace(state, level=max(0, state.level - successes))))
        case AimKind.EDGE:
            value = min(successes, limits.VALUE)
            sitting.emit(ev.ModifierSet(Modifier(sitting.new_id(), aim.name, value, scene.hero)))
        case AimKind.EASE if (modifier := table.modifiers.get(aim.target)) and modifier.value < 0:
            sitting.emit(ev.ModifierSet(replace(modifier, value=min(0, modifier.value + successes))))
        case AimKind.EASE if (project := table.projects.get(aim.target)) and project.modifier < 0:
            sitting.emit(ev.ProjectSet(replace(project, modifier=min(0, project.modifier + successes))))
