"""Choosing words from the pack, and never the same ones twice in a game."""

import re
from collections.abc import Iterable
from random import Random

from rules.advice.recap import Recap
from rules.pack import Pack
from rules.packs import builtin
from rules.text import Text, say, spellings
from rules.views import View

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# After an opening quote, a title's own quotes become those of the next level.
_INNER_QUOTES = {"«": str.maketrans("«»", "„“"), "“": str.maketrans("“”", "‘’")}


def whim(view: View, about: object) -> Random:
    """Seeded by the game and `about`, so that the same moment always gets the same advice."""
    return Random(f"{view.whim}:{about}")


def written(pack: Pack, kind: str) -> tuple[Text, ...]:
    """A pack with no lines of a kind borrows the built-in pack's."""
    return pack.lines.get(kind) or builtin().lines.get(kind, ())


def shuffled(view: View, pack: Pack, kind: str) -> list[Text]:
    """The lines of a kind, in this game's order."""
    texts = written(pack, kind)
    return whim(view, kind).sample(texts, len(texts))


class Lines:
    """What is left to say. Each method gives "" where that is nothing."""

    def __init__(self, view: View, pack: Pack, recap: Recap) -> None:
        self._view, self._pack, self._said = view, pack, recap.said

    def is_fresh(self, text: Text) -> bool:
        """A line is known again by its stretches between placeholders."""
        lines = (_PLACEHOLDER.split(each)[::2] for each in spellings(text) if each)
        return bool(text) and not any(all(each.strip(" .") in self._said for each in line) for line in lines)

    def first(self, texts: Iterable[Text]) -> Text:
        """The first of these that is fresh. This advice will not get it again either."""
        text = next(filter(self.is_fresh, texts), "")
        self._said += "\n".join(["", *spellings(text)])
        return text

    def any(self, kind: str) -> Text:
        return self.first(shuffled(self._view, self._pack, kind))

    def told(self, kind: str, /, own: Iterable[Text] = (), **names: Text) -> str:
        """In the table's language: the first fresh of `own`, or else a line of that kind."""
        language = self._view.table.language
        if text := say(self.first(own), language):
            return text
        return _filled(say(self.any(kind), language), {key: say(names[key], language) for key in names})


def _filled(line: str, names: dict[str, str]) -> str:
    text, *rest = _PLACEHOLDER.split(line)
    for key, after in zip(rest[::2], rest[1::2], strict=True):
        name = names.get(key, f"{{{key}}}").translate(_INNER_QUOTES.get(text[-1:], {}))
        # A name that ends in a full stop ends the sentence too.
        text += name + (after.removeprefix(".") if name.endswith(".") else after)
    return text
