"""What people, and timers, ask of a game."""

from typing import ClassVar

from msgspec import Struct

from rules.dials import Dial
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

    # Which `Facts` the application gathers for this command.
    needs_pack: ClassVar[bool] = False
    needs_journal: ClassVar[bool] = False
    # Nothing that is stored or sent may tell who gave the command.
    anonymous: ClassVar[bool] = False

    @property
    def needs_presence(self) -> bool:
        """Whether it needs `is_admin`, `scenarist_left` and `scenarist_silent`, which are costly to learn."""
        return False


# People


class CreateGame(Command, frozen=True):
    scenarist: Player
    language: str
    pack: str
    seed: str


class TakeHero(Command, frozen=True):
    """Take a hero who is in the game already, by id, or one of the pack's, by sheet."""

    needs_pack = True

    player: Player
    hero: int | Sheet


class ReleaseHero(Command, frozen=True):
    """With `player`, only if that person still plays the hero."""

    hero: int
    player: int = 0


class GiveHero(Command, frozen=True):
    hero: int
    player: Player


class SetAway(Command, frozen=True):
    hero: int
    away: bool


class ActFor(Command, frozen=True):
    """Act for this hero or, with 0, for nobody. `stop` ends acting for this hero and no other."""

    hero: int
    stop: bool = False


class OfferChair(Command, frozen=True):
    offered: bool


class HandOver(Command, frozen=True):
    """With `abandoned`, an admin claims the chair of a Scenarist who is gone."""

    scenarist: Player
    abandoned: bool = False

    @property
    def needs_presence(self) -> bool:
        return self.abandoned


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
    """`suggested` is a difficulty. A player may pass on only the one that the pack gives this idea."""

    needs_pack = True

    title: Text
    about: Text = ""
    suggested: int = 0


class AssignTask(Command, frozen=True):
    hero: int
    title: Text
    difficulty: int = 1


class OpenTrouble(Command, frozen=True):
    """Open a trouble, or one prepared earlier, by its id.

    `drawn` is its place in the pack. Given the pack, the rules check it, or work it out if it is left out.
    """

    needs_pack = True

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


class SetDifficulty(Command, frozen=True):
    """Give a scene the difficulty that it awaits. `SetNumber` changes one that is set."""

    scene: int
    difficulty: int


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
    anonymous = True


class Narrate(Command, frozen=True):
    text: str
    voice: str = ""
    photo: str = ""


class Whisper(Command, frozen=True):
    """With `player`, it is refused if someone else has taken the hero since."""

    hero: int
    text: str
    player: int = 0


class PrepareTrouble(Command, frozen=True):
    """Add a trouble; with an id, replace it; with an id and no trouble, discard it."""

    trouble: Trouble | None
    prepared: int = 0


class TellEpilogue(Command, frozen=True):
    hero: int
    text: str


class EndGame(Command, frozen=True):
    last_word: str = ""
