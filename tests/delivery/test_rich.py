"""Rich messages, read as a text with entities."""

import subprocess
import sys
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.playground.emulator.entities import MOST_ENTITIES, arrange
from bot.playground.emulator.formatting import to_html, units
from bot.telegram.rich import DEEPEST, MOST_NODES, MOST_PHOTOS, MOST_UNITS, flatten

SIZES = [{"file_id": "f", "file_unique_id": "u", "width": 9, "height": 9}]
FILE = {"file_id": "f", "file_unique_id": "u", "title": "unseen"}
WEB = "https://a.example/"
quick = settings(derandomize=True, deadline=None, max_examples=200)


def node(kind, text=None, **fields):
    return {"type": kind, **({} if text is None else {"text": text}), **fields}


def p(*text):
    return node("paragraph", list(text))


def item(*blocks, label="•", **fields):
    return {"label": label, "blocks": list(blocks), **fields}


def cell(text, **fields):
    return {"text": text, "align": "left", "valign": "top", **fields}


def html(*blocks):
    flat = flatten({"blocks": list(blocks)})
    assert not flat.cut
    return to_html(flat.text, flat.entities)


def under(flat, kind):
    raw = flat.text.encode("utf-16-le")
    spans = [(each["offset"], each["length"]) for each in flat.entities if each["type"] == kind]
    return [raw[2 * start : 2 * (start + length)].decode("utf-16-le") for start, length in spans]


BLOCKS = [
    (node("heading", "Fog", size=1), "<b>Fog</b>"),
    (node("footer", "Fin"), "<i>Fin</i>"),
    (node("thinking", "Hm"), "<i>Hm</i>"),
    (node("pre", "a\n b", language="c"), "<pre>a\n b</pre>"),
    (node("mathematical_expression", expression="x^2"), "<code>x^2</code>"),
    (node("divider"), "* * *"),
    (
        node("blockquote", blocks=[p("a"), p("b")], credit="Poe"),
        "<blockquote>a\n\nb\n\n<i>— Poe</i></blockquote>",
    ),
    (node("pullquote", "a", credit="Poe"), "<blockquote>a\n<i>— Poe</i></blockquote>"),
    (node("expandable_blockquote", "a"), "<blockquote expandable>a</blockquote>"),
    (node("blockquote", blocks=[p("a"), node("pullquote", "b")]), "<blockquote>a\n\nb</blockquote>"),
    (
        node("details", summary="Who", blocks=[p("He")], is_open=True),
        "<b>Who</b>\n\n<blockquote>He</blockquote>",
    ),
    (
        node("details", summary="Who", blocks=[p("He")]),
        "<b>Who</b>\n\n<blockquote><tg-spoiler>He</tg-spoiler></blockquote>",
    ),
    (
        node(
            "list", items=[item(p("a"), node("list", items=[item(p("b"), label="i", value=1)])), item(p("c"))]
        ),
        "• a\n  i. b\n• c",
    ),
    (
        node("list", items=[item(p("a"), label="1."), item(p("b"), has_checkbox=True, is_checked=True)]),
        "1. a\n☑ b",
    ),
    (
        node(
            "table",
            caption="Crew",
            cells=[[cell("Who", is_header=True), cell("Fate")], [cell("Al"), cell("Eaten")]],
        ),
        "<b>Crew\nWho</b> | Fate\nAl | Eaten",
    ),
    (
        node("photo", photo=SIZES, has_spoiler=True, caption={"text": "Pier", "credit": "Al"}),
        "Pier\n<i>— Al</i>",
    ),
    (node("audio", audio=FILE, caption={"text": "Chant"}), "Chant"),
    (node("map", location={"latitude": 1, "longitude": 2}, caption={"text": "Here"}), "Here"),
    (node("collage", blocks=[node("photo", photo=SIZES)], caption={"text": "All"}), "All"),
    (
        node(
            "buttons",
            buttons=[{"text": "Go", "url": WEB}, {"text": "No", "callback_data": "x"}],
            align="left",
        ),
        f'<a href="{WEB}">Go</a>\nNo',
    ),
    (node("poll", question="Who?", poll_id="1", options=[{"text": "He"}, "She"], clip=FILE), "Who?\nHe\nShe"),
    (node("spoiler_block", blocks=[p("He")]), "<tg-spoiler>He</tg-spoiler>"),
]


@pytest.mark.parametrize(("block", "expected"), BLOCKS)
def test_a_block_reads_as_a_paragraph_of_its_own(block, expected):
    assert html(p("🐙"), block, node("anchor", name="x"), p("z")) == f"🐙\n\n{expected}\n\nz"


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        (node("bold", ["a", node("italic", "b")]), "<b>a<i>b</i></b>"),
        (node("strikethrough", node("underline", "a")), "<s><u>a</u></s>"),
        (node("marked", "a"), "<u>a</u>"),
        (node("url", node("code", "a"), url=WEB), f'<a href="{WEB}">a</a>'),
        (node("text_mention", "Al", user={"id": 7, "first_name": "A"}), '<a href="tg://user?id=7">Al</a>'),
        (
            node("date_time", "a", unix_time=9, date_time_format="t"),
            '<tg-time unix="9" format="t">a</tg-time>',
        ),
        (node("custom_emoji", custom_emoji_id="1", alternative_text="🐙"), "🐙"),
        (node("button", button={"text": "Go", "copy_text": {"text": "x"}}), "Go"),
        (node("mention", "@al", username="al"), "@al"),
        (node("hashtag", "#a", hashtag="a"), "#a"),
        (node("email_address", "a@b", email_address="a@b"), "a@b"),
        (node("bank_card_number", "1", bank_card_number="1"), "1"),
        (node("reference_link", node("superscript", "1"), reference_name="n"), "1"),
        (node("glitter", "a", density=3), "a"),
        (node("bold", ["a", node("code", "b")]), "<b>a</b><code>b</code>"),
        (node("spoiler", node("code", "a")), "<tg-spoiler>a</tg-spoiler>"),
        (node("code", ["a", node("spoiler", "b")]), "<code>a</code><tg-spoiler>b</tg-spoiler>"),
    ],
)
def test_a_style_stays_inside_its_line(style, expected):
    assert html(p("(", style, ")")) == f"({expected})"


def test_a_command_is_marked_as_one():
    flat = flatten({"blocks": [p(node("bot_command", "/say", bot_command="say"), " Fog")]})
    assert (flat.text, flat.entities) == ("/say Fog", [{"type": "bot_command", "offset": 0, "length": 4}])


def test_photos_keep_their_order_and_stay_hidden_where_they_were():
    photo = node("photo", photo=SIZES)
    slides = node("slideshow", blocks=[photo, photo | {"has_spoiler": True}])
    flat = flatten(
        {"blocks": [slides, node("details", summary="", blocks=[photo]), node("photo", photo=[1])]}
    )
    assert flat.photos == [{"photo": SIZES, "has_media_spoiler": hidden} for hidden in (False, True, True)]


def test_the_deepest_and_longest_that_telegram_allows_is_whole():
    block = p(node("spoiler", "🐙" * 16_000))
    for _ in range(14):
        block = node("list", items=[item(block)])
    flat = flatten({"blocks": [block]})
    assert (under(flat, "spoiler"), flat.cut) == (["🐙" * 16_000], False)


def test_what_is_past_the_bounds_is_left_out_and_said_to_be():
    deep = "lost"
    for _ in range(DEEPEST * 100):
        deep = node("bold", deep)
    assert (flatten(p("kept", deep)).text, flatten(deep).cut) == ("kept", True)
    long = flatten(p("a", node("spoiler", "🐙" * MOST_UNITS)))
    assert (under(long, "spoiler"), long.cut) == (["🐙" * (MOST_UNITS // 2 - 1)], True)
    wide = flatten(p(*["a"] * MOST_NODES * 2))
    assert wide.cut and 0 < len(wide.text) <= MOST_NODES
    album = flatten({"blocks": [node("photo", photo=SIZES)] * (MOST_PHOTOS + 1)})
    assert (len(album.photos), album.cut) == (MOST_PHOTOS, True)


def test_reading_needs_no_aiogram():
    code = "import sys, bot.telegram.rich; sys.exit('aiogram' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


KINDS = sorted(
    {block["type"] for block, _ in BLOCKS} | {"spoiler", "code", "url", "text_mention", "date_time"}
)
NAMES = [
    "text",
    "blocks",
    "items",
    "cells",
    "caption",
    "credit",
    "summary",
    "label",
    "value",
    "photo",
    "url",
    "user",
]
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=5)
    | st.just("\ud83d"),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.builds(
            lambda kind, fields: {"type": kind, **fields},
            st.sampled_from(KINDS) | inner,
            st.dictionaries(st.sampled_from(NAMES), inner, max_size=4),
        )
    ),
    max_leaves=25,
)


@quick
@given(anything)
def test_any_json_gives_entities_that_lie_inside_the_text(rich):
    flat = flatten(rich)
    assert all(0 <= e["offset"] < e["offset"] + e["length"] <= units(flat.text) for e in flat.entities)


@st.composite
def messages(draw):
    """A well-formed tree of numbered words, with every word in order and whether it is hidden."""
    serial, words = count(), []

    def text(depth, hidden):
        kind = (
            draw(st.sampled_from(["", "", "both", "spoiler", "bold", "code", "url", "novel"]))
            if depth
            else ""
        )
        if not kind:
            words.append((f"<{next(serial)}🐙>", hidden))
            return words[-1][0]
        if kind == "both":
            return [text(depth - 1, hidden), text(depth - 1, hidden)]
        inside = text(depth - 1, hidden or kind == "spoiler")
        return node(kind, inside, url=WEB) if kind == "url" else node(kind, inside)

    def block(depth, hidden):
        nesting = ["blockquote", "details", "list", "novel"] if depth else []
        kind = draw(st.sampled_from(["paragraph", "heading", "pre", "pullquote", "table", "video", *nesting]))
        if kind == "table":
            return node(kind, cells=[[cell(text(2, hidden)), cell(text(2, hidden))]])
        if kind == "video":
            return node(kind, caption={"text": text(2, hidden), "credit": text(1, hidden)})
        if kind == "details":
            return node(kind, summary=text(2, hidden), blocks=[block(depth - 1, True)])
        if kind == "list":
            return node(kind, items=[item(block(depth - 1, hidden)) for _ in range(2)])
        if kind in nesting:
            return node(kind, blocks=[block(depth - 1, hidden) for _ in range(2)])
        return node(kind, text(4, hidden))

    return {"blocks": [block(3, False) for _ in range(2)]}, words


@quick
@given(messages())
def test_every_word_is_kept_in_order_and_hidden_only_if_it_was(message):
    rich, words = message
    flat = flatten(rich)
    places = [flat.text.index(word) for word, _ in words]
    assert places == sorted(places)
    hidden = "".join(under(flat, "spoiler"))
    assert [(word, word in hidden) for word, _ in words] == words


@quick
@given(messages())
def test_telegram_would_take_the_entities_as_they_are(message):
    entities = flatten(message[0]).entities
    assert arrange(entities) == entities[:MOST_ENTITIES]
