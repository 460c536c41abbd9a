"""Commands that give names, keep the cast and retell the ending."""

from rules.commands.base import Command
from rules.prose import Prose
from rules.text import Text


class ProposeRewardName(Command, frozen=True):
    """It changes nothing until someone takes it up with `NameReward`. It may correct another, `instead`."""

    question: int
    name: str
    instead: str = ""


class Rename(Command, frozen=True):
    """Give an advantage, a hindrance or a project another name."""

    target: int
    name: Text


class NameComplication(Command, frozen=True):
    """With a blank name, the complication goes by its project's title again."""

    project: int
    name: Text


class NoteCharacter(Command, frozen=True):
    name: str
    note: str = ""


class ForgetCharacter(Command, frozen=True):
    name: str


class RetellEnding(Command, frozen=True):
    """Narrate the ending in one's own words, in place of the pack's."""

    text: str | Prose
