"""Lending the bot the Scenarist's chair, taking it back, and the ways out of an abandoned game."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.cards.buttons.chair import GiveToBot, Reclaim
from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.group import TakeOver
from bot.cards.buttons.personal import ExportGame
from bot.cards.kit import BLANK, Row, card, primary, wary
from bot.cards.scope import Scope
from bot.cards.voice import Voice, mention
from rules import events as ev
from rules.table import Phase, Table
from storage.posts import Card

_MOST_NEWS = 20


def is_lender(s: Scope) -> bool:
    """Whether the bot stands in for the reader."""
    table = s.table
    return table.standing_in and table.in_charge.id == s.view.reader and table.phase is not Phase.ENDED


def reclaim_row(s: Scope) -> Row:
    return [primary(s.button("button-reclaim", Reclaim()))] if is_lender(s) else []


def lent_card(s: Scope) -> Card:
    """Its button is wary, since it may take the place of Confirm."""
    lines = [s.v("lent"), s.v("lent-paused") if s.table.paused else None]
    return card(lines, [list(map(wary, reclaim_row(s)))])


def return_card(s: Scope, since: Sequence[Markup] | None) -> Card:
    """What has happened `since` the chair was lent; None if the game's history is lost."""
    v, over = s.v, s.table.phase is Phase.ENDED
    heading = v("lent-over" if over else "reclaimed")
    if since is not None:
        heading += " " + v("reclaimed-since" if since else "reclaimed-quiet")
    if since and len(since) > _MOST_NEWS:
        since = [v("todo-skipped", count=len(since) - _MOST_NEWS), *since[-_MOST_NEWS:]]
    onward = s.opener("button-chronicle", ExportGame()) if over else s.opener("button-desk", ShowDesk())
    return card([heading, BLANK, *(since or ())], [[onward]])


def takeover_buttons(s: Scope) -> Row:
    if s.table.automatic:
        return [s.button("button-succeed", TakeOver())]
    return [s.button("button-take-over", TakeOver()), s.button("button-to-bot", GiveToBot())]


def abandoned_card(s: Scope, words: Markup) -> Card:
    return card([words], [[button] for button in takeover_buttons(s)])


def chair_line(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    if isinstance(event, ev.BotSeated):
        kind = "lent" if event.standing_in else "organiser" if table.automatic else "bot-seated"
        return v(f"told-{kind}", player=mention(event.organiser))
    if isinstance(event, ev.ScenaristChanged) and table.keeps_chair(event.scenarist.id):
        return v("told-reclaimed", player=mention(event.scenarist))
    return None
