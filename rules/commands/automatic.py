"""Commands of a game that the bot runs."""

from rules.commands.base import Command
from rules.table import Player


class SeatBot(Command, frozen=True):
    """Give the bot the chair, with the sender as organiser.

    A Scenarist only lends it. With `abandoned`, the sender takes over from whoever was in charge.
    """

    organiser: Player
    abandoned: bool = False

    @property
    def needs_presence(self) -> bool:
        return self.abandoned


class SetShort(Command, frozen=True):
    short: bool


class BeginLull(Command, frozen=True):
    """The bot has no more for this stage, and leaves the rest of it to the players."""


class SayDone(Command, frozen=True):
    hero: int
    stage: int


class GoOn(Command, frozen=True):
    """The organiser lets the bot go on after an undo."""
