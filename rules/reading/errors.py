"""Why a sheet or a pack cannot be read, and where."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum

# Keys and list positions, which count from 1.
Path = tuple[str | int, ...]


class Cause(StrEnum):
    EMPTY = "empty"
    FILE_TOO_BIG = "file-too-big"
    NOT_TEXT = "not-text"
    ENCODING = "encoding"
    BAD_CHARACTER = "bad-character"

    TOO_LONG = "too-long"
    TOO_MANY = "too-many"
    NOT_WHOLE = "not-whole"
    OUT_OF_RANGE = "out-of-range"
    REPEATED_NAME = "repeated-name"
    NO_TALENTS = "no-talents"

    SHEET_TOO_LONG = "sheet-too-long"
    NO_NAME = "no-name"
    UNKNOWN_LABEL = "unknown-label"
    MISSPELT_LABEL = "misspelt-label"
    REPEATED_LABEL = "repeated-label"
    LABEL_INSIDE = "label-inside"
    LABEL_OR_TEXT = "label-or-text"
    STRAY_LINE = "stray-line"
    NO_NUMBER = "no-number"
    NUMBER_ALONE = "number-alone"
    ONE_OR_TWO = "one-or-two"
    NAME_OR_NUMBER = "name-or-number"

    SYNTAX = "syntax"
    TAB = "tab"
    COLON = "colon"
    UNCLOSED = "unclosed"
    COMMENT = "comment"
    COMMA = "comma"
    TAG = "tag"
    UNKNOWN_ALIAS = "unknown-alias"
    RUNAWAY = "runaway"
    TOO_DEEP = "too-deep"
    SECOND_DOCUMENT = "second-document"
    NEWER_FORMAT = "newer-format"
    WRONG_SHAPE = "wrong-shape"
    UNKNOWN_KEY = "unknown-key"
    MISSPELT_KEY = "misspelt-key"
    REPEATED_KEY = "repeated-key"
    MISSING_KEY = "missing-key"
    BLANK = "blank"
    MISSPELT_HERO = "misspelt-hero"
    TIE_TO_SELF = "tie-to-self"
    REPEATED_TIE = "repeated-tie"
    NO_PLACEHOLDER = "no-placeholder"
    STRAY_PLACEHOLDER = "stray-placeholder"

    LIKE_A_SECRET = "like-a-secret"
    SPOILER = "spoiler"
    SECRET_TOO_LONG = "secret-too-long"
    NOT_A_SHEET = "not-a-sheet"
    WHOSE_LINE = "whose-line"
    TOO_MANY_LINES = "too-many-lines"
    DIRECTIVES = "directives"
    TOO_SLOW = "too-slow"
    TOO_HEAVY = "too-heavy"
    MARKED_SECRET = "marked-secret"
    LINE_PLACEHOLDER = "line-placeholder"
    UNQUOTED_PLACEHOLDER = "unquoted-placeholder"


class Answer(IntEnum):
    """What an author says of a doubtful line. Buttons carry the numbers."""

    SECRET = 0
    PUBLIC = 1
    DROP = 2
    SEVERAL = 3
    ONE = 4


# By the line and the cause of each doubt.
Answers = Mapping[tuple[int, Cause], Answer]
NO_ANSWERS: Answers = {}


class Unreadable(Exception):
    """Only `details` and `path` may quote the input, so the exception itself is safe to log."""

    def __init__(self, cause: Cause, line: int | None = None, path: Path = (), **details: str | int) -> None:
        super().__init__(cause.value, line)
        self.cause = cause
        self.line = line
        self.path = path
        self.details = details

    @property
    def choices(self) -> tuple[Answer, ...]:
        """The answers that settle it, if it is a doubt rather than a fault."""
        if self.cause in (Cause.LIKE_A_SECRET, Cause.SPOILER, Cause.WHOSE_LINE):
            return Answer.SECRET, Answer.PUBLIC, Answer.DROP
        return (
            (Answer.SEVERAL, Answer.ONE) if self.cause is Cause.ONE_OR_TWO and "apart" in self.details else ()
        )
