"""Telling someone that a move is theirs."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.cards.board import onward_buttons, until, wait_text
from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.group import BringCards, PassRound
from bot.cards.buttons.walk import DeclineToHelp
from bot.cards.kit import Row, card, packed
from bot.cards.live import key_for
from bot.cards.scope import Scope
from bot.cards.voice import clip
from rules.waits import Wait, WaitKind
from storage.posts import Button, Card

_MOST_MOVES = 8


def move_lines(s: Scope, due: Sequence[Wait]) -> list[Markup]:
    return ["• " + s.v.html(wait_text(s.v, s.view, wait)) + until(s, wait) for wait in due[:_MOST_MOVES]]


def move_rows(s: Scope, due: Sequence[Wait]) -> list[Row]:
    """For each move, a way to its card and, where saying no is enough, a way to say it from here."""
    rows = [[s.opener("button-desk", ShowDesk())]] if any(not wait.hero for wait in due) else []
    if any(wait.kind is WaitKind.NEXT for wait in due):
        rows = packed(onward_buttons(s))
    moves = [wait for wait in due if wait.hero][:_MOST_MOVES]
    for wait in moves:
        label = (
            s.v.plain("button-to-card") if len(moves) == 1 else f"↗️ {clip(wait_text(s.v, s.view, wait), 32)}"
        )
        rows.append([Button(label, link=f"{s.game}|{key_for(s.view, wait)}")])
        if len(moves) == 1 and wait.kind is WaitKind.ACT:
            rows[-1].append(s.button("button-pass", PassRound(wait.scene, wait.ref)))
        elif len(moves) == 1 and wait.kind is WaitKind.HELP:
            rows[-1].append(s.button("button-decline", DeclineToHelp(wait.ref)))
    if moves:
        rows.append([s.button("button-bring-mine", BringCards(scene=-1))])
    return rows


def notice_card(s: Scope, due: Sequence[Wait], heading: str) -> Card:
    return card([s.v(heading), *move_lines(s, due)], move_rows(s, due))
