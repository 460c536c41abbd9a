"""Commands of an action."""

from rules.commands.base import Command
from rules.pool import Choice
from rules.prose import Prose
from rules.scene import Aim, Payment


class DeclareAction(Command, frozen=True):
    """With no `scene` it opens a task of the hero's own. Unless it calls for help, it rolls at once."""

    action: int
    hero: int
    text: str | Prose = ""
    choice: Choice = Choice()
    scene: int = 0
    lead: int = 0
    aim: Aim = Aim()
    project: int = 0
    call_for_help: bool = False


class DeclineHelp(Command, frozen=True):
    action: int
    hero: int


class RollDice(Command, frozen=True):
    action: int


class TypeFaces(Command, frozen=True):
    action: int
    faces: tuple[int, ...]


class MakeEffort(Command, frozen=True):
    action: int
    payment: Payment


class KeepRoll(Command, frozen=True):
    action: int


class Withdraw(Command, frozen=True):
    action: int


class CorrectAction(Command, frozen=True):
    action: int
    choice: Choice


class CancelAction(Command, frozen=True):
    action: int
