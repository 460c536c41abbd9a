"""The limits that sheets and packs share."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from rules import limits
from rules.reading.decoding import FORBIDDEN, normalise
from rules.reading.errors import Cause, Path, Unreadable
from rules.text import Text, fold, spellings

ItemKind = Literal["talents", "resources"]

MOST_ITEMS = {"talents": limits.TALENTS, "resources": limits.RESOURCES}
HIGHEST = {"talents": limits.STRENGTH, "resources": limits.POINTS}
LONGEST = {"name": limits.NAME, "weakness": limits.NAME, "secret": limits.NAME, "about": limits.ABOUT}

# A spreadsheet writes 2 as 2.0. "2.000" is not taken: to some it is two thousand.
_WHOLE = re.compile(r"([-+−–]?)(\d{1,30})(?:[.,]00?)?")


@dataclass(frozen=True, slots=True)
class Place:
    line: int | None
    path: Path = ()

    def fault(self, cause: Cause, **details: str | int) -> Unreadable:
        return Unreadable(cause, self.line, self.path, **details)


def one_line(text: str, limit: int, place: Place) -> str:
    text = " ".join(normalise(text).split())
    if found := FORBIDDEN.search(text):
        raise place.fault(Cause.BAD_CHARACTER, code=f"U+{ord(found[0]):04X}")
    if len(text) > limit:
        raise place.fault(Cause.TOO_LONG, text=text, length=len(text), limit=limit)
    return text


def talent_kind(text: str) -> str:
    """Kinds are compared, so `Lore.` and `lore` must come out the same."""
    return fold(unicodedata.normalize("NFKC", text)).rstrip(". ")


def whole_number(typed: str, lowest: int, highest: int, place: Place, context: str = "") -> int:
    found = _WHOLE.fullmatch(typed.strip())
    if not found:
        raise place.fault(Cause.NOT_WHOLE, text=context or typed, lowest=lowest, highest=highest)
    number = int(found[2]) if found[1] in ("", "+") else -int(found[2])
    if not lowest <= number <= highest:
        raise place.fault(Cause.OUT_OF_RANGE, text=context or typed, lowest=lowest, highest=highest)
    return number


def distinct(names: list[tuple[Text, Place]]) -> None:
    """Names are typed and tapped, so no two may share a spelling in any language."""
    seen: dict[str, Place] = {}
    for name, place in names:
        own = {fold(spelling): spelling for spelling in spellings(name)}
        for key, spelling in own.items():
            if key in seen:
                raise place.fault(Cause.REPEATED_NAME, text=spelling, first=seen[key].line or 1)
        seen |= dict.fromkeys(own, place)
