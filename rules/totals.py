"""A scene's running totals, from the rolls that are kept."""

from msgspec import Struct

from rules.outcome import (
    End,
    awaited,
    kept_fiascos,
    kept_shares,
    reckon,
    successes_needed,
    suggested_difficulty,
    unfinished,
)
from rules.scene import Scene
from rules.table import Table


class Totals(Struct, frozen=True):
    # This round's, which fiascos can take below 0.
    total: int
    # With earlier rounds, as a verdict would record it now.
    progress: int
    fiascos: int
    # What the rest of this round must add. None while there is nothing to reach.
    needed: int | None


def _goal(table: Table, scene: Scene) -> int | None:
    if scene.traits.lowers_problem:
        return table.problems[scene.problem].rating if scene.problem in table.problems else 0
    return scene.difficulty


def running_totals(table: Table, scene: Scene) -> Totals:
    total, fiascos = sum(each.value for each in kept_shares(scene)), kept_fiascos(scene)
    # A round is totalled as a whole, so its later actions must make up for its fiascos in full (S4).
    reached, goal = scene.progress + total, _goal(table, scene)
    return Totals(
        total=total,
        progress=max(0, reached) if scene.traits.in_rounds else reached,
        fiascos=fiascos,
        needed=None if goal is None else max(0, goal - reached),
    )


def net_needed(table: Table, scene: Scene | None) -> int:
    """The net with which the next action would meet what the scene still needs, and at least 1.

    With no scene, it is a task that is yet to be opened. A difficulty not yet set counts as suggested.
    """
    if scene is None or not scene.traits.shared:
        return successes_needed(scene)
    totals = running_totals(table, scene)
    return max(1, suggested_difficulty(scene) - totals.total if totals.needed is None else totals.needed)


def is_won(table: Table, scene: Scene) -> bool:
    """Whether a trouble would be solved if its round were closed now, though someone is still awaited."""
    if not scene.traits.in_rounds or running_totals(table, scene).needed:
        return False
    # Closing keeps the other rolls as they lie, and a fiasco among them could spoil it.
    solved = reckon(scene).end in (End.SOLVED, End.SCRAPED)
    return solved and bool(awaited(table, scene) or unfinished(table, scene))
