"""Telling someone that a move is theirs."""

from collections import defaultdict
from collections.abc import Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.action import help_buttons
from bot.cards.board import onward_buttons, stage_buttons, until, wait_text
from bot.cards.buttons.coauthor import ProposeName
from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.group import BringCards, Epilogue, PassRound
from bot.cards.buttons.lull import AnswerStage
from bot.cards.buttons.personal import ShowTodo
from bot.cards.buttons.walk import DeclineToHelp, GiveFaces, Help, JoinIn
from bot.cards.kit import BLANK, Row, card, hero_name, packed, titled
from bot.cards.live import key_for
from bot.cards.lull import done_button, time_limit
from bot.cards.organiser import carry_on_row, resume_row
from bot.cards.scene import invitation
from bot.cards.scope import Scope
from bot.cards.voice import clip, listed, mention
from rules.table import Table
from rules.views import View
from rules.waits import Wait, WaitKind
from storage.posts import Button, Card
from storage.records import MoveNotice

MOST_MOVES = 8
_STAKES = {WaitKind.ACT: "stakes-act", WaitKind.PRESENT: "stakes-present"}


def move_lines(s: Scope, due: Sequence[Wait]) -> list[Markup]:
    lines = ["• " + s.v.html(wait_text(s.v, s.view, wait)) + until(s, wait) for wait in due[:MOST_MOVES]]
    return [*lines, s.v("load-more-moves", count=len(due) - MOST_MOVES)] if len(due) > MOST_MOVES else lines


def headed(heading: Markup, items: Sequence[Markup]) -> list[Markup]:
    """A list under its heading. A single item needs no bullet, and finishes the heading's sentence."""
    return [heading + " " + items[0].removeprefix("• ")] if len(items) == 1 else [heading, *items]


def _one_tap_rows(s: Scope, due: Sequence[Wait]) -> list[Row]:
    """The moves of a game of the bot's that take no more than a tap."""
    kinds = {wait.kind for wait in due} if s.table.automatic else set()
    if WaitKind.RESUME in kinds:
        return [resume_row(s)]
    if WaitKind.GO_ON in kinds:
        return [carry_on_row(s)]
    return [[done_button(s)]] if WaitKind.DONE in kinds else []


def move_rows(s: Scope, due: Sequence[Wait]) -> list[Row]:
    """For each move, a way to its card and, where saying no is enough, a way to say it from here."""
    rows = [[s.opener("button-desk", ShowDesk())]] if any(not wait.hero for wait in due) else []
    if any(wait.kind is WaitKind.NEXT for wait in due):
        rows = packed(onward_buttons(s))
    moves = [wait for wait in due if wait.hero][:MOST_MOVES]
    for wait in moves:
        # Turns in several scenes differ only by the title, which a long label would cut off.
        title = s.v.text(s.table.scenes[wait.scene].title) if wait.kind is WaitKind.ACT else ""
        what = clip(title or wait_text(s.v, s.view, wait), 32)
        label = s.v.plain("button-to-card") if len(moves) == 1 else f"↗️ {what}"
        rows.append([Button(label, link=f"{s.game}|{key_for(s.view, wait)}")])
        if len(moves) == 1 and wait.kind is WaitKind.ACT:
            rows[-1].append(s.button("button-pass", PassRound(wait.scene, wait.ref)))
        elif len(moves) == 1 and wait.kind is WaitKind.HELP:
            rows[-1].append(s.button("button-decline", DeclineToHelp(wait.ref)))
    if moves:
        rows.append([s.button("button-bring-mine", BringCards(scene=-1))])
    return [*_one_tap_rows(s, due), *rows]


def notice_card(s: Scope, due: Sequence[Wait], heading: str) -> Card:
    stakes = dict.fromkeys(line for wait in due for line in _stakes(s, wait)) if heading == "reminder" else ()
    return card([*headed(s.v(heading), move_lines(s, due)), BLANK, *stakes], move_rows(s, due))


def named(table: Table, user: int) -> Markup:
    hero = table.hero_of(user)
    return mention(table.mover(hero) if hero else table.in_charge)


def _stakes(s: Scope, wait: Wait) -> list[Markup]:
    """What stands to happen if the time runs out."""
    if not wait.lapses:
        return [time_limit(s)] if wait.kind is WaitKind.DONE else []
    v, hero = s.v, s.table.heroes[wait.hero]
    found = s.table.find_action(wait.ref) if wait.kind in (WaitKind.KEEP, WaitKind.FACES) else None
    if found and (roll := found[1].roll):
        action = found[1]
        lines = [
            v("stakes-fiasco" if not action.lead and roll.is_fiasco(action.house.fiasco) else "stakes-keep")
        ]
        if roll.exposes:
            lines.append(v("stakes-exposure"))
    else:
        lines = [v(_STAKES.get(wait.kind, "stakes-refund"))]
    if hero.missed:
        lines.append(v("stakes-away", hero=hero_name(v, hero)))
    return lines


def _mention_card(s: Scope, due: Sequence[Wait], heading: str) -> Card:
    """For those whom the bot cannot reach in private. It works as the card of its first move does."""
    groups: defaultdict[str, list[Wait]] = defaultdict(list)
    for wait in due:
        groups[wait_text(s.v, s.view, wait)].append(wait)
    lines = [
        s.v(
            f"{heading}-mention" if group[0].hero else f"{heading}-mention-scenarist",
            who=listed(named(s.table, w.user) for w in group),
            what=what,
        )
        + until(s, group[0])
        for what, group in groups.items()
    ]
    if heading == "reminder":
        lines += dict.fromkeys(line for wait in due for line in _stakes(s, wait))
    content = _answerable(s, lines, due[0])
    return replace(content, rows=[*content.rows, *_one_tap_rows(s, due)])


def _answerable(s: Scope, lines: list[Markup], first: Wait) -> Card:
    match first.kind:
        case WaitKind.GO_ON | WaitKind.RESUME:
            return card(lines)
        case WaitKind.DONE:
            return card(lines, asks=s.asks(AnswerStage(first.ref)))
        case WaitKind.ACT:
            _, buttons = invitation(s, s.table.scenes[first.scene])
            return card(lines, [buttons], s.asks(JoinIn(first.scene, first.ref)))
        case WaitKind.HELP:
            return card(lines, [help_buttons(s, first.ref)], s.asks(Help(first.ref)))
        case WaitKind.PRESENT:
            return card(lines, [stage_buttons(s)], s.asks(AnswerStage(1, projects=True, story=False)))
        case WaitKind.FACES:
            return card(lines, asks=s.asks(GiveFaces(first.ref)))
        case WaitKind.NAMING:
            return card(lines, asks=s.asks(ProposeName(first.ref)))
        case WaitKind.EPILOGUE:
            return card(lines, asks=s.asks(Epilogue()))
    return card(lines, [[s.button("button-bring-card", BringCards(first.scene))]])


def live_notice_card(s: Scope, notice: MoveNotice) -> Card | None:
    due = [wait for wait in s.view.waits() if wait.key in notice.waits]
    heading = "reminder" if notice.reminder else "notice"
    if not due:
        return None
    return titled(s.room, notice_card(s, due, heading)) if notice.reader else _mention_card(s, due, heading)


def missed_card(s: Scope, was: View, missed: Sequence[Wait]) -> Card:
    what = listed((wait_text(s.v, was, wait) for wait in missed), "; ")
    return card([s.v("notice-missed", what=what)], [[s.opener("button-todo", ShowTodo())]])
