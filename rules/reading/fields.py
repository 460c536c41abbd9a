"""Typed values out of a tree, each fault with its line and path."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.names import nearest
from rules.reading.checks import Place, one_line, whole_number
from rules.reading.errors import Cause, Path
from rules.reading.labels import LABELS
from rules.reading.tree import Node
from rules.text import Text


@dataclass(frozen=True, slots=True)
class Field:
    node: Node
    path: Path = ()

    @property
    def place(self) -> Place:
        return Place(self.node.line, self.path)

    def peek(self, key: str) -> "Field | None":
        """One value of a mapping, whatever is wrong with the others."""
        if self.node.shape == "mapping":
            for name, value in _pairs(self.node):
                if _key(name) == key:
                    return Field(value, (*self.path, key))
        return None

    def mapping(self, required: Sequence[str], optional: Sequence[str]) -> dict[str, "Field"]:
        """Every key asked for. An optional one that is absent reads as blank."""
        given = self._given(self.node, [*required, *optional])
        for key in required:
            if key not in given:
                raise self.place.fault(Cause.MISSING_KEY, key=key)
        blank = dict.fromkeys(optional, Node(self.node.line, "text"))
        return {key: Field(node, (*self.path, key)) for key, node in (blank | given).items()}

    def entries(self, limit: int, called: str = "") -> list["Field"]:
        if self.node.shape == "text" and self.node.text in ("", "null"):
            return []
        self._expect(self.node, "list")
        if len(self.node.children) > limit:
            place = Place(self.node.children[limit].line, self.path)
            raise place.fault(Cause.TOO_MANY, what=called or self.path[-1], limit=limit)
        return [Field(node, (*self.path, position)) for position, node in enumerate(self.node.children, 1)]

    def number(self, lowest: int, highest: int, default: int | None = None) -> int:
        self._expect(self.node, "text", "number")
        if self.node.text:
            return whole_number(self.node.text, lowest, highest, self.place)
        if default is None:
            raise self.place.fault(Cause.BLANK)
        return default

    def string(self, limit: int) -> str:
        self._expect(self.node, "text")
        if self.node.cut_short:
            raise self.place.fault(Cause.COMMENT, text=self.node.text)
        return one_line(self.node.text, limit, self.place)

    def text(self, limit: int, *, required: bool = False) -> Text:
        """One string, or one for each language. A blank translation falls back on the other."""
        text: Text
        if self.node.shape == "mapping":
            fields = self.mapping((), list(LABELS))
            text = {key: said for key, field in fields.items() if (said := field.string(limit))} or ""
        else:
            text = self.string(limit)
        if required and not text:
            raise self.place.fault(Cause.BLANK)
        return text

    def _expect(self, node: Node, shape: str, called: str = "") -> None:
        if node.shape != shape:
            raise Place(node.line, self.path).fault(Cause.WRONG_SHAPE, expected=called or shape)

    def _given(self, node: Node, known: list[str]) -> dict[str, Node]:
        self._expect(node, "mapping")
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        lines: dict[str, int] = {}
        hyphenated = {each.replace("-", "_"): each for each in known if "-" in each}
        for name, value in _pairs(node):
            self._expect(name, "text")
            key, place = _key(name), Place(name.line, self.path)
            key = hyphenated.get(key, key)
            if key in lines:
                raise place.fault(Cause.REPEATED_KEY, text=name.text, first=lines[key])
            if key == "<<":
                for source in value.children if value.shape == "list" else (value,):
                    merged = self._given(source, known) | merged
            elif key in known:
                own[key] = value
            elif value.shape == "text" and not value.text and name.line in lines.values():
                # In {en: tall, dark}, "dark" has become a key with no value.
                raise place.fault(Cause.COMMA, text=name.text)
            elif (near := nearest(key, known)) is not None:
                raise place.fault(Cause.MISSPELT_KEY, text=name.text, suggestion=known[near])
            else:
                raise place.fault(Cause.UNKNOWN_KEY, text=name.text, known=", ".join(known))
            lines[key] = name.line
        return merged | own


def _pairs(node: Node) -> list[tuple[Node, Node]]:
    return list(zip(node.children[::2], node.children[1::2], strict=True))


def _key(name: Node) -> str:
    return "_".join(name.text.lower().replace("-", " ").split())
