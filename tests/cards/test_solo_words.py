import pytest

from bot.cards.lessons import TOPICS
from bot.playground.emulator import formatting
from locales import LANGUAGES, translate
from tests.cards.test_locales import messages, variables

NO_VARIANTS = ("menu-solo", "button-solo", "oops-not-for-solo", "playground-")


def test_each_solo_variant_stands_for_a_message_and_needs_no_more_than_it():
    known = messages("en")
    for name, entry in known.items():
        if name.endswith("-solo") and not name.startswith(NO_VARIANTS):
            assert variables(entry) <= variables(known[name.removesuffix("-solo")]), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_lesson_is_a_sentence_or_two(language):
    for topic in TOPICS:
        text, _ = formatting.parse(translate(language, f"lesson-{topic}"), "HTML")
        assert 1 <= text.count(".") <= 2, topic
        assert len(text.split()) <= 30, topic
