"""Events of the story and its end."""

from msgspec import field

from rules.events.base import Audience, Event, Notice, Play
from rules.pack import Trouble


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
    foreseen: dict[str, str] = field(default_factory=dict)
    seen: dict[str, tuple[int, int]] = field(default_factory=dict)
