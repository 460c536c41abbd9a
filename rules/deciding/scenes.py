"""Opening, passing in, closing and cancelling scenes (S1-S5)."""

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.deciding import rolling
from rules.deciding.actions import check_entry, check_room
from rules.deciding.sitting import Sitting, handle, own_hero
from rules.deciding.verdicts import settle
from rules.events import Cause
from rules.outcome import is_ready
from rules.pack import Trouble
from rules.refusal import Reason, Refused, named, narration, room_for, within
from rules.scene import Scene, SceneKind
from rules.table import LAST_STAGE, QuestionKind, Table, found
from rules.text import Text, same
from rules.waits import has_presented


def _scene(sitting: Sitting, kind: SceneKind, title: Text) -> Scene:
    check_room(sitting.table)
    return Scene(sitting.new_id(), kind, named(title), sitting.table.stage)


def _about(text: Text) -> Text:
    return narration(text, limits.ABOUT) if isinstance(text, str) else text


def _opener(sitting: Sitting) -> int:
    """The hero who opens a scene, or 0 for the Scenarist."""
    if sitting.by_scenarist and not sitting.table.proxy:
        sitting.ruling()
        return 0
    return sitting.acting(own_hero(sitting.table, sitting.actor).id).id


def check_project(table: Table, hero: int) -> None:
    if hero and table.stage == 1 and has_presented(table, table.heroes[hero]):
        raise Refused(Reason.ONE_PROJECT)
    opened = [scene for scene in table.scenes.values() if scene.traits.enters_project]
    room_for(len(table.projects) + len(opened), limits.PROJECTS)


def _check_trouble_room(table: Table) -> None:
    """Any trouble may leave a problem, and the sheet holds as many problems as projects."""
    opened = [scene for scene in table.scenes.values() if scene.traits.has_fiasco_limit]
    undecided = [each for each in table.questions.values() if each.kind is not QuestionKind.EXPOSURE]
    room_for(len(table.problems) + len(opened) + len(undecided), limits.PROJECTS)


def _check_not_open(table: Table, new: Scene) -> None:
    if any(scene.kind is new.kind and same(scene.title, new.title) for scene in table.scenes.values()):
        raise Refused(Reason.ALREADY_OPEN)


@handle.register
def _present(command: do.PresentProject, sitting: Sitting) -> None:
    author = _opener(sitting)
    check_project(sitting.table, author)
    scene = _scene(sitting, SceneKind.PROJECT, command.title)
    _check_not_open(sitting.table, scene)
    scene.hero, scene.about, scene.suggested = author, _about(command.about), command.suggested
    within(scene.suggested, 0, limits.DIFFICULTY)
    sitting.emit(ev.SceneOpened(scene))


@handle.register
def _assign(command: do.AssignTask, sitting: Sitting) -> None:
    sitting.ruling()
    hero = sitting.table.hero(command.hero)
    if hero not in sitting.table.present:
        raise Refused(Reason.HERO_ABSENT, hero=hero.name)
    scene = _scene(sitting, SceneKind.TASK, command.title)
    scene.hero, scene.assigned = hero.id, True
    scene.difficulty = within(command.difficulty, 1, limits.DIFFICULTY)
    sitting.emit(ev.SceneOpened(scene))


def checked(trouble: Trouble) -> Trouble:
    return Trouble(
        named(trouble.title),
        within(trouble.difficulty, 1, limits.DIFFICULTY),
        within(trouble.fiasco_limit, 0, limits.FIASCO_LIMIT),
        trouble.stage,
        _about(trouble.about),
    )


@handle.register
def _trouble(command: do.OpenTrouble, sitting: Sitting) -> None:
    sitting.ruling()
    if isinstance(command.trouble, int):
        prepared, trouble = command.trouble, found(sitting.vault.prepared.get(command.trouble))
    else:
        prepared, trouble = 0, checked(command.trouble)
    scene = _scene(sitting, SceneKind.TROUBLE, trouble.title)
    _check_not_open(sitting.table, scene)
    _check_trouble_room(sitting.table)
    scene.about, scene.difficulty, scene.fiasco_limit = (
        trouble.about,
        trouble.difficulty,
        trouble.fiasco_limit,
    )
    sitting.emit(
        ev.SceneOpened(scene, None if command.drawn in sitting.table.drawn else command.drawn, prepared)
    )


def _festival_work(
    sitting: Sitting, kind: SceneKind, title: Text, project: int = 0, problem: int = 0
) -> None:
    table = sitting.table
    _opener(sitting)
    if table.stage != LAST_STAGE:
        raise Refused(Reason.STAGE_THREE_ONLY)
    if any((s.kind, s.project, s.problem) == (kind, project, problem) for s in table.scenes.values()):
        raise Refused(Reason.ALREADY_OPEN)
    scene = _scene(sitting, kind, title)
    scene.project, scene.problem = project, problem
    sitting.emit(ev.SceneOpened(scene))


@handle.register
def _improve(command: do.ImproveProject, sitting: Sitting) -> None:
    project = found(sitting.table.projects.get(command.project))
    if project.improved:
        raise Refused(Reason.ALREADY_IMPROVED)
    _festival_work(sitting, SceneKind.IMPROVE, project.title, project=project.id)


@handle.register
def _work_off(command: do.WorkOffProblem, sitting: Sitting) -> None:
    problem = found(sitting.table.problems.get(command.problem))
    _festival_work(sitting, SceneKind.WORK_OFF, problem.title, problem=problem.id)


def current(table: Table, scene_id: int, round_: int) -> Scene:
    scene = table.scene(scene_id)
    if scene.round != round_:
        raise Refused(Reason.SCENE_CLOSED)
    return scene


@handle.register
def _pass(command: do.Pass, sitting: Sitting) -> None:
    hero = sitting.acting(command.hero)
    scene = current(sitting.table, command.scene, command.round)
    check_entry(sitting.table, hero, scene.id)
    if not scene.traits.shared:
        rolling.cancel_scene(sitting, scene, Cause.PLAYER)
    elif hero.id not in scene.passed:
        sitting.emit(ev.HeroPassed(scene.id, hero.id, Cause.PLAYER))


@handle.register
def _allow(command: do.AllowTalent, sitting: Sitting) -> None:
    sitting.ruling()
    scene, hero = sitting.table.scene(command.scene), sitting.table.hero(command.hero)
    within(command.talent, 0, len(hero.sheet.talents) - 1)
    if (hero.id, command.talent) not in scene.allowed:
        sitting.emit(ev.TalentAllowed(scene.id, hero.id, command.talent))


@handle.register
def _verdict(command: do.AnnounceVerdict, sitting: Sitting) -> None:
    sitting.ruling()
    scene = current(sitting.table, command.scene, command.round)
    if scene.needs_difficulty:
        raise Refused(Reason.NEEDS_DIFFICULTY)
    if not (command.early or command.give_up or is_ready(sitting.table, scene)):
        raise Refused(Reason.NOT_READY)
    settle(sitting, scene, narration(command.narration), give_up=command.give_up)


@handle.register
def _cancel_round(command: do.CancelRound, sitting: Sitting) -> None:
    sitting.ruling()
    scene = current(sitting.table, command.scene, command.round)
    if not scene.traits.in_rounds:
        raise Refused(Reason.GONE)
    for action in scene.leads:
        rolling.cancel(sitting, scene, action, Cause.SCENARIST)
    sitting.emit(ev.RoundOpened(scene.id))


@handle.register
def _cancel_scene(command: do.CancelScene, sitting: Sitting) -> None:
    sitting.ruling()
    rolling.cancel_scene(sitting, sitting.table.scene(command.scene), Cause.SCENARIST)
