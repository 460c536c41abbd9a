"""The messages that are said in place of others while the bot is the Scenarist."""

import pytest

from bot.cards.voice import Voice
from locales import LANGUAGES
from tests.cards.test_locales import CHAT_FILES, messages, variables

# They speak of a person in the chair and are said only while there is one, or they hold for the bot too.
AS_THEY_ARE = {
    "ask-whisper-back", "board-wait-last-word", "board-wait-story", "button-take-chair",
    "chair-taken", "greeting", "handover-confirm", "help-private", "hero-freed", "hero-given-away", "menu-as",
    "menu-desk", "menu-finish", "menu-state", "menu-undo", "oops-no-game", "oops-runs-none", "scenarist",
    "told-allowed", "told-auto-off", "told-auto-on", "told-chair-kept", "told-chair-offered", "told-narrator",
    "told-proxy", "told-proxy-ended", "told-scenarist", "told-whisper", "whispered-back", "oops-bot-runs",
    "oops-newgame-word", "oops-scenarist-stays", "button-whisper-back", "refused-lent_not_stuck",
    "told-bot-seated", "told-next-year-automatic",
}  # fmt: skip


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_variant_stands_for_a_message_and_asks_for_no_other_arguments(language):
    known = messages(language)
    for name, entry in messages(language, ["variants"]).items():
        assert name.endswith("-automatic")
        assert variables(entry) <= variables(known[name.removesuffix("-automatic")]), name


def test_a_message_that_names_the_scenarist_has_a_variant_or_needs_none():
    known = messages("en")
    naming = {
        n for n, entry in messages("en", CHAT_FILES).items() if "Scenarist" in str(entry.value.to_json())
    }
    assert {name for name in naming if f"{name}-automatic" not in known} <= AS_THEY_ARE


def test_a_voice_says_a_variant_only_while_the_bot_has_the_chair():
    human = Voice("en")
    bot = human.run_by(bot=True)
    assert bot("told-paused") == human("told-paused-automatic") != human("told-paused")
    assert bot("told-resumed") == human("told-resumed")
    assert bot.run_by(bot=False)("told-paused") == human("told-paused")
