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

_MY = r"(?:my|(?:the )?(?:hero|character)['’]s|мо[йяиеё])"
_OF_HERO = r"(?:(?:моего )?(?:персонажа|героя)|героини)"
_KEPT = (
    r"(?:my|his|her|their|the|a|(?:hero|character)(?:['’]s)?|dark|darkest|deep|big|little|dirty|terrible|guilty"
    r"|hidden|personal|мо[йя]|его|е[её]|(?:страшн|главн|т[её]мн|личн|ужасн|мрачн)(?:ая|ый)|больш(?:ая|ой))"
)
# Any doubt here errs towards the secret, so it may have more words around it than a public label.
_LOOSE = re.compile(
    r"""(?:[^\w"'«“”„‘]|_)*+(?:\d{1,2}[.)][ *_]*+)?(?:(?:and|а|и) )?(?P<label>"""
    rf"(?:{_KEPT} ){{0,3}}(?P<secret>secrets?|тайн[аы]|секреты?)(?: {_OF_HERO})?"
    r"(?:[*_]*+ ?[(\[][^()\[\]]{1,60}[)\]])?"
    rf"|{_MY} (?P<mine>{_ANY})|(?P<heros>{_ANY}) {_OF_HERO})[*_\]]*+(?: ?[🤫🤐🔒🔐])?"
    r"(?: ?[:：=](?:[*_]++(?= |$))?| ?[—–]| -+|- |(?P<stop>\.++|…)[*_]*+ |[ .#=*_-]*+$) ?(?P<value>.*)",
    re.IGNORECASE,
)
_FOLDED = {word: fold(word) for word in _WORDS}
_LONGEST = max(map(len, _WORDS))


def part_of(label: str) -> str | None:
    return _PARTS.get(fold(label))


def heading(line: str) -> tuple[str, str, str] | None:
    """The part that this line begins, its label as typed, and the rest of the line."""
    found = _HEADING.fullmatch(line)
    if not found or not (part := part_of(found["label"])):
        return None
    return part, found["label"], found["value"]


def loose_heading(line: str) -> tuple[str, str, str] | None:
    """As `heading`, for a label in other words: `My secret`, `Таланты героя`, `Secret (GM only)`."""
    found = _LOOSE.fullmatch(line)
    if not found or not (part := part_of(found["secret"] or found["mine"] or found["heros"])):
        return None
    # With no sign or only a full stop after it, a small letter may just be where a sentence broke.
    if (found["stop"] or not found["value"]) and found["label"][0].islower() and ":" not in line:
        return None
    return part, found["label"], found["value"]


def label_inside(text: str) -> str | None:
    found = _INSIDE.search(text)
    return (found[1] or found[2]) if found else None


def near_label(typed: str) -> str | None:
    """The label that this is, or is a slip or two away from."""
    typed = fold(typed[: 4 * _LONGEST])
    word = min(_WORDS, key=lambda word: OSA.distance(typed, _FOLDED[word]))
    return word if OSA.distance(typed, _FOLDED[word]) <= (2 if len(word) > 5 else 1) else None
