"""What the heroes can still bring to a scene, and their chances with it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules import limits
from rules.odds import joint_chances
from rules.outcome import End, is_lost, reckon, unfinished
from rules.pool import Means
from rules.scene import Scene
from rules.table import Hero, Table


class Outlook(NamedTuple):
    """At [n], the chance of meeting difficulty n, if the undeclared use half, or all, of their talents."""

    half: tuple[float, ...]
    whole: tuple[float, ...]


def difficulty_chances(table: Table, heroes: Sequence[Hero], scene: Scene | None) -> Outlook | None:
    """By the end of this round, with no more help or effort. None if nobody has rolled or is going to.

    Earlier rounds count, dice already rolled count as they lie, and a declared pool as it is declared.
    """
    pools = [] if scene and is_lost(scene) else [p for hero in heroes if (p := _pools(hero, scene))]
    if not pools and not (scene and scene.has_rolls):
        return None
    start = scene.progress + reckon(scene).total if scene else 0
    cost, rule = table.house.fiasco_cost(table.stage), table.house.fiasco
    halves, wholes = sorted(half for half, _ in pools), sorted(whole for _, whole in pools)
    return Outlook(
        *(joint_chances(tuple(each), cost=cost, rule=rule, start=start) for each in (halves, wholes))
    )


def _pools(hero: Hero, scene: Scene | None) -> tuple[int, int] | None:
    """The dice that the hero has yet to roll: with half of their talents, and with all."""
    if scene and (action := scene.action_of(hero.id)):
        declared = scene.pool(action) + action.declaration.secret_dice
        return None if action.roll else (declared, declared)
    if scene and hero.id in scene.passed + scene.excused:
        return None
    dice = hero.talent_dice
    half, whole = (max(0, min(limits.DICE, n - hero.fatigue)) for n in ((dice + 1) // 2, dice))
    return half, whole


def has_dice_left(table: Table, hero: Hero, scene: Scene) -> bool:
    """A secret that is not exposed, a resource, or a talent that is neither spent nor barred here."""
    if (hero.has_secret and not hero.exposed) or any(hero.points):
        return True
    return bool(Means(table, hero, scene).free_talents())


def is_hopeless(table: Table, scene: Scene) -> bool:
    """Whether a trouble needs another round for which no present hero has dice."""
    return (
        scene.traits.in_rounds
        and bool(table.present)
        and not any(has_dice_left(table, hero, scene) for hero in table.present)
        and not unfinished(table, scene)
        and reckon(scene).end is End.ANOTHER_ROUND
    )
