"""Whose move it is."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from rules.outcome import awaited, is_ready, possible_helpers
from rules.scene import Scene
from rules.table import Hero, Phase, QuestionKind, Table


class WaitKind(StrEnum):
    PRESENT = "present"
    ACT = "act"
    HELP = "help"
    ROLL = "roll"
    FACES = "faces"
    KEEP = "keep"
    NAMING = "naming"
    EPILOGUE = "epilogue"
    DIFFICULTY = "difficulty"
    VERDICT = "verdict"
    EXPOSURE = "exposure"
    RATING = "rating"
    REWARD = "reward"
    APPROVAL = "approval"
    RESUME = "resume"
    NEXT = "next"
    LAST_WORD = "last-word"


# Nobody is held up by these, so they bring no reminder.
OPTIONAL = {WaitKind.HELP, WaitKind.NAMING, WaitKind.EPILOGUE}


class Wait(Struct, frozen=True):
    """One person's due move. `ref` is an action, a round, a question, a proposal or a stage."""

    kind: WaitKind
    user: int
    hero: int = 0
    scene: int = 0
    ref: int = 0

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.user}.{self.hero}.{self.scene}.{self.ref}"

    @property
    def lapses(self) -> bool:
        """Heroes' moves end by silence; the Scenarist's decisions wait."""
        return bool(self.hero)


def has_presented(table: Table, hero: Hero) -> bool:
    opened = (s.hero for s in table.scenes.values() if s.traits.enters_project)
    return hero.id in {*opened, *(project.author for project in table.projects.values())}


def waits(table: Table) -> list[Wait]:
    """Every move that the table knows to be due. While a game is paused, only the Scenarist's are."""
    scenarist = table.scenarist.id
    if table.phase is Phase.ENDED:
        return []
    if table.phase is Phase.FINALE:
        epilogues = [_of(table, hero, WaitKind.EPILOGUE) for hero in table.present if not hero.epilogue]
        return [*epilogues, Wait(WaitKind.LAST_WORD, scenarist)]
    due = [wait for scene in table.scenes.values() for wait in _in_scene(table, scene)]
    for question in table.questions.values():
        if question.kind is QuestionKind.NAMING:
            due += [_of(table, hero, WaitKind.NAMING, ref=question.id) for hero in table.present]
        else:
            due.append(Wait(WaitKind(question.kind), scenarist, ref=question.id))
    if table.stage == 1:
        late = (hero for hero in table.present if not hero.excused and not has_presented(table, hero))
        due += [_of(table, hero, WaitKind.PRESENT) for hero in late]
    if table.paused:
        return [Wait(WaitKind.RESUME, scenarist), *(wait for wait in due if not wait.hero)]
    begun = table.seated or table.scenes or table.projects or table.stage > 1
    if begun and all(wait.kind is WaitKind.NAMING for wait in due):
        due.append(Wait(WaitKind.NEXT, scenarist, ref=table.stage))
    return due


def _of(table: Table, hero: Hero, kind: WaitKind, scene: int = 0, ref: int = 0) -> Wait:
    return Wait(kind, table.mover(hero).id, hero.id, scene, ref)


def _in_scene(table: Table, scene: Scene) -> Iterator[Wait]:
    if scene.needs_difficulty:
        yield Wait(WaitKind.DIFFICULTY, table.scenarist.id, scene=scene.id)
    for hero in awaited(table, scene):
        yield _of(table, hero, WaitKind.ACT, scene.id, scene.round)
    for action in scene.actions:
        hero = table.heroes[action.hero]
        if scene.owed(action):
            yield _of(table, hero, WaitKind.FACES, scene.id, action.id)
        elif action.roll:
            if not action.kept:
                yield _of(table, hero, WaitKind.KEEP, scene.id, action.id)
        elif helpers := possible_helpers(table, scene, action):
            yield from (_of(table, helper, WaitKind.HELP, scene.id, action.id) for helper in helpers)
        elif all(helper.kept for helper in scene.helpers(action)):
            yield _of(table, hero, WaitKind.ROLL, scene.id, action.id)
    if is_ready(table, scene):
        yield Wait(WaitKind.VERDICT, table.scenarist.id, scene=scene.id, ref=scene.round)
