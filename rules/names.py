"""Finding the name that somebody typed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rules import limits
from rules.text import Text, fold, spellings

# Not every non-letter: an emoji may be a name, or the state that follows one.
_WORD = re.compile(r"""[^\s.,:;!?"'«»“”„()\-‐‑–—]+""")
# One slip in a name of three or four letters, two in one of five.
_NEAR = 0.6
# Twice the longest name leaves room for loose spacing. Nothing past it is looked at.
_TYPED = 2 * limits.NAME
# A near miss is sought among a name's first words.
_FIRST_WORDS = 8
_ENDINGS = (
    "", "а", "я", "у", "ю", "е", "и", "ы", "о", "ь", "й", "ой", "ей", "ом", "ем", "ий", "ый", "ая", "яя",
    "ую", "юю", "ым", "им", "ого", "его", "ому", "ему", "ью",
)  # fmt: skip


class _Name(NamedTuple):
    place: int
    folded: str
    words: list[str]


def find(typed: str, names: Sequence[Text]) -> int | None:
    """The index of the name typed in full, or of the only one that begins with these words."""
    return _only(_matches(typed, _folded(names))) if len(typed) <= _TYPED else None


def find_within(typed: str, names: Sequence[Text]) -> int | None:
    """The index of the only name that has these words anywhere in it."""
    words = _WORD.findall(_fold(typed)) if len(typed) <= _TYPED else []
    places = {
        name.place
        for name in _folded(names)
        for start in range(len(name.words))
        if words and name.words[start : start + len(words)] == words
    }
    return _only(list(places))


def find_by_words(typed: str, names: Sequence[Text]) -> int | None:
    """As `find`, or else `find_within`: “Zelda” is Aunt Zelda."""
    place = find(typed, names)
    return find_within(typed, names) if place is None else place


def split_name(typed: str, names: Sequence[Text]) -> tuple[int, str] | None:
    """The name made by the longest leading run of words, and the text after it."""
    return next(((places[0], rest) for places, rest in _splits(typed, names) if len(places) == 1), None)


def candidates(typed: str, names: Sequence[Text]) -> tuple[list[int], str]:
    """Where `split_name` finds none: the names that the first words may mean, and the text after those."""
    if found := next(_splits(typed, names), None):
        return found
    first, *rest = typed.split(maxsplit=1) or [""]
    near = nearest(first, names)
    return [] if near is None else [near], "".join(rest)


def nearest(typed: str, names: Sequence[Text]) -> int | None:
    """The name most likely meant: a near miss of it or of one of its words, or its beginning."""
    wanted = " ".join(_WORD.findall(_fold(typed[:_TYPED])))
    if not wanted:
        return None
    best, best_score = None, 0.0
    for name in _folded(names):
        score = _likeness(wanted, name.words)
        if score >= _NEAR and score > best_score:
            best, best_score = name.place, score
    return best


def _splits(typed: str, names: Sequence[Text]) -> Iterator[tuple[list[int], str]]:
    """Each leading run of words that names anything, the longest first."""
    known = _folded(names)
    ends = [word.end() for word in re.finditer(r"\S+", typed[: _TYPED + 1]) if word.end() <= _TYPED]
    for end in reversed(ends):
        if places := _matches(typed[:end], known):
            yield places, typed[end:].strip()


def _only(places: list[int]) -> int | None:
    return places[0] if len(places) == 1 else None


def _fold(name: str) -> str:
    # Some keyboards send й and ё as a letter and a combining mark.
    return fold(unicodedata.normalize("NFC", name))


def _folded(names: Sequence[Text]) -> list[_Name]:
    return [_name(place, each[:_TYPED]) for place, name in enumerate(names) for each in spellings(name)]


@lru_cache(maxsize=256)
def _name(place: int, spelling: str) -> _Name:
    folded = _fold(spelling)
    return _Name(place, folded, _WORD.findall(folded))


def _matches(typed: str, names: list[_Name]) -> list[int]:
    wanted = _fold(typed)
    if not wanted:
        return []
    for name in names:
        if name.folded == wanted:
            return [name.place]
    words = _WORD.findall(wanted)
    if not words:
        return []
    long_enough = [name for name in names if len(name.words) >= len(words)]
    return sorted(
        {name.place for name in long_enough if name.words == words}
        or {name.place for name in long_enough if name.folded.partition(" ")[0] == wanted}
        or {name.place for name in long_enough if name.words[: len(words)] == words}
        or {name.place for name in long_enough if _declines(words, name.words)}
        or (_matches(wanted[:-2], names) if wanted.endswith("'s") and wanted.count("'s") == 1 else ())
    )


def _declines(typed: list[str], words: list[str]) -> bool:
    """Whether these are the name's first words in another case: «Медее», «капитану Финну»."""
    if len(typed) > _FIRST_WORDS:
        return False
    pairs = zip(typed, words, strict=False)
    return all(one == word or not _stems(one).isdisjoint(_stems(word)) for one, word in pairs)


@lru_cache(maxsize=1024)
def _stems(word: str) -> frozenset[str]:
    stems = {word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)}
    # A last vowel may drop out: Павел, Павлу; Лев, Льву.
    stems |= {re.sub("[ео](?=[лкцв]$)", gap, word) for gap in ("", "ь")}
    return frozenset(stem for stem in stems if len(stem) > 1)


def _likeness(wanted: str, words: list[str]) -> float:
    whole = " ".join(words)
    counts = {*range(1, min(len(words), _FIRST_WORDS) + 1), wanted.count(" ") + 1, len(words)}
    # With a cutoff, texts of very unequal length are not compared at all.
    alike = partial(OSA.normalized_similarity, wanted, score_cutoff=_NEAR - 0.01)
    scores = [alike(" ".join(words[:count])) for count in counts]
    # A later word is weaker evidence than the first.
    scores += [alike(word) - 0.05 for word in set(words[1 : 2 * _FIRST_WORDS])]
    if len(wanted) >= 3 and whole.startswith(wanted):
        scores.append(0.9)
    return max(scores, default=0.0)
