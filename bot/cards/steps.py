"""The steps of the walk through an action, and which of them a draft has."""

from aiogram.fsm.state import State, StatesGroup

from rules.deciding.actions import aim_stands
from rules.pool import Means
from rules.scene import Action, Scene
from storage.records import Draft


class Walk(StatesGroup):
    talents = State()
    resources = State()
    extras = State()
    # Side steps.
    aim = State()
    edge = State()
    claim = State()
    # Once the action is declared, its state follows from the game: see `action_step`.
    roll = State()
    faces = State()
    effort = State()
    # Only older drafts and buttons name these. They stand for the first step and the last.
    what = State()
    summary = State()


# Buttons name a step by its place here.
STEPS = (Walk.what, Walk.talents, Walk.resources, Walk.extras, Walk.summary, Walk.aim, Walk.edge, Walk.claim)
SIDE_STEPS = (Walk.aim, Walk.edge, Walk.claim)


def step_of(stored: str | None) -> State:
    return next(step for step in STEPS if step.state == stored)


def action_step(scene: Scene, action: Action) -> State | None:
    """What a declared action waits for from its player. None once its roll is kept."""
    if scene.owed(action):
        return Walk.faces
    if not action.roll:
        return Walk.roll
    return None if action.kept else Walk.effort


def route(means: Means, draft: Draft) -> list[State]:
    """The walk's main steps, less those with nothing to choose."""
    extras = means.factors() or not means.secret_barred() or means.weakness_bites(means.usable(draft.choice))
    choices = {Walk.talents: means.talents(), Walk.resources: means.points(), Walk.extras: extras}
    return [step for step, offered in choices.items() if offered] or [Walk.talents]


def following(means: Means, draft: Draft, step: State) -> State:
    """The next main step, or the last if none follows."""
    steps = route(means, draft)
    return next((each for each in steps if STEPS.index(each) > STEPS.index(step)), steps[-1])


def preceding(means: Means, draft: Draft, step: State) -> State:
    """The main step before, or the first if there is none."""
    steps = route(means, draft)
    return next((each for each in reversed(steps) if STEPS.index(each) < STEPS.index(step)), steps[0])


def standing_step(means: Means, draft: Draft, step: State) -> State:
    """Where a draft that was left at `step` stands, now that the game may have changed under it."""
    if step is not Walk.edge and not aim_stands(means.table, draft.aim):
        return Walk.aim
    return step if step in SIDE_STEPS or step in route(means, draft) else following(means, draft, step)
