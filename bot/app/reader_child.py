"""The process that reads one file: a `Job` comes in, and an `Outcome` goes out. It imports only the rules."""

import resource
import sys
from contextlib import suppress

import msgspec
from msgspec import Struct

from rules import limits
from rules.pack import Pack, Sheet
from rules.reading import Answer, Cause, Unreadable, read_any

OUT_OF_MEMORY = 3


class Job(Struct):
    data: bytes
    filename: str
    answers: list[tuple[tuple[int, Cause], Answer]]
    seconds: int
    megabytes: int


class Fault(Struct):
    cause: Cause
    line: int | None
    path: tuple[str | int, ...]
    details: dict[str, str | int]


class Outcome(Struct):
    sheet: Sheet | None = None
    pack: Pack | None = None
    fault: Fault | None = None


def _limit(job: Job) -> None:
    """These hold even if the bot dies and leaves this process behind."""
    for kind, most in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_CPU, job.seconds),
        (resource.RLIMIT_DATA, job.megabytes * 2**20),
    ):
        # A system may refuse a limit, or have a lower one already.
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))


def _quotable(value: str | int) -> str | int:
    return value[: limits.ABOUT].encode(errors="replace").decode() if isinstance(value, str) else value


def _read(job: Job) -> Outcome:
    try:
        read = read_any(job.data, job.filename, dict(job.answers))
    except Unreadable as error:
        details = {name: _quotable(value) for name, value in error.details.items()}
        return Outcome(fault=Fault(error.cause, error.line, tuple(map(_quotable, error.path)), details))
    return Outcome(sheet=read) if isinstance(read, Sheet) else Outcome(pack=read)


def main() -> int:
    job = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Job)
    _limit(job)
    try:
        sys.stdout.buffer.write(msgspec.msgpack.encode(_read(job)))
    except MemoryError:
        return OUT_OF_MEMORY
    return 0


if __name__ == "__main__":
    sys.exit(main())
