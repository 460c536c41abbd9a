"""On a narrow phone a label is cut at its end, so no number or verb may be there."""

import re

import pytest

from bot.cards.drawing import render
from bot.cards.kit import WIDTH
from bot.cards.live import is_decision
from bot.cards.scope import Scope
from bot.cards.voice import Voice
from bot.presenting.live_cards import places
from locales import LANGUAGES
from rules.journal import fold
from rules.views import view
from storage.records import Live, Room
from tests.cards.test_every_card import desk_cards
from tests.chronicle.games import unruly


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("language", LANGUAGES)
def test_labels_that_share_a_row_fit_and_a_cut_label_keeps_its_number(seed, language):
    play, live, cut = unruly(seed), Live(Room(-1, "Docks")), set()
    for length in range(1, len(play.journal), 10):
        game = fold(play.game.id, play.journal[:length])
        s = Scope(view(game, game.table.scenarist.id), live, Voice(language), "bot")
        decisions = (render(s, key) for _, key in places(game, live) if is_decision(key))
        for row in (row for card in (*desk_cards(s), *decisions) for row in card.rows):
            long = [each.label for each in row if len(each.label) > (WIDTH + 2) // len(row)]
            cut |= {label for label in long if len(row) > 1 or re.search(r"[:\s][+−]?\d+$", label)}
    assert cut == set()
