"""A matcher that could not fail would hollow out every flow."""

import pytest

from bot.cards.voice import Voice
from bot.telegram.fitting import as_text
from tests.flows.wording import among, keys, says, times, words


def shown(key, language="en", **arguments):
    return as_text(Voice(language)(key, **arguments))


def test_only_the_given_arguments_matter():
    text = shown("told-state-new", hero="Medea", name="a <cold> (bad)", new=2)
    assert says(text, "told-state-new")
    assert says(text, "told-state-new", name="a <cold> (bad)", new=2)
    assert says(text, "told-state-new", name=among("<cold>"))
    assert not says(text, "told-state-new", hero="Moira")
    assert not says(text, "told-state-new", name=among("hot"))
    assert not says(text, "told-state-gone")
    assert not says(text, "told-state-new", language="ru")
    assert times(f"{text}\n{text}", "told-state-new") == 2


def test_a_number_is_matched_whole():
    assert not says(shown("walk-difficulty", difficulty=42), "walk-difficulty", difficulty=4)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("dice", [0, 1, 2, 5, 21])
def test_every_plural_is_matched(language, dice):
    text = shown("toast-pool", language, dice=dice)
    assert says(text, "toast-pool", language)
    assert says(text, "toast-pool", language, dice=dice)
    assert not says(text, "toast-pool", language, dice=dice + 1)


def test_a_message_may_be_an_argument():
    text = shown("board-title", stage=shown("stage-2"))
    assert says(text, "board-title", stage=words("stage-2"))
    assert not says(text, "board-title", stage=words("stage-1"))


def test_a_name_may_end_the_sentence():
    assert says(shown("toast-taken", hero="Georg Jr."), "toast-taken", hero="Georg Jr.")


def test_a_slip_is_an_error():
    for slip in (
        lambda: says("", "no-such-key"),
        lambda: says("", "board-title", stage=words("no-such-key")),
        lambda: says("", "board-title", stgae=1),
        lambda: keys("no-such-"),
    ):
        with pytest.raises(LookupError):
            slip()
    with pytest.raises(ValueError, match="no words of its own"):
        says("anything", "dial-state")
