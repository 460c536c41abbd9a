"""What a game knows of the festivals that its table has held before."""

import zlib

from msgspec import Struct

from rules.text import Text, fold, say


def trouble_mark(title: Text) -> int:
    """Stands for a trouble in any pack and with any numbers."""
    return zlib.crc32(fold(say(title, "")).encode())


class LastYear(Struct, frozen=True, omit_defaults=True):
    # Which of the table's festivals it was, counted from 1.
    number: int
    # One of ENDINGS, and the titles of the best project and of the worst problem.
    ending: str
    project: Text = ""
    problem: Text = ""
    # The marks of the troubles met in any year, the longest ago first.
    met: tuple[int, ...] = ()

    def recency(self, title: Text) -> int:
        """0 for a trouble that the table has never met, and more the more lately it has."""
        mark = trouble_mark(title)
        return self.met.index(mark) + 1 if mark in self.met else 0
