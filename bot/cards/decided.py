"""What a decision's card shows once it is made, or needless."""

from markupsafe import Markup

from bot.cards.board import wait_text
from bot.cards.buttons.chair import ShowAdvice
from bot.cards.buttons.coauthor import AskRename
from bot.cards.buttons.desk import Grant, ShowDesk, ShowHero
from bot.cards.buttons.desk_scenes import ListTroubles
from bot.cards.cues import fiasco_rows
from bot.cards.kit import Row, card, hero_name, packed, titled
from bot.cards.scope import Scope
from bot.cards.sheets import answered_line
from rules import events as ev
from rules.outcome import End
from rules.table import Phase, Table
from rules.views import View
from rules.waits import OFFERS, Wait, WaitKind
from storage.posts import Card, Settle


def is_taken(wait: Wait, events: list[ev.Event]) -> bool:
    """Whether these events answer an offer, rather than overtake it."""
    match wait.kind:
        case WaitKind.BEGIN:
            return any(isinstance(each, ev.GameBegan) for each in events)
        case WaitKind.ABSENT:
            return any(isinstance(e, ev.AwaySet | ev.WaitingKept) and e.hero == wait.ref for e in events)
    verdicts = (each for each in events if isinstance(each, ev.RoundSettled) and each.scene == wait.scene)
    return any(each.gave_up or wait.kind is WaitKind.WON for each in verdicts)


def settled_decision(
    s: Scope, was: View, key: str, wait: Wait, news: list[Markup] | None, events: list[ev.Event]
) -> Settle:
    """A decision leaves a record in the chat. An offer that was not taken leaves nothing."""
    if s.table.automatic and not was.table.automatic:
        stub = card([s.v("decided-by-bot", what=wait_text(s.v, was, wait))])
        return Settle(key, titled(s.room, stub), remove=True)
    if was.table.automatic and not s.table.automatic:
        return Settle(key, decided_card(s, was, wait, None, events), remove=True)
    if wait.kind in OFFERS and (news is None or not is_taken(wait, events)):
        return Settle(key, decided_card(s, was, wait, None, events), remove=True)
    return Settle(key, decided_card(s, was, wait, news, events), remove=s.room.solo)


def penalty_rows(s: Scope, was: Table, events: list[ev.Event], scene: int) -> list[Row]:
    """After a verdict, a state or a hindrance for each hero who failed in it (A11)."""
    if s.table.phase is not Phase.PLAYING:
        return []
    outcome = next((e.outcome for e in events if isinstance(e, ev.RoundSettled) and e.scene == scene), None)
    if not outcome:
        return []
    if was.scenes[scene].traits.shared:
        failed = [each.hero for each in outcome.shares if each.fiasco]
        return fiasco_rows(s, was.scenes[scene], failed) + [
            [s.opener("button-add-state-to", ShowHero(each), hero=hero_name(s.v, was.heroes[each]))]
            for each in failed
        ]
    if outcome.end not in (End.FAILURE, End.FIASCO):
        return []
    hero = was.scenes[scene].hero
    hindrance = Grant(hero, project=0, hindrance=True)
    return packed([s.opener("button-add-state", ShowHero(hero)), s.opener("button-add-hindrance", hindrance)])


def _onward(s: Scope) -> Row:
    """If the story is the Scenarist's to move on. These buttons hold however long the card stays."""
    if not any(wait.kind is WaitKind.NEXT for wait in s.view.waits()):
        return []
    troubles = [s.opener("button-troubles", ListTroubles(page=0))] if s.table.stage > 1 else []
    return [*troubles, s.opener("button-advice", ShowAdvice()), s.opener("button-desk", ShowDesk())]


def decided_card(s: Scope, was: View, wait: Wait, news: list[Markup] | None, events: list[ev.Event]) -> Card:
    """`news` is None where someone else's move has made the decision needless."""
    what = wait_text(s.v, was, wait)
    if news is None or s.view.reader != s.table.in_charge.id:
        return titled(s.room, card([s.v("decided-needless", what=what)]))
    if wait.kind is WaitKind.BEGIN:
        news = [s.v("decided-begin", hours=s.table.pace)]
    elif wait.kind is WaitKind.GO_ON and not s.table.halted:
        news = [s.v("decided-carry-on")]
    elif wait.kind is WaitKind.APPROVAL:
        approved = any(isinstance(each, ev.ProposalAnswered) and each.approved for each in events)
        news = [answered_line(s.v, was.proposals[wait.ref], approved)]
    elif wait.kind is WaitKind.ABSENT:
        hero = s.table.heroes[wait.ref]
        news = [s.v("decided-away" if hero.away else "decided-waiting", hero=hero_name(s.v, hero))]
    rows = [*penalty_rows(s, was.table, events, wait.scene), *packed(_onward(s))]
    if wait.kind is WaitKind.REWARD:
        awarded = (each.modifier.id for each in events if isinstance(each, ev.ModifierSet))
        rows.insert(0, [s.opener("button-name-reward", AskRename(each)) for each in awarded])
    return titled(s.room, card(news or [s.v("decided", what=what)], rows))
