"""Lists of talents or resources, as people type them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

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
from rules.reading.errors import NO_ANSWERS, Answer, Answers, Cause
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
# A number after one of these counts something: `has 3 heads`, `level 5 wizard`.
_COUNTING = re.compile(
    r"\b(?:ha(?:s|ve|d)|(?:know|speak|own|read|play|juggle|hold|keep|drink|eat|sleep|lift|command)s?|survived"
    r"|of|with|for|in|on|at|to|by|from|and|an?|the|all|top|level|size|number|no\.?|room|ward|pier|model|type"
    r"|class|grade|mark|formula|\w+(?:[аяеу]ет|ёт|ит|ил|ила)|[вскиу]|на|из|за|по|для|до|все|номер"
    r"|палата|уровень|размер|№) $",
    re.IGNORECASE,
)
# Nobody who leaves out a comma is likely to have rated higher than this.
_USUAL_RATING = 6
_BOLD_LABEL = re.compile(r"(\*\*?|__)([^*_:]++):\1(?= ?\+?\d)")
_RUNGS = (
    "legendary|epic|fantastic|superb|great|good|fair|average|mediocre"
    r"|(?:легендарн|эпическ|эпичн|фантастическ|великолепн|превосходн|отличн|хорош|неплох|средн|посредственн)\w{1,2}"
)
_LADDER = re.compile(rf"(?:(?:{_RUNGS}) ?\(?\+?|\(?\+)(?P<number>\d\d?)\)? ?[-–—:] ?(?P<names>\D+)", re.I)
_DESCRIBED = re.compile(
    r"(?P<item>[^\d,;:()]+(?:\(\+?\d\d?\)(?= |:)|(?<= )\+?\d\d?(?= [-–—(]|: )))"
    r"(?: ?[-–—:])? (?P<note>[^\d|•]+)"
)


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    number: int
    kind: str = ""
    # What it is good for: `Docker (4) lifting, shouting`.
    note: str = ""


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
    note: str = ""


def parse_items(lines: list[tuple[int, str]], kind: ItemKind, answers: Answers = NO_ANSWERS) -> list[Item]:
    if len(lines) == 1 and NOTHING.fullmatch(lines[0][1]):
        return []
    entries: list[_Entry] = []
    for number, line in lines:
        for entry in _line_entries(line, Place(number)):
            if len(entries) == MOST_ITEMS[kind]:
                raise entry.place.fault(Cause.TOO_MANY, what=kind, limit=MOST_ITEMS[kind])
            entries.append(entry)
    entries = _without_ordinals(entries)
    items = [_item(entry, kind) for entry in entries]
    if (parted := _settle_doubts(entries, items, answers)) != entries:
        if len(parted) > MOST_ITEMS[kind]:
            raise parted[-1].place.fault(Cause.TOO_MANY, what=kind, limit=MOST_ITEMS[kind])
        entries, items = parted, [_item(entry, kind) for entry in parted]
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


def _line_entries(line: str, place: Place) -> Iterator[_Entry]:
    """Other games' layouts give a rating first, or words after it, so they never end as our items do."""
    line = _BOLD_LABEL.sub(r"\2:", line)
    bullet = BULLET.match(line)
    text = line[bullet.end() if bullet else 0 :].replace("**", "").rstrip(". ;")
    if len(text) > 5 * limits.NAME:
        yield from _entries(line, place)
    elif rung := _LADDER.fullmatch(text):
        for name in _split(rung["names"], ",，;"):
            yield _Entry(name, name.removeprefix("and "), rung["number"], "", "marked", True, place)
    elif (found := _DESCRIBED.fullmatch(text)) and (entry := _entry(found["item"], True, place)):
        note = found["note"]
        yield replace(entry, note=note[1:-1] if _BRACKETS.fullmatch(note) else note)
    else:
        yield from _entries(line, place)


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
    return Item(name, number, talent_kind(one_line(entry.kind, limits.NAME, entry.place)), entry.note)


def _settle_doubts(entries: list[_Entry], items: list[Item], answers: Answers) -> list[_Entry]:
    """`pilot 2 shanties 1` has lost a comma, and `knows 7 languages 1` has not.

    Little but the number tells them apart, so one that could be a rating in this list is asked about.
    """
    likely = max([3 if len(items) == 1 else 2, *(item.number for item in items)])
    all_joined = len(entries) > 1 and all(entry.style == "joined" for entry in entries)
    settled = []
    for entry in entries:
        if entry.style == "joined" and not all_joined:
            raise entry.place.fault(Cause.NAME_OR_NUMBER, text=entry.typed)
        answer = answers.get((entry.place.line or 0, Cause.ONE_OR_TWO))
        if is_quoted(entry.name) or not (cuts := _lost_commas(entry, likely)) or answer is Answer.ONE:
            settled.append(entry)
            continue
        pieces = [entry.name[start:end].strip(" ./") for start, end in pairwise([0, *cuts, None])]
        *first, last = pieces
        apart = [each for piece in first if (each := _entry(piece, True, entry.place))]
        if len(apart) < len(first) or not last:
            raise entry.place.fault(Cause.ONE_OR_TWO, text=entry.typed)
        if answer is not Answer.SEVERAL:
            raise entry.place.fault(Cause.ONE_OR_TWO, text=entry.typed, apart=len(pieces))
        settled += [*apart, replace(entry, name=last)]
    return settled


def _lost_commas(entry: _Entry, likely: int) -> list[int]:
    """Where in the name an item may end."""
    name = mask(entry.name)
    found = list(_INNER_MARKED.finditer(name))
    if entry.style == "joined":
        found += re.finditer(r"[-–]\d+ ", name)
    elif entry.style == "bare" and not entry.bulleted and not found:
        found += (each for each in _INNER_BARE.finditer(name) if _is_rating(each, likely))
    return sorted({each.end() for each in found})


def _is_rating(inner: re.Match[str], likely: int) -> bool:
    number, before = int(inner[1]), inner.string[: inner.start() + 1]
    return number <= likely or (
        number <= max(_USUAL_RATING, likely + 2) and not _COUNTING.search(before[-30:])
    )
