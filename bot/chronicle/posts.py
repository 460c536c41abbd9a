"""A post as the exports have it: whole, and as HTML in which what a person wrote stays text."""

import re

from markupsafe import Markup, escape
from msgspec.structs import replace

from rules import events as ev
from rules.prose import Passage, Prose
from rules.styles import Style, StyleKind, is_live, marked_up

_TAGS = {
    StyleKind.FOLDED_QUOTE: ("<blockquote>", "</blockquote>"),
    StyleKind.QUOTE: ("<blockquote>", "</blockquote>"),
    StyleKind.SPOILER: ('<span class="spoiler" tabindex="0"><span>', "</span></span>"),
    StyleKind.STRUCK: ("<s>", "</s>"),
    StyleKind.BOLD: ("<b>", "</b>"),
    StyleKind.ITALIC: ("<i>", "</i>"),
    StyleKind.UNDERLINE: ("<u>", "</u>"),
    # A browser drops a line break that comes straight after <pre>.
    StyleKind.PRE: ("<pre><code>", "</code></pre>"),
    StyleKind.CODE: ("<code>", "</code>"),
}
_BREAK_AFTER_BLOCK = re.compile(r"((?:</code></pre>|</blockquote>)+)\n")
# Such a link holds a person's Telegram id.
_MENTION = re.compile(r"tg://user\b", re.IGNORECASE)


def written_for(event: ev.Event) -> Prose:
    """What a person wrote for this event, if anything."""
    if isinstance(event, ev.SceneOpened):
        return event.scene.prose() if event.scene.marks else Prose()
    return getattr(event, "prose", Prose())


def whole(prose: Prose) -> Passage:
    """All of it as one passage, with only the links that an export may have."""
    passage = prose.whole()
    return replace(passage, styles=tuple(filter(_is_exported, passage.styles)))


def _is_exported(style: Style) -> bool:
    return style.kind is not StyleKind.LINK or (is_live(style.url) and not _MENTION.match(style.url))


def sendings(prose: Prose) -> list[Passage]:
    """One passage for each album, split text or lone message."""
    return [whole(Prose(tuple(group))) for group in prose.sendings()]


def as_html(passage: Passage) -> Markup:
    html = marked_up(passage.text, passage.styles, _tags, _escaped)
    # A block ends its line by itself, so outside it the break would be an empty line.
    return Markup(_BREAK_AFTER_BLOCK.sub("\n\\1", html))


def _tags(style: Style) -> tuple[str, str]:
    if style.kind is StyleKind.LINK:
        return f'<a href="{escape(style.url)}" rel="noreferrer">', "</a>"
    return _TAGS[style.kind]


def _escaped(text: str) -> str:
    return str(escape(text)).replace("\r", "&#13;")
