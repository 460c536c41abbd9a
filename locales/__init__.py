"""Fluent files, one folder a language, and their loader."""

from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from locales.quotes import has_quotes, nested

ROOT = Path(__file__).parent
DEFAULT = "en"
LANGUAGES = tuple(sorted({path.parent.name for path in ROOT.glob("*/*.ftl")} | {DEFAULT}))


def language_of(code: str | None) -> str:
    """Our language for a tag such as `ru-RU` or `ru_RU.UTF-8`."""
    short = (code or "")[:2].lower()
    return short if short in LANGUAGES else DEFAULT


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    # Noting where each node stands in its file would nearly double their memory.
    parser = FluentParser(with_spans=False)
    for path in sorted((ROOT / language).glob("*.ftl")):
        bundle.add_resource(parser.parse(path.read_text(encoding="utf-8")))
    return bundle


def has_message(message: str) -> bool:
    return _bundle(DEFAULT).has_message(message)


def translate(language: str, message: str, /, **arguments: str | int | float) -> str:
    """The message in that language. A missing message or argument is a bug, and raises."""
    bundle = _bundle(language)
    pattern = bundle.get_message(message).value
    if pattern is None:
        raise LookupError(message)
    # Some arguments are put in afterwards: Fluent refuses a long one, and quotes depend on those around them.
    late = {
        name: value
        for name, value in arguments.items()
        if isinstance(value, str) and (len(value) > 2000 or has_quotes(value) or "\0" in value)
    }
    text, errors = bundle.format_pattern(pattern, arguments | {name: f"\0{name}\0" for name in late})
    if errors:
        raise LookupError(f"{language}/{message}: {errors[0]}")
    parts = str(text).split("\0")
    for place in range(1, len(parts), 2):
        parts[place] = nested(late[parts[place]], before="".join(parts[:place:2]))
    return "".join(parts)
