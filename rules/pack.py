"""What a pack holds: hero sheets, project ideas, troubles, and the story parts that go with them."""

from msgspec import Struct

from rules.prose import Marks, Prose
from rules.text import Text, say

FORMAT = 1
STAGES = ("preparation", "eve", "festival")
# From the worst to the best.
ENDINGS = ("catastrophe", "flop", "muddle", "success", "triumph")


class Talent(Struct, frozen=True, omit_defaults=True):
    name: Text
    strength: int
    kind: str = ""


class Resource(Struct, frozen=True):
    name: Text
    points: int


class Tie(Struct, frozen=True):
    """What binds a hero to another, or sets them at odds. It is written under either of the two."""

    hero: Text
    text: Text


class Sheet(Struct, frozen=True, omit_defaults=True):
    """A hero as written. An empty weakness or secret means that the hero has none."""

    name: Text
    talents: tuple[Talent, ...]
    resources: tuple[Resource, ...] = ()
    weakness: Text = ""
    secret: Text = ""
    about: Text = ""
    intro: Text = ""
    ties: tuple[Tie, ...] = ()
    exposed_states: tuple[Text, ...] = ()

    @property
    def bare(self) -> "Sheet":
        """Without its story parts, which stay in the pack."""
        return Sheet(self.name, self.talents, self.resources, self.weakness, self.secret, self.about)


class ProjectIdea(Struct, frozen=True, omit_defaults=True):
    title: Text
    difficulty: int
    about: Text = ""
    complication: Text = ""


class Trouble(Struct, frozen=True, omit_defaults=True):
    title: Text
    difficulty: int
    fiasco_limit: int
    stage: int = 2
    about: Text = ""
    behind: Text = ""
    # For rounds 2, 3 and so on.
    worsens: tuple[Text, ...] = ()
    states: tuple[Text, ...] = ()
    hindrances: tuple[Text, ...] = ()
    won: Text = ""
    lost: Text = ""
    # Of `about`, where the Scenarist wrote it.
    marks: tuple[Marks, ...] = ()

    def prose(self, language: str = "") -> Prose:
        return Prose.from_stored(say(self.about, language), self.marks)

    @property
    def bare(self) -> "Trouble":
        """Without its story parts, which stay in the pack."""
        return Trouble(
            self.title, self.difficulty, self.fiasco_limit, self.stage, self.about, marks=self.marks
        )


class Character(Struct, frozen=True, omit_defaults=True):
    """One of the townspeople. `about` is for the Scenarist alone, and `line` suits any entrance."""

    name: Text
    about: Text = ""
    line: Text = ""


class Ending(Struct, frozen=True, omit_defaults=True):
    """`project` holds `{project}` and `problem` holds `{problem}`, for the table's best and worst."""

    title: Text = ""
    text: Text = ""
    project: Text = ""
    problem: Text = ""


class Pack(Struct, frozen=True):
    title: Text
    heroes: tuple[Sheet, ...] = ()
    projects: tuple[ProjectIdea, ...] = ()
    troubles: tuple[Trouble, ...] = ()
    format: int = FORMAT
    opening: Text = ""
    # By the names in STAGES and in ENDINGS.
    stages: dict[str, Text] = {}
    characters: tuple[Character, ...] = ()
    endings: dict[str, Ending] = {}
