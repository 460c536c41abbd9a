"""The styles of a text, which may overlap, and how they nest when the text is marked up."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace


class StyleKind(StrEnum):
    """From the outermost to the innermost."""

    FOLDED_QUOTE = "fold"
    QUOTE = "quote"
    SPOILER = "spoiler"
    LINK = "link"
    STRUCK = "s"
    BOLD = "b"
    ITALIC = "i"
    UNDERLINE = "u"
    PRE = "pre"
    CODE = "code"


class Style(Struct, frozen=True, array_like=True, omit_defaults=True):
    """`start` and `end` count characters."""

    kind: StyleKind
    start: int
    end: int
    url: str = ""


QUOTES = (StyleKind.FOLDED_QUOTE, StyleKind.QUOTE)
_MONOSPACED = (StyleKind.PRE, StyleKind.CODE)
# These change what the words mean, so they outrank monospace, with which Telegram mixes nothing.
_TELLING = (StyleKind.SPOILER, StyleKind.LINK, StyleKind.STRUCK)
_DEPTH = {kind: depth for depth, kind in enumerate(StyleKind)}
_LIVE = re.compile(r"(?:https?|tg)://[^\s\x00-\x1f\x7f/][^\s\x00-\x1f\x7f]{0,2040}", re.IGNORECASE)


def is_live(url: str) -> bool:
    """Only web and Telegram addresses are links."""
    return bool(_LIVE.fullmatch(url))


def tidied(styles: Iterable[Style], length: int) -> tuple[Style, ...]:
    """In order and within the text. No two of a kind overlap, and every link is live."""
    latest: dict[StyleKind, int] = {}
    tidy: list[Style] = []
    for each in sorted(styles, key=lambda each: each.start):
        start, end = max(0, each.start), min(length, each.end)
        if start >= end or (each.kind is StyleKind.LINK and not is_live(each.url)):
            continue
        last = tidy[latest[each.kind]] if each.kind in latest else None
        if last and start <= last.end and last.url == each.url:
            tidy[latest[each.kind]] = replace(last, end=max(last.end, end))
        elif (start := max(start, last.end if last else 0)) < end:
            latest[each.kind] = len(tidy)
            tidy.append(Style(each.kind, start, end, each.url))
    return tuple(sorted(tidy, key=lambda each: (each.start, _DEPTH[each.kind])))


def _nesting(active: Iterable[Style]) -> list[Style]:
    """The styles that one stretch can bear together, the outermost first."""
    styles = sorted(active, key=lambda each: _DEPTH[each.kind])
    quote = [each for each in styles if each.kind in QUOTES][:1]
    monospaced = [each for each in styles if each.kind in _MONOSPACED][:1]
    if monospaced and not any(each.kind in _TELLING for each in styles):
        return quote + monospaced
    return quote + [each for each in styles if each.kind not in QUOTES + _MONOSPACED]


def runs(text: str, styles: Sequence[Style]) -> Iterator[tuple[str, list[Style]]]:
    """Each stretch over which the tidy `styles` do not change, with those that it bears."""
    starting: dict[int, list[Style]] = {}
    for each in styles:
        starting.setdefault(each.start, []).append(each)
    active: list[Style] = []
    for start, end in pairwise(sorted({0, len(text), *starting, *(each.end for each in styles)})):
        active = [each for each in active if each.end > start] + starting.get(start, [])
        yield text[start:end], _nesting(active)


def marked_up(
    text: str,
    styles: Sequence[Style],
    tags: Callable[[Style], tuple[str, str]],
    escape: Callable[[str], str],
) -> str:
    """The text, escaped, inside well-nested `tags`: an opening and a closing one for each style."""
    parts: list[str] = []
    opened: list[Style] = []
    for stretch, wanted in [*runs(text, styles), ("", [])]:
        while opened != wanted[: len(opened)]:
            parts.append(tags(opened.pop())[1])
        parts += [tags(each)[0] for each in wanted[len(opened) :]]
        parts.append(escape(stretch))
        opened = list(wanted)
    return "".join(parts)
