"""Fitting a pack's difficulties to the table. docs/balance.md has what they come to."""

from msgspec.structs import replace

from rules import limits
from rules.outcome import suggested_difficulty
from rules.pack import Trouble
from rules.scene import Scene
from rules.table import Table

# A pack's troubles are written for a full game of four or five heroes.
USUAL_HEROES = 4.5
# A short game's trouble has a stage's dice to itself, so fewer heroes are a match for it.
SHORT_HEROES = 2.8
# Each hero past this many counts as half, since more rolls bring more fiascos against the same limit.
CROWD = 6


def troubles_a_stage(table: Table) -> int:
    return 1 if table.short else 3


def _bounded(difficulty: int) -> int:
    return max(1, min(limits.DIFFICULTY, difficulty))


def scaled_trouble(table: Table, trouble: Trouble) -> Trouble:
    """The limit of fiascos stays as it is, and so does the difficulty while nobody is at the table."""
    if not table.present:
        return trouble
    heroes = len(table.present)
    whole = trouble.difficulty * (heroes - max(0, heroes - CROWD) / 2)
    scaled = round(whole / SHORT_HEROES) + 1 if table.short else round(whole / USUAL_HEROES)
    return replace(trouble, difficulty=_bounded(scaled))


def advised_difficulty(table: Table, scene: Scene) -> int:
    """For a project, or the improvement of one.

    Each hero brings both a project and dice, so the size of a table matters only when it has just one roll.
    """
    difficulty = suggested_difficulty(scene)
    return _bounded(difficulty // 2) if len(table.present) == 1 else difficulty
