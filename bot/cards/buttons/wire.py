"""The form in which a button or a prompt travels: `verb:game:1:2`, with its trailing defaults left out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import astuple

from locales import LANGUAGES

INERT_SECONDS = 1


class Payload(Struct, frozen=True):
    """A button's data, or what a reply to a prompt means. A subclass gives its verb as `tag`."""


P = TypeVar("P", bound=Payload)


class Numbering:
    """The number that stands for each value of a field that is not a number itself."""

    def __init__(self, numbers: Mapping[Any, int]) -> None:
        self.numbers = numbers
        self.values = {number: value for value, number in numbers.items()}


def by_place(values: Iterable[Any]) -> Numbering:
    return Numbering({value: place for place, value in enumerate(values)})


def language_number(language: str) -> int:
    """A language as a number that stays the same when another is added."""
    return int(language, 36)


Language = Annotated[str, Numbering({each: language_number(each) for each in LANGUAGES})]


class Intent(Struct, frozen=True):
    """A payload as it arrives, before a route has given its numbers names.

    `fresh` asks for the answer in a new message; `note` is text that a prompt carries along; `shown` is
    when a wary button appeared, in milliseconds.
    """

    verb: str
    game: str = ""
    numbers: tuple[int, ...] = ()
    fresh: bool = False
    note: str = ""
    shown: int = 0

    def is_inert(self, now: float) -> bool:
        # Either way, so that a clock that is set back cannot keep a button asleep.
        return abs(now - self.shown / 1000) < INERT_SECONDS


def stamped(data: str, now: float) -> str:
    """A wary button's data, as it goes into a chat."""
    return f"{data}~{int(now * 1000)}"


def restamped(data: str, now: float) -> str:
    """Any button's data. If it is wary, it has appeared only now."""
    bare, mark, shown = data.rpartition("~")
    return stamped(bare, now) if mark and shown.isdigit() else data


_DATA = re.compile(
    r"(\+?)([a-z_]{1,20}):([a-z0-9]{0,16})((?::-?[0-9]{1,19})*)(?:~([0-9]{1,15}))?(?:\|(.*))?", re.DOTALL
)


def verb_in(asks: str) -> str:
    """The verb of a prompt's question."""
    return asks.partition(":")[0]


def decode(data: str) -> Intent | None:
    found = _DATA.fullmatch(data)
    if not found:
        return None
    fresh, verb, game, numbers, shown, note = found.groups()
    return Intent(
        verb, game, tuple(map(int, numbers.split(":")[1:])), bool(fresh), note or "", int(shown or 0)
    )


def verb_of(kind: type[Payload]) -> str:
    return str(kind.__struct_config__.tag)


def _numbering(hint: Any) -> Numbering | None:
    if get_origin(hint) in (Union, UnionType):
        (hint,) = (each for each in get_args(hint) if each is not NoneType)
    if get_origin(hint) is Annotated:
        numbering: Numbering = get_args(hint)[1]
        return numbering
    if hint is bool:
        return by_place([False, True])
    return Numbering({each: each.value for each in hint}) if issubclass(hint, IntEnum) else None


@cache
def _numberings(kind: type[Payload]) -> tuple[Numbering | None, ...]:
    hints = get_type_hints(kind, include_extras=True)
    return tuple(_numbering(hints[name]) for name in kind.__struct_fields__)


# A card is drawn again after every tap, with nearly the same buttons.
@lru_cache(4096)
def write(payload: Payload, game: str, *, fresh: bool = False) -> str:
    values = list(astuple(payload))
    for default in reversed(payload.__struct_defaults__):
        if values[-1] != default:
            break
        values.pop()
    numbers = (
        numbering.numbers[value] if numbering else value
        for value, numbering in zip(values, _numberings(type(payload)), strict=False)
    )
    return ":".join([("+" if fresh else "") + verb_of(type(payload)), game, *(f"{n:d}" for n in numbers)])


def read(kind: type[P], numbers: Sequence[int]) -> P | None:
    """None if there are too few numbers or too many, or one that stands for nothing."""
    numberings = _numberings(kind)
    if not len(numberings) - len(kind.__struct_defaults__) <= len(numbers) <= len(numberings):
        return None
    try:
        return kind(*(each.values[n] if each else n for n, each in zip(numbers, numberings, strict=False)))
    except KeyError:
        return None
