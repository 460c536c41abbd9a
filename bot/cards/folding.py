"""Keeping a card within one message by shortening its lists, so that nothing else on it is cut."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.cards.voice import Voice
from bot.telegram import fitting

# The rest is for the game's name, the news above a screen, and the lines that count what is left out.
_ROOM = fitting.MESSAGE - 500


class Listing(NamedTuple):
    """Lines of which the last may be left out."""

    lines: Sequence[str]


def unfolded(sections: Iterable[str | Listing | None]) -> list[str]:
    return [
        line for each in sections if each for line in (each.lines if isinstance(each, Listing) else [each])
    ]


def _size(line: str) -> int:
    return fitting.units(fitting.as_text(line)) + 1


def folded(v: Voice, sections: Sequence[str | Listing | None]) -> tuple[list[str], bool]:
    """The lines, and whether any are left out. The longest list gives way first."""
    lines = unfolded(sections)
    if 2 * sum(map(len, lines)) <= _ROOM or (excess := sum(map(_size, lines)) - _ROOM) <= 0:
        return lines, False
    kept = {at: list(map(_size, each.lines)) for at, each in enumerate(sections) if isinstance(each, Listing)}
    while excess > 0 and (longest := max(kept.values(), key=sum, default=None)):
        excess -= longest.pop()
    shown = list(sections)
    for at, each in enumerate(sections):
        if isinstance(each, Listing) and (left := len(each.lines) - len(kept[at])):
            shown[at] = Listing([*each.lines[:-left], v("list-more", count=left)])
    return unfolded(shown), True
