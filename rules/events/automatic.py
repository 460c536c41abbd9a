"""Events of a game that the bot runs."""

from rules.events.base import Notice, Play
from rules.table import Player


class BotSeated(Notice, frozen=True):
    """The bot takes the chair or, if it has it, the game gets another organiser."""

    organiser: Player
    standing_in: bool = False


class ShortSet(Notice, frozen=True):
    short: bool


class LullBegan(Play, frozen=True):
    pass


class DoneSaid(Play, frozen=True):
    hero: int


class HaltSet(Notice, frozen=True):
    halted: bool
