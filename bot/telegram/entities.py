"""The styles of a message, whose offsets count UTF-16 units."""

from collections.abc import Iterable
from typing import Protocol


class Entity(Protocol):
    @property
    def type(self) -> str: ...
    @property
    def offset(self) -> int: ...
    @property
    def length(self) -> int: ...


def veiled_spans(text: str, entities: Iterable[Entity]) -> list[tuple[int, int]]:
    """Where the text is under a spoiler or struck out, in characters."""
    units = text.encode("utf-16-le", "replace")

    def index(offset: int) -> int:
        return len(units[: 2 * offset].decode("utf-16-le", "replace"))

    veils = (each for each in entities if each.type in ("spoiler", "strikethrough"))
    return [(index(each.offset), index(each.offset + each.length)) for each in veils]
