"""Styles as they are typed in the message box, such as `**bold**`, read into entities and written back."""

import re
from collections import defaultdict

from bot.playground.emulator.entities import QUOTES, end_of, in_order
from bot.playground.emulator.errors import Json
from bot.playground.emulator.formatting import units

PAIRED = {"bold": "**", "italic": "__", "underline": "++", "strikethrough": "~~", "spoiler": "||"}
_STYLE_OF = {mark: style for style, mark in PAIRED.items()}
_TOKEN = re.compile(
    r"```\n?(?P<pre>[^`]+?)\n?```"
    r"|`(?P<code>[^`\n]+)`"
    r"|(?P<link>\[)(?=[^\[\]]+\]\((?:https?|tg)://[^\s()]+\))"
    r"|\]\((?P<url>(?:https?|tg)://[^\s()]+)\)"
    r"|(?P<address>https?://(?:(?!\*\*|\|\||~~|\]\()\S)*(?<![_+]))"
    r"|(?P<paired>\*\*|__|\+\+|~~|\|\|)"
    r"|(?P<quote>^> )"
    r"|(?P<unquote>\n)(?!> )",
    re.MULTILINE,
)


def read_marks(typed: str) -> tuple[str, list[Json]]:
    """A mark that has no pair stays as it was typed."""
    tokens = list(_TOKEN.finditer(typed))
    pairs = _pairs(tokens)
    pieces: list[str] = []
    entities: list[Json] = []
    opened: dict[str, int] = {}
    position = length = 0

    def write(words: str) -> None:
        nonlocal length
        pieces.append(words)
        length += units(words)

    def close(kind: str, **more: str) -> None:
        if (start := opened.pop(kind, length)) < length:
            entities.append({"type": kind, "offset": start, "length": length - start, **more})

    for token in tokens:
        write(typed[position : token.start()])
        position = token.end()
        match token.lastgroup:
            case "pre" | "code" as kind:
                opened[kind] = length
                write(token[kind])
                close(kind)
            case "link":
                opened["text_link"] = length
            case "url" if "text_link" in opened:
                close("text_link", url=token["url"])
            case "paired" if token in pairs and _STYLE_OF[token[0]] in opened:
                close(_STYLE_OF[token[0]])
            case "paired" if token in pairs:
                opened[_STYLE_OF[token[0]]] = length
            case "quote":
                opened.setdefault("blockquote", length)
            case "unquote":
                close("blockquote")
                write("\n")
            case _:
                write(token[0])
    write(typed[position:])
    close("blockquote")
    return "".join(pieces), in_order(entities)


def _pairs(tokens: list[re.Match[str]]) -> set[re.Match[str]]:
    """The marks that open a style, just before a word, and those that close it."""
    waiting: dict[str, re.Match[str]] = {}
    pairs = set()
    for token in tokens:
        if token.lastgroup != "paired":
            continue
        first = waiting.pop(token[0], None)
        if first and first.end() < token.start():
            pairs |= {first, token}
        elif token.string[token.end() : token.end() + 1].strip():
            waiting[token[0]] = token
    return pairs


def write_marks(text: str, entities: list[Json]) -> str:
    """What one would type to get this message."""
    before: defaultdict[int, str] = defaultdict(str)
    after: defaultdict[int, str] = defaultdict(str)
    places = [place for place, character in enumerate(text) for _ in range(units(character))] + [len(text)]
    for entity in sorted(entities, key=lambda each: each["type"] not in QUOTES):
        start, end = places[entity["offset"]], places[end_of(entity)]
        if entity["type"] in QUOTES:
            for line in (start, *(at + 1 for at in range(start, end) if text[at] == "\n")):
                before[line] += "> "
            continue
        if entity["type"] in PAIRED:
            start = end - len(text[start:end].lstrip())
        if start < end:
            opening, closing = _marks_of(entity)
            before[start] += opening
            after[end] = closing + after[end]
    return "".join(after[at] + before[at] + character for at, character in enumerate([*text, ""]))


def _marks_of(entity: Json) -> tuple[str, str]:
    if entity["type"] == "text_link":
        return "[", f"]({entity['url']})"
    mark = {**PAIRED, "code": "`", "pre": "```"}.get(entity["type"], "")
    return mark, mark
