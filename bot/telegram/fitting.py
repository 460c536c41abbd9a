"""Keeping HTML within Telegram's lengths, which count UTF-16 units after parsing."""

import html
import re

MESSAGE = 4096
CAPTION = 1024
TOAST = 200
_END = 1000

_TAG = re.compile(r"<[^>]*>")
_TOKEN = re.compile(r"<[^>]*>|&[^;]*;|.", re.DOTALL)
_SPOILER = re.compile(r"<tg-spoiler>.*?(?:</tg-spoiler>|$)", re.DOTALL)
_STRUCK = re.compile(r"<s>(.*?)</s>", re.DOTALL)
_LINK = re.compile(r'<a href="(https?://[^"]*)">(.*?)</a>', re.DOTALL)
_MASK = "▒▒▒"


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def as_text(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup))


def as_plain(markup: str, most: int = MESSAGE) -> str:
    """The same sense with no styles: spoilers are masked, and what is struck out or linked stays so."""
    masked = _SPOILER.sub(_MASK, markup)
    struck = _STRUCK.sub(r"~\1~", masked)
    linked = as_text(_LINK.sub(r"\2 (\1)", struck))
    return linked if units(linked) <= most else cut(as_text(struck), most)


def cut(text: str, most: int) -> str:
    """Plain text that fits."""
    if units(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def split(markup: str, most: int = MESSAGE) -> list[str]:
    """Parts that each fit, broken at a line or a word where possible, with tags closed and opened again."""
    if 2 * len(markup) <= most or units(as_text(markup)) <= most:
        return [markup]
    tokens, parts = _TOKEN.findall(markup), []
    opened: list[str] = []
    while tokens:
        taken = _break(tokens, most)
        part, tokens = "".join(opened + tokens[:taken]), tokens[taken:]
        opened = []
        for tag in _TAG.findall(part):
            opened = opened[:-1] if tag.startswith("</") else [*opened, tag]
        if as_text(part).strip():
            parts.append(part + "".join(f"</{tag[1:-1].split()[0]}>" for tag in reversed(opened)))
    return parts


def _break(tokens: list[str], most: int) -> int:
    length, breaks = 0, dict[str, int]()
    for index, token in enumerate(tokens):
        length += units(as_text(token))
        if length > most:
            return breaks.get("\n") or breaks.get(" ") or index
        if token in ("\n", " ") and length > most * 3 // 4:
            breaks[token] = index + 1
    return len(tokens)


def fit(markup: str) -> str:
    """For a message that is edited in place, and so cannot be split. Its end, the question, stays."""
    if 2 * len(markup) <= MESSAGE or units(as_text(markup)) <= MESSAGE:
        return markup
    *_, before, last = ["", *split(markup, _END // 2)]
    return split(markup, MESSAGE - _END - 3)[0].rstrip() + "\n…\n" + before + last
