"""The numbers that the Scenarist may set by hand, and their bounds."""

from enum import StrEnum

from msgspec import Struct

from rules import limits
from rules.kinds import TRAITS, SceneKind
from rules.refusal import Reason, Refused
from rules.scene import AimKind
from rules.table import FATIGUE, State, Table, found
from rules.text import Text


class Dial(StrEnum):
    """A number that the Scenarist may set by hand."""

    EXPERIENCE = "experience"
    EFFORTS = "efforts"
    STRENGTH = "strength"
    POINTS = "points"
    STATE = "state"
    MODIFIER = "modifier"
    PROJECT = "project"
    PROBLEM = "problem"
    DIFFICULTY = "difficulty"
    LIMIT = "limit"
    PROGRESS = "progress"
    FIASCOS = "fiascos"


class Reading(Struct, frozen=True):
    """A dial as it stands: what it belongs to, its value and its bounds."""

    name: Text
    value: int
    low: int
    high: int


def read_dial(table: Table, dial: Dial, owner: int, item: int) -> Reading:
    match dial:
        case Dial.EXPERIENCE:
            return Reading("", table.hero(owner).experience, 0, limits.VALUE)
        case Dial.EFFORTS:
            return Reading("", sum(table.hero(owner).efforts.values()), 0, limits.VALUE)
        case Dial.STRENGTH:
            talent = found(dict(enumerate(table.hero(owner).sheet.talents)).get(item))
            return Reading(talent.name, talent.strength, 1, limits.STRENGTH)
        case Dial.POINTS:
            resource = found(dict(enumerate(table.hero(owner).sheet.resources)).get(item))
            return Reading(resource.name, table.heroes[owner].points[item], 0, limits.POINTS)
        case Dial.STATE:
            rested = State(FATIGUE, "", 0) if item == FATIGUE else None
            state = found(table.hero(owner).states.get(item, rested))
            return Reading(state.name, state.level, 0, limits.LEVEL)
        case Dial.MODIFIER:
            modifier = found(table.modifiers.get(owner))
            return Reading(modifier.name, modifier.value, -limits.VALUE, limits.VALUE)
        case Dial.PROJECT:
            project = found(table.projects.get(owner))
            return Reading(project.title, project.modifier, -limits.VALUE, limits.VALUE)
        case Dial.PROBLEM:
            problem = found(table.problems.get(owner))
            return Reading(problem.title, problem.rating, 0, limits.RATING)
    scene = table.scene(owner)
    if dial not in scene_dials(scene.kind, scene.aim.kind):
        raise Refused(Reason.GONE)
    return {
        Dial.DIFFICULTY: Reading(scene.title, scene.difficulty or 0, 1, limits.DIFFICULTY),
        Dial.LIMIT: Reading(scene.title, scene.fiasco_limit, 0, limits.FIASCO_LIMIT),
        Dial.PROGRESS: Reading(scene.title, scene.progress, 0, limits.DIFFICULTY),
        Dial.FIASCOS: Reading(scene.title, scene.fiascos, 0, limits.FIASCO_LIMIT),
    }[dial]


def scene_dials(kind: SceneKind, aim: AimKind) -> list[Dial]:
    traits = TRAITS[kind]
    has = {
        Dial.DIFFICULTY: traits.has_difficulty and aim is AimKind.PLAIN,
        Dial.LIMIT: traits.has_fiasco_limit,
        Dial.PROGRESS: traits.in_rounds,
        Dial.FIASCOS: traits.has_fiasco_limit,
    }
    return [dial for dial, present in has.items() if present]
