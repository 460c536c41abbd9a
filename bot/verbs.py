"""What buttons and prompts ask for. Old buttons stay in chats, so a verb and its numbers never change."""

import re
from enum import IntEnum, StrEnum, auto

from msgspec import Struct


class Verb(StrEnum):
    # The group
    NEW_GAME = auto()
    WHO = auto()
    HEROES = auto()
    LOOK = auto()
    TAKE = auto()
    SHEET = auto()
    MORE = auto()
    AWAY = auto()
    LEAVE = auto()
    ASK_PAUSE = auto()
    CHAIR = auto()
    TAKE_OVER = auto()
    BRING = auto()
    IDEAS = auto()
    PRESENT = auto()
    FESTIVAL = auto()
    IMPROVE = auto()
    WORK_OFF = auto()
    PASS = auto()
    NAME_REWARD = auto()
    EPILOGUE = auto()
    # The walk
    ACT = auto()
    JOIN_IN = auto()
    HELP = auto()
    AGAIN = auto()
    GO = auto()
    WHAT = auto()
    TALENT = auto()
    POINTS = auto()
    SECRET = auto()
    WEAKNESS = auto()
    MARK = auto()
    AIM = auto()
    EDGE = auto()
    CONCERN = auto()
    DECLARE = auto()
    DROP = auto()
    # A declared action
    DECLINE = auto()
    ROLL = auto()
    FACES = auto()
    EFFORT = auto()
    KEEP = auto()
    WITHDRAW = auto()
    # Anywhere
    GUIDE = auto()
    RULES = auto()
    DICE = auto()
    FREE_ROLL = auto()
    ODDS = auto()
    EXPORT = auto()
    DISMISS = auto()
    # A person's own
    HOME = auto()
    TODO = auto()
    GAMES = auto()
    CHOOSE = auto()
    SETTINGS = auto()
    LANGUAGE = auto()
    ZONE = auto()
    QUIET = auto()
    MUTE = auto()
    FORGET = auto()
    WHISPER = auto()
    # Sheets
    BUILD = auto()
    BUILD_PART = auto()
    BUILD_SEND = auto()
    REWRITE = auto()
    APPROVE = auto()
    # The desk
    DESK = auto()
    DECISION = auto()
    HERO = auto()
    STATE = auto()
    STATE_SET = auto()
    GRANT = auto()
    GRANT_TO = auto()
    NUMBERS = auto()
    DIAL = auto()
    DIAL_SET = auto()
    REFRESH = auto()
    SEAT = auto()
    PROXY = auto()
    RELEASE = auto()
    SET_AWAY = auto()
    TASK = auto()
    TASK_TEXT = auto()
    PROJECTS = auto()
    SCENES = auto()
    SCENE = auto()
    ACTION = auto()
    FIX = auto()
    STRIKE = auto()
    BARRED = auto()
    ALLOW = auto()
    DIFFICULTY = auto()
    VERDICT = auto()
    CLOSE = auto()
    EXPOSURE = auto()
    RATE = auto()
    AWARD = auto()
    WAIVE = auto()
    TROUBLES = auto()
    DECK = auto()
    PREPARE = auto()
    PREPARED = auto()
    TUNE = auto()
    UNLEASH = auto()
    DISCARD = auto()
    NARRATE = auto()
    VOICE = auto()
    OPTIONS = auto()
    HOUSE = auto()
    PACE = auto()
    AUTO = auto()
    TONGUE = auto()
    PAUSE = auto()
    PACK = auto()
    SUCCESSOR = auto()
    OFFER = auto()
    HAND_OVER = auto()
    DELETE = auto()
    STAGE = auto()
    FINALE = auto()
    END = auto()
    UNDO = auto()


class Fix(IntEnum):
    """The part of a declaration that a correction changes."""

    TALENT = 0
    POINTS = 1
    SECRET = 2
    WEAKNESS = 3
    MARK = 4


class Closing(IntEnum):
    SETTLE = 0
    GIVE_UP = 1
    CANCEL_ROUND = 2
    CANCEL_SCENE = 3


class Part(IntEnum):
    """The part of a sheet that the builder asks for."""

    NAME = 0
    TALENTS = 1
    RESOURCES = 2
    WEAKNESS = 3
    SECRET = 4


class Intent(Struct, frozen=True):
    """`fresh` asks for the answer in a new message; `note` is text that a prompt carries along."""

    verb: str
    game: str = ""
    numbers: tuple[int, ...] = ()
    fresh: bool = False
    note: str = ""


_DATA = re.compile(r"(\+?)([a-z_]{1,20}):([a-z0-9]{0,16})((?::-?[0-9]{1,19})*)(?:\|(.*))?", re.DOTALL)


def encode(verb: Verb, game: str, *numbers: int, fresh: bool = False) -> str:
    return "+" * fresh + ":".join([verb, game, *(f"{number:d}" for number in numbers)])


def decode(data: str) -> Intent | None:
    found = _DATA.fullmatch(data)
    if not found:
        return None
    fresh, verb, game, numbers, note = found.groups()
    return Intent(verb, game, tuple(map(int, numbers.split(":")[1:])), bool(fresh), note or "")


def language_number(language: str) -> int:
    """A language as a number that stays the same when another is added."""
    return int(language, 36)
