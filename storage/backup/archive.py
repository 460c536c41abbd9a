"""The backup file: gzipped lines of JSON, between a header and a checksum. Field names are its format."""

import gzip
import hashlib
import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated

import msgspec
from msgspec import Meta, Struct

from storage.records import FORMAT

VERSION = 1
LONGEST_LINE = 2**28

# Called with the amount done and the total.
Progress = Callable[[int, int], None]


class BackupProblem(Exception):
    def __init__(self, reason: str, **facts: str | int) -> None:
        super().__init__(reason, facts)
        self.reason, self.facts = reason, facts


class Header(Struct, frozen=True):
    redhook_backup: int
    format: int = FORMAT
    made: int = 0


class Line(Struct, frozen=True, omit_defaults=True, tag=str.lower, tag_field="is"):
    pass


class Bot(Line, frozen=True):
    """The lines that follow are this bot's. `last` and `lost` are its heartbeat."""

    id: int
    last: int = 0
    lost: int = 0


class Note(Struct, frozen=True, array_like=True):
    """A key that expires, and the milliseconds that it had left."""

    name: Annotated[str, Meta(pattern="^(prompt|stash|seen):")]
    value: str
    life: Annotated[int, Meta(gt=0)]


class Notes(Line, frozen=True):
    notes: list[Note]


class People(Line, frozen=True):
    people: dict[int, str]


class Pack(Line, frozen=True):
    digest: str
    content: str


class Mail(Line, frozen=True):
    """What a chat has yet to be sent."""

    chat: int
    posts: list[str] = []
    stale: list[str] = []


class Game(Line, frozen=True):
    id: str
    fields: Annotated[dict[str, str], Meta(min_length=1)]
    journal: list[str]
    cards: dict[str, str] = {}
    timer: int = 0
    # The chat and topic that point at it.
    room: tuple[int, int] | None = None
    members: list[int] = []
    packs: list[str] = []
    mail: list[Mail] = []
    prompts: list[Note] = []
    # Some of it is not UTF-8, so each character of `fields`, `journal` and `cards` stands for one byte.
    bytewise: bool = False


class End(Line, frozen=True):
    sha256: str


Entry = Bot | Notes | People | Pack | Mail | Game

_lines: msgspec.json.Decoder[Entry | End] = msgspec.json.Decoder(Entry | End)
_MAGIC = b'{"redhook_backup":'


@contextmanager
def writing(stream: IO[bytes], made: int) -> Iterator[Callable[[Entry], None]]:
    digest = hashlib.sha256()
    with gzip.GzipFile("", "wb", 6, stream) as packed:

        def write(entry: Header | Line) -> None:
            line = msgspec.json.encode(entry) + b"\n"
            digest.update(line)
            packed.write(line)

        write(Header(VERSION, FORMAT, made))
        yield write
        write(End(digest.hexdigest()))


def reading(stream: IO[bytes], progress: Progress) -> Iterator[Header | Entry]:
    """The file's entries. The checksum comes last, so damage may be found only after the final one."""
    size = stream.seek(0, os.SEEK_END)
    stream.seek(0)
    if stream.read(2) != b"\x1f\x8b":
        raise BackupProblem("foreign")
    stream.seek(0)
    try:
        with gzip.GzipFile("", "rb", fileobj=stream) as packed:
            line = packed.readline(4096)
            yield _header(line)
            digest = hashlib.sha256(line)
            while line := packed.readline(LONGEST_LINE):
                entry = _lines.decode(line)
                if isinstance(entry, End):
                    if entry.sha256 != digest.hexdigest() or packed.read(1):
                        raise BackupProblem("damaged")
                    progress(size, size)
                    return
                digest.update(line)
                yield entry
                progress(stream.tell(), size)
    except EOFError:
        raise BackupProblem("truncated") from None
    except (gzip.BadGzipFile, zlib.error, msgspec.DecodeError, UnicodeError):
        raise BackupProblem("damaged") from None
    raise BackupProblem("truncated")


def _header(line: bytes) -> Header:
    if not line.startswith(_MAGIC):
        raise BackupProblem("foreign")
    header = msgspec.json.decode(line, type=Header)
    if header.redhook_backup > VERSION or header.format > FORMAT:
        raise BackupProblem("newer-file")
    return header


@contextmanager
def new_file(path: Path, *, overwrite: bool) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that gets its name only once it is whole and on disk."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise BackupProblem("not-a-file")
    if path.exists() and not overwrite:
        raise BackupProblem("file-exists")
    descriptor, name = tempfile.mkstemp(".part", ".redhook-", path.parent)
    part = Path(name)
    try:
        with open(descriptor, "wb") as stream:
            yield stream
            stream.flush()
            os.fsync(descriptor)
        if overwrite:
            part.replace(path)
        else:
            _name_if_free(part, path)
    finally:
        part.unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def _name_if_free(part: Path, path: Path) -> None:
    try:
        path.hardlink_to(part)
    except OSError:
        # Either the name was taken meanwhile, or this disk has no hard links.
        if path.exists():
            raise BackupProblem("file-exists") from None
        part.replace(path)
