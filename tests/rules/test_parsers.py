"""No text crashes a parser, and a long one is cut down first. `tests/bench/parsers.py` times them."""

import random

import pytest

from rules import hearing, limits, names
from rules.packs import builtin_source
from rules.reading import Cause, Unreadable, read_any, read_sheet
from tests.rules.hostile import LONG_NAMES, PARSERS, SCRAPS, TOP, hostile
from tests.rules.test_sheet_reading import refusal

FILLER = "The fog rolls over the pier and the gulls complain. "


@pytest.mark.parametrize("parser", PARSERS, ids=lambda parser: parser.name)
def test_any_text_is_read_or_refused(parser):
    luck = random.Random(parser.name)
    for length in [13, 20, 40, 80, 300] * 12 + [parser.most]:
        parser.run(hostile(luck, parser, length))


def test_a_mangled_pack_is_read_or_refused():
    luck, source, outcomes = random.Random(1), builtin_source().decode(), set()
    source = source[: source.index("\n  - ", 6000)]
    for _ in range(100):
        at = luck.randrange(len(source))
        try:
            read_any(
                (source[:at] + luck.choice(SCRAPS) + source[at + luck.randrange(4) :]).encode(), "a.yaml"
            )
            outcomes.add("read")
        except Unreadable as error:
            outcomes.add(error.cause)
    assert len(outcomes) > 3


def counted(monkeypatch, module, name):
    """The arguments of each call of a function, from now on."""
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or function(*given))
    return calls


def test_only_the_start_of_a_long_text_is_matched_against_names(monkeypatch):
    folded = counted(monkeypatch, names, "_fold")
    typed = "word " * 8000
    assert names.find(typed, LONG_NAMES) is None
    names.nearest(typed, LONG_NAMES)
    names.split_name(typed, LONG_NAMES)
    assert max(len(text) for (text,) in folded) <= 2 * limits.NAME


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("I use my guile. ", "", [0]),
        ("", "Пускаю в ход оккультные знания", [1]),
        ("Guile it is. ", "Потом блещу оккультными знаниями.", [0, 1]),
        ("I use my guile. ", "No, I do it without guile.", []),
    ],
)
def test_a_talent_is_heard_anywhere_in_the_longest_post_for_the_price_of_one_message(
    monkeypatch, start, end, expected
):
    parsed = counted(monkeypatch, hearing, "_words")
    assert hearing.heard(start + FILLER * 750 + end, ["guile", "оккультные знания"]) == expected
    hearing.heard("I use my guile. " * 2500, ["guile"])
    assert max(len(text) for text, _ in parsed) <= limits.NARRATION


def test_a_spoiler_deep_in_a_long_post_still_hides_a_talent():
    post = FILLER * 700 + "I use tact. I use guile."
    assert hearing.heard(post, ["guile", "tact"], [(len(post) - 6, len(post) - 1)]) == [1]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("".join(f"%TAG !{n}! t\n" for n in range(60_000)) + "---\nheroes: []", Cause.DIRECTIVES),
        ("heroes: []\n? a" + "\u0301\u0316" * 250_000 + "\n: 1", Cause.UNKNOWN_KEY),
    ],
    ids=["directives", "accents"],
)
def test_a_pack_that_took_minutes_is_refused(source, cause):
    assert refusal(read_any, source.encode(), "pack.yaml").cause is cause


def test_a_sheet_is_bounded_before_it_is_read():
    assert refusal(read_sheet, TOP + "About:\n" + "a\n" * 400).cause is Cause.TOO_MANY_LINES
    assert refusal(read_sheet, TOP + "About: " + "Secretly. " * 2000).cause is Cause.TOO_LONG
