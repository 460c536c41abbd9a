"""Why a command is refused. The locales put each reason into words."""

from enum import StrEnum, auto

from rules import limits
from rules.prose import Prose
from rules.text import Text, spellings


class Reason(StrEnum):
    GONE = auto()
    SCENE_CLOSED = auto()
    ALREADY_DONE = auto()
    GAME_OVER = auto()
    PAUSED = auto()
    NOT_FINALE = auto()
    SCENARIST_ONLY = auto()
    SCENARIST_HAS_NO_HERO = auto()
    NO_HERO = auto()
    NOT_YOURS = auto()
    HAS_HERO = auto()
    HERO_TAKEN = auto()
    HERO_ABSENT = auto()
    HERO_BUSY = auto()
    NAME_TAKEN = auto()
    TABLE_FULL = auto()
    TOO_MANY = auto()
    TOO_MANY_SCENES = auto()
    EMPTY = auto()
    TOO_LONG = auto()
    OUT_OF_RANGE = auto()
    TALENT_SPENT = auto()
    TALENT_SIMILAR = auto()
    RESOURCE_SPENT = auto()
    SECRET_UNAVAILABLE = auto()
    SECRET_AT_STAKE = auto()
    WEAKNESS_IDLE = auto()
    NEEDS_TALENT = auto()
    ALREADY_ACTED = auto()
    ALREADY_HELPED = auto()
    HELP_CLOSED = auto()
    HELP_SELF = auto()
    HELP_ROLLED = auto()
    ALREADY_ROLLED = auto()
    NOT_ROLLED = auto()
    NO_EFFORT = auto()
    FACES_OWED = auto()
    WRONG_FACES = auto()
    ONE_PROJECT = auto()
    STAGE_THREE_ONLY = auto()
    ALREADY_IMPROVED = auto()
    ALREADY_OPEN = auto()
    NEEDS_DIFFICULTY = auto()
    NOT_READY = auto()
    LAST_STAGE = auto()
    NOTHING_TO_UNDO = auto()
    UNDO_STALE = auto()
    ADMINS_ONLY = auto()
    NOT_ABANDONED = auto()
    NOT_IN_PACK = auto()
    NO_TALENTS = auto()
    OTHER_PLAYER = auto()
    TROUBLE_LOST = auto()
    AIM_GONE = auto()
    PROJECT_ROLLED = auto()
    PROJECT_FIXED = auto()
    NOT_YOUR_POST = auto()
    ALREADY_KEPT = auto()
    DROPPED_BY_SCENARIST = auto()
    POST_TOO_LONG = auto()
    POST_MESSAGES = auto()
    POST_PICTURES = auto()
    POST_STYLES = auto()
    HISTORY_LOST = auto()
    HERO_HELD = auto()
    ORGANISER_ONLY = auto()
    ORGANISER_PLAYS = auto()
    ORGANISER_SECRET = auto()
    ORGANISER_STRIKES = auto()
    BOT_CANNOT_READ = auto()
    NOT_OVER = auto()
    NOT_AT_TABLE = auto()
    LENT_NOT_STUCK = auto()
    STAGE_GOES_ON = auto()


class Refused(Exception):
    def __init__(self, reason: Reason, **details: Text | int) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.details = details


def within(value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refused(Reason.OUT_OF_RANGE, low=low, high=high)
    return value


def room_for(count: int, limit: int) -> None:
    if count >= limit:
        raise Refused(Reason.TOO_MANY, limit=limit)


def narration(text: str, limit: int = limits.NARRATION) -> str:
    text = text.strip()
    if len(text) > limit:
        raise Refused(Reason.TOO_LONG, limit=limit, length=len(text))
    return text


def written(text: str | Prose) -> Prose:
    """A post that is within its limits."""
    prose = Prose.of(text)
    sizes = (
        (Reason.POST_TOO_LONG, sum(len(each.text) for each in prose.passages), limits.POST),
        (Reason.POST_MESSAGES, len(prose.passages), limits.POST_MESSAGES),
        (Reason.POST_PICTURES, len(prose.pictures), limits.POST_PICTURES),
        (Reason.POST_STYLES, sum(len(each.styles) for each in prose.passages), limits.POST_STYLES),
    )
    for reason, size, limit in sizes:
        if size > limit:
            raise Refused(reason, limit=limit)
    for picture in prose.pictures:
        bounded(picture.file, limits.KEY)
        bounded(picture.small, limits.KEY)
    return prose


def bounded(text: Text, limit: int) -> Text:
    """The text as it is, if it is within the limit in every language."""
    longest = max(map(len, spellings(text)), default=0)
    if longest > limit:
        raise Refused(Reason.TOO_LONG, limit=limit, length=longest)
    return text


def named(name: Text) -> Text:
    """A name that is not blank and is within the limit. A typed one is put on one line."""
    if not any(spelling.strip() for spelling in spellings(name)):
        raise Refused(Reason.EMPTY)
    return bounded(" ".join(name.split()) if isinstance(name, str) else name, limits.NAME)
