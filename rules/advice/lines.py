"""Choosing words from the pack, and never the same ones twice in a game."""

import hashlib
from collections.abc import Iterable

from rules.advice.recap import Recap
from rules.pack import Pack
from rules.parts import PLACEHOLDER, filled, written
from rules.text import Text, say, spellings
from rules.views import View


def whim(view: View, *about: object) -> bytes:
    """A key to sort by. It is seeded by the game, so that the same moment always gets the same advice."""
    return hashlib.sha256(f"{view.whim}:{about}".encode()).digest()


def shuffled(view: View, pack: Pack, kind: str) -> list[Text]:
    """The lines of a kind, in this game's order."""
    texts = written(pack, kind)
    return [texts[n] for n in sorted(range(len(texts)), key=lambda n: whim(view, kind, n))]


class Lines:
    """What is left to say. Each method gives "" where that is nothing."""

    def __init__(self, view: View, pack: Pack, recap: Recap) -> None:
        self._view, self._pack, self._said = view, pack, recap.said

    def is_fresh(self, text: Text) -> bool:
        """A line is known again by its stretches between placeholders."""
        lines = (PLACEHOLDER.split(each)[::2] for each in spellings(text) if each)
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
        return filled(say(self.any(kind), language), {key: say(names[key], language) for key in names})
