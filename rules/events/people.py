"""Events of the game's people and settings."""

from rules.events.base import Audience, Cause, Event, Notice, Play
from rules.house import HouseRules
from rules.last_year import LastYear
from rules.pack import Sheet
from rules.table import DEFAULT_PACE, Player, Proposal
from rules.text import Text

# The game and its people


class GameCreated(Notice, frozen=True):
    language: str
    scenarist: Player
    pack: str
    seed_hash: str
    gathering: bool = False
    # Only where the bot is the Scenarist.
    organiser: Player | None = None
    short: bool = False
    # A game that follows another starts with its settings.
    last_year: LastYear | None = None
    house: HouseRules = HouseRules()
    pace: int = DEFAULT_PACE
    auto_verdicts: bool = False


class GameBegan(Notice, frozen=True):
    """The gathering is over, and clocks run."""


class SeedChosen(Event, frozen=True):
    audience = Audience.NOBODY
    seed: str


class HeroAdded(Notice, frozen=True):
    hero: int
    sheet: Sheet
    has_secret: bool
    author: int = 0


class SecretEntrusted(Event, frozen=True):
    audience = Audience.PLAYER
    hero: int
    secret: Text


class SecretRevised(SecretEntrusted, frozen=True):
    lasting = False


class HeroTaken(Notice, frozen=True):
    hero: int
    player: Player
    # Rounds that were complete already, and do not start waiting again.
    excused: tuple[int, ...] = ()
    # The player learns a secret of this table's own.
    told: bool = False
    # They played this hero last year and, with `away`, had stepped out by its end.
    returns: bool = False
    away: bool = False


class HeroLeft(Notice, frozen=True):
    hero: int
    cause: Cause


class AwaySet(Notice, frozen=True):
    hero: int
    away: bool
    excused: tuple[int, ...] = ()
    # Missed deadlines have brought it about.
    silent: bool = False


class DeadlineMissed(Play, frozen=True):
    hero: int
    # How many in a row this makes.
    missed: int
    at: int


class MissesCleared(Notice, frozen=True):
    hero: int


class WaitingKept(Event, frozen=True):
    """The Scenarist declines to stop waiting for a hero."""

    hero: int


class ProxySet(Notice, frozen=True):
    hero: int
    excused: tuple[int, ...] = ()


class PlayerRenamed(Notice, frozen=True):
    player: Player


class ChairOffered(Notice, frozen=True):
    offered: bool


class ScenaristChanged(Notice, frozen=True):
    scenarist: Player


class SheetProposed(Event, frozen=True):
    proposal: Proposal


class ProposalAnswered(Event, frozen=True):
    proposal: int
    # None where a newer sheet from the same player replaces it.
    approved: bool | None
    reason: str = ""


class SheetRevised(Play, frozen=True):
    hero: int
    sheet: Sheet
    has_secret: bool
    points: tuple[int, ...]
    # Each surviving talent's old place on the sheet, and its new one.
    talents: dict[int, int]


# Settings


class PackChanged(Notice, frozen=True):
    pack: str
    title: Text


class LanguageSet(Notice, frozen=True):
    language: str


class PaceSet(Notice, frozen=True):
    hours: int


class AutoVerdictsSet(Notice, frozen=True):
    on: bool


class PauseSet(Notice, frozen=True):
    paused: bool
    asked: bool = False


class HouseRulesSet(Play, frozen=True):
    house: HouseRules
