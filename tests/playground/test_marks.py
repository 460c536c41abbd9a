import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.playground.emulator.formatting import to_html
from bot.playground.marks import read_marks, write_marks


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("🐙 **a __b__** ++c++ ~~d~~", "🐙 <b>a <i>b</i></b> <u>c</u> <s>d</s>"),
        ("**a ||b** c||", "<b>a <tg-spoiler>b</tg-spoiler></b><tg-spoiler> c</tg-spoiler>"),
        ("`**a**` ```b\nc```", "<code>**a**</code> <pre>b\nc</pre>"),
        ("[a **b**](https://a.example/__c__)", '<a href="https://a.example/__c__">a <b>b</b></a>'),
        ("a\n> **b**\n> c\nd > e", "a\n<blockquote><b>b</b>\nc</blockquote>\nd &gt; e"),
        ("||https://a.example/||", "<tg-spoiler>https://a.example/</tg-spoiler>"),
        ("__https://a.example/b__c__", "<i>https://a.example/b__c</i>"),
    ],
)
def test_marks_become_styles_and_come_back_for_editing(typed, html):
    assert to_html(*read_marks(typed)) == html
    assert write_marks(*read_marks(typed)) == typed


@pytest.mark.parametrize(
    "typed", ["**open", "2 ** 3 ** 4", "____", "C++ and C++", "[a](b)", "a](https://a.example)", "`", ">_<"]
)
def test_what_is_no_style_stays_as_typed(typed):
    assert read_marks(typed) == (typed, [])


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["**", "||", "__", "`", "```", "[", "]", "> ", "\n", " ", "я", "🐙"])).map(
        "".join
    )
)
def test_no_letter_is_lost_on_the_way_there_and_back(typed):
    def letters(text):
        return [each for each in text if each in "я🐙"]

    text, entities = read_marks(typed)
    assert letters(text) == letters(write_marks(text, entities)) == letters(typed)
