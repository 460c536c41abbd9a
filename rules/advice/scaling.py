"""Fitting a pack's difficulties to the table. docs/balance.md has what they come to."""

from msgspec.structs import replace

from rules import limits
from rules.outcome import suggested_difficulty
from rules.pack import Trouble
from rules.scene import Scene
from rules.table import Table

# The table for which a pack's numbers are written.
USUAL_HEROES = 4


def troubles_a_stage(table: Table) -> int:
    return 1 if table.short else 3


def _scaled(table: Table, difficulty: int) -> int:
    return max(1, min(limits.DIFFICULTY, round(difficulty * len(table.present) / USUAL_HEROES)))


def scaled_trouble(table: Table, trouble: Trouble) -> Trouble:
    return replace(trouble, difficulty=_scaled(table, trouble.difficulty))


def advised_difficulty(table: Table, scene: Scene) -> int:
    """For a project, or the improvement of one."""
    return min(suggested_difficulty(scene), _scaled(table, 2 * suggested_difficulty(scene)))
