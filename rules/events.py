"""The facts that a journal holds. Class and field names are part of the stored format."""

from enum import Enum, StrEnum, auto
from typing import ClassVar

from msgspec import Struct

from rules.dials import Dial as Dial
from rules.dice import Draw
from rules.house import HouseRules
from rules.outcome import Outcome
from rules.pack import Sheet, Trouble
from rules.scene import Declaration, Payment, Scene
from rules.table import Modifier, Player, Problem, Project, Proposal, Question, State
from rules.text import Text


class Audience(Enum):
    NOBODY = auto()
    SCENARIST = auto()
    # The Scenarist and the one player whom the event concerns.
    PLAYER = auto()
    TABLE = auto()


class Cause(StrEnum):
    """What brings about a pass, a keep or a cancellation."""

    PLAYER = "player"
    SCENARIST = "scenarist"
    SILENCE = "silence"
    ABSENCE = "absence"
    RULE = "rule"


class Event(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="e"):
    audience: ClassVar[Audience] = Audience.SCENARIST
    # Undo never takes back a lasting event.
    lasting: ClassVar[bool] = True


class Notice(Event, frozen=True):
    """Known to the table, and lasting."""

    audience = Audience.TABLE


class Play(Event, frozen=True):
    """Known to the table, and undone with its move."""

    audience = Audience.TABLE
    lasting = False


# The game and its people


class GameCreated(Notice, frozen=True):
    language: str
    scenarist: Player
    pack: str
    seed_hash: str


class SeedChosen(Event, frozen=True):
    audience = Audience.NOBODY
    seed: str


class HeroAdded(Notice, frozen=True):
    hero: int
    sheet: Sheet
    has_secret: bool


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


class HeroLeft(Notice, frozen=True):
    hero: int
    cause: Cause


class AwaySet(Notice, frozen=True):
    hero: int
    away: bool
    excused: tuple[int, ...] = ()


class ProxySet(Notice, frozen=True):
    hero: int
    excused: tuple[int, ...] = ()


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


# Actions


class ActionDeclared(Play, frozen=True):
    scene: int
    action: int
    hero: int
    text: str
    declaration: Declaration
    lead: int = 0
    help_open: bool = False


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


# Scenes


class SceneOpened(Play, frozen=True):
    scene: Scene
    drawn: int | None = None
    prepared: int = 0


class HeroPassed(Play, frozen=True):
    scene: int
    hero: int
    cause: Cause


class ProjectExcused(Play, frozen=True):
    hero: int


class TalentAllowed(Play, frozen=True):
    scene: int
    hero: int
    talent: int


class RoundSettled(Play, frozen=True):
    scene: int
    outcome: Outcome
    narration: str = ""
    gave_up: bool = False


class RoundOpened(Play, frozen=True):
    scene: int


class SceneClosed(Play, frozen=True):
    scene: int


class SceneCancelled(Play, frozen=True):
    scene: int
    cause: Cause


class QuestionRaised(Play, frozen=True):
    question: Question


class QuestionClosed(Play, frozen=True):
    question: int
    waived: bool = False


class StageBegan(Play, frozen=True):
    stage: int


# Heroes' numbers and the project sheet


class StateSet(Play, frozen=True):
    hero: int
    state: State


class ModifierSet(Play, frozen=True):
    modifier: Modifier


class ProjectSet(Play, frozen=True):
    project: Project


class ProblemSet(Play, frozen=True):
    problem: Problem


class NumberSet(Play, frozen=True):
    """A dial of a hero or a scene that has no event of its own."""

    dial: Dial
    owner: int
    item: int
    value: int


class TalentsRefreshed(Play, frozen=True):
    hero: int
    talent: int | None = None


# Story


class Narrated(Play, frozen=True):
    text: str
    voice: str = ""
    photo: str = ""


class Whispered(Event, frozen=True):
    audience = Audience.PLAYER
    hero: int
    player: int
    text: str
    answer: bool = False


class TroublePrepared(Event, frozen=True):
    prepared: int
    trouble: Trouble | None


class FinaleBegan(Notice, frozen=True):
    seed: str


class EpilogueTold(Notice, frozen=True):
    hero: int
    text: str


class GameEnded(Notice, frozen=True):
    last_word: str


class MoveUndone(Notice, frozen=True):
    move: int
    foreseen: dict[str, str] = {}


def kinds(base: type[Event] = Event) -> list[type[Event]]:
    """Every kind of event that a journal can hold."""
    below = [kind for child in base.__subclasses__() for kind in kinds(child)]
    return below if base in (Event, Notice, Play, DiceDrawn) else [base, *below]
