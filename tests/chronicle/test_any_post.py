"""Any text with any entities reaches the chronicle with nothing lost and nothing injected."""

import re
from functools import cache
from html.parser import HTMLParser

from aiogram.types import MessageEntity
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.chronicle import export_html
from bot.routing.passages import styles_of
from rules.prose import MASK, Passage, Prose
from tests.chronicle.games import GROUP, PLACES, everywhere, exported

LIVE = (
    "https://example.org/?a=1&copy=2",
    'http://example.org/"onfocus="x"><script>',
    "HTTPS://пример.рф/🐙'",
    "tg://resolve?domain=redhook",
)
DEAD = (
    "javascript:alert(1)",
    " JaVaScRiPt://https://example.org/%0aalert(1)",
    "data:text/html,<script>1</script>",
    "file:///notes.txt",
    "//example.org",
    "https://example.org/\njavascript:1",
    "tg://user?id=424242",
    "",
)
PIECES = (
    *("<b>", "</div>", "</span></span>", "<script>", "<!--", "</blockquote>\n", "&amp;", "&#", '"', "'"),
    *(
        "{{ 7*7 }}",
        "{ $x }",
        "\\1",
        "🐙",
        "👩‍👩‍👧",
        "e\u0301",
        "\u202e",
        "\n",
        "\n\n",
        "\r\n",
        "  ",
        "я",
        MASK,
    ),
)
# The tag that each entity becomes.
TAGS = {
    "bold": "b",
    "italic": "i",
    "underline": "u",
    "strikethrough": "s",
    "spoiler": "span",
    "code": "code",
    "pre": "code",
    "blockquote": "blockquote",
    "expandable_blockquote": "blockquote",
    "text_link": "a",
    "hashtag": None,
}
PROSE = re.compile(r'<div class="prose">(.*?)</div>', re.DOTALL)

# Telegram lets no NUL through.
letters = st.characters(codec="utf-8", exclude_characters="\0")
texts = st.lists(st.sampled_from(PIECES) | letters, min_size=1, max_size=12).map("".join).filter(str.strip)
entities = st.builds(
    MessageEntity,
    type=st.sampled_from([*TAGS, "text_link", "spoiler"]),
    offset=st.integers(0, 12),
    length=st.integers(0, 30),
    url=st.sampled_from(LIVE + DEAD),
)


class Letters(HTMLParser):
    """Each character of a post, with the tags around it and the address that it leads to."""

    def __init__(self, html):
        super().__init__()
        self.read, self.opened = [], []
        self.feed(html)
        self.close()
        assert not self.opened

    def handle_starttag(self, tag, attributes):
        assert tag in {*TAGS.values(), "pre"}
        allowed = {"a": {"href", "rel"}, "span": {"class", "tabindex"}}.get(tag, set())
        assert dict(attributes).keys() <= allowed
        self.opened.append((tag, dict(attributes).get("href")))

    def handle_endtag(self, tag):
        assert self.opened.pop()[0] == tag

    def handle_data(self, data):
        self.read += [(letter, dict(self.opened)) for letter in data]


def posted(text, styles=()):
    return everywhere(Prose((Passage(text, styles, chat=GROUP, message=1),)))


def page(play):
    return export_html("game", play.journal, "", "en").decode()


@cache
def frame():
    return PROSE.sub("", page(posted("plain")))


def covering(text, place, given_entities):
    unit = len(text[:place].encode("utf-16-le")) // 2
    return [each for each in given_entities if each.offset <= unit < each.offset + each.length]


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(texts, st.lists(entities, max_size=6))
@example("\nfirst\nafter", [MessageEntity(type="pre", offset=0, length=6)])
@example("all of it", [MessageEntity(type="text_link", offset=0, length=9, url=url) for url in DEAD[:6]])
@example("a🐙b", [MessageEntity(type=kind, offset=1, length=2) for kind in ("code", "spoiler")])
def test_a_post_is_whole_and_only_itself_wherever_it_is_told(text, given_entities):
    play = posted(text, styles_of(text, given_entities))
    html = page(play)
    assert PROSE.sub("", html) == frame()
    shown = PROSE.findall(html)
    assert shown == shown[:1] * len(PLACES)
    read = Letters(shown[0]).read
    assert "".join(letter for letter, _ in read) == text
    for place, (letter, around) in enumerate(read):
        over = covering(text, place, given_entities)
        links = {each.url for each in over if each.type == "text_link"}
        if letter == "\n" and around.keys() & {"blockquote", "pre"}:
            continue  # it may be the break that ends the block
        assert "a" not in around or around["a"] in links.intersection(LIVE)
        asked = {TAGS[each.type] for each in over} - {None}
        if not links.intersection(LIVE) or "tg://user?id=424242" in links:
            asked.discard("a")
        got = around.keys() - {"pre"}
        assert got <= asked | {"a"}
        # Monospace mixes with no other style, and yields to those that change the meaning.
        assert got >= (asked - {"code", "b", "i", "u"} if "code" in asked else asked)
        if "code" in asked and not links and not asked & {"span", "s"}:
            assert "code" in got
    export = exported(play)
    assert (
        {each["text"] for each in export["story"]} == {roll["action"] for roll in export["rolls"]} == {text}
    )
