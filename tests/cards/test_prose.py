"""Any text with any entities reaches Telegram's HTML with nothing lost and nothing injected."""

import pytest
from aiogram.types import MessageEntity
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards.prose import excerpt, in_messages, label, quoted
from bot.playground.emulator import formatting
from bot.routing.passages import styles_of
from bot.telegram import fitting
from rules.prose import MASK, Passage, Picture, Prose
from rules.styles import Style, StyleKind

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
LOOKS = ("bold", "italic", "underline")
TELLING = ("spoiler", "strikethrough")
KINDS = (
    *LOOKS,
    *TELLING,
    "code",
    "pre",
    "blockquote",
    "expandable_blockquote",
    "text_link",
    "hashtag",
    "novel",
)
LIVE = ("https://a.example/?q=1&r=<b>", 'http://b.example/"onclick="x', "tg://resolve?domain=c")
DEAD = ("javascript:alert(1)", "data:text/html,x", "file:///etc", " https://d.example", "https:///e")
BITS = ("a", "ж", " ", "\n", "🦑", "👨‍👩‍👧", "<b>", "</a>", "&amp;", "&", '"', "'", "{x}", MASK, "й")


@st.composite
def messages(draw, most=25):
    """A text, and entities as (type, first character, the one past the last, url)."""
    text = "".join(draw(st.lists(st.sampled_from(BITS), min_size=1, max_size=most)))
    places = st.integers(0, len(text))
    spans = st.tuples(st.sampled_from(KINDS), places, places, st.sampled_from(LIVE + DEAD))
    return text, [(kind, min(a, b), max(a, b), url) for kind, a, b, url in draw(st.lists(spans, max_size=8))]


def passage(text, spans, message=1):
    entities = [
        MessageEntity(type=kind, offset=fitting.units(text[:a]), length=fitting.units(text[a:b]), url=url)
        for kind, a, b, url in spans
    ]
    return Passage(text, styles_of(text, entities), chat=1, message=message).cut(0)


def letters(text, spans):
    """Each letter that is not a space, with the kinds of style and the addresses over it."""
    return [
        (letter, {url if kind == "text_link" else kind for kind, a, b, url in spans if a <= place < b})
        for place, letter in enumerate(text)
        if not letter.isspace()
    ]


def as_read(html):
    """The same, of what Telegram makes of this HTML."""
    text, entities = formatting.parse(str(html), "HTML")
    assert len(entities) <= 100
    assert fitting.units(text) <= fitting.MESSAGE
    units = text.encode("utf-16-le")

    def place(offset):
        return len(units[: 2 * offset].decode("utf-16-le"))

    return letters(
        text,
        [(e["type"], place(e["offset"]), place(e["offset"] + e["length"]), e.get("url")) for e in entities],
    )


@SEEDED
@given(messages(), st.sampled_from([0, fitting.MESSAGE - 7]))
def test_nothing_is_lost_and_nothing_is_injected(message, taken):
    written = letters(*message)
    read = [letter for part in in_messages(passage(*message), taken) for letter in as_read(part)]
    assert [letter for letter, _ in read] == [letter for letter, _ in written]
    for (_, had), (_, has) in zip(written, read, strict=True):
        assert has <= had - set(DEAD)
        assert had & set(TELLING) <= has
        assert bool(had & set(LIVE)) == bool(has & set(LIVE))
        # Telegram mixes nothing with monospace.
        assert had & set(LOOKS) <= has or has & {"code", "pre"}


@SEEDED
@given(st.lists(messages(), min_size=1, max_size=3))
def test_a_post_is_stored_whole(sent):
    prose = Prose(tuple(passage(*each, message=n + 1) for n, each in enumerate(sent)))
    assert Prose.from_stored(*prose.stored()) == prose


@SEEDED
@given(messages(), messages(), st.integers(0, 60))
def test_a_spoiler_stays_hidden_in_every_excerpt(before, after, most):
    (text, spans), start = before, len(before[0])
    prose = Prose((passage(f"{text}XYZ{after[0]}", [*spans, *after[1], ("spoiler", start, start + 3, "")]),))
    for plain in (prose.excerpt(), prose.stored()[0], label(prose)):
        assert not set("XYZ") & set(plain)
    for html in (quoted(prose, most), excerpt(prose, most, one_line=True)):
        assert all(
            "spoiler" in styles for letter, styles in (as_read(html) if html else ()) if letter in "XYZ"
        )


def test_more_styles_than_a_message_holds_take_more_messages():
    text = "x y " * 500
    spoilers = tuple(Style(StyleKind.SPOILER, at, at + 1) for at in range(0, len(text), 4))
    read = [letter for part in in_messages(Passage(text, spoilers), 0) for letter in as_read(part)]
    assert read == [("x", {"spoiler"}), ("y", set())] * 500


def test_a_long_text_breaks_between_paragraphs():
    paragraph = ("word " * 180).strip()
    parts = in_messages(Passage("\n".join([paragraph] * 9)), 20)
    assert [part.split("\n") for part in parts] == [[paragraph] * 4, [paragraph] * 4, [paragraph]]


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("redhook.example/a", "https://redhook.example/a"),
        ("b.example:80", "https://b.example:80"),
        ("ftp://c.example", None),
    ],
)
def test_an_address_in_the_text_is_a_link_if_it_is_on_the_web(text, url):
    styles = styles_of(text, [MessageEntity(type="url", offset=0, length=len(text))])
    assert [each.url for each in styles] == ([url] if url else [])


def test_a_plain_excerpt_leaves_out_what_is_struck_and_marks_a_picture():
    struck = Passage("found alive dead", (Style(StyleKind.STRUCK, 6, 11),), (Picture("p"),))
    assert label(Prose((struck,))) == "🖼 found dead"
