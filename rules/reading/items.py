"""Lists of talents or resources, as people type them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules import limits
from rules.reading.checks import (
    HIGHEST,
    MOST_ITEMS,
    ItemKind,
    Place,
    distinct,
    one_line,
    talent_kind,
    whole_number,
)
from rules.reading.errors import Cause
from rules.reading.labels import near_label
from rules.reading.quoting import is_quoted, mask, unquote

NOTHING = re.compile(r"(?:none|nothing|n/a|нет|нету|ничего|отсутству[ею]т|[-–—]+)\.?", re.IGNORECASE)
BULLET = re.compile(
    r"(?:[-–—•◦▪▫‣⁃·●○■□►▶➤→✓✔✅☑🔹🔸\uf0b7]\ufe0f?|[*+>] "
    r"|\(?\d{1,2}[.)](?!\d)|[a-zа-я]\) |\d\ufe0f?\u20e3) ?"
)

_NUMBER = r"[-+−–]?\d++(?:[.,]\d++)?"
_UNIT = r"(?: ?(?:d6?|к6?|dice|die|points?|pts?|кубик(?:а|ов)?|очк(?:о|а|ов)))?"
# In order of preference. In the marked forms, a number cannot be the end of the name.
_FORMS = [
    (style, re.compile(rf"(?P<name>.*?){form}", re.IGNORECASE))
    for style, form in (
        ("marked", rf"(?: ?[:=—–]| -)? ?[(\[] ?(?P<number>{_NUMBER}){_UNIT} ?[)\]]"),
        (
            "marked",
            rf"(?: ?[:：=—→] ?| ?(?:--?|[–−]) | ?\+ ?| [x×х](?=\d)| ?× ?)(?P<number>{_NUMBER}){_UNIT}",
        ),
        ("bare", rf"(?:^| )(?P<number>{_NUMBER}){_UNIT}"),
        ("joined", r"(?<=[^\d\s])[-–](?P<number>\d+)"),
    )
]
_KIND = re.compile(r" \[kind: ?([^\[\]]+)\]$")
_BRACKETS = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d++ ?(?:[,;.]|$))")
_INNER_BARE = re.compile(r"(?<=\S) ([1-9]\d?) (?=\S)")
_INNER_MARKED = re.compile(
    r"(?:[(\[]\+?\d\d?[)\]]|(?:(?<!\d)[:=—–+]| -) ?\d\d?\b| \d\d?(?:\.| ?/)(?!\d))(?=.*\w)"
)
_ORDINAL = re.compile(r"(\d\d?) (?:[-–—:] )?(?=\S)")


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    number: int
    kind: str = ""


@dataclass(frozen=True, slots=True)
class _Entry:
    """An item taken apart, but not yet believed."""

    typed: str
    name: str
    number: str
    kind: str
    style: str
    bulleted: bool
    place: Place


def parse_items(lines: list[tuple[int, str]], kind: ItemKind) -> list[Item]:
    if len(lines) == 1 and NOTHING.fullmatch(lines[0][1]):
        return []
    entries: list[_Entry] = []
    for number, line in lines:
        for entry in _entries(line, Place(number)):
            if len(entries) == MOST_ITEMS[kind]:
                raise entry.place.fault(Cause.TOO_MANY, what=kind, limit=MOST_ITEMS[kind])
            entries.append(entry)
    entries = _without_ordinals(entries)
    items = [_item(entry, kind) for entry in entries]
    _refuse_doubtful(entries, items)
    distinct([(item.name, entry.place) for item, entry in zip(items, entries, strict=True)])
    return items


def looks_like_item(text: str) -> bool:
    entry = _entry(text[-limits.NAME :].rstrip(",;"), False, Place(None))
    return entry is not None and entry.name != "" and entry.style != "joined" and len(entry.number) <= 2


def _has_digit(piece: str) -> bool:
    bullet = BULLET.match(piece)
    return any(map(str.isdigit, piece[bullet.end() if bullet else 0 :]))


def _split(text: str, separators: str) -> list[str]:
    hidden = _BRACKETS.sub(lambda found: "q" * len(found[0]), mask(text))
    hidden = _DECIMAL_COMMA.sub(".", hidden)
    pieces = (text[slice(*found.span())].strip() for found in re.finditer(f"[^{separators}]+", hidden))
    return [piece for piece in pieces if piece]


def _entries(line: str, place: Place) -> Iterator[_Entry]:
    for group in _split(line, ";；|•"):
        if re.search(r"\d,\d", _DECIMAL_COMMA.sub(".", _BRACKETS.sub("", mask(group)))):
            raise place.fault(Cause.ONE_OR_TWO, text=group)
        bulleted = bool(BULLET.match(line))
        pieces = _split(group, ",，")
        # Where bullets or semicolons part the items, a comma may belong to a name.
        if len(pieces) > 1 and (bulleted or group != line) and not any(map(_has_digit, pieces[:-1])):
            pieces = [group.rstrip(", ")]
        for index, piece in enumerate(pieces):
            # No valid item is this long, even with quotes and a kind, so skip the slow patterns.
            if len(piece) > 5 * limits.NAME:
                raise place.fault(Cause.TOO_LONG, text=piece, length=len(piece), limit=limits.NAME)
            typed = piece.removeprefix("and ") if index else piece
            entry = _entry(typed, bulleted and len(pieces) == 1, place)
            _refuse_label(entry.name if entry else piece, place)
            if entry is None:
                raise place.fault(Cause.NO_NUMBER, text=piece)
            yield entry


def _entry(typed: str, bulleted: bool, place: Place) -> _Entry | None:
    text = typed.rstrip(". ")
    if (bullet := BULLET.match(text)) and bullet.end() < len(text):
        text = text[bullet.end() :]
    kind = ""
    if found := _KIND.search(mask(text)):
        text, kind = text[: found.start()], unquote(text[slice(*found.span(1))])
    # The quotes may take in the number too.
    for candidate in (text, unquote(text)):
        for style, form in _FORMS:
            if found := form.fullmatch(candidate):
                name = found["name"].rstrip(" :—–")
                return _Entry(typed, name, found["number"], kind, style, bulleted, place)
    return None


def _refuse_label(name: str, place: Place) -> None:
    """`Gear: rope 2` in a list of talents is more likely a heading than a talent."""
    if not is_quoted(name) and (found := re.match(r"([^:()]+):(?!\d)", mask(name))):
        label = name[: found.end(1)].strip()
        if suggestion := near_label(label):
            raise place.fault(Cause.MISSPELT_LABEL, text=label, suggestion=suggestion)
        if not name[found.end() :].strip()[:1].isdigit():
            raise place.fault(Cause.UNKNOWN_LABEL, text=label)


def _without_ordinals(entries: list[_Entry]) -> list[_Entry]:
    """Drops 1, 2, 3… typed with no full stop. Out of sequence, such numbers begin the names."""
    renamed = []
    for position, entry in enumerate(entries, 1):
        found = _ORDINAL.match(entry.name)
        if not found or int(found[1]) != position:
            return entries
        renamed.append(replace(entry, name=entry.name[found.end() :]))
    return renamed if len(renamed) > 1 else entries


def _item(entry: _Entry, kind: ItemKind) -> Item:
    name = one_line(unquote(entry.name), limits.NAME, entry.place)
    if not name:
        raise entry.place.fault(Cause.NUMBER_ALONE, text=entry.typed)
    if entry.kind and kind != "talents":
        raise entry.place.fault(Cause.NO_NUMBER, text=entry.typed)
    number = whole_number(entry.number, 1, HIGHEST[kind], entry.place, entry.typed)
    return Item(name, number, talent_kind(one_line(entry.kind, limits.NAME, entry.place)))


def _refuse_doubtful(entries: list[_Entry], items: list[Item]) -> None:
    """`pilot 2 shanties 1` has lost a comma, and `knows 7 languages 1` has not.

    Nothing but the number tells them apart, so one that could be a rating in this list is asked about.
    """
    likely = max([3 if len(items) == 1 else 2, *(item.number for item in items)])
    all_joined = len(entries) > 1 and all(entry.style == "joined" for entry in entries)
    for entry in entries:
        if entry.style == "joined" and not all_joined:
            raise entry.place.fault(Cause.NAME_OR_NUMBER, text=entry.typed)
        if is_quoted(entry.name):
            continue
        name = mask(entry.name)
        unmarked = entry.style == "bare" and not entry.bulleted
        if (
            _INNER_MARKED.search(name)
            or (unmarked and any(int(inner) <= likely for inner in _INNER_BARE.findall(name)))
            or (entry.style == "joined" and re.search(r"[-–]\d+ ", name))
        ):
            raise entry.place.fault(Cause.ONE_OR_TWO, text=entry.typed)
