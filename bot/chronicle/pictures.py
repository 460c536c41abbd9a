"""A chronicle's pictures: fetching them from Telegram, and embedding as many as fit."""

import asyncio
from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import StrEnum

from bot.chronicle.posts import written_for
from bot.telegram.api import Api, Rejected, Unreachable
from rules.journal import Move
from rules.prose import Picture
from rules.views import history

PICTURE_BYTES = 2_000_000
TOTAL_BYTES = 10_000_000
# The chat's other messages wait behind the file.
_SECONDS, _SECONDS_EACH, _AT_ONCE = 20, 8, 4
_SIGNATURES = {b"\xff\xd8\xff": "jpeg", b"\x89PNG\r\n\x1a\n": "png", b"GIF87a": "gif", b"GIF89a": "gif"}


class Absence(StrEnum):
    UNFETCHED = "unfetched"
    NO_ROOM = "no-room"


# By file id. A picture that is not listed could not be fetched.
Fetched = Mapping[str, bytes | Absence]


def file_of(picture: Picture) -> str:
    return picture.small or picture.file


def files_in(game_id: str, journal: Sequence[Move]) -> list[str]:
    """The file of each picture in a public post, in the order of the story."""
    posts = (written_for(event) for _, _, event, _ in history(game_id, journal))
    return list(dict.fromkeys(file_of(picture) for prose in posts for picture in prose.pictures))


async def fetch(api: Api, files: Sequence[str], seconds: float = _SECONDS) -> Fetched:
    """Whatever comes in time. Nothing more is asked for once the page is full."""
    fetched: dict[str, bytes | Absence] = {}
    waiting, room = iter(files), TOTAL_BYTES

    async def work() -> None:
        nonlocal room
        for file in waiting:
            if room <= 0:
                fetched[file] = Absence.NO_ROOM
                continue
            with suppress(Rejected, Unreachable):
                data = await api.download(file, PICTURE_BYTES + 1, _SECONDS_EACH)
                if len(data) > PICTURE_BYTES:
                    fetched[file] = Absence.NO_ROOM
                else:
                    fetched[file], room = data, room - len(data)

    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as workers:
            for _ in range(_AT_ONCE):
                workers.create_task(work())
    return fetched


def _image_type(data: bytes) -> str | None:
    """Only types that hold nothing but pixels: an SVG could hold anything."""
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return "webp"
    return next((name for start, name in _SIGNATURES.items() if data.startswith(start)), None)


class Gallery:
    """Gives a page its pictures in reading order, while there is room. One shown twice counts twice."""

    def __init__(self, fetched: Fetched) -> None:
        self._fetched, self._room = fetched, TOTAL_BYTES

    def embed(self, picture: Picture) -> tuple[str, Absence | None]:
        """Its data URI, or else why there is none."""
        data = self._fetched.get(file_of(picture), Absence.UNFETCHED)
        if isinstance(data, Absence):
            return "", data
        if not (image_type := _image_type(data)):
            return "", Absence.UNFETCHED
        if len(data) > min(self._room, PICTURE_BYTES):
            return "", Absence.NO_ROOM
        self._room -= len(data)
        return f"data:image/{image_type};base64,{b64encode(data).decode()}", None
