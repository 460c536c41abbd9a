"""A rich message, a tree of blocks and styles, read as an ordinary one: a text, its entities and photos.

The entities obey Telegram's rules of nesting, so they can be sent back as they are. Where the rules force a
choice, a spoiler wins. Whatever the author hid until a tap, such as closed details, is a spoiler.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Json = dict[str, Any]

# Telegram allows 16 levels and 32,768 characters. Ours also count the JSON's lists, and bullets and gaps.
DEEPEST = 64
MOST_UNITS = 65_536
MOST_NODES = 10_000
MOST_PHOTOS = 100

_STYLES = {name: {"type": name} for name in ("bold", "italic", "underline", "strikethrough", "spoiler")}
_LOOKS = {
    **{name: name for name in _STYLES},
    "heading": "bold",
    "marked": "underline",
    "footer": "italic",
    "thinking": "italic",
}
_QUOTES = {
    "blockquote": "blockquote",
    "pullquote": "blockquote",
    "expandable_blockquote": "expandable_blockquote",
}
_FOUND = {
    **{name: name for name in ("mention", "hashtag", "cashtag", "bot_command", "phone_number")},
    "email_address": "email",
}
_MEDIA = ("photo", "video", "animation", "audio", "voice_note", "document", "map")
# The last word of a field's name, when the field holds nothing that a reader sees.
_UNSEEN = re.compile(
    r"(^|_)(type|id|name|url|v?align|style|language|user|username|data|format|number|address|query|chat)$"
)
_LINE, _PARAGRAPH = "\n", "\n\n"


@dataclass(frozen=True)
class Flat:
    text: str = ""
    entities: list[Json] = field(default_factory=list)
    """As in the Bot API, with offsets in UTF-16 units."""
    photos: list[Json] = field(default_factory=list)
    """Each has `photo`, a list of sizes, and `has_media_spoiler`."""
    cut: bool = False
    """It was past the bounds above, and something is left out."""


def flatten(rich: Json) -> Flat:
    """Never raises, whatever the JSON holds."""
    reader = _Reader()
    reader.read(rich, _Place({}))
    page = reader.page
    entities = sorted(page.entities, key=lambda entity: (entity["offset"], -entity["length"]))
    return Flat("".join(page.pieces), entities, reader.photos, reader.cut or page.full)


class _Place(NamedTuple):
    """Where in the tree some words are."""

    marks: dict[str, Json]
    """The entities over them: each style, one `quote`, and one `span` (a link, code or the like)."""
    gap: str = _PARAGRAPH
    """What parts the blocks here; nothing inside a line."""
    indent: str = ""

    def styled(self, style: str) -> "_Place":
        return self if style in self.marks else self._replace(marks=self.marks | {style: _STYLES[style]})

    def within(self, slot: str, entity: Json) -> "_Place":
        """These do not nest: the outer one stays."""
        return self if slot in self.marks else self._replace(marks=self.marks | {slot: entity})

    @property
    def inline(self) -> "_Place":
        return self._replace(gap="") if self.gap else self

    @property
    def tight(self) -> "_Place":
        return self._replace(gap=_LINE)


class _Page:
    """The text so far. A gap is written only when words follow it."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.entities: list[Json] = []
        self.full = False
        self.after_label = False
        """The next words stay on the line of a bullet."""
        self._units = 0
        self._gap = ""
        self._open: dict[str, tuple[Json, Json]] = {}

    def part(self, gap: str) -> None:
        if gap and self.pieces and not self.after_label and gap.count("\n") >= self._gap.count("\n"):
            self._gap = gap

    def write(self, words: str, marks: dict[str, Json]) -> None:
        room = max(MOST_UNITS - self._units - len(self._gap), 0)
        raw = words[: room + 1].encode("utf-16-le", "replace")
        if len(raw) > 2 * room:
            self.full, raw = True, raw[: 2 * room]
        if not (words := raw.decode("utf-16-le", "ignore")):
            return
        start = self._units + len(self._gap)
        self.pieces += [self._gap, words]
        self._units, self._gap = start + len(words.encode("utf-16-le")) // 2, ""
        self.after_label = False
        before, self._open = self._open, {}
        for slot, mark in _allowed(marks).items():
            if slot in before and before[slot][0] is mark:
                entity = before[slot][1]
            else:
                entity = mark | {"offset": start}
                self.entities.append(entity)
            entity["length"] = self._units - entity["offset"]
            self._open[slot] = mark, entity


def _allowed(marks: dict[str, Json]) -> dict[str, Json]:
    """Telegram takes every style off code, so under a spoiler it is the code that gives way."""
    if "span" not in marks or marks["span"]["type"] not in ("code", "pre"):
        return marks
    dropped = ("span",) if "spoiler" in marks else _STYLES
    return {slot: mark for slot, mark in marks.items() if slot not in dropped}


class _Reader:
    def __init__(self) -> None:
        self.page = _Page()
        self.photos: list[Json] = []
        self.cut = False
        self._nodes = self._depth = 0

    def read(self, node: object, place: _Place) -> None:
        if isinstance(node, str):
            self.page.part(place.gap)
            self.page.write(node, place.marks)
            self.page.part(place.gap)
        elif isinstance(node, list | dict):
            self._depth += 1
            if self._depth > DEEPEST:
                self.cut = True
            elif isinstance(node, list):
                for child in self._each(node):
                    self.read(child, place)
            else:
                kind = _string(node, "type")
                self.page.part(place.gap)
                self._read_kind(kind, node, _marked(kind, node, place))
                self.page.part(place.gap)
            self._depth -= 1

    def _each(self, children: object) -> Iterator[Any]:
        """Every loop over the input runs through here, which bounds the work."""
        for child in children if isinstance(children, list | dict) else ():
            self._nodes += 1
            if self._nodes > MOST_NODES or self.page.full:
                self.cut = True
                return
            yield child

    def _read_kind(self, kind: str, node: Json, place: _Place) -> None:
        if kind == "list" and isinstance(node.get("items"), list):
            self._list(node["items"], place)
        elif kind == "table" and isinstance(node.get("cells"), list):
            self._line(node.get("caption"), place.styled("bold"))
            self._table(node["cells"], place)
        elif kind == "details":
            self._line(node.get("summary"), place.styled("bold"))
            inside = place.within("quote", {"type": "blockquote"})
            self._blocks(node.get("blocks"), inside if node.get("is_open") else inside.styled("spoiler"))
        elif kind == "divider":
            self.page.write("* * *", place.marks)
        elif kind in _MEDIA:
            self._photo(node, place)
            self._line(node.get("caption"), place)
        else:
            self._fields(node, place)

    def _fields(self, node: Json, place: _Place) -> None:
        """All the words of a node that needs no layout of its own, or that we have never heard of."""
        if "file_id" in node:
            return
        for name in self._each(node):
            value = node[name]
            if name in ("text", "expression", "alternative_text", "button"):
                self.read(value, place.inline)
            elif name == "blocks":
                self._blocks(value, place)
            elif name == "photo":
                self._photo(node, place)
            elif name not in ("credit", "copy_text", *_FOUND) and not _UNSEEN.search(name[-16:]):
                self._aside(value, place)
        if node.get("credit"):
            self._line(["— ", node["credit"]], place.styled("italic"))

    def _blocks(self, blocks: object, place: _Place) -> None:
        self.read(blocks, place if place.gap else place.tight)

    def _line(self, words: object, place: _Place) -> None:
        if words:
            self.page.part(_LINE)
            self.read(words, place.inline)
            self.page.part(_LINE)

    def _aside(self, value: object, place: _Place) -> None:
        """A field of unknown meaning: its words are kept apart from their neighbours."""
        self.read(value, place._replace(gap=_LINE if place.gap else " "))

    def _list(self, items: list[Any], place: _Place) -> None:
        inside = place._replace(gap=_LINE, indent=place.indent + "  ")
        for item in self._each(items):
            known = isinstance(item, dict) and "blocks" in item
            self.page.part(_LINE)
            self.page.write(f"{place.indent}{_label(item if known else {})} ", place.marks)
            self.page.after_label = True
            self.read(item["blocks"] if known else item, _marked("", item, inside) if known else inside)
            self.page.after_label = False

    def _table(self, rows: list[Any], place: _Place) -> None:
        for row in self._each(rows):
            self.page.part(_LINE)
            for column, cell in enumerate(self._each(row if isinstance(row, list) else [row])):
                if column:
                    self.page.write(" | ", place.marks)
                header = isinstance(cell, dict) and cell.get("is_header")
                self.read(cell, (place.styled("bold") if header else place).inline)

    def _photo(self, node: Json, place: _Place) -> None:
        sizes = [each for each in self._each(node.get("photo")) if isinstance(each, dict)]
        if not (sizes := [size for size in sizes if _string(size, "file_id")]):
            return
        if len(self.photos) == MOST_PHOTOS:
            self.cut = True
        else:
            hidden = "spoiler" in place.marks or _has_spoiler(node)
            self.photos.append({"photo": sizes, "has_media_spoiler": hidden})


def _string(node: Json, name: str) -> str:
    value = node.get(name)
    return value if isinstance(value, str) else ""


def _has_spoiler(node: Json) -> bool:
    return bool(node.get("has_spoiler") or node.get("has_media_spoiler") or node.get("is_spoiler"))


def _label(item: Json) -> str:
    if item.get("has_checkbox"):
        return "☑" if item.get("is_checked") else "☐"
    label, value = _string(item, "label").strip(), item.get("value")
    if not label and isinstance(value, int) and abs(value) < 10**9:
        label = str(value)
    return f"{label}." if label.isalnum() else label or "•"


def _marked(kind: str, node: Json, place: _Place) -> _Place:
    """The place inside this node. A picture's spoiler hides the picture and not its caption."""
    if kind in _LOOKS:
        place = place.styled(_LOOKS[kind])
    elif kind in _QUOTES:
        place = place.within("quote", {"type": _QUOTES[kind]})
    elif span := _span(kind, node):
        place = place.within("span", span)
    hidden = "spoiler" in kind or (kind not in _MEDIA and _has_spoiler(node))
    return place.styled("spoiler") if hidden else place


def _span(kind: str, node: Json) -> Json | None:
    if kind == "pre":
        language = _string(node, "language")
        return {"type": "pre", "language": language} if language else {"type": "pre"}
    if kind in ("code", "mathematical_expression"):
        return {"type": "code"}
    if kind in _FOUND:
        return {"type": _FOUND[kind]}
    if kind == "text_mention" and isinstance(user := node.get("user"), dict):
        return {"type": kind, "user": user} if isinstance(user.get("id"), int) else None
    if kind == "date_time" and isinstance(moment := node.get("unix_time"), int):
        return {"type": kind, "unix_time": moment, "date_time_format": _string(node, "date_time_format")}
    url = _string(node, "url")
    return {"type": "text_link", "url": url} if url else None
