"""The buttons and prompts of an action, from its first step to its kept roll."""

from typing import Annotated

from aiogram.fsm.state import State

from bot.cards.buttons.wire import Payload, by_place
from bot.cards.steps import STEPS
from rules.scene import AimKind, Payment

AIMS = (AimKind.PLAIN, AimKind.HEAL, AimKind.EDGE, AimKind.EASE)
PAYMENTS = (Payment.FATIGUE, Payment.EXPERIENCE)

Step = Annotated[State, by_place(STEPS)]


class OnDraft(Payload, frozen=True):
    """Its handler gets the FSM's state of this draft."""

    draft: int


class OnAction(Payload, frozen=True):
    """Its handler gets the FSM's state of this declared action."""

    action: int


class Act(Payload, tag="act", frozen=True):
    pass


class JoinIn(Payload, tag="join_in", frozen=True):
    scene: int
    round: int


class Help(Payload, tag="help", frozen=True):
    lead: int


class DeclineToHelp(Payload, tag="decline", frozen=True):
    lead: int


class TryAgain(Payload, tag="again", frozen=True):
    action: int


class GoToStep(OnDraft, tag="go", frozen=True):
    start: Step
    to: Step


class SayWhat(OnDraft, tag="what", frozen=True):
    pass


class PickTalent(OnDraft, tag="talent", frozen=True):
    place: int
    on: bool


class PickAllTalents(OnDraft, tag="talents", frozen=True):
    pass


class SpendPoints(OnDraft, tag="points", frozen=True):
    place: int
    spent: int


class StakeSecret(OnDraft, tag="secret", frozen=True):
    on: bool


class InvokeWeakness(OnDraft, tag="weakness", frozen=True):
    on: bool


class MarkFactor(OnDraft, tag="mark", frozen=True):
    factor: int
    on: bool


class PickAim(OnDraft, tag="aim", frozen=True):
    kind: Annotated[AimKind, by_place(AIMS)]
    hero: int
    target: int


class NameEdge(OnDraft, tag="edge", frozen=True):
    pass


class PickProject(OnDraft, tag="concern", frozen=True):
    project: int


class Declare(OnDraft, tag="declare", frozen=True):
    seal: int
    calls_help: bool
    # The player has chosen to roll even with no dice.
    no_dice: bool = False


class MoveToScene(OnDraft, tag="move_to", frozen=True):
    scene: int
    round: int


class DropDraft(OnDraft, tag="drop", frozen=True):
    pass


class RollNow(OnAction, tag="roll", frozen=True):
    """`warned` says that the player has chosen to roll even with no dice."""

    warned: bool


class Effort(OnAction, tag="effort", frozen=True):
    payment: Annotated[Payment, by_place(PAYMENTS)]


class Keep(OnAction, tag="keep", frozen=True):
    pass


class TypeAtRoll(Payload, tag="typed_keep", frozen=True):
    """A reply to a roll that waits to be kept."""

    action: int


class GiveFaces(Payload, tag="faces", frozen=True):
    action: int


class WithdrawAction(Payload, tag="withdraw", frozen=True):
    action: int
