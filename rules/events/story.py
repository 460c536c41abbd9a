"""Events of the story and its end."""

from msgspec import field

from rules.events.base import Audience, Event, Notice, Play
from rules.pack import Trouble
from rules.prose import Marks, Passage, Picture, Prose
from rules.table import Player


class Narrated(Play, frozen=True):
    text: str
    voice: str = ""
    photo: str = ""
    marks: tuple[Marks, ...] = ()

    @property
    def prose(self) -> Prose:
        if self.photo:
            return Prose((Passage(self.text, pictures=(Picture(self.photo),)),))
        return Prose.from_stored(self.text, self.marks)


class Said(Notice, frozen=True):
    """A story post. One that was kept afterwards belongs just `before` that move of the journal."""

    by: Player
    hero: int
    text: str
    marks: tuple[Marks, ...] = ()
    before: int = 0
    # Its author was the Scenarist.
    narrates: bool = False

    @property
    def prose(self) -> Prose:
        return Prose.from_stored(self.text, self.marks)


class PassageSet(Event, frozen=True):
    """A message of a post is corrected, added or dropped. Readers get the post as it results, never this.

    `action` and `scene` say what shows the post on the table, if they are still there.
    """

    audience = Audience.NOBODY
    writing: int
    passage: Passage
    dropped: bool = False
    title: str | None = None
    action: int = 0
    scene: int = 0

    def applied_to(self, prose: Prose) -> Prose:
        return prose.without(self.passage.source) if self.dropped else prose.with_passages([self.passage])


class Whispered(Event, frozen=True):
    audience = Audience.PLAYER
    hero: int
    player: int
    text: str
    answer: bool = False
    marks: tuple[Marks, ...] = ()

    @property
    def prose(self) -> Prose:
        return Prose.from_stored(self.text, self.marks)


class TroublePrepared(Event, frozen=True):
    prepared: int
    trouble: Trouble | None


class FinaleBegan(Notice, frozen=True):
    seed: str


class EpilogueTold(Notice, frozen=True):
    hero: int
    text: str
    marks: tuple[Marks, ...] = ()

    @property
    def prose(self) -> Prose:
        return Prose.from_stored(self.text, self.marks)


class GameEnded(Notice, frozen=True):
    last_word: str
    marks: tuple[Marks, ...] = ()

    @property
    def prose(self) -> Prose:
        return Prose.from_stored(self.last_word, self.marks)


class MoveUndone(Notice, frozen=True):
    move: int
    foreseen: dict[str, str] = field(default_factory=dict)
    seen: dict[str, tuple[int, int]] = field(default_factory=dict)
