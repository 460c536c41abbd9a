"""Commands of the game's settings and story."""

from rules.commands.base import Command
from rules.house import HouseRules
from rules.pack import Trouble
from rules.prose import Prose
from rules.text import Text


class SetHouseRules(Command, frozen=True):
    house: HouseRules


class SetPace(Command, frozen=True):
    hours: int


class SetAutoVerdicts(Command, frozen=True):
    on: bool


class SetLanguage(Command, frozen=True):
    language: str


class ChangePack(Command, frozen=True):
    pack: str
    title: Text


class SetPause(Command, frozen=True):
    paused: bool


class AskForPause(Command, frozen=True):
    anonymous = True


class Narrate(Command, frozen=True):
    text: str | Prose
    voice: str = ""
    photo: str = ""


class Whisper(Command, frozen=True):
    """With `player`, it is refused if someone else has taken the hero since."""

    hero: int
    text: str | Prose
    player: int = 0


class PrepareTrouble(Command, frozen=True):
    """Add a trouble; with an id, replace it; with an id and no trouble, discard it."""

    trouble: Trouble | None
    prepared: int = 0


class TellEpilogue(Command, frozen=True):
    hero: int
    text: str | Prose


class EndGame(Command, frozen=True):
    last_word: str | Prose = ""


class Begin(Command, frozen=True):
    """End the gathering."""
