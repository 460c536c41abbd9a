"""The words that head the parts of a sheet."""

import re

from rapidfuzz.distance import OSA

from rules.text import fold

LABELS = {
    "en": {
        "name": ("Name", "Hero", "Hero name", "Hero's name", "Character", "Character name"),
        "talents": ("Talents", "Talent", "Skills", "Abilities"),
        "resources": ("Resources", "Resource"),
        "weakness": ("Weakness", "Weaknesses", "Flaw"),
        "secret": ("Secret", "Secrets"),
        "about": ("About", "Description", "Bio", "Background"),
    },
    "ru": {
        "name": ("Имя", "Герой", "Героиня", "Имя героя", "Персонаж", "Имя персонажа"),
        "talents": ("Таланты", "Талант", "Навыки", "Способности"),
        "resources": ("Ресурсы", "Ресурс"),
        "weakness": ("Слабость", "Слабости"),
        "secret": ("Тайна", "Тайны", "Секрет", "Секреты"),
        "about": ("О герое", "Описание", "О себе", "Биография"),
    },
}

_WORDS = {word: part for parts in LABELS.values() for part, words in parts.items() for word in words}
_PARTS = {fold(word): part for word, part in _WORDS.items()}
_ANY = "|".join(word.replace("'", "['’]") for word in sorted(_PARTS, key=len, reverse=True))

# Before a label: bullets, emoji, Markdown or a number. After it: a separator, or the end of the line.
_HEADING = re.compile(
    rf"""(?:[^\w"'«“”„‘]|_)*+(?:\d{{1,2}}[.)][ *_]*+)?(?P<label>{_ANY})[*_\]]*+"""
    r"(?:\ ?[:：=](?:[*_]++(?=\ |$))?|\ ?[—–]|\ -+|-\ |[\ .#=*_-]*+$)\ ?(?P<value>.*)",
    re.IGNORECASE,
)
_INSIDE = re.compile(
    rf"(?<!\w)({_ANY})[*_]*+ ?[:：](?! ?\+?\d+ ?(?:[,;.]|$))|[.,;|] ?({_ANY}) ?(?:[—–=]|- )(?! ?\d)",
    re.IGNORECASE,
)


def part_of(label: str) -> str | None:
    return _PARTS.get(fold(label))


def heading(line: str) -> tuple[str, str, str] | None:
    """The part that this line begins, its label as typed, and the rest of the line."""
    found = _HEADING.fullmatch(line)
    if not found or not (part := part_of(found["label"])):
        return None
    return part, found["label"], found["value"]


def label_inside(text: str) -> str | None:
    found = _INSIDE.search(text)
    return (found[1] or found[2]) if found else None


def near_label(typed: str) -> str | None:
    """The label that this is, or is a slip or two away from."""
    typed = fold(typed)
    word = min(_WORDS, key=lambda word: OSA.distance(typed, fold(word)))
    return word if OSA.distance(typed, fold(word)) <= (2 if len(word) > 5 else 1) else None
