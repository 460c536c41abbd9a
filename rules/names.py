"""Finding the name that somebody typed."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from rules import limits
from rules.text import Text, fold, spellings

# Not every non-letter: an emoji may be a name, or the state that follows one.
_WORD = re.compile(r"""[^\s.,:;!?"'«»“”„()\-‐‑–—]+""")
# One slip in a name of three or four letters, two in one of five.
_NEAR = 0.6


def find(typed: str, names: Sequence[Text]) -> int | None:
    """The index of the name typed in full, or of the only one that begins with these words."""
    return _find(typed, _folded(names))


def split_name(typed: str, names: Sequence[Text]) -> tuple[int, str] | None:
    """The name made by the longest leading run of words, and the text after it."""
    folded = _folded(names)
    # Twice the longest name leaves room for loose spacing.
    ends = [word.end() for word in re.finditer(r"\S+", typed) if word.end() <= 2 * limits.NAME]
    for end in reversed(ends):
        index = _find(typed[:end], folded)
        if index is not None:
            return index, typed[end:].strip()
    return None


def nearest(typed: str, names: Sequence[Text]) -> int | None:
    """The name most likely meant: a near miss of it or of one of its words, or its beginning."""
    wanted = " ".join(_WORD.findall(_fold(typed)))
    if not wanted:
        return None
    best, best_score = None, 0.0
    for index, name in _folded(names):
        score = _likeness(wanted, _WORD.findall(name))
        if score >= _NEAR and score > best_score:
            best, best_score = index, score
    return best


def _fold(name: str) -> str:
    # Some keyboards send й and ё as a letter and a combining mark.
    return fold(unicodedata.normalize("NFC", name))


def _folded(names: Sequence[Text]) -> list[tuple[int, str]]:
    return [(index, _fold(spelling)) for index, name in enumerate(names) for spelling in spellings(name)]


def _find(typed: str, names: list[tuple[int, str]]) -> int | None:
    wanted = _fold(typed)
    if not wanted:
        return None
    for index, name in names:
        if name == wanted:
            return index
    words = _WORD.findall(wanted)
    if not words:
        return None
    split = [(index, _WORD.findall(name)) for index, name in names]
    found = (
        {index for index, name in split if name == words}
        or {index for index, name in names if name.partition(" ")[0] == wanted}
        or {index for index, name in split if name[: len(words)] == words}
    )
    return found.pop() if len(found) == 1 else None


def _likeness(wanted: str, words: list[str]) -> float:
    starts = [" ".join(words[:count]) for count in range(1, len(words) + 1)]
    scores = [OSA.normalized_similarity(wanted, start) for start in starts]
    # A later word is weaker evidence than the first.
    scores += [OSA.normalized_similarity(wanted, word) - 0.05 for word in words[1:]]
    if len(wanted) >= 3 and " ".join(words).startswith(wanted):
        scores.append(0.9)
    return max(scores, default=0.0)
