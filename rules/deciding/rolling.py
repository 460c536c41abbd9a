"""The steps of an action that several commands share: rolling, keeping, judging and refunding."""

from rules import events as ev
from rules.applying import roll_key
from rules.deciding.sitting import Sitting
from rules.dice import Draw, draw
from rules.events import Cause
from rules.house import DiceRule
from rules.journal import staked
from rules.pool import payments
from rules.scene import Action, Payment, Scene
from rules.table import Question, QuestionKind

Faces = tuple[int, ...] | None


def _draws(
    sitting: Sitting, action: Action, number: int, places: list[tuple[bool, int]], typed: Faces, effort: bool
) -> tuple[Draw, ...]:
    faces = typed or [
        draw(sitting.vault.seed, action.hero, number, secret=secret, index=index, effort=effort)
        for secret, index in places
    ]
    return tuple(Draw(secret, index, face) for (secret, index), face in zip(places, faces, strict=True))


def roll(sitting: Sitting, scene: Scene, action: Action, typed: Faces = None) -> None:
    """Draw the dice that the action lacks; real dice wait until their faces are typed."""
    real = action.house.dice is DiceRule.REAL
    places = scene.undrawn(action)
    if real and places and not typed:
        return
    if not action.roll:
        number = sitting.table.heroes[action.hero].rolls + 1
        seen = sitting.vault.foreseen.get(roll_key(action.hero, number))
        foreseen = not real and seen not in (None, staked(scene, action))
        draws = _draws(sitting, action, number, places, typed, False)
        sitting.emit(ev.DiceRolled(action.id, action.hero, number, draws, real, foreseen))
    elif places:
        draws = _draws(sitting, action, action.roll.number, places, typed, False)
        sitting.emit(ev.DiceAdded(action.id, action.hero, action.roll.number, draws, real))
    if action.kept:
        judge(sitting, scene, action)
    elif not payments(sitting.table, action):
        keep(sitting, scene, action, Cause.RULE)


def reroll(sitting: Sitting, scene: Scene, action: Action, payment: Payment, typed: Faces = None) -> None:
    assert action.roll
    draws = _draws(sitting, action, action.roll.number, action.roll.misses(), typed, True)
    sitting.emit(ev.EffortMade(action.id, action.hero, action.roll.number, draws, bool(typed), payment))
    keep(sitting, scene, action, Cause.RULE)


def keep(sitting: Sitting, scene: Scene, action: Action, cause: Cause) -> None:
    sitting.emit(ev.RollKept(action.id, cause))
    judge(sitting, scene, action)


def judge(sitting: Sitting, scene: Scene, action: Action) -> None:
    """Bring experience and exposure in line with a kept roll (A7, A9)."""
    earned = not action.lead and action.declaration.weakness_bites(scene.help_dice(action))
    _set_consequences(sitting, action, earned, bool(action.roll and action.roll.exposes))


def _set_consequences(sitting: Sitting, action: Action, earned: bool, exposed: bool) -> None:
    if earned != action.earned:
        sitting.emit(ev.WeaknessJudged(action.id, earned))
    if exposed and not action.exposed and not sitting.table.heroes[action.hero].exposed:
        sitting.emit(ev.SecretExposed(action.id, action.hero, sitting.vault.secrets[action.hero]))
        sitting.emit(ev.QuestionRaised(Question(sitting.new_id(), QuestionKind.EXPOSURE, hero=action.hero)))
    elif action.exposed and not exposed:
        sitting.emit(ev.ExposureStruck(action.id))
        for question in list(sitting.table.questions.values()):
            if question.kind is QuestionKind.EXPOSURE and question.hero == action.hero:
                sitting.emit(ev.QuestionClosed(question.id))


def recount(sitting: Sitting, scene: Scene) -> None:
    """Make every roll fit its pool again (A12): helpers first, since they change their lead's."""
    for action in sorted(scene.actions, key=lambda each: not each.lead):
        if action.roll:
            pool, secret = scene.pool(action), action.declaration.secret_dice
            if len(action.roll.pool) > pool or len(action.roll.secret) > secret:
                sitting.emit(ev.DiceDropped(action.id, pool, secret))
            if action.kept:
                judge(sitting, scene, action)
            if action.effort_chosen and not action.roll.misses():
                keep(sitting, scene, action, Cause.RULE)
            roll(sitting, scene, action)


def leave_as_it_lies(sitting: Sitting, scene: Scene, action: Action, cause: Cause) -> None:
    """End an action that its player has not finished: a roll is kept, anything less is refunded."""
    if not action.roll:
        cancel(sitting, scene, action, cause)
        return
    if not action.kept:
        keep(sitting, scene, action, cause)
    if scene.owed(action):
        sitting.emit(ev.FacesWaived(action.id))
        judge(sitting, scene, action)


def close_help(sitting: Sitting, scene: Scene, lead: Action, cause: Cause) -> None:
    for helper in scene.helpers(lead):
        leave_as_it_lies(sitting, scene, helper, Cause.RULE)
    if lead.help_open:
        sitting.emit(ev.HelpClosed(lead.id, cause))


def cancel(sitting: Sitting, scene: Scene, action: Action, cause: Cause) -> None:
    """Refund an action and its helpers."""
    _set_consequences(sitting, action, earned=False, exposed=False)
    for each in [*scene.helpers(action), action]:
        sitting.emit(ev.ActionCancelled(each.id, cause))


def cancel_scene(sitting: Sitting, scene: Scene, cause: Cause) -> None:
    for action in scene.leads:
        cancel(sitting, scene, action, cause)
    sitting.emit(ev.SceneCancelled(scene.id, cause))


def drop_if_empty(sitting: Sitting, scene: Scene, cause: Cause) -> None:
    if scene.own_task and not scene.actions:
        sitting.emit(ev.SceneCancelled(scene.id, cause))
