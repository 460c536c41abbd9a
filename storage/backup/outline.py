"""The little that a backup must understand of a game: which other keys belong to it."""

import msgspec
from msgspec import Struct

from rules.table import Game
from storage.records import Live


class Outline(Struct, frozen=True):
    chat: int = 0
    thread: int = 0
    members: tuple[int, ...] = ()
    pack: str = ""

    @property
    def chats(self) -> tuple[int, ...]:
        return (self.chat, *self.members) if self.chat else ()


class _Addressed(Struct):
    game: str = ""


def outline(snapshot: bytes | None, live: bytes | None) -> Outline:
    try:
        table = msgspec.json.decode(snapshot or b"", type=Game).table
        room = msgspec.json.decode(live or b"", type=Live).room
    except msgspec.DecodeError:
        # One unreadable game is copied as it is, and must not stop the backup of the others.
        return Outline()
    return Outline(room.chat, room.thread, tuple(sorted(table.members)), table.pack)


def game_of_post(post: bytes) -> str:
    try:
        return msgspec.json.decode(post, type=_Addressed).game
    except msgspec.DecodeError:
        return ""


def game_of_stale(field: bytes) -> str:
    return field.partition(b"|")[0].decode()
