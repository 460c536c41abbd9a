"""The little that a backup must understand of a game: which other keys belong to it."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from storage.damage import read_live, read_moves, read_snapshot, refold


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


def outline(snapshot: bytes | None, live: bytes | None, journal: Iterable[bytes] = ()) -> Outline:
    """As much as can be read. The journal is needed only if the snapshot is damaged."""
    game, state = read_snapshot(snapshot) or refold("", read_moves(journal)), read_live(live)
    chat, thread = (state.room.chat, state.room.thread) if state else (0, 0)
    if not game:
        return Outline(chat, thread)
    return Outline(chat, thread, tuple(sorted(game.table.members)), game.table.pack)


def game_of_post(post: bytes) -> str:
    try:
        return msgspec.json.decode(post, type=_Addressed).game
    except (msgspec.DecodeError, UnicodeError):
        return ""


def game_of_stale(field: bytes) -> str:
    return field.partition(b"|")[0].decode(errors="replace")
