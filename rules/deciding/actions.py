"""Declaring, helping, rolling and correcting (A1-A12, H1-H3)."""

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.deciding import rolling
from rules.deciding.sitting import Sitting, check_running, handle
from rules.deciding.story import task_title
from rules.events import Cause
from rules.house import DiceRule
from rules.outcome import is_lost
from rules.pool import Means, payments
from rules.prose import Prose
from rules.refusal import Reason, Refused, named, room_for, within, written
from rules.scene import Action, Aim, AimKind, Scene, SceneKind
from rules.table import Hero, Table, found


def check_entry(table: Table, hero: Hero, scene_id: int, lead_id: int = 0) -> None:
    """Whether the hero may act in that scene, help that action or, with neither, open a task."""
    if not scene_id:
        check_room(table)
        return
    scene = table.scene(scene_id)
    check_not_lost(scene)
    if lead_id:
        lead = next((action for action in scene.leads if action.id == lead_id), None)
        if lead and lead.hero == hero.id:
            raise Refused(Reason.HELP_SELF)
        if scene.action_of(hero.id, lead_id):
            raise Refused(Reason.ALREADY_HELPED)
        if not lead or not lead.help_open:
            raise Refused(Reason.HELP_CLOSED)
    elif not scene.admits(hero.id):
        raise Refused(Reason.NOT_YOURS, hero=table.heroes[scene.hero].name)
    elif scene.action_of(hero.id):
        raise Refused(Reason.ALREADY_ACTED)


def check_not_lost(scene: Scene) -> None:
    if is_lost(scene):
        raise Refused(Reason.TROUBLE_LOST)


def check_room(table: Table) -> None:
    if len(table.scenes) >= limits.OPEN_SCENES:
        raise Refused(Reason.TOO_MANY_SCENES, limit=limits.OPEN_SCENES)


def check_modifier_room(table: Table) -> None:
    promised = [scene for scene in table.scenes.values() if scene.aim.kind is AimKind.EDGE]
    room_for(len(table.modifiers) + len(promised), limits.MODIFIERS)


def aims(table: Table) -> list[Aim]:
    """Every state that a task could heal and every hindrance that it could ease."""
    heal = [
        Aim(AimKind.HEAL, hero.id, state.id, state.name)
        for hero in table.heroes.values()
        for state in hero.states.values()
    ]
    hindrances = [(each.id, each.name) for each in table.modifiers.values() if each.value < 0]
    hindrances += [(each.id, each.title) for each in table.projects.values() if each.modifier < 0]
    return heal + [Aim(AimKind.EASE, 0, target, name) for target, name in hindrances]


def _standing(table: Table, aim: Aim) -> Aim | None:
    wanted = (aim.kind, aim.hero, aim.target)
    return next((each for each in aims(table) if (each.kind, each.hero, each.target) == wanted), None)


def aim_stands(table: Table, aim: Aim) -> bool:
    """False once the state to heal, or the hindrance to ease, is gone."""
    return aim.kind in (AimKind.PLAIN, AimKind.EDGE) or _standing(table, aim) is not None


def _open_task(sitting: Sitting, command: do.DeclareAction) -> Scene:
    table, aim = sitting.table, command.aim
    if aim.kind is AimKind.EDGE:
        check_modifier_room(table)
        aim = Aim(AimKind.EDGE, name=named(aim.name))
    elif aim.kind is AimKind.PLAIN:
        aim = Aim()
    elif standing := _standing(table, aim):
        aim = standing
    else:
        raise Refused(Reason.AIM_GONE)
    if command.project:
        found(table.projects.get(command.project))
    scene = Scene(
        sitting.new_id(),
        SceneKind.TASK,
        task_title(Prose.of(command.text)),
        table.stage,
        difficulty=1 if aim.kind is AimKind.PLAIN else None,
        hero=command.hero,
        aim=aim,
        project=command.project,
    )
    sitting.emit(ev.SceneOpened(scene))
    return table.scenes[scene.id]


@handle.register
def _declare(command: do.DeclareAction, sitting: Sitting) -> None:
    table, hero = sitting.table, sitting.acting(command.hero)
    # Refunds go by an action's id, so one that has paid for anything is never given out again.
    paid = {*hero.spent.values(), *(use.action for each in table.scenes.values() for use in each.used)}
    if not command.action or command.action in paid or table.find_action(command.action):
        raise Refused(Reason.ALREADY_DONE)
    within(command.action, 1, limits.ID)
    check_entry(table, hero, command.scene, command.lead)
    scene = table.scenes[command.scene] if command.scene else _open_task(sitting, command)
    lead = command.lead if command.scene else 0
    declaration = Means(table, hero, scene, helping=bool(lead)).declare(command.choice)
    if not lead and scene.aim.lacks_talent(declaration):
        raise Refused(Reason.NEEDS_TALENT)
    calls = command.call_for_help and not lead
    text, marks = written(command.text).stored()
    sitting.emit(ev.ActionDeclared(scene.id, command.action, hero.id, text, declaration, lead, calls, marks))
    if not calls:
        rolling.roll(sitting, scene, scene.actions[-1])


@handle.register
def _decline(command: do.DeclineHelp, sitting: Sitting) -> None:
    hero = sitting.acting(command.hero)
    scene, lead = sitting.table.action(command.action)
    check_entry(sitting.table, hero, scene.id, lead.id)
    if hero.id not in lead.declined:
        sitting.emit(ev.HelpDeclined(lead.id, hero.id))


def _own(sitting: Sitting, action_id: int) -> tuple[Scene, Action]:
    scene, action = sitting.table.action(action_id)
    if sitting.by_scenarist and not sitting.table.heroes[action.hero].player:
        # Undo can bring back the action of a hero whose player has left.
        check_running(sitting.table)
    else:
        sitting.acting(action.hero)
    return scene, action


@handle.register
def _roll(command: do.RollDice, sitting: Sitting) -> None:
    scene, action = _own(sitting, command.action)
    if action.roll:
        raise Refused(Reason.ALREADY_ROLLED)
    check_not_lost(scene)
    rolling.close_help(sitting, scene, action, Cause.PLAYER)
    rolling.roll(sitting, scene, action)


@handle.register
def _type(command: do.TypeFaces, sitting: Sitting) -> None:
    scene, action = _own(sitting, command.action)
    if not action.roll:
        check_not_lost(scene)
    owed = scene.owed(action)
    if not owed:
        raise Refused(Reason.ALREADY_ROLLED if action.roll else Reason.NOT_ROLLED)
    if len(command.faces) != len(owed) or not all(1 <= face <= 6 for face in command.faces):
        raise Refused(Reason.WRONG_FACES, count=len(owed), given=len(command.faces))
    if not action.effort_chosen:
        rolling.roll(sitting, scene, action, command.faces)
    elif action.effort_chosen in payments(sitting.table, action):
        rolling.reroll(sitting, scene, action, action.effort_chosen, command.faces)
    else:
        raise Refused(Reason.NO_EFFORT)
    rolling.recount(sitting, scene)


def _check_unkept(scene: Scene, action: Action) -> None:
    if action.kept:
        raise Refused(Reason.ALREADY_DONE)
    if not action.roll:
        raise Refused(Reason.NOT_ROLLED)
    if scene.owed(action) and not action.effort_chosen:
        raise Refused(Reason.FACES_OWED)


@handle.register
def _effort(command: do.MakeEffort, sitting: Sitting) -> None:
    scene, action = _own(sitting, command.action)
    _check_unkept(scene, action)
    if command.payment not in payments(sitting.table, action):
        raise Refused(Reason.NO_EFFORT)
    if action.house.dice is DiceRule.BOT:
        rolling.reroll(sitting, scene, action, command.payment)
    elif action.effort_chosen is not command.payment:
        sitting.emit(ev.EffortChosen(action.id, command.payment))


@handle.register
def _keep(command: do.KeepRoll, sitting: Sitting) -> None:
    scene, action = _own(sitting, command.action)
    _check_unkept(scene, action)
    rolling.keep(sitting, scene, action, Cause.PLAYER)


@handle.register
def _withdraw(command: do.Withdraw, sitting: Sitting) -> None:
    scene, action = _own(sitting, command.action)
    if not scene.can_withdraw(action):
        raise Refused(Reason.ALREADY_ROLLED if action.roll else Reason.HELP_ROLLED)
    rolling.cancel(sitting, scene, action, Cause.PLAYER)
    rolling.drop_if_empty(sitting, scene, Cause.PLAYER)


def correction_means(table: Table, scene: Scene, action: Action) -> Means:
    return Means(table, table.heroes[action.hero], scene, helping=bool(action.lead), held=action)


@handle.register
def _correct(command: do.CorrectAction, sitting: Sitting) -> None:
    sitting.steering()
    scene, action = sitting.table.action(command.action)
    declaration = correction_means(sitting.table, scene, action).declare(command.choice)
    if not action.lead and scene.aim.lacks_talent(declaration):
        raise Refused(Reason.NEEDS_TALENT)
    if not sitting.by_scenarist and not (sitting.table.halted and declaration.is_within(action.declaration)):
        raise Refused(Reason.ORGANISER_STRIKES)
    if declaration != action.declaration:
        sitting.emit(ev.DeclarationCorrected(action.id, declaration))
        rolling.recount(sitting, scene)


@handle.register
def _cancel(command: do.CancelAction, sitting: Sitting) -> None:
    sitting.ruling()
    scene, action = sitting.table.action(command.action)
    rolling.cancel(sitting, scene, action, Cause.SCENARIST)
    rolling.recount(sitting, scene)
    rolling.drop_if_empty(sitting, scene, Cause.SCENARIST)
