"""Opening, passing in, closing and cancelling scenes (S1-S5)."""

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.deciding import rolling
from rules.deciding.actions import check_entry, check_room
from rules.deciding.sitting import Sitting, check_running, handle, own_hero
from rules.deciding.verdicts import settle
from rules.deck import places_of
from rules.dials import Dial
from rules.events import Cause
from rules.outcome import is_ready
from rules.pack import Pack, Trouble
from rules.prose import Prose
from rules.refusal import Reason, Refused, bounded, named, narration, room_for, within, written
from rules.scene import Origin, Scene, SceneKind
from rules.table import LAST_STAGE, Hero, QuestionKind, Table, found
from rules.text import Text, same
from rules.waits import has_presented


def _scene(sitting: Sitting, kind: SceneKind, title: Text) -> Scene:
    check_room(sitting.table)
    return Scene(sitting.new_id(), kind, named(title), sitting.table.stage)


def _about(text: Text) -> Text:
    return narration(text, limits.ABOUT) if isinstance(text, str) else bounded(text, limits.ABOUT)


def _describe(scene: Scene, about: Text | Prose) -> None:
    if isinstance(about, Prose):
        scene.about, scene.marks = written(about).stored()
    else:
        scene.about = _about(about)


def _author(table: Table, actor: int) -> int:
    """The hero in whose name this person opens a scene, or 0 for the Scenarist's own."""
    if actor == table.scenarist.id and not table.proxy:
        return 0
    return own_hero(table, actor).id


def _opener(sitting: Sitting) -> int:
    author = _author(sitting.table, sitting.actor)
    if author:
        sitting.acting(author)
    else:
        sitting.ruling()
    return author


def check_presenter(table: Table, actor: int) -> None:
    """Whether the table is ready for a project from this person."""
    check_running(table)
    check_project(table, _author(table, actor))


def check_project(table: Table, hero: int) -> None:
    if hero and table.stage == 1 and has_presented(table, table.heroes[hero]):
        raise Refused(Reason.ONE_PROJECT)
    opened = [scene for scene in table.scenes.values() if scene.traits.enters_project]
    room_for(len(table.projects) + len(opened), limits.PROJECTS)


def _check_trouble_room(table: Table) -> None:
    """Any trouble may leave a problem, and the sheet holds as many problems as projects."""
    opened = [scene for scene in table.scenes.values() if scene.traits.has_fiasco_limit]
    personal = (QuestionKind.EXPOSURE, QuestionKind.LIFT)
    undecided = [each for each in table.questions.values() if each.kind not in personal]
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
    scene.hero, scene.suggested = author, command.suggested
    _describe(scene, command.about)
    within(scene.suggested, 0, limits.DIFFICULTY)
    # The suggestion becomes the difficulty if the stage ends before the Scenarist sets one.
    if scene.suggested and not sitting.by_scenarist and (pack := sitting.facts.pack):
        ideas = [idea for idea in pack.projects if same(idea.title, scene.title)]
        if all(idea.difficulty != scene.suggested for idea in ideas):
            raise Refused(Reason.SCENARIST_ONLY)
    sitting.emit(ev.SceneOpened(scene))


@handle.register
def _withdraw_project(command: do.WithdrawProject, sitting: Sitting) -> None:
    scene = sitting.table.scene(command.scene)
    if not scene.traits.enters_project:
        raise Refused(Reason.GONE)
    if scene.hero:
        sitting.acting(scene.hero)
    else:
        sitting.ruling()
    if not scene.can_be_withdrawn:
        raise Refused(Reason.PROJECT_ROLLED)
    sitting.emit(ev.ProjectWithdrawn(scene.id, scene.hero))
    rolling.cancel_scene(sitting, scene, Cause.PLAYER if scene.hero else Cause.SCENARIST)


def check_present(table: Table, hero_id: int) -> Hero:
    """The hero, if there is someone to make their moves."""
    hero = table.hero(hero_id)
    if hero not in table.present:
        raise Refused(Reason.HERO_ABSENT, hero=hero.name)
    return hero


@handle.register
def _assign(command: do.AssignTask, sitting: Sitting) -> None:
    sitting.ruling()
    hero = check_present(sitting.table, command.hero)
    scene = _scene(sitting, SceneKind.TASK, command.title)
    scene.hero, scene.assigned = hero.id, True
    _describe(scene, command.about)
    scene.difficulty = within(command.difficulty, 1, limits.DIFFICULTY)
    sitting.emit(ev.SceneOpened(scene))


def checked(trouble: Trouble) -> Trouble:
    return Trouble(
        named(trouble.title),
        within(trouble.difficulty, 1, limits.DIFFICULTY),
        within(trouble.fiasco_limit, 0, limits.FIASCO_LIMIT),
        within(trouble.stage, 1, LAST_STAGE),
        written(trouble.prose()).stored()[0] if trouble.marks else _about(trouble.about),
        marks=trouble.marks,
    )


def _places(trouble: Trouble, claimed: int | None, pack: Pack | None) -> list[int]:
    """The places in the pack from which this trouble may have been drawn."""
    if claimed is None:
        return places_of(pack, trouble) if pack else []
    within(claimed, 0, limits.PACK_TROUBLES - 1)
    if pack and not (claimed < len(pack.troubles) and same(pack.troubles[claimed].title, trouble.title)):
        raise Refused(Reason.GONE)
    return [claimed]


@handle.register
def _trouble(command: do.OpenTrouble, sitting: Sitting) -> None:
    sitting.ruling()
    if isinstance(command.trouble, int):
        prepared, trouble = command.trouble, found(sitting.vault.prepared.get(command.trouble))
    else:
        prepared, trouble = 0, checked(command.trouble)
    places = _places(trouble, command.drawn, sitting.facts.pack)
    drawn = next((place for place in places if place not in sitting.table.drawn), None)
    # A prepared trouble is the Scenarist's own, and may share its title with one already played.
    if places and drawn is None and not prepared:
        raise Refused(Reason.ALREADY_DONE)
    scene = _scene(sitting, SceneKind.TROUBLE, trouble.title)
    _check_not_open(sitting.table, scene)
    _check_trouble_room(sitting.table)
    scene.about, scene.marks = trouble.about, trouble.marks
    scene.difficulty, scene.fiasco_limit = trouble.difficulty, trouble.fiasco_limit
    scene.concerns = [found(sitting.table.projects.get(each)).id for each in dict.fromkeys(command.concerns)]
    scene.origin = Origin(sitting.table.pack, drawn, prepared, trouble if prepared else None)
    sitting.emit(ev.SceneOpened(scene, drawn, prepared))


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
def _difficulty(command: do.SetDifficulty, sitting: Sitting) -> None:
    sitting.ruling()
    if sitting.table.scene(command.scene).needs_difficulty:
        difficulty = within(command.difficulty, 1, limits.DIFFICULTY)
        sitting.emit(ev.NumberSet(Dial.DIFFICULTY, command.scene, 0, difficulty))


@handle.register
def _concern(command: do.ConcernProject, sitting: Sitting) -> None:
    sitting.ruling()
    scene, project = sitting.table.scene(command.scene), found(sitting.table.projects.get(command.project))
    if command.on == (project.id in scene.projects):
        return
    if not scene.traits.shared or project.id == scene.project:
        raise Refused(Reason.PROJECT_FIXED)
    sitting.emit(ev.ProjectConcerned(scene.id, project.id, command.on))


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
    settle(sitting, scene, written(command.narration), give_up=command.give_up)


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
