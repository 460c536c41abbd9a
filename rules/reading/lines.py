"""A sheet's numbered lines, and what each hides under a spoiler."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rules.reading.decoding import decode
from rules.reading.errors import Cause, Unreadable
from rules.reading.labels import part_of
from rules.reading.quoting import mask

# Above what the fullest sheet needs, and low enough that any text is read at once.
SHEET_CHARACTERS = 25_000
SHEET_LINES = 300

Spans = Sequence[tuple[int, int]]

_RULE = re.compile(r"[-=_*~#—–─━ ]{3,}|```\w*")
_COMMAND = re.compile(r"\A\s*+/hero(?:@\w+)?(?!\S)")
# Noncharacters, which stand for a spoiler's ends until the lines are cut.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_VEILED = re.compile(f"{_OPEN}([^{_CLOSE}]*+){_CLOSE}?")
_TYPED_SPOILER = re.compile(r"(?<![\w|])\|\|(?=\S)[^|]++(?<=\S)\|\||>![^<>]+!<")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    # What is under a spoiler, and the line without that.
    veiled: str = ""
    unveiled: str = ""


def lines_of(source: str | bytes, hidden: Spans = ()) -> list[Line]:
    """`hidden` are the spans of a text that are under a spoiler. `||this||` and `>!this!<` are too."""
    text = decode(source)
    if len(text) > SHEET_CHARACTERS:
        raise Unreadable(Cause.SHEET_TOO_LONG, limit=SHEET_CHARACTERS)
    if hidden and isinstance(source, str):
        text = decode(_marked(source, hidden))
    text = _COMMAND.sub(lambda found: "\n" * found[0].count("\n"), text)
    if "||" in text or ">!" in text:
        text = _marked(text, [found.span() for found in _TYPED_SPOILER.finditer(mask(text))], rim=2)
    lines, veiled = list[Line](), False
    for number, raw in enumerate(text.split("\n"), 1):
        marked = _OPEN + raw if veiled else raw
        veiled = marked.rfind(_OPEN) > marked.rfind(_CLOSE)
        if not raw or not (whole := _tidy(raw)) or _RULE.fullmatch(whole):
            continue
        if len(lines) == SHEET_LINES:
            raise Unreadable(Cause.TOO_MANY_LINES, number, limit=SHEET_LINES)
        under = _tidy(" ".join(_VEILED.findall(marked)))
        lines.append(Line(number, whole, under, _tidy(_VEILED.sub("", marked)) if under else ""))
    return lines


def _marked(text: str, spans: Spans, rim: int = 0) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > (start := max(start, done)):
            pieces += [text[done:start], _OPEN, text[start + rim : end - rim], _CLOSE]
            done = end
    return "".join(pieces) + text[done:]


def _tidy(raw: str) -> str:
    raw = raw.replace(_OPEN, "").replace(_CLOSE, "")
    # Pasted from a table, a label has a tab after it.
    label, tab, rest = raw.strip().partition("\t")
    return " ".join((f"{label}: {rest}" if tab and part_of(label) else raw).split())
