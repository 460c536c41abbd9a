"""What a text typed in private could be for, and the cards that ask before it is used."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.cards.board import wait_text
from bot.cards.buttons.desk import AskNarration, CloseGame
from bot.cards.buttons.personal import DropText, ListUses, SendWhisper, ShowTodo, UseText
from bot.cards.buttons.wire import Intent, read, verb_of
from bot.cards.cues import cue_label, own_words
from bot.cards.decisions import decision_card
from bot.cards.kit import BLANK, card, hero_name, packed, wary
from bot.cards.live import decisions
from bot.cards.prose import quoted
from bot.cards.scope import Pen, Scope
from bot.cards.voice import clip
from rules.cues import Cue
from rules.prose import Prose
from storage.posts import Button, Card

_QUOTED = 600


class Purpose(NamedTuple):
    """`asks` is the question that the text would answer."""

    asks: str
    label: str


def _whisper_label(s: Scope, hero: int) -> str:
    if s.view.reader != s.table.scenarist.id or hero not in s.table.heroes:
        return s.v.plain("button-whisper-back")
    return s.v.plain("button-use-whisper", hero=hero_name(s.v, s.table.heroes[hero]))


def question_label(pen: Pen, asked: Intent) -> str:
    """For a question that the bot has put to this person. `pen` is their scope, if it is about a game."""
    if asked.verb == verb_of(AskNarration):
        return pen.v.plain("button-use-speech" if asked.note else "button-use-narration", name=asked.note)
    whisper = read(SendWhisper, asked.numbers) if asked.verb == verb_of(SendWhisper) else None
    if whisper and isinstance(pen, Scope):
        return _whisper_label(pen, whisper.hero)
    return pen.v.plain("button-use-answer")


def decision_purposes(s: Scope) -> list[Purpose]:
    """The reader's decisions that take a reply."""
    due = decisions(s.view).values() if s.view.reader == s.table.scenarist.id else ()
    asked = ((decision_card(s, wait).asks, wait_text(s.v, s.view, wait)) for wait in due)
    last_word = s.asks(CloseGame())
    return [
        Purpose(asks, s.v.plain("button-use-last-word") if asks == last_word else f"👉 {what}")
        for asks, what in asked
        if asks
    ]


def cue_purpose(s: Scope, cue: Cue) -> Purpose:
    return Purpose(s.asks(own_words(cue)), cue_label(s, cue))


def standing_purposes(s: Scope) -> list[Purpose]:
    """What the reader may always send: narration and whispers."""
    running = s.view.reader == s.table.scenarist.id
    narration = [Purpose(s.asks(AskNarration()), s.v.plain("button-use-narration"))] if running else []
    return narration + [
        Purpose(s.asks(SendWhisper(hero.id, hero.player.id)), _whisper_label(s, hero.id))
        for hero in s.table.heroes.values()
        if hero.player and (running or hero.player.id == s.view.reader)
    ]


def quote(prose: Prose) -> Markup:
    return quoted(prose, _QUOTED)


def _cancel(pen: Pen, message: int) -> Button:
    return pen.button("button-cancel", DropText(message))


def preview_card(pen: Pen, message: int, lines: Sequence[Markup]) -> Card:
    """`lines` are what the group is going to read."""
    rows = [
        [pen.forward("button-send", UseText(message, purpose=0))],
        [pen.button("button-other-use", ListUses(message)), _cancel(pen, message)],
    ]
    return card([pen.v("text-preview"), BLANK, *lines], rows)


def purposes_card(pen: Pen, message: int, text: Prose, purposes: Sequence[Purpose], *, tapped: bool) -> Card:
    buttons = [pen.pick(clip(each.label, 48), UseText(message, n)) for n, each in enumerate(purposes)]
    last = [pen.opener("button-todo", ShowTodo()), _cancel(pen, message)]
    rows = [*packed(map(wary, buttons) if tapped else buttons), last]
    return card([pen.v("text-purpose"), quote(text)], rows)
