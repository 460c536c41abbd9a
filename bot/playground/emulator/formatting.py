"""Telegram's HTML, read into plain text and entities. Offsets and lengths are in UTF-16 units."""

import re
from html import escape

from bot.playground.emulator.entities import arrange, clip, end_of, in_order
from bot.playground.emulator.errors import Json, Refusal, bad

TEXT_UNITS = 4096
CAPTION_UNITS = 1024

_TYPES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("tg-spoiler", "span"), "spoiler"),
    "a": "text_link",
    "blockquote": "blockquote",
    "code": "code",
    "pre": "pre",
    "tg-time": "date_time",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
_NAME = re.compile(r"</?([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_CLOSE = re.compile(r"\s*>")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,18})")
_OPAQUE = ("code", "pre", "text_link", "text_mention", "date_time", "url", "bot_command", "mention")
_CARD_NUMBER = re.compile(r"[0-9](?:[ -]?[0-9]){12,}")
_DETECTED = re.compile(
    r"(?P<url>https?://[^\s<>]*[^\s<>.,!?:;)])"
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?)(?![\w/<>])"
    r"|(?<!\w)(?P<mention>@[A-Za-z0-9_]{4,32})(?!\w)"
)


def units(text: str) -> int:
    if text.isascii():
        return len(text)
    try:
        return len(text.encode("utf-16-le")) // 2
    except UnicodeEncodeError:
        raise bad("strings must be encoded in UTF-8") from None


def parse(source: str, mode: str | None = None) -> tuple[str, list[Json]]:
    """The text as a reader gets it: unformatted, trimmed, with its commands and links marked."""
    text, entities = read(source, mode)
    return finish(text, arrange(entities))


def read(source: str, mode: str | None) -> tuple[str, list[Json]]:
    """The text and the entities that its markup asks for, before Telegram has its say."""
    units(source)
    if not mode:
        return source, []
    if mode.lower() != "html":
        raise bad("unsupported parse_mode")
    text, entities = _parse_html(source)
    return text, [entity for entity in entities if entity["length"]]


def finish(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Trim the text, and mark what Telegram finds in it by itself."""
    trimmed, start = text.strip(), len(text) - len(text.lstrip())
    entities = clip(entities, start, start + units(trimmed))
    return trimmed, in_order(entities + _detect(trimmed, entities))


def split(text: str, entities: list[Json]) -> list[tuple[str, list[Json]]]:
    """Cut a long text as a client does: at a line's end or a space, if one is near the limit."""
    parts, start = [], 0
    while text:
        head = text[:TEXT_UNITS].encode("utf-16-le")[: 2 * TEXT_UNITS].decode("utf-16-le", "ignore")
        if head != text:
            gaps = (head.rfind(gap, len(head) // 2) + 1 for gap in "\n ")
            head = head[: next(filter(None, gaps), len(head))]
        end = start + units(head)
        if head.strip():
            parts.append((head, clip(entities, start, end)))
        text, start = text[len(head) :], end
    return parts


def _character(match: re.Match[str]) -> str:
    if match[1]:
        return _NAMED[match[1]]
    code = int(match[2]) if match[2] else int(match[3], 16)
    return chr(code) if 0 < code < 0x10FFFF else match[0]


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&" in text else text


def _unparsed(reason: str, source: str, at: int) -> Refusal:
    return bad(f"can't parse entities: {reason} at byte offset {len(source[:at].encode())}")


def _parse_html(source: str) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, Json]] = []
    position = length = 0
    while True:
        at = source.find("<", position)
        piece = _unescape(source[position:] if at < 0 else source[position:at])
        pieces.append(piece)
        length += units(piece)
        if at < 0:
            break
        head = _NAME.match(source, at)
        assert head
        name, position = head[1].lower(), head.end()
        if source.startswith("</", at):
            if not opened:
                raise _unparsed("Unexpected end tag", source, at)
            expected, entity = opened.pop()
            if name and name != expected:
                raise _unparsed(f'Unmatched end tag "</{name}>", expected "</{expected}>"', source, at)
            entity["length"] = length - entity["offset"]
        elif name not in _TYPES:
            raise _unparsed(f'Unsupported start tag "{name}"', source, at)
        else:
            attributes = {}
            while found := _ATTRIBUTE.match(source, position):
                attributes[found[1].lower()] = _unescape(found[2] or found[3] or found[4] or "")
                position = found.end()
            entity = {"type": _TYPES[name], "offset": length}
            if problem := _fill(entity, name, attributes):
                raise _unparsed(problem, source, at)
            if name == "code" and opened and opened[-1][0] == "pre":
                opened[-1][1]["language"] = attributes.get("class", "").removeprefix("language-")
            elif entity["type"]:
                entities.append(entity)
            opened.append((name, entity))
        close = _CLOSE.match(source, position)
        if not close:
            raise _unparsed("Unclosed tag", source, at)
        position = close.end()
    if opened:
        raise bad(f"can't parse entities: Can't find end tag corresponding to start tag \"{opened[-1][0]}\"")
    return "".join(pieces), entities


def _fill(entity: Json, tag: str, attributes: dict[str, str]) -> str | None:
    """Copy a tag's attributes to its entity, or say what is wrong with them."""
    if tag == "span" and attributes.get("class") != "tg-spoiler":
        return 'Tag "span" must have class "tg-spoiler"'
    if tag == "blockquote" and "expandable" in attributes:
        entity["type"] = "expandable_blockquote"
    elif tag == "a":
        url = attributes.get("href", "")
        if user := _USER_LINK.fullmatch(url):
            entity.update(type="text_mention", user={"id": int(user[1])})
        elif url.startswith(("http://", "https://", "tg://")):
            entity["url"] = url
        else:
            entity["type"] = None  # Telegram keeps the words and drops the link.
    elif tag == "tg-time":
        unix, shape = attributes.get("unix", ""), attributes.get("format", "")
        if not re.fullmatch(r"[0-9]{1,10}", unix):
            return "Invalid Unix time"
        if not _TIME_FORMAT.fullmatch(shape):
            return "Invalid date format"
        entity.update(unix_time=int(unix), date_time_format=shape)
    return None


def _detect(text: str, entities: list[Json]) -> list[Json]:
    if "/" not in text and "@" not in text:
        return []
    spans = ((match.lastgroup, _free_span(match, entities)) for match in _DETECTED.finditer(text))
    return [{"type": kind, **span} for kind, span in spans if span]


def _free_span(match: re.Match[str], entities: list[Json]) -> Json | None:
    """Where the match is, unless code or a link is there already."""
    start, length = units(match.string[: match.start()]), units(match[0])
    taken = (each for each in entities if each["type"] in _OPAQUE)
    if any(each["offset"] < start + length and start < end_of(each) for each in taken):
        return None
    return {"offset": start, "length": length}


def card_numbers(text: str, entities: list[Json]) -> list[str]:
    """Runs of digits that a client shows as a link to a bank card. The bot is not told of them."""
    return [match[0] for match in _CARD_NUMBER.finditer(text) if _free_span(match, entities)]


def _start_tag(entity: Json) -> str | None:
    match entity["type"]:
        case "text_link":
            return f'a href="{escape(entity["url"])}"'
        case "text_mention":
            return f'a href="tg://user?id={entity["user"]["id"]}"'
        case "date_time":
            return f'tg-time unix="{entity["unix_time"]}" format="{entity["date_time_format"]}"'
        case "expandable_blockquote":
            return "blockquote expandable"
    return next((tag for tag, kind in _TYPES.items() if kind == entity["type"]), None)


def to_html(text: str, entities: list[Json]) -> str:
    """The HTML that parses to this text and these entities."""
    starting: dict[int, list[tuple[str, int]]] = {}
    for entity in entities:
        if tag := _start_tag(entity):
            starting.setdefault(entity["offset"], []).append((tag, end_of(entity)))
    pieces: list[str] = []
    opened: list[tuple[str, int]] = []
    at = 0
    for character in [*text, ""]:
        resumed: list[tuple[str, int]] = []  # Tags cannot overlap, so one is closed early and opened again.
        while any(end <= at for _, end in opened):
            tag, end = opened.pop()
            pieces.append(f"</{tag.split()[0]}>")
            if end > at:
                resumed.insert(0, (tag, end))
        for tag, end in resumed + starting.get(at, []):
            pieces.append(f"<{tag}>")
            opened.append((tag, end))
        pieces.append(escape(character, quote=False))
        at += units(character)
    return "".join(pieces)
