"""Why a sheet or a pack was refused, in plain words."""

from bot.cards.voice import clip
from locales import translate
from rules.reading import Unreadable

QUOTED = 60


def explain(error: Unreadable, language: str) -> str:
    """Plain text that quotes the input: escape it before it goes into HTML."""
    details = {key: _clip(value) if key == "text" else value for key, value in error.details.items()}
    cause = translate(language, f"reading-{error.cause}", **details)
    if error.line is None:
        return cause
    if not error.path:
        return translate(language, "reading-at-line", line=str(error.line), cause=cause)
    path = " › ".join(map(str, error.path))
    return translate(language, "reading-at-path", line=str(error.line), path=path, cause=cause)


def _clip(value: str | int) -> str:
    text = "".join(char if char.isprintable() else " " for char in str(value)[: QUOTED + 1])
    return clip(text, QUOTED)
