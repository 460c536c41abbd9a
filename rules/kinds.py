"""The kinds of scene, and all that sets one apart from another (S1-S5).

Other code asks `scene.traits`, and names a kind only to open a scene of it.
"""

from enum import Enum, StrEnum, auto

from msgspec import Struct


class SceneKind(StrEnum):
    TASK = "task"
    PROJECT = "project"
    TROUBLE = "trouble"
    IMPROVE = "improve"
    WORK_OFF = "work-off"


class Difficulty(Enum):
    """When a scene gets its difficulty."""

    NEVER = auto()
    AT_OPENING = auto()
    BEFORE_VERDICT = auto()


class Settlement(Enum):
    """What the verdict does with the total."""

    REACH_AIM = auto()
    ENTER_PROJECT = auto()
    ADD_PROGRESS = auto()
    IMPROVE_PROJECT = auto()
    LOWER_PROBLEM = auto()


class Traits(Struct, frozen=True, kw_only=True):
    settlement: Settlement
    difficulty: Difficulty
    # Every hero may act, the results are summed, and a fiasco costs the table. Otherwise it is one hero's.
    shared: bool
    # The first stage in which it is joint work, if it ever is.
    joint_from: int | None
    in_rounds: bool = False
    # Past the limit the scene fails, and leaves a problem.
    has_fiasco_limit: bool = False

    @property
    def has_difficulty(self) -> bool:
        return self.difficulty is not Difficulty.NEVER

    @property
    def enters_project(self) -> bool:
        return self.settlement is Settlement.ENTER_PROJECT

    @property
    def improves_project(self) -> bool:
        return self.settlement is Settlement.IMPROVE_PROJECT

    @property
    def lowers_problem(self) -> bool:
        return self.settlement is Settlement.LOWER_PROBLEM


TRAITS = {
    SceneKind.TASK: Traits(
        settlement=Settlement.REACH_AIM,
        difficulty=Difficulty.AT_OPENING,
        shared=False,
        joint_from=None,
    ),
    SceneKind.PROJECT: Traits(
        settlement=Settlement.ENTER_PROJECT,
        difficulty=Difficulty.BEFORE_VERDICT,
        shared=True,
        joint_from=2,
    ),
    SceneKind.TROUBLE: Traits(
        settlement=Settlement.ADD_PROGRESS,
        difficulty=Difficulty.AT_OPENING,
        shared=True,
        joint_from=2,
        in_rounds=True,
        has_fiasco_limit=True,
    ),
    SceneKind.IMPROVE: Traits(
        settlement=Settlement.IMPROVE_PROJECT,
        difficulty=Difficulty.BEFORE_VERDICT,
        shared=True,
        joint_from=2,
    ),
    SceneKind.WORK_OFF: Traits(
        settlement=Settlement.LOWER_PROBLEM,
        difficulty=Difficulty.NEVER,
        shared=True,
        joint_from=2,
    ),
}
