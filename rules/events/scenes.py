"""Events of scenes, and of the numbers that they change."""

from rules.dials import Dial
from rules.events.base import Cause, Event, Play
from rules.outcome import Outcome
from rules.prose import Marks, Prose
from rules.scene import Origin, Scene
from rules.table import Modifier, Problem, Project, Question, State

# Scenes


class SceneOpened(Play, frozen=True):
    scene: Scene
    drawn: int | None = None
    prepared: int = 0


class HeroPassed(Play, frozen=True):
    scene: int
    hero: int
    cause: Cause
    # Older journals have silence as a cause too, but their snapshots do not keep it apart.
    silent: bool = False


class ProjectExcused(Play, frozen=True):
    hero: int


class ProjectConcerned(Play, frozen=True):
    scene: int
    project: int
    on: bool


class ProjectWithdrawn(Play, frozen=True):
    """Its author owes a project again. The scene's cancellation follows."""

    scene: int
    hero: int


class TroubleReturned(Event, frozen=True):
    lasting = False
    origin: Origin


class TalentAllowed(Play, frozen=True):
    scene: int
    hero: int
    talent: int


class RoundSettled(Play, frozen=True):
    scene: int
    outcome: Outcome
    narration: str = ""
    gave_up: bool = False
    marks: tuple[Marks, ...] = ()
    # It was given up only because the stage ended.
    out_of_time: bool = False

    @property
    def prose(self) -> Prose:
        return Prose.from_stored(self.narration, self.marks)


class RoundOpened(Play, frozen=True):
    scene: int


class SceneClosed(Play, frozen=True):
    scene: int


class SceneCancelled(Play, frozen=True):
    scene: int
    cause: Cause


class QuestionRaised(Play, frozen=True):
    question: Question


class QuestionClosed(Play, frozen=True):
    question: int
    waived: bool = False


class StageBegan(Play, frozen=True):
    stage: int


# Heroes' numbers and the project sheet


class StateSet(Play, frozen=True):
    hero: int
    state: State


class ModifierSet(Play, frozen=True):
    modifier: Modifier


class ProjectSet(Play, frozen=True):
    project: Project


class ProjectRetired(Play, frozen=True):
    project: int


class ProblemSet(Play, frozen=True):
    problem: Problem


class NumberSet(Play, frozen=True):
    """A dial of a hero or a scene that has no event of its own."""

    dial: Dial
    owner: int
    item: int
    value: int


class TalentsRefreshed(Play, frozen=True):
    hero: int
    talent: int | None = None
