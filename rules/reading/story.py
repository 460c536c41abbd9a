"""A pack's story parts."""

import re
from collections.abc import Sequence

from rules import limits
from rules.names import nearest
from rules.pack import ENDINGS, LINES, NAMING_LINES, STAGES, Character, Ending, Sheet, Tie
from rules.reading.checks import distinct
from rules.reading.errors import Cause
from rules.reading.fields import Field
from rules.text import Text, fold, spellings

OF_PACK = ("opening", "stages", "characters", "endings", "lines")
OF_HERO = ("intro", "ties", "exposed_states")
OF_TROUBLE = ("behind", "worsens", "states", "hindrances", "won", "lost")

_PLACEHOLDER = re.compile(r"\{ ?\w+ ?\}")
# Whatever is meant for a placeholder, with a brace too many or too few as well.
_BRACED = re.compile(r"\{++[^{}]*+\}++|\{++\w*+|\b\w*+\}++|\}")


def _is_blank(field: Field) -> bool:
    return field.node.shape == "text" and field.node.text in ("", "null")


def _written(field: Field, keys: Sequence[str]) -> dict[str, Field]:
    fields = {} if _is_blank(field) else field.mapping((), keys)
    return {key: each for key, each in fields.items() if not _is_blank(each)}


def stages(field: Field) -> dict[str, Text]:
    return {
        key: said for key, each in _written(field, STAGES).items() if (said := each.text(limits.STORY_PART))
    }


def characters(field: Field) -> tuple[Character, ...]:
    entries = field.entries(limits.PACK_CHARACTERS)
    cast = tuple(map(_character, entries))
    distinct([(each.name, entry.place) for each, entry in zip(cast, entries, strict=True)])
    return cast


def _character(entry: Field) -> Character:
    fields = entry.mapping(("name",), ("about", "line"))
    name = fields["name"].text(limits.NAME, required=True)
    return Character(name, fields["about"].text(limits.ABOUT), fields["line"].text(limits.SENTENCE))


def endings(field: Field) -> dict[str, Ending]:
    return {key: _ending(each) for key, each in _written(field, ENDINGS).items()}


def _ending(entry: Field) -> Ending:
    fields = entry.mapping((), ("title", "text", "project", "problem"))
    return Ending(
        _holding(fields["title"], limits.NAME),
        _holding(fields["text"], limits.STORY_PART),
        _holding(fields["project"], limits.SENTENCE, "{project}"),
        _holding(fields["problem"], limits.SENTENCE, "{problem}"),
    )


def _holding(field: Field, limit: int, placeholder: str = "") -> Text:
    """A text that has this placeholder in each of its languages, and no other."""
    text = field.text(limit)
    for spelling in filter(None, spellings(text)):
        if placeholder not in spelling:
            raise field.place.fault(Cause.NO_PLACEHOLDER, text=spelling, placeholder=placeholder)
        for found in _PLACEHOLDER.findall(spelling):
            if found != placeholder:
                raise field.place.fault(Cause.STRAY_PLACEHOLDER, text=found)
    return text


def lines(field: Field) -> dict[str, tuple[Text, ...]]:
    return {
        kind: said for kind, each in _written(field, list(LINES)).items() if (said := _lines_of(kind, each))
    }


def _lines_of(kind: str, field: Field) -> tuple[Text, ...]:
    placed = [(_line(kind, each), each.place) for each in field.entries(limits.LINES, "lines")]
    distinct(placed)
    return tuple(line for line, _ in placed)


def _line(kind: str, field: Field) -> Text:
    longest = limits.STORY_PART if kind in ("opening", *STAGES) else limits.SENTENCE
    text = field.text(limits.NAME if kind in NAMING_LINES else longest, required=True)
    allowed = [f"{{{name}}}" for name in LINES[kind]]
    for spelling in spellings(text):
        for found in _BRACED.findall(spelling):
            if found not in allowed:
                raise field.place.fault(
                    Cause.LINE_PLACEHOLDER, text=found, kind=kind, allowed=", ".join(allowed) or "none"
                )
    return text


def worsenings(field: Field) -> tuple[Text, ...]:
    return tuple(each.text(limits.STORY_PART, required=True) for each in field.entries(limits.WORSENINGS))


def suggestions(field: Field) -> tuple[Text, ...]:
    """Names of states or hindrances."""
    named = [
        (each.text(limits.NAME, required=True), each.place) for each in field.entries(limits.SUGGESTIONS)
    ]
    distinct(named)
    return tuple(name for name, _ in named)


def ties(field: Field) -> tuple[Tie, ...]:
    entries = [each.mapping(("hero", "text"), ()) for each in field.entries(limits.PACK_HEROES)]
    return tuple(
        Tie(
            each["hero"].text(limits.NAME, required=True),
            each["text"].text(limits.SENTENCE, required=True),
        )
        for each in entries
    )


def check_ties(heroes: Sequence[Sheet], written: Sequence[Field]) -> None:
    """No pair has two ties, and no name is misspelt. `written` has each hero's `ties`.

    A tie to a hero whom the pack lacks is never told, so a hero can be renamed or removed freely.
    """
    names = [(name, place) for place, hero in enumerate(heroes) for name in spellings(hero.name)]
    places = {fold(name): place for name, place in names}
    lines: dict[frozenset[int], int] = {}
    for own, (hero, field) in enumerate(zip(heroes, written, strict=True)):
        for tie, entry in zip(hero.ties, field.entries(limits.PACK_HEROES), strict=True):
            others = set()
            for typed in spellings(tie.hero):
                if fold(typed) in places:
                    others.add(places[fold(typed)])
                elif (near := nearest(typed, [name for name, _ in names])) is not None:
                    raise entry.place.fault(Cause.MISSPELT_HERO, text=typed, suggestion=names[near][0])
            if own in others:
                raise entry.place.fault(Cause.TIE_TO_SELF, text=spellings(tie.hero)[0])
            pair = frozenset({own, *others})
            if others and pair in lines:
                raise entry.place.fault(Cause.REPEATED_TIE, first=lines[pair])
            lines[pair] = entry.node.line
