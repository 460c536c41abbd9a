"""Events of the cast, of a reward's name and of the ending."""

from rules.events.base import Event, Notice, Play
from rules.table import Reached


class CharacterNoted(Event, frozen=True):
    """A character joins the cast, or gets a new note. With None for a note, they leave it."""

    name: str
    note: str | None = ""


class RewardNameProposed(Play, frozen=True):
    question: int
    hero: int
    name: str
    instead: str = ""


class EndingReached(Notice, frozen=True):
    ending: Reached
