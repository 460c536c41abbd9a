"""What a decision's card shows once it is made, or needless."""

from markupsafe import Markup

from bot.cards.board import onward_buttons, wait_text
from bot.cards.buttons.desk import Grant, ShowHero
from bot.cards.kit import BLANK, card, packed, titled
from bot.cards.scope import Scope
from rules import events as ev
from rules.outcome import End
from rules.views import View
from rules.waits import Wait, WaitKind
from storage.posts import Card


def decided_card(s: Scope, was: View, wait: Wait, news: list[Markup] | None, events: list[ev.Event]) -> Card:
    """`news` is None where someone else's move has made the decision needless."""
    what = wait_text(s.v, was, wait)
    if news is None or s.view.reader != s.table.scenarist.id:
        return titled(s.room, card([s.v("decided-needless", what=what)]))
    buttons = []
    for event in events:
        if not isinstance(event, ev.RoundSettled) or event.scene != wait.scene:
            continue
        if event.outcome.end in (End.FAILURE, End.FIASCO):
            hero = was.table.scenes[event.scene].hero
            buttons = [
                s.opener("button-add-state", ShowHero(hero)),
                s.opener("button-add-hindrance", Grant(hero, project=0)),
            ]
    lines = news or [s.v("decided", what=what)]
    if any(each.kind is WaitKind.NEXT for each in s.view.waits()):
        lines = [*lines, BLANK, s.v(f"desk-next-{s.table.stage}")]
        buttons += onward_buttons(s)
    return titled(s.room, card(lines, packed(buttons)))
