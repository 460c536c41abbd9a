"""Reading stored values that may be damaged, and saying which part of a game is."""

import secrets
import zlib
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import TypeVar

import msgspec
from redis.exceptions import ResponseError

from rules.journal import LOST, Move, fold
from rules.pack import Pack
from rules.table import Game
from storage.records import Live, Person

T = TypeVar("T")

_games = msgspec.json.Decoder(Game)
_lives = msgspec.json.Decoder(Live)
_moves = msgspec.json.Decoder(Move)
_people = msgspec.json.Decoder(Person)
_packs = msgspec.json.Decoder(Pack)


class Damage(StrEnum):
    # The journal gives it back.
    SNAPSHOT = "snapshot"
    # The game plays on from its snapshot, without what needs its history.
    JOURNAL = "journal"
    # The built-in pack stands in.
    PACK = "pack"
    # Its spare stands in, with no drafts and new timers.
    LIVE = "live"
    # Both the snapshot and the journal. It is set aside, unless a worker still has it in memory.
    STATE = "state"
    # It cannot be opened, and is left as it is.
    GAME = "game"


def is_wrong_type(error: Exception) -> bool:
    return isinstance(error, ResponseError) and "WRONGTYPE" in str(error)


def _read(decoder: msgspec.json.Decoder[T], stored: bytes | None) -> T | None:
    try:
        return decoder.decode(stored) if stored else None
    except (msgspec.DecodeError, UnicodeError):
        return None


def number(stored: bytes | None) -> int:
    return int(stored) if stored and stored.isdigit() else 0


def new_stamp(snapshot: bytes) -> str:
    """It ends with a checksum, since a snapshot that has lost a few bytes may still be good JSON."""
    return f"{secrets.token_hex(6)}-{zlib.crc32(snapshot):x}"


def read_snapshot(snapshot: bytes | None, stamp: bytes | None = None) -> Game | None:
    checksum = (stamp or b"").partition(b"-")[2]
    if checksum and checksum != b"%x" % zlib.crc32(snapshot or b""):
        return None
    return _read(_games, snapshot)


def read_live(stored: bytes | None) -> Live | None:
    return _read(_lives, stored)


def read_settings(stored: bytes | None) -> Person | None:
    return _read(_people, stored)


def read_pack(stored: bytes | None) -> Pack | None:
    return _read(_packs, stored)


def read_moves(entries: Iterable[bytes]) -> list[Move]:
    return [_read(_moves, entry) or LOST for entry in entries]


def refold(game: str, journal: Sequence[Move]) -> Game | None:
    try:
        return fold(game, journal) if journal else None
    except Exception:
        # A damaged move may read well and yet name a hero or a scene that never was.
        return None
