"""The desk's screens for the cast."""

import re

from bot.cards.buttons.coauthor import (
    AddCharacter,
    Annotate,
    Forget,
    SayLine,
    ShowCast,
    ShowCharacter,
    SpeakAs,
)
from bot.cards.buttons.desk import AskNarration, ShowDesk
from bot.cards.kit import BLANK, card, packed, primary, wary
from bot.cards.scope import Scope
from bot.cards.voice import clip
from rules.cast import characters, remembered_as
from rules.pack import Character, Pack
from rules.pool import fingerprint
from rules.text import say
from storage.posts import Card

_NOTE_IN_LIST = 90


def _is_remembered(s: Scope, character: Character) -> bool:
    return remembered_as(s.view.cast, character.name) is not None


def _gist(note: str) -> str:
    """Its first sentence. A full stop after a short word is likelier to be that of a "Mr."."""
    first = re.split(r"(?<=\w{4}[.!?]) |\n", note)[0]
    if len(first) <= _NOTE_IN_LIST:
        return first
    whole_words = first[:_NOTE_IN_LIST].rpartition(" ")[0].rstrip(" ,;:—–-")
    return f"{whole_words}…" if whole_words else clip(first, _NOTE_IN_LIST)


def cast_card(s: Scope, pack: Pack, page: int) -> Card:
    v = s.v
    shown, turns = s.paged(characters(s.view.cast, pack), page, ShowCast)
    marked = [("💬" if _is_remembered(s, each) else "🏘", each) for each in shown]
    lines = [
        v("cast-entry", mark=mark, name=v.short(each.name), note=_gist(v.text(each.about)) or "—")
        for mark, each in marked
    ]
    buttons = [
        s.pick(f"{mark} {v.short(each.name, 32)}", ShowCharacter(fingerprint(each.name)))
        for mark, each in marked
    ]
    rows = [
        *packed(buttons),
        turns,
        *packed([s.button("button-cast-add", AddCharacter()), *s.back(ShowDesk())]),
    ]
    return card([v("cast"), BLANK, *lines, BLANK, v("cast-hint" if shown else "cast-empty")], rows)


def character_card(s: Scope, character: Character) -> Card:
    v, known, language = s.v, fingerprint(character.name), s.table.language
    lines = [v("cast-character", name=character.name)]
    if character.about:
        lines += [v("cast-note"), v.quote(character.about)]
    if character.line:
        lines += [v("cast-line"), v.quote(say(character.line, language))]
    buttons = [s.button("button-cast-speak", SpeakAs(known)), s.button("button-cast-note", Annotate(known))]
    if _is_remembered(s, character):
        buttons.append(wary(s.danger("button-cast-forget", Forget(known))))
    line = [wary(primary(s.button("button-cast-line", SayLine(known, s.pack_tag))))] if character.line else []
    speech = f"{s.asks(AskNarration())}|{say(character.name, language)}"
    return card(lines, [line, *packed([*buttons, *s.back(ShowCast())])], speech)
