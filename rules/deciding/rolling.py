"""The steps of an action that several commands share: rolling, keeping, judging and refunding."""

from rules import events as ev
from rules import limits
from rules.applying import roll_key
from rules.deciding.sitting import Sitting
from rules.deck import own_trouble, places_of
from rules.dice import SECRET_DICE, Draw, draw
from rules.events import Cause
from rules.house import DiceRule
from rules.journal import staked
from rules.pool import effort_is_needless, has_fatigue_effort, payments
from rules.scene import Action, Origin, Payment, Scene
from rules.table import Question, QuestionKind, Table

Faces = tuple[int, ...] | None


def _draws(
    sitting: Sitting, action: Action, number: int, places: list[tuple[bool, int]], typed: Faces, effort: bool
) -> tuple[Draw, ...]:
    faces = typed or [
        draw(sitting.vault.seed, action.hero, number, secret=secret, index=index, effort=effort)
        for secret, index in places
    ]
    return tuple(Draw(secret, index, face) for (secret, index), face in zip(places, faces, strict=True))


def _is_foreseen(sitting: Sitting, scene: Scene, action: Action, number: int) -> bool:
    """Whether the declaration has changed since an undo, and rolls a die that was seen before it."""
    key = roll_key(action.hero, number)
    if sitting.vault.foreseen.get(key) in (None, staked(scene, action)):
        return False
    # Older undos did not record which dice were seen.
    pool, secret_dice = sitting.vault.seen.get(key, (limits.DICE, SECRET_DICE))
    return any(index < (secret_dice if secret else pool) for secret, index in scene.undrawn(action))


def roll(sitting: Sitting, scene: Scene, action: Action, typed: Faces = None) -> None:
    """Draw the dice that the action lacks; real dice wait until their faces are typed."""
    real = action.house.dice is DiceRule.REAL
    places = scene.undrawn(action)
    if real and places and not typed:
        return
    if not action.roll:
        number = sitting.table.heroes[action.hero].rolls + 1
        foreseen = not real and _is_foreseen(sitting, scene, action, number)
        draws = _draws(sitting, action, number, places, typed, False)
        sitting.emit(ev.DiceRolled(action.id, action.hero, number, draws, real, foreseen))
    elif places:
        draws = _draws(sitting, action, action.roll.number, places, typed, False)
        sitting.emit(ev.DiceAdded(action.id, action.hero, action.roll.number, draws, real))
    if _deserves_effort(sitting.table, scene, action):
        _reopen(sitting, action)
    elif action.kept:
        judge(sitting, scene, action)
    elif (needless := effort_is_needless(scene, action)) or not payments(sitting.table, action):
        keep(sitting, scene, action, Cause.RULE, unasked=needless)


def _deserves_effort(table: Table, scene: Scene, action: Action) -> bool:
    """Whether a roll that was kept without asking now has an effort to offer."""
    if not action.unasked or effort_is_needless(scene, action) or not table.is_present(action.hero):
        return False
    # Once help is closed, a helper's roll counts as it lies (H1).
    if action.lead and not table.action(action.lead)[1].help_open:
        return False
    hero = table.heroes[action.hero]
    # What the roll itself earned cannot pay for its effort (A9).
    experience = hero.experience - 1 if action.earned else hero.experience
    return experience > 0 or has_fatigue_effort(table, hero, action.house.effort)


def _reopen(sitting: Sitting, action: Action) -> None:
    # Experience that is spent cannot be taken back, and must not be earned a second time.
    spent = action.earned and not sitting.table.heroes[action.hero].experience
    sitting.emit(ev.RollReopened(action.id))
    _set_consequences(sitting, action, earned=spent, exposed=False)


def reroll(sitting: Sitting, scene: Scene, action: Action, payment: Payment, typed: Faces = None) -> None:
    assert action.roll
    draws = _draws(sitting, action, action.roll.number, action.roll.misses(), typed, True)
    sitting.emit(ev.EffortMade(action.id, action.hero, action.roll.number, draws, bool(typed), payment))
    keep(sitting, scene, action, Cause.RULE)


def keep(sitting: Sitting, scene: Scene, action: Action, cause: Cause, *, unasked: bool = False) -> None:
    sitting.emit(ev.RollKept(action.id, cause, unasked))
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
        _strike_exposure(sitting, action)


def _strike_exposure(sitting: Sitting, action: Action) -> None:
    hero, penalty = sitting.table.heroes[action.hero], action.penalty
    sitting.emit(ev.ExposureStruck(action.id))
    for question in list(sitting.table.questions.values()):
        if question.kind is QuestionKind.EXPOSURE and question.hero == hero.id:
            sitting.emit(ev.QuestionClosed(question.id))
    if penalty and (state := hero.states.get(penalty.id)):
        levels = min(penalty.value, state.level)
        lift = Question(sitting.new_id(), QuestionKind.LIFT, state.name, hero.id, levels, state.id)
        sitting.emit(ev.QuestionRaised(lift))


def recount(sitting: Sitting, scene: Scene) -> None:
    """Make every roll fit its pool again (A12): helpers first, since they change their lead's."""
    for action in sorted(scene.actions, key=lambda each: not each.lead):
        if action.roll:
            pool, secret = scene.pool(action), action.declaration.secret_dice
            if len(action.roll.pool) > pool or len(action.roll.secret) > secret:
                sitting.emit(ev.DiceDropped(action.id, pool, secret))
            if action.effort_chosen and not action.roll.misses():
                keep(sitting, scene, action, Cause.RULE, unasked=True)
            roll(sitting, scene, action)
            # A roll that still lacks real dice is judged on those that it has.
            if action.kept:
                judge(sitting, scene, action)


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
    origin = scene.origin or _guess_origin(sitting, scene)
    if origin and (origin.trouble or origin.drawn is not None):
        sitting.emit(ev.TroubleReturned(origin))


def _guess_origin(sitting: Sitting, scene: Scene) -> Origin | None:
    """A trouble that was stored without its origin is known by its title."""
    table, pack = sitting.table, sitting.facts.pack
    if not pack or not scene.traits.in_rounds:
        return None
    places = [n for n in places_of(pack, own_trouble(table, scene.title)) if n in table.drawn]
    return Origin(table.pack, places[-1]) if places else None


def drop_if_empty(sitting: Sitting, scene: Scene, cause: Cause) -> None:
    if scene.own_task and not scene.actions:
        sitting.emit(ev.SceneCancelled(scene.id, cause))
