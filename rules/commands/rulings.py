"""Commands of the Scenarist's hand."""

from rules.commands.base import Command
from rules.dials import Dial
from rules.text import Text


class SetState(Command, frozen=True):
    """Set a state by name, or with no name Fatigue. `question` is the exposure that it answers.

    With `add`, `level` is added to the level that the hero has, and the sum stops at a state's bounds.
    """

    hero: int
    name: Text | None
    level: int
    question: int = 0
    add: bool = False


class GrantModifier(Command, frozen=True):
    name: Text
    value: int
    hero: int = 0
    project: int = 0


class SetNumber(Command, frozen=True):
    dial: Dial
    owner: int
    item: int
    value: int


class RefreshTalents(Command, frozen=True):
    hero: int
    talent: int | None = None


class RateProblem(Command, frozen=True):
    question: int
    rating: int


class AwardAdvantage(Command, frozen=True):
    question: int


class WaiveQuestion(Command, frozen=True):
    question: int


class NameReward(Command, frozen=True):
    question: int
    name: str = ""
    as_project: bool = False


class Undo(Command, frozen=True):
    """Take back the move at this place in the journal, which must be the last play that stands."""

    needs_journal = True

    move: int


class RetireProject(Command, frozen=True):
    project: int


class LiftState(Command, frozen=True):
    """Take back the levels of a state that were given for an exposure since struck."""

    question: int
