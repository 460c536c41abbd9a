"""`redhook backup` and `redhook restore`. Neither needs the token, and both are safe beside a running bot."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import load_settings
from bot.server.console import Stop, say

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=say("backup-help-file"))]


def backup(
    file: File,
    overwrite: Annotated[bool, typer.Option("--overwrite", help=say("backup-help-file-over"))] = False,
) -> None:
    damaged: dict[str, bool] = {}
    with _in_words(file, "backup"):
        games = asyncio.run(_backup(file, overwrite, damaged.__setitem__))
        print(say("backup-saved", games=games, file=str(file), size=-(-file.stat().st_size // 1024)))
    for game, saved in damaged.items():
        print(say("backup-game-damaged" if saved else "backup-game-left-out", game=game))
    if not games and not damaged:
        print(say("backup-no-games"))


def restore(
    file: File,
    overwrite: Annotated[bool, typer.Option("--overwrite", help=say("backup-help-games-over"))] = False,
) -> None:
    with _in_words(file, "restore"):
        asyncio.run(_restore(file, overwrite))


async def _backup(file: Path, overwrite: bool, damaged: Callable[[str, bool], None]) -> int:
    from storage.backup import new_file, save
    from storage.connection import open_redis

    settings = load_settings()
    with new_file(file, overwrite=overwrite) as stream:
        async with open_redis(settings.redis, settings.data_dir, serving=False) as redis:
            with _progress("backup-saving") as progress:
                return await save(redis, stream, int(time.time()), progress, damaged)


async def _restore(file: Path, overwrite: bool) -> None:
    import storage.backup
    from storage.connection import open_redis

    settings = load_settings()
    if not file.is_file():
        raise Stop("backup-not-a-file" if file.exists() else "reading-no-file", file=str(file))
    with file.open("rb") as stream:
        with _progress("backup-checking") as progress:
            contents = storage.backup.check(stream, progress)
        async with open_redis(settings.redis, settings.data_dir, serving=False) as redis:
            with _progress("backup-restoring") as progress:
                tally = await storage.backup.restore(redis, stream, contents, progress, overwrite=overwrite)
    made = f"{datetime.fromtimestamp(contents.made, UTC):%Y-%m-%d %H:%M} UTC"
    print(say("backup-restored", games=tally.games, made=made))
    if tally.replaced:
        print(say("backup-replaced", count=tally.replaced))
    if tally.displaced:
        print(say("backup-displaced", count=tally.displaced))


@contextmanager
def _progress(label: str) -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    # Off a terminal there is no bar, so that a log holds only the result or the one line of a failure.
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(say(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def _in_words(file: Path, command: str) -> Iterator[None]:
    from redis import exceptions

    from storage.backup import BackupProblem
    from storage.records import FORMAT, NewerFormat

    try:
        yield
    except BackupProblem as problem:
        raise Stop(f"backup-{problem.reason}", file=str(file), **problem.facts) from None
    except NewerFormat as newer:
        raise Stop("backup-newer-data", found=newer.found, known=FORMAT) from None
    except exceptions.RedisError as error:
        # Redis's own words are not shown: they may quote a command, and with it a secret.
        cause = "refuses" if isinstance(error, exceptions.ResponseError) else "lost"
        if isinstance(error, exceptions.OutOfMemoryError):
            cause = "full"
        elif isinstance(error, exceptions.ReadOnlyError):
            cause = "read-only"
        raise Stop(f"backup-broken-{command}", cause=say(f"backup-redis-{cause}")) from None
    except OSError as error:
        reason = error.strerror or type(error).__name__
        raise Stop(f"backup-file-fails-{command}", file=str(file), reason=reason) from None
