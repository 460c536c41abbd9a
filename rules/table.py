"""The live state of a game. `Table` holds only what everyone may know; `Vault` holds the rest."""

from enum import StrEnum
from typing import TypeVar

from msgspec import Struct, field

from rules.house import HouseRules
from rules.last_year import LastYear
from rules.pack import Ending, Sheet, Trouble
from rules.refusal import Reason, Refused
from rules.scene import Action, Scene
from rules.text import Text, same

T = TypeVar("T")

LAST_STAGE = 3
PACES = (0, 12, 24, 72)
DEFAULT_PACE = 24
# The id of the Fatigue state on every hero. Its name comes from the locales.
FATIGUE = 0


class Phase(StrEnum):
    PLAYING = "playing"
    FINALE = "finale"
    ENDED = "ended"


class Player(Struct, frozen=True):
    id: int
    name: str


# The Scenarist of a game that the bot runs. No person has this id, and it is no chat.
BOT = Player(-1, "")


class State(Struct, frozen=True):
    id: int
    name: Text
    level: int


class Modifier(Struct, frozen=True, omit_defaults=True):
    """An advantage or, below 0, a hindrance: a hero's, a project's or the table's."""

    id: int
    name: Text
    value: int
    hero: int = 0
    project: int = 0


class Project(Struct, frozen=True, omit_defaults=True):
    id: int
    title: Text
    modifier: int
    author: int = 0
    improved: bool = False
    complication: Text = ""

    @property
    def named_complication(self) -> Text:
        """The complication's name, for as long as there is a complication."""
        return self.complication if self.modifier < 0 else ""


class Problem(Struct, frozen=True):
    id: int
    title: Text
    rating: int


class QuestionKind(StrEnum):
    EXPOSURE = "exposure"
    RATING = "rating"
    REWARD = "reward"
    NAMING = "naming"
    # Whether to take back the state given for an exposure that has been struck.
    LIFT = "lift"


class Question(Struct, frozen=True, omit_defaults=True):
    """Something that a roll or a verdict leaves for a person to decide."""

    id: int
    kind: QuestionKind
    title: Text = ""
    hero: int = 0
    value: int = 0
    state: int = 0
    # The names that players have put forward for a reward, the latest last.
    proposed: tuple[str, ...] = ()


class Reached(Struct, frozen=True, omit_defaults=True):
    """The ending that a table has come to: one of ENDINGS, with the pack's words for it."""

    name: str
    words: Ending = Ending()
    # The Scenarist has narrated it in their own words.
    retold: bool = False


class Hero(Struct, omit_defaults=True):
    id: int
    # Never holds the secret's text: that is in the vault until it is exposed.
    sheet: Sheet
    has_secret: bool
    points: list[int]
    player: Player | None = None
    former: int = 0
    away: bool = False
    # A spent talent's place on the sheet, and the action that spent it.
    spent: dict[int, int] = {}
    experience: int = 0
    states: dict[int, State] = {}
    # Efforts paid with Fatigue, by stage.
    efforts: dict[int, int] = {}
    exposed: Text = ""
    rolls: int = 0
    excused: bool = False
    epilogue: bool = False
    # Deadlines missed in a row, when the last one was, and whether the Scenarist chose to wait on.
    missed: int = 0
    missed_at: int = 0
    waited_for: bool = False
    # The player who wrote the sheet, and those who learnt a secret of this table's own by taking the hero.
    author: int = 0
    told: tuple[int, ...] = ()

    @property
    def held_for(self) -> int:
        """A player's own hero waits for them until someone has played it."""
        return 0 if self.player or self.former else self.author

    @property
    def name(self) -> Text:
        return self.sheet.name

    @property
    def fatigue(self) -> int:
        return self.states[FATIGUE].level if FATIGUE in self.states else 0

    def state_named(self, name: Text) -> State | None:
        return next((each for each in self.states.values() if same(each.name, name)), None)

    @property
    def talent_dice(self) -> int:
        """The strengths of the talents that are not spent."""
        return sum(each.strength for n, each in enumerate(self.sheet.talents) if n not in self.spent)


class Table(Struct, omit_defaults=True):
    language: str = ""
    scenarist: Player = Player(0, "")
    pack: str = ""
    seed_hash: str = ""
    revealed_seed: str = ""
    stage: int = 1
    phase: Phase = Phase.PLAYING
    house: HouseRules = HouseRules()
    pace: int = DEFAULT_PACE
    auto_verdicts: bool = False
    paused: bool = False
    # The hero for whom the Scenarist acts.
    proxy: int = 0
    chair_offered: bool = False
    heroes: dict[int, Hero] = {}
    scenes: dict[int, Scene] = {}
    projects: dict[int, Project] = {}
    modifiers: dict[int, Modifier] = {}
    problems: dict[int, Problem] = {}
    questions: dict[int, Question] = {}
    # The places in the pack of the troubles already played.
    drawn: list[int] = []
    # The players are still arriving, so no clock runs.
    gathering: bool = False
    ending: Reached | None = None
    # Who looks after the game while the bot is its Scenarist, and whether they have only lent the chair.
    organiser: Player | None = None
    standing_in: bool = False
    # One trouble a stage.
    short: bool = False
    # The bot has no more for this stage, and these heroes' players have said that they are done.
    lull: bool = False
    done: tuple[int, ...] = ()
    # A move of the bot's has been undone, so it waits for the organiser's word.
    halted: bool = False
    last_year: LastYear | None = None

    @property
    def automatic(self) -> bool:
        return self.scenarist.id == BOT.id

    @property
    def in_charge(self) -> Player:
        """The person who answers for the game."""
        return self.organiser or self.scenarist

    @property
    def score(self) -> int:
        earned = sum(1 + project.modifier for project in self.projects.values())
        return earned - sum(problem.rating for problem in self.problems.values())

    @property
    def seated(self) -> list[Hero]:
        return [hero for hero in self.heroes.values() if hero.player]

    @property
    def present(self) -> list[Hero]:
        """The heroes for whom a scene waits."""
        return [hero for hero in self.heroes.values() if self.is_present(hero.id)]

    @property
    def members(self) -> set[int]:
        return {self.in_charge.id} | {hero.player.id for hero in self.heroes.values() if hero.player}

    def keeps_chair(self, user: int) -> bool:
        """Whether this is the Scenarist, or one who has only lent the chair. Neither has a hero."""
        return user == self.scenarist.id or (self.standing_in and user == self.in_charge.id)

    def is_present(self, hero_id: int) -> bool:
        hero = self.heroes[hero_id]
        return (hero.player is not None and not hero.away) or hero_id == self.proxy

    def hero_of(self, user: int) -> Hero | None:
        """The hero for whom this person acts now."""
        if user == self.scenarist.id:
            return self.heroes.get(self.proxy)
        return next((hero for hero in self.heroes.values() if hero.player and hero.player.id == user), None)

    def player(self, user: int) -> Player | None:
        """The person in charge, or a hero's player."""
        everyone = (self.in_charge, *(hero.player for hero in self.heroes.values()))
        return next((each for each in everyone if each and each.id == user), None)

    def rename(self, player: Player) -> None:
        if self.scenarist.id == player.id:
            self.scenarist = player
        if self.organiser and self.organiser.id == player.id:
            self.organiser = player
        for hero in self.heroes.values():
            if hero.player and hero.player.id == player.id:
                hero.player = player

    def mover(self, hero: Hero) -> Player:
        """Who makes this hero's moves."""
        return hero.player if hero.player and hero.id != self.proxy else self.scenarist

    def hero(self, hero: int) -> Hero:
        return found(self.heroes.get(hero))

    def question(self, question: int) -> Question:
        if question not in self.questions:
            raise Refused(Reason.ALREADY_DONE)
        return self.questions[question]

    def scene(self, scene: int) -> Scene:
        if scene not in self.scenes:
            raise Refused(Reason.SCENE_CLOSED)
        return self.scenes[scene]

    def actions(self) -> list[tuple[Scene, Action]]:
        return [(scene, action) for scene in self.scenes.values() for action in scene.actions]

    def find_action(self, action: int) -> tuple[Scene, Action] | None:
        return next((pair for pair in self.actions() if pair[1].id == action), None)

    def action(self, action: int) -> tuple[Scene, Action]:
        return found(self.find_action(action))


class Proposal(Struct, frozen=True):
    """A player's sheet that awaits the Scenarist's approval."""

    id: int
    player: Player
    sheet: Sheet
    # The hero whose sheet it corrects.
    hero: int = 0
    # The sheet is not theirs: they ask to play this hero, having learnt another's secret already.
    wish: bool = False


class Vault(Struct, omit_defaults=True):
    seed: str = ""
    secrets: dict[int, Text] = {}
    prepared: dict[int, Trouble] = {}
    proposals: dict[int, Proposal] = {}
    # Rolls that were seen and then undone, by hero and roll number, with what was declared for them.
    foreseen: dict[str, str] = {}
    # How many of their dice were seen: the pool's and the secret's.
    seen: dict[str, tuple[int, int]] = {}
    # The characters that the game remembers, each with the Scenarist's note.
    cast: dict[str, str] = {}


class Game(Struct):
    id: str
    version: int = 0
    serial: int = 0
    table: Table = field(default_factory=Table)
    vault: Vault = field(default_factory=Vault)


def found(thing: T | None) -> T:
    if thing is None:
        raise Refused(Reason.GONE)
    return thing
