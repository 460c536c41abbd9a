"""What people, and timers, ask of a game."""

from msgspec import Struct

from rules.events import Dial
from rules.house import HouseRules
from rules.pack import Sheet, Trouble
from rules.pool import Choice
from rules.scene import Aim, Payment
from rules.table import Player
from rules.text import Text
from rules.waits import Wait


class Command(Struct, frozen=True, kw_only=True):
    actor: int = 0
    at: int = 0


# People


class CreateGame(Command, frozen=True):
    scenarist: Player
    language: str
    pack: str
    seed: str


class TakeHero(Command, frozen=True):
    """Take a hero who is in the game already, by id, or a new one, by sheet."""

    player: Player
    hero: int | Sheet


class ReleaseHero(Command, frozen=True):
    hero: int


class GiveHero(Command, frozen=True):
    hero: int
    player: Player


class SetAway(Command, frozen=True):
    hero: int
    away: bool


class ActFor(Command, frozen=True):
    hero: int


class OfferChair(Command, frozen=True):
    offered: bool


class HandOver(Command, frozen=True):
    """`abandoned` is the platform's word that the actor is an admin and the Scenarist is gone."""

    scenarist: Player
    abandoned: bool = False


class SubmitSheet(Command, frozen=True):
    """A new hero or, for a hero's id or a known name, a corrected sheet."""

    player: Player
    sheet: Sheet
    hero: int = 0


class AnswerProposal(Command, frozen=True):
    proposal: int
    approved: bool


# Actions


class DeclareAction(Command, frozen=True):
    """With no `scene` it opens a task of the hero's own. Unless it calls for help, it rolls at once."""

    action: int
    hero: int
    text: str = ""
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


# Scenes


class PresentProject(Command, frozen=True):
    title: Text
    about: Text = ""
    suggested: int = 0


class AssignTask(Command, frozen=True):
    hero: int
    title: Text
    difficulty: int = 1


class OpenTrouble(Command, frozen=True):
    """Open a trouble, or one prepared earlier, by its id. `drawn` is its place in the pack."""

    trouble: Trouble | int
    drawn: int | None = None


class ImproveProject(Command, frozen=True):
    project: int


class WorkOffProblem(Command, frozen=True):
    problem: int


class Pass(Command, frozen=True):
    scene: int
    round: int
    hero: int


class AllowTalent(Command, frozen=True):
    scene: int
    hero: int
    talent: int


class AnnounceVerdict(Command, frozen=True):
    """`early` closes the round as it stands; `give_up` ends a trouble that is not solved."""

    scene: int
    round: int
    narration: str = ""
    early: bool = False
    give_up: bool = False


class CancelRound(Command, frozen=True):
    scene: int
    round: int


class CancelScene(Command, frozen=True):
    scene: int


class BeginStage(Command, frozen=True):
    stage: int


class BeginFinale(Command, frozen=True):
    pass


class Lapse(Command, frozen=True):
    """A wait's time has run out."""

    wait: Wait


# Rulings


class SetState(Command, frozen=True):
    """Set a state by name, or with no name Fatigue. `question` is the exposure that it answers."""

    hero: int
    name: Text | None
    level: int
    question: int = 0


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


# Settings and story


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
    pass


class Narrate(Command, frozen=True):
    text: str
    voice: str = ""
    photo: str = ""


class Whisper(Command, frozen=True):
    hero: int
    text: str


class PrepareTrouble(Command, frozen=True):
    """Add a trouble; with an id, replace it; with an id and no trouble, discard it."""

    trouble: Trouble | None
    prepared: int = 0


class TellEpilogue(Command, frozen=True):
    hero: int
    text: str


class EndGame(Command, frozen=True):
    last_word: str = ""
