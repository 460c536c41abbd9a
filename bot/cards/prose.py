"""What a person wrote, as Telegram's HTML: whole, or an excerpt that keeps its styles."""

from bisect import bisect_right
from functools import lru_cache

from markupsafe import Markup, escape
from msgspec.structs import replace

from bot.telegram import fitting
from rules import limits
from rules.prose import Passage, Prose
from rules.styles import QUOTES, Style, StyleKind, marked_up, runs

# Telegram drops a message's styles past the hundredth, spoilers among them.
_MOST_TAGS = 80
# Several excerpts may share a card.
_EXCERPT_TAGS = 10
_IN_NEWS = 800
_PICTURE = "🖼"
_TAGS = {StyleKind.SPOILER: "tg-spoiler", StyleKind.QUOTE: "blockquote"}


def _tags(style: Style) -> tuple[str, str]:
    if style.kind is StyleKind.LINK:
        return f'<a href="{escape(style.url)}">', "</a>"
    if style.kind is StyleKind.FOLDED_QUOTE:
        return "<blockquote expandable>", "</blockquote>"
    tag = _TAGS.get(style.kind, style.kind.value)
    return f"<{tag}>", f"</{tag}>"


def html(passage: Passage) -> Markup:
    return Markup(marked_up(passage.text, passage.styles, _tags, escape))


def _tag_places(passage: Passage) -> list[int]:
    """For each tag that its HTML opens, where in the text that is."""
    places: list[int] = []
    at, opened = 0, list[Style]()
    for stretch, styles in runs(passage.text, passage.styles):
        while opened != styles[: len(opened)]:
            opened.pop()
        places += [at] * (len(styles) - len(opened))
        at, opened = at + len(stretch), list(styles)
    return places


def _end(text: str, tags: list[int], start: int, room: int, most_tags: int) -> int:
    """Where a stretch from `start` must end, at a line or a word where possible."""
    fits = text[start : start + room].encode("utf-16-le", "replace")[: 2 * room]
    end = start + len(fits.decode("utf-16-le", "ignore"))
    too_many = bisect_right(tags, start) + most_tags
    end = min([end, *tags[too_many : too_many + 1]])
    if end >= len(text):
        return len(text)
    breaks = (text.rfind(gap, start + (end - start) * 3 // 4, end + 1) for gap in ("\n", " "))
    return next((each for each in breaks if each > start), end)


@lru_cache(maxsize=8)
def in_messages(passage: Passage, taken: int) -> list[Markup]:
    """The whole text, in parts that each fit a message of which `taken` characters are not its own."""
    parts, start, tags = [], 0, _tag_places(passage)
    while start < len(passage.text):
        end = _end(passage.text, tags, start, fitting.MESSAGE - taken, _MOST_TAGS)
        parts.append(html(passage.cut(start, end)))
        start = end
    return [each for each in parts if each]


def _shortened(prose: Prose, most: int) -> tuple[Passage, bool]:
    whole = prose.whole()
    # Telegram has no quote within a quote, and a block would break a line.
    styles = (replace(s, kind=StyleKind.CODE) if s.kind is StyleKind.PRE else s for s in whole.styles)
    start = replace(whole, styles=tuple(s for s in styles if s.kind not in QUOTES)).cut(0, most + 1)
    end = _end(start.text, _tag_places(start), 0, most, _EXCERPT_TAGS)
    return start.cut(0, end), end < len(start.text) or len(whole.text) > most


def is_cut(prose: Prose, most: int) -> bool:
    """Whether an excerpt leaves anything out."""
    return bool(prose.pictures) or _shortened(prose, most)[1]


def excerpt(prose: Prose, most: int, *, one_line: bool = False) -> Markup:
    start, cut = _shortened(prose, most)
    if one_line:
        start = replace(start, text=start.text.replace("\n", " "))
    told = html(start) + ("…" if cut else "")
    return Markup(" ").join(filter(None, [_PICTURE if prose.pictures else "", told]))


def quoted(prose: Prose, most: int) -> Markup:
    told = excerpt(prose, most)
    return Markup("<blockquote>{}</blockquote>").format(told) if told else Markup()


def unless_seen(prose: Prose, solo: bool = False) -> Prose:
    """For the table, where the bot points to a post rather than print it again.

    In a game for one, every message was written at the table.
    """
    seen = any(each.chat for each in prose.passages) if solo else prose.is_from_group
    return Prose() if seen else prose


def outgrows_card(pitch: Prose) -> bool:
    """Whether a scene's card is too small for what was written for it in private."""
    return any(each.chat > 0 for each in pitch.passages) and is_cut(pitch, limits.ABOUT)


def in_news(words: Prose) -> Markup:
    """A verdict's words or the last word, if they can share a message with its news. Else they get a copy."""
    return Markup() if is_cut(words, _IN_NEWS) else quoted(words, _IN_NEWS)


def label(prose: Prose) -> str:
    """For a button."""
    return " ".join(filter(None, [_PICTURE if prose.pictures else "", prose.excerpt()]))
