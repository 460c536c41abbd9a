"""What every event has: who may know it, and whether undo takes it back."""

from enum import Enum, StrEnum, auto
from typing import ClassVar

from msgspec import Struct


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
