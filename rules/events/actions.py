"""Events of an action, from its declaration to its kept roll."""

from rules.dice import Draw
from rules.events.base import Cause, Play
from rules.prose import Marks, Prose
from rules.scene import Declaration, Factor, Payment
from rules.text import Text


class ActionDeclared(Play, frozen=True):
    scene: int
    action: int
    hero: int
    text: str
    declaration: Declaration
    lead: int = 0
    help_open: bool = False
    marks: tuple[Marks, ...] = ()

    @property
    def prose(self) -> Prose:
        return Prose.from_stored(self.text, self.marks)


class HelpDeclined(Play, frozen=True):
    action: int
    hero: int


class HelpClosed(Play, frozen=True):
    action: int
    cause: Cause


class DiceDrawn(Play, frozen=True):
    """The common shape of every event that puts dice on the table."""

    action: int
    hero: int
    number: int
    draws: tuple[Draw, ...]
    typed: bool


class DiceRolled(DiceDrawn, frozen=True):
    # The player saw these faces before an undo, and has changed the declaration since.
    foreseen: bool = False


class DiceAdded(DiceDrawn, frozen=True):
    pass


class EffortMade(DiceDrawn, frozen=True):
    payment: Payment


class DiceDropped(Play, frozen=True):
    action: int
    pool: int
    secret: int


class EffortChosen(Play, frozen=True):
    action: int
    payment: Payment


class FacesWaived(Play, frozen=True):
    action: int


class RollKept(Play, frozen=True):
    action: int
    cause: Cause
    # An effort could add nothing, so the player was not asked.
    unasked: bool = False


class WeaknessJudged(Play, frozen=True):
    action: int
    earned: bool


class SecretExposed(Play, frozen=True):
    action: int
    hero: int
    secret: Text


class ExposureStruck(Play, frozen=True):
    action: int


class DeclarationCorrected(Play, frozen=True):
    action: int
    declaration: Declaration


class ActionCancelled(Play, frozen=True):
    action: int
    cause: Cause


class RollReopened(Play, frozen=True):
    """A correction has made an effort worth offering after all."""

    action: int


class PenaltyGiven(Play, frozen=True):
    """Ties the levels of a state to the exposure for which they were given."""

    action: int
    penalty: Factor
