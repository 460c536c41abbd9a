"""A hero sheet as plain text: labelled parts in any order, under an optional title."""

import re

from msgspec.structs import replace

from rules import limits
from rules.pack import Resource, Sheet, Talent
from rules.reading.checks import LONGEST, ItemKind, Place, one_line
from rules.reading.errors import NO_ANSWERS, Answers, Cause, Unreadable
from rules.reading.items import BULLET, NOTHING, Item, looks_like_item, parse_items
from rules.reading.labels import heading, label_inside, loose_heading, near_label, part_of
from rules.reading.lines import SHEET_CHARACTERS as SHEET_CHARACTERS
from rules.reading.lines import SHEET_LINES, Spans, lines_of
from rules.reading.parts import Part, Sorted, sort_lines
from rules.reading.parts import is_number as is_number
from rules.reading.quoting import is_quoted, mask, unquote
from rules.text import Text, say

_LIKE_A_HEADING = re.compile(r"\W*+(?P<label>[^\W\d]++(?: [^\W\d]++){0,2}?)\W*?(?P<sign>[:：]| [-–—=] |$)")


def read_sheet(source: str | bytes, hidden: Spans = (), answers: Answers = NO_ANSWERS) -> Sheet:
    """`hidden` are the spans under a spoiler, and `answers` settle the doubts of earlier readings."""
    found = sort_lines(lines_of(source, hidden), answers)
    for number, line in found.title.lines:
        _check_title(line, Place(number), found.parts)
    sheet = _filled(Sheet("", ()), found, answers)
    if not sheet.name:
        raise Unreadable(Cause.NO_NAME, found.parts.get("name", Part()).line)
    if not sheet.talents:
        raise Unreadable(Cause.NO_TALENTS, found.parts.get("talents", Part()).line)
    return sheet


def read_part(sheet: Sheet, key: str, text: str, hidden: Spans = (), answers: Answers = NO_ANSWERS) -> Sheet:
    """The sheet with this part typed anew, and any other that the text labels."""
    lines = lines_of(text, hidden)
    if key == "secret":
        # All of it was asked for as the secret, so no label in it makes anything public.
        said = " ".join(line.text for line in lines)
        found = heading(said) or loose_heading(said)
        said = found[2] if found and found[0] == key and found[2] else said
        secret = "" if NOTHING.fullmatch(said) else one_line(unquote(said), LONGEST[key], Place(None))
        return replace(sheet, secret=secret)
    parts = sort_lines(lines, answers, under=key)
    if not parts.parts[key].lines and len(parts.parts) > 1:
        del parts.parts[key]
    sheet = _filled(sheet, parts, answers)
    if key == "talents" and not sheet.talents:
        raise Unreadable(Cause.NO_TALENTS)
    return sheet


def is_sheet(text: str) -> bool:
    """Whether the text is meant as a whole sheet, readable or not."""
    lines = (" ".join(line[:80].split()) for line in text.split("\n", SHEET_LINES)[:SHEET_LINES])
    keys = {found[0] for line in lines if line and (found := heading(line) or loose_heading(line))}
    # Where Enter sends the message, a whole sheet comes on one line.
    if keys and (inner := label_inside(text[: limits.NAME].partition(":")[2])):
        keys.add(part_of(inner) or "")
    return {"name", "talents"} <= keys or len(keys) > 2


def labelled_part(text: str) -> str | None:
    """The part that the text begins with, if it is less than a sheet: `Weakness - rum`."""
    first, _, rest = text.strip().partition("\n")
    line = " ".join(first[:80].split())
    found = heading(line) or loose_heading(line)
    return found[0] if found and (found[2] or rest) and not is_sheet(text) else None


def read_items(text: str, kind: ItemKind) -> list[tuple[str, int]]:
    """A bare list, with or without its own label. "None" is an empty list of resources."""
    lines = [(line.number, line.text) for line in lines_of(text)]
    if lines and (first := heading(lines[0][1])) and first[0] == kind and not is_number(first[2]):
        lines[0] = (lines[0][0], first[2])
    for number, line in lines:
        if label_inside(mask(line)):
            raise Unreadable(Cause.STRAY_LINE, number, text=line)
    items = parse_items([(number, line) for number, line in lines if line], kind)
    if kind == "talents" and not items:
        raise Unreadable(Cause.NO_TALENTS)
    return [(item.name, item.number) for item in items]


def _filled(sheet: Sheet, found: Sorted, answers: Answers) -> Sheet:
    parts = found.parts
    sheet = replace(sheet, **{key: _prose(key, parts[key], parts) for key in LONGEST if key in parts})
    items: list[Item] = []
    if "talents" in parts:
        items = parse_items(parts["talents"].lines, "talents", answers)
        sheet = replace(sheet, talents=tuple(Talent(each.name, each.number, each.kind) for each in items))
    if "resources" in parts:
        resources = parse_items(parts["resources"].lines, "resources", answers)
        sheet = replace(sheet, resources=tuple(Resource(each.name, each.number) for each in resources))
        items = items + resources
    # A sheet has no place for what an item is good for, but the words are the player's, so they are kept.
    if notes := [f"{each.name} — {each.note}." for each in items if each.note]:
        about = _joined(sheet.about, notes)
        sheet = replace(sheet, about=one_line(about, limits.ABOUT, Place(parts.get("about", Part()).line)))
    if confided := sorted(found.confided):
        secret = _joined(sheet.secret, [text for _, text in confided])
        place, limit = Place(confided[0][0]), LONGEST["secret"]
        if len(secret := secret.strip()) > limit:
            raise place.fault(Cause.SECRET_TOO_LONG, length=len(secret), limit=limit)
        sheet = replace(sheet, secret=one_line(secret, limit, place))
    return sheet


def _joined(text: Text, additions: list[str]) -> str:
    said = say(text, "")
    return " ".join([said, *(each for each in additions if each not in said)])


def _check_title(line: str, place: Place, parts: dict[str, Part]) -> None:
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


def _prose(key: str, part: Part, parts: dict[str, Part]) -> str:
    previous = None
    for number, line in part.lines:
        place = Place(number)
        if number in part.vouched:
            previous = number
            continue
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


def _refuse_heading(key: str, line: str, place: Place, parts: dict[str, Part]) -> None:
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
