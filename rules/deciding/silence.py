"""What happens when a player says nothing or is gone. It never spends and never rolls."""

from rules import commands as do
from rules import events as ev
from rules.deciding import rolling
from rules.deciding.sitting import Sitting, handle
from rules.events import Cause
from rules.journal import NOBODY
from rules.outcome import awaited
from rules.refusal import Reason, Refused
from rules.scene import Scene
from rules.table import Hero
from rules.waits import OPTIONAL, WaitKind, waits

MISSES_UNTIL_AWAY = 2


def _go_on_without(sitting: Sitting, scene: Scene, hero: int, cause: Cause) -> None:
    if not scene.traits.shared:
        rolling.cancel_scene(sitting, scene, cause)
        return
    sitting.emit(ev.HeroPassed(scene.id, hero, cause, silent=cause is Cause.SILENCE))
    # An empty project would be entered with a complication that nobody earned.
    if not scene.traits.in_rounds and not scene.actions and not awaited(sitting.table, scene):
        rolling.cancel_scene(sitting, scene, cause)


def step_aside(sitting: Sitting, hero: int) -> None:
    """Finish whatever an absent hero has begun, so that no scene waits for them."""
    for scene in list(sitting.table.scenes.values()):
        for action in [each for each in scene.actions if each.hero == hero]:
            rolling.leave_as_it_lies(sitting, scene, action, Cause.ABSENCE)
        if not scene.traits.shared and scene.hero == hero and not scene.actions:
            rolling.cancel_scene(sitting, scene, Cause.ABSENCE)


def _count_miss(sitting: Sitting, hero: Hero, at: int) -> None:
    # Deadlines that fall close together are one absence, which the player had no chance to mend.
    if hero.missed and at - hero.missed_at <= sitting.table.pace * 3600 // 4:
        return
    sitting.emit(ev.DeadlineMissed(hero.id, hero.missed + 1, at))
    if hero.missed >= MISSES_UNTIL_AWAY:
        sitting.emit(ev.AwaySet(hero.id, True, silent=True))
        step_aside(sitting, hero.id)


@handle.register
def _lapse(command: do.Lapse, sitting: Sitting) -> None:
    table, wait = sitting.table, command.wait
    if command.actor != NOBODY or not wait.lapses or wait not in waits(table):
        raise Refused(Reason.GONE)
    match wait.kind:
        case WaitKind.PRESENT:
            sitting.emit(ev.ProjectExcused(wait.hero))
        case WaitKind.ACT:
            _go_on_without(sitting, table.scenes[wait.scene], wait.hero, Cause.SILENCE)
        case WaitKind.HELP:
            rolling.close_help(sitting, *table.action(wait.ref), Cause.SILENCE)
        case WaitKind.NAMING:
            sitting.emit(ev.QuestionClosed(wait.ref))
        case WaitKind.EPILOGUE:
            sitting.emit(ev.EpilogueTold(wait.hero, ""))
        case _:
            scene, action = table.action(wait.ref)
            rolling.leave_as_it_lies(sitting, scene, action, Cause.SILENCE)
            if not action.roll and not action.lead:
                _go_on_without(sitting, scene, action.hero, Cause.SILENCE)
    # While the Scenarist acts for a hero, the silence is not their player's.
    if wait.kind not in OPTIONAL and wait.hero != table.proxy:
        _count_miss(sitting, table.heroes[wait.hero], command.at)
