"""On the fullest table a card's lists give way, and nothing else does."""

import pytest

from bot.cards import desk
from bot.cards.board import board_card, finale_card, project_sheet
from bot.cards.scope import Scope
from bot.cards.voice import Voice
from bot.playground.emulator import formatting
from bot.telegram import fitting
from rules import commands as do
from rules import limits
from rules.table import Modifier, Project
from rules.views import view
from storage.records import Live, Room
from tests.flows.wording import says
from tests.rules.playing import ANN, SCENARIST, SEED, Play


def crowded(language, letters, finale=False):
    play = Play(ANN)
    if finale:
        play.rule(do.BeginFinale())
    for n in range(500, 500 + limits.PROJECTS):
        play.table.projects[n] = Project(n, f"{n}".ljust(letters, "p"), 1)
    for n in range(600, 600 + limits.MODIFIERS):
        play.table.modifiers[n] = Modifier(n, f"{n}".ljust(letters, "m"), 1, play.heroes[ANN])
    return Scope(view(play.game, SCENARIST), Live(Room(-1, "Docks")), Voice(language), "bot")


def whole(card):
    assert fitting.fit(card.html) == card.html
    return fitting.as_text(card.html)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("letters", [40, 200])
def test_the_finale_keeps_its_seed_and_prompt_and_the_board_its_projects(language, letters):
    s = crowded(language, letters)
    finale = finale_card(crowded(language, letters, finale=True))
    assert SEED in whole(finale)
    assert says(whole(finale), "finale-epilogues", language)
    for card in (board_card(s), finale, desk.projects_card(s)):
        assert says(whole(card), "list-more", language)
        assert s.v.plain("button-whole-projects") in [button.label for row in card.rows for button in row]
    if letters == 40:
        assert all(each.title in whole(board_card(s)) for each in s.table.projects.values())
    assert len(project_sheet(s.v, s.table)) == 1 + limits.PROJECTS + limits.MODIFIERS


def test_any_other_card_that_is_too_long_loses_its_middle():
    fitted = fitting.fit("<b>Top</b>\n<blockquote>" + "🐙 word &amp; " * 2000 + "</blockquote>\n<b>Well?</b>")
    text, _ = formatting.parse(fitted, "HTML")
    assert fitting.units(text) <= fitting.MESSAGE
    assert text.startswith("Top")
    assert text.endswith("Well?")
