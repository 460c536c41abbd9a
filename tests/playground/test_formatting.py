from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.playground.emulator.errors import Refusal
from bot.playground.emulator.formatting import parse, to_html


def spans(source):
    text, entities = parse(source, "HTML")
    return text, [(entity["type"], entity["offset"], entity["length"]) for entity in entities]


def test_offsets_count_utf16_units_of_the_trimmed_text():
    assert spans("\n 🎲 <b>да <i>&lt;3</i> </b>") == ("🎲 да <3", [("bold", 3, 5), ("italic", 6, 2)])


def test_only_telegrams_references_are_read():
    assert spans("&amp;lt; &#65;&#x42; &nbsp; a & b > c")[0] == "&lt; AB &nbsp; a & b > c"


def test_commands_and_links_are_marked_except_in_code():
    assert spans("/act <code>/no</code> 1/2 https://a.example/b.")[1] == [
        ("bot_command", 0, 4),
        ("code", 5, 3),
        ("url", 13, 19),
    ]


def test_every_tag_survives_a_round_trip():
    source = (
        "<blockquote><b>b<i>i</i></b><u>u</u><s>s</s></blockquote><code>c</code><pre>p</pre>"
        '<a href="https://a.example/?a=1&amp;b=2">a</a><tg-spoiler>x</tg-spoiler>'
        '<tg-time unix="1800000000" format="wDt">t</tg-time><blockquote expandable>🐙</blockquote>'
    )
    assert to_html(*parse(source, "HTML")) == source


@pytest.mark.parametrize(
    "source",
    [
        "1 < 2",
        "<br>",
        "<b>open",
        "shut</b>",
        "<b><i>x</b></i>",
        "<b",
        '<a href="x>y</a>',
        "<span>x</span>",
        '<tg-time unix="soon">x</tg-time>',
        '<tg-time unix="1" format="rt">x</tg-time>',
    ],
)
def test_broken_markup_is_refused(source):
    with pytest.raises(Refusal, match="can't parse entities"):
        parse(source, "HTML")


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_escaped_text_stays_text(text):
    assert parse(f"<b>{escape(text)}</b>", "HTML")[0] == text.strip()


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        (
            "<tg-spoiler>a<code>b</code>c</tg-spoiler>",
            "<tg-spoiler>a</tg-spoiler><code>b</code><tg-spoiler>c</tg-spoiler>",
        ),
        ("<pre>a<b>b</b></pre>", "<pre>ab</pre>"),
        (
            "<blockquote expandable>a<blockquote>b</blockquote></blockquote>",
            "<blockquote expandable>ab</blockquote>",
        ),
        ('<a href="tg://x">a<code>b</code><i>c</i></a>', '<a href="tg://x">ab<i>c</i></a>'),
        ("<b>a<b>b</b></b><b>c</b>", "<b>abc</b>"),
        ("<blockquote><code>a</code></blockquote>", "<blockquote><code>a</code></blockquote>"),
    ],
)
def test_what_may_not_nest_is_dropped_in_silence(source, kept):
    assert to_html(*parse(source, "HTML")) == kept


def test_entities_past_the_hundredth_are_dropped_in_silence():
    source = "<b>a</b> " * 100 + "<tg-spoiler>secret</tg-spoiler>"
    assert to_html(*parse(source, "HTML")) == "<b>a</b> " * 100 + "secret"


def test_overlapping_styles_are_written_as_tags_that_nest():
    entities = [{"type": "bold", "offset": 0, "length": 2}, {"type": "italic", "offset": 1, "length": 2}]
    assert to_html("abc", entities) == "<b>a<i>b</i></b><i>c</i>"
