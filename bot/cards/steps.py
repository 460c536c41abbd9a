"""The steps of the walk through an action, and which of them a draft has."""

from aiogram.fsm.state import State, StatesGroup

from rules.pool import Means
from rules.scene import Action, Factor, Scene
from storage.records import Draft


class Walk(StatesGroup):
    what = State()
    talents = State()
    resources = State()
    extras = State()
    summary = State()
    aim = State()
    edge = State()
    # Once the action is declared, its state follows from the game: see `action_step`.
    roll = State()
    faces = State()
    effort = State()


# Buttons name a step by its place here.
STEPS = (Walk.what, Walk.talents, Walk.resources, Walk.extras, Walk.summary, Walk.aim, Walk.edge)


def step_of(stored: str | None) -> State:
    return next(step for step in STEPS if step.state == stored)


def action_step(scene: Scene, action: Action) -> State | None:
    """What a declared action waits for from its player. None once its roll is kept."""
    if scene.owed(action):
        return Walk.faces
    if not action.roll:
        return Walk.roll
    return None if action.kept else Walk.effort


def offered_factors(means: Means) -> list[tuple[Factor, bool]]:
    """Another project's complication is left for the Scenarist to add, as no player would mark it."""
    return [
        (f, marked)
        for f, marked in means.factors()
        if marked or f.value > 0 or f.id not in means.table.projects
    ]


def route(means: Means, draft: Draft) -> list[State]:
    """The walk's main steps, less those with nothing to choose."""
    extras = (
        offered_factors(means)
        or not means.secret_barred()
        or means.weakness_bites(means.usable(draft.choice))
    )
    offered = (True, means.talents(), means.points(), extras, True)
    return [step for step, choices in zip(STEPS, offered, strict=False) if choices]


def following(means: Means, draft: Draft, step: State) -> State:
    return next(each for each in route(means, draft) if STEPS.index(each) > STEPS.index(step))


def preceding(means: Means, draft: Draft, step: State) -> State:
    return [each for each in route(means, draft) if STEPS.index(each) < STEPS.index(step)][-1]
