"""`redhook check`: what the bot would make of a sheet or a pack."""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from msgspec import Struct
from msgspec.structs import asdict

from bot.cards.unreadable import explain
from bot.cli.common import fail
from bot.server.console import language, say
from rules import limits, text
from rules.pack import Pack, Sheet
from rules.reading import Unreadable, read_any, story, write_sheet

_STORY_PARTS = {*story.OF_PACK, *story.OF_HERO, *story.OF_TROUBLE, "complication"}


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=say("reading-help-file"))],
    as_json: Annotated[bool, typer.Option("--json", help=say("reading-help-json"))] = False,
) -> None:
    try:
        found = read_any(_contents(file), file.name)
    except Unreadable as error:
        fail(f"{file}: {explain(error, language())}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The terminal's encoding may lack some of our characters.
        sys.stdout.reconfigure(errors="backslashreplace")
    if as_json:
        escaped = sys.stdout.encoding.lower() != "utf-8"
        print(json.dumps(found, default=_every_field, ensure_ascii=escaped, indent=2))
    elif isinstance(found, Sheet):
        print(write_sheet(found, {}, language()))
    else:
        print("\n".join(_pack_lines(found, language())))


def _contents(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            # One byte over is enough to refuse it.
            return stream.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        fail(say("reading-no-file", file=str(file)))
    except IsADirectoryError:
        fail(say("reading-folder", file=str(file)))
    except OSError as error:
        fail(say("reading-cannot-open", file=str(file), reason=error.strerror or type(error).__name__))


def _every_field(struct: Struct) -> dict[str, object]:
    """Unlike the stored form, with defaults too: scripts rely on the keys. Story parts show if written."""
    return {
        key: value for key, value in asdict(struct).items() if value or key not in (*_STORY_PARTS, "marks")
    }


def _story(entry: Struct, indent: str) -> Iterator[str]:
    """The story parts that the entry has, by their keys, with the length of each list."""
    parts = [
        f"{key} ({len(value)})" if isinstance(value, tuple) else key
        for key, value in asdict(entry).items()
        if value and key in _STORY_PARTS
    ]
    if parts:
        yield indent + say("reading-story-parts", parts=", ".join(parts))


def _pack_story(pack: Pack, tongue: str) -> Iterator[str]:
    parts = ["opening"] if pack.opening else []
    parts += [
        f"{key} ({', '.join(has)})"
        for key, has in (("stages", pack.stages), ("endings", pack.endings))
        if has
    ]
    if parts:
        yield say("reading-story-parts", parts=", ".join(parts))
    if pack.characters:
        yield "\n" + say("reading-characters", count=len(pack.characters))
        yield from (f"  {text.say(each.name, tongue)}" for each in pack.characters)
    if pack.lines:
        yield "\n" + say("reading-lines", count=sum(map(len, pack.lines.values())))
        yield from (f"  {kind} ({len(lines)})" for kind, lines in pack.lines.items())


def _pack_lines(pack: Pack, tongue: str) -> Iterator[str]:
    yield say("reading-pack", title=text.say(pack.title, tongue) or "—")
    yield from _pack_story(pack, tongue)
    yield "\n" + say("reading-heroes", count=len(pack.heroes))
    for hero in pack.heroes:
        yield ""
        yield from (f"  {line}" for line in write_sheet(hero, {}, tongue).splitlines())
        yield from _story(hero, "  ")
    yield "\n" + say("reading-projects", count=len(pack.projects))
    for idea in pack.projects:
        yield "  " + say("reading-project", title=text.say(idea.title, tongue), difficulty=idea.difficulty)
        yield from _story(idea, "    ")
    yield "\n" + say("reading-troubles", count=len(pack.troubles))
    for trouble in pack.troubles:
        yield "  " + say(
            "reading-trouble",
            title=text.say(trouble.title, tongue),
            stage=trouble.stage,
            difficulty=trouble.difficulty,
            limit=trouble.fiasco_limit,
        )
        yield from _story(trouble, "    ")
