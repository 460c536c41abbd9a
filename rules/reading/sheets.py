"""A hero sheet as plain text: labelled parts in any order, under an optional title."""

import re
from dataclasses import dataclass, field

from rules.pack import Resource, Sheet, Talent
from rules.reading.checks import LONGEST, ItemKind, Place, one_line
from rules.reading.decoding import decode
from rules.reading.errors import Cause, Unreadable
from rules.reading.items import BULLET, NOTHING, looks_like_item, parse_items
from rules.reading.labels import heading, label_inside, near_label, part_of
from rules.reading.quoting import is_quoted, mask, unquote

# Above what the fullest sheet needs, and low enough that any text is read at once.
SHEET_CHARACTERS = 25_000

_RULE = re.compile(r"[-=_*~#—–─━ ]{3,}|```\w*")
_COMMAND = re.compile(r"\A\s*/hero(?:@\w+)?(?!\S)")
_LIKE_A_HEADING = re.compile(r"\W*+(?P<label>[^\W\d]++(?: [^\W\d]++){0,2}?)\W*?(?P<sign>[:：]| [-–—=] |$)")

_Lines = list[tuple[int, str]]


@dataclass(slots=True)
class _Part:
    line: int | None = None
    lines: _Lines = field(default_factory=list)


def read_sheet(source: str | bytes) -> Sheet:
    parts = _parts(_lines(source))
    missing = _Part()
    name, weakness, secret, about = (
        _prose(key, parts.get(key, missing), parts) for key in ("name", "weakness", "secret", "about")
    )
    talents = parse_items(parts.get("talents", missing).lines, "talents")
    resources = parse_items(parts.get("resources", missing).lines, "resources")
    if not name:
        raise Unreadable(Cause.NO_NAME, parts.get("name", missing).line)
    if not talents:
        raise Unreadable(Cause.NO_TALENTS, parts.get("talents", missing).line)
    return Sheet(
        name,
        tuple(Talent(item.name, item.number, item.kind) for item in talents),
        tuple(Resource(item.name, item.number) for item in resources),
        weakness,
        secret,
        about,
    )


def read_items(text: str, kind: ItemKind) -> list[tuple[str, int]]:
    """A bare list, with or without its own label. "None" is an empty list of resources."""
    lines = _lines(text)
    if lines and (first := heading(lines[0][1])) and first[0] == kind and not is_number(first[2]):
        lines[0] = (lines[0][0], first[2])
    for number, line in lines:
        if label_inside(mask(line)):
            raise Unreadable(Cause.STRAY_LINE, number, text=line)
    items = parse_items([(number, line) for number, line in lines if line], kind)
    if kind == "talents" and not items:
        raise Unreadable(Cause.NO_TALENTS)
    return [(item.name, item.number) for item in items]


def _lines(source: str | bytes) -> _Lines:
    text = decode(source)
    if len(text) > SHEET_CHARACTERS:
        raise Unreadable(Cause.SHEET_TOO_LONG, limit=SHEET_CHARACTERS)
    lines = []
    for number, raw in enumerate(
        _COMMAND.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n"), 1
    ):
        # Pasted from a table, a label has a tab after it.
        label, tab, rest = raw.strip().partition("\t")
        line = " ".join((f"{label}: {rest}" if tab and part_of(label) else raw).split())
        if line and not _RULE.fullmatch(line):
            lines.append((number, line))
    return lines


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"\+?\d\d?[,;.]?", text))


def _parts(lines: _Lines) -> dict[str, _Part]:
    parts: dict[str, _Part] = {}
    title: _Lines = []
    current = None
    for number, line in lines:
        if found := heading(line):
            key, label, value = found
            if current in ("talents", "resources") and is_number(value):
                raise Unreadable(Cause.LABEL_OR_TEXT, number, text=line, label=label)
            # A bare "Hero" above "Name:" is a title.
            if key in parts and parts[key].lines:
                raise Unreadable(Cause.REPEATED_LABEL, number, text=label, first=parts[key].line or 1)
            current, line = key, value
            parts[key] = _Part(number)
        inner = None if is_quoted(line) else label_inside(mask(line))
        if inner and (current or part_of(inner) != "name"):
            raise Unreadable(Cause.LABEL_INSIDE, number, text=inner)
        if current is None:
            title.append((number, line))
        elif line:
            parts[current].lines.append((number, line))
    for number, line in title:
        _check_title(line, Place(number), parts)
    return parts


def _check_title(line: str, place: Place, parts: dict[str, _Part]) -> None:
    """A title is dropped, so it must not be a part of the sheet in disguise."""
    found = _LIKE_A_HEADING.match(line)
    if found and found["sign"]:
        suggestion = near_label(found["label"])
        if suggestion and part_of(suggestion) not in parts:
            raise place.fault(Cause.MISSPELT_LABEL, text=found["label"], suggestion=suggestion)
        if ":" in found["sign"] and looks_like_item(line[found.end() :].strip()):
            raise place.fault(Cause.UNKNOWN_LABEL, text=found["label"])
    first = line.split()[0]
    if part_of(first) not in (None, "name", "about"):
        raise place.fault(Cause.LABEL_OR_TEXT, text=line, label=first)
    if BULLET.match(line) and looks_like_item(line):
        raise place.fault(Cause.STRAY_LINE, text=line)


def _prose(key: str, part: _Part, parts: dict[str, _Part]) -> str:
    previous = None
    for number, line in part.lines:
        place = Place(number)
        if number != part.line and not is_quoted(line):
            _refuse_heading(key, line, place, parts)
        # Only `about` has paragraphs. Elsewhere a further line must be the same sentence, wrapped.
        wrapped = number - 1 == previous and key != "name" and not looks_like_item(line)
        if previous is not None and key != "about" and not wrapped:
            raise place.fault(Cause.STRAY_LINE, text=line)
        previous = number
    lines = [line if number == part.line else re.sub(r"^[-–—•*] ", "", line) for number, line in part.lines]
    text = " ".join(lines)
    if key != "name" and NOTHING.fullmatch(text):
        return ""
    return one_line(unquote(text), LONGEST[key], Place(part.line))


def _refuse_heading(key: str, line: str, place: Place, parts: dict[str, _Part]) -> None:
    """A secret under a mistyped label must never run on into the public text above it."""
    word = line.split()[0]
    if key != "name" and part_of(word) in {"talents", "resources", "weakness", "secret"} - parts.keys():
        raise place.fault(Cause.LABEL_OR_TEXT, text=line, label=word)
    found = _LIKE_A_HEADING.match(line)
    if not found or (key == "name" and not found["sign"]):
        return
    suggestion = near_label(found["label"])
    if suggestion and part_of(suggestion) not in parts and (found["sign"] or line[0].isupper()):
        raise place.fault(Cause.MISSPELT_LABEL, text=found["label"], suggestion=suggestion)
    if found["sign"] in (":", "：") and (key != "about" or looks_like_item(line[found.end() :].strip())):
        raise place.fault(Cause.UNKNOWN_LABEL, text=found["label"])
