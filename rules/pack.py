"""What a pack holds: hero sheets, project ideas, troubles, and the story parts that go with them."""

from msgspec import Struct

from rules.prose import Marks, Prose
from rules.text import Text, say

FORMAT = 1
STAGES = ("preparation", "eve", "festival")
# From the worst to the best.
ENDINGS = ("catastrophe", "flop", "muddle", "success", "triumph")
# The lines that are names of states and hindrances.
NAMING_LINES = ("state", "exposed", "notoriety", "complication")
# The kinds of the automatic Scenarist's lines, and the placeholders that each may hold.
LINES: dict[str, tuple[str, ...]] = {
    # In place of the story parts that a pack lacks.
    **dict.fromkeys(("opening", *STAGES), ()),
    "intro": ("hero",),
    **dict.fromkeys(("worsens", "won", "lost"), ("trouble",)),
    # The words of verdicts.
    **dict.fromkeys(("project-good", "project-even", "project-bad"), ("project",)),
    **dict.fromkeys(("improved", "spoiled", "unchanged"), ("project",)),
    **dict.fromkeys(("problem-gone", "problem-eased", "problem-stays"), ("problem",)),
    **dict.fromkeys(("task-success", "task-failure", "task-fiasco"), ("hero",)),
    # Why the heroes give up: by choice, or for want of dice.
    **dict.fromkeys(("given-up", "spent"), ("trouble",)),
    # What becomes of the project that a trouble struck, once it is won or lost.
    **dict.fromkeys(("spared", "shaken"), ("project",)),
    # Added to a trouble's opening.
    "strikes": ("project",),
    "secret-returns": ("hero",),
    "problem-returns": ("problem",),
    **dict.fromkeys(NAMING_LINES, ()),
    # How last year's festival ended.
    **dict.fromkeys((f"recall-{ending}" for ending in ENDINGS), ()),
    "recall-project": ("project",),
    "recall-problem": ("problem",),
    "last-word": (),
}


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
    # By the kinds in LINES.
    lines: dict[str, tuple[Text, ...]] = {}
