"""The card that says what there is to do while the bot has no scene for the table."""

from collections.abc import Container, Mapping

from markupsafe import Markup

from bot.cards.board import stage_buttons, waiting_lines
from bot.cards.buttons.group import ListHeroes
from bot.cards.buttons.lull import AnswerStage, Done
from bot.cards.buttons.walk import Act
from bot.cards.kit import BLANK, card, packed, primary
from bot.cards.scope import Scope
from bot.cards.voice import listed, mention
from rules.table import Phase, Table
from rules.waits import Wait, WaitKind
from storage.posts import Button, Card
from storage.records import BOT_TURN, MoveNotice

_MOST_WAITS = 3


def has_lull_card(table: Table, timers: Container[str]) -> bool:
    """It gives way while the bot speaks, and so comes back at the foot of the chat."""
    running = table.automatic and table.phase is Phase.PLAYING and not table.paused and not table.halted
    free = not any(scene.traits.shared for scene in table.scenes.values())
    return running and free and (table.lull or table.stage == 1) and BOT_TURN not in timers


def is_called_in_lull(table: Table, wait: Wait) -> bool:
    """Whether the card calls for this move, or will once the bot has spoken."""
    return wait.kind in (WaitKind.PRESENT, WaitKind.DONE) and has_lull_card(table, ())


def called_in_lull(notices: Mapping[int, MoveNotice]) -> set[str]:
    """The waits of those whom only a mention on the card can reach."""
    return {key for notice in notices.values() if notice.in_lull for key in notice.waits}


def done_button(s: Scope) -> Button:
    return s.forward(f"button-done-{s.table.stage}", Done(s.table.stage))


def time_limit(s: Scope) -> Markup:
    """That time can end the stage, where it can."""
    if s.lull_ends:
        return s.v("lull-until", time=s.v.time(s.lull_ends))
    return s.v("lull-overdue") if s.table.pace and not s.table.gathering else Markup()


def _calls(s: Scope) -> list[Markup]:
    keys = called_in_lull(s.notices)
    who = listed(mention(s.table.mover(s.table.heroes[w.hero])) for w in s.view.waits() if w.key in keys)
    return [*waiting_lines(s, _MOST_WAITS), *([s.v("lull-called", who=who)] if who else [])]


def lull_card(s: Scope) -> Card:
    v, table = s.v, s.table
    heroes = s.opener("button-heroes", ListHeroes(page=0))
    kinds = {wait.kind for wait in s.view.waits()}
    # In a game for one, whatever is typed here is story.
    asks = "" if s.room.solo else s.asks(AnswerStage(table.stage, projects=WaitKind.PRESENT in kinds))
    if not table.seated:
        return card([v("lull-heroes")], [[primary(heroes)]], asks)
    if WaitKind.DONE not in kinds:
        return card(_calls(s) or [v("lull-nobody")], packed([*map(primary, stage_buttons(s)), heroes]), asks)
    work = stage_buttons(s)
    lines = [v(f"lull-{table.stage}", work=len(work)), BLANK, *_calls(s), time_limit(s)]
    return card(lines, [*packed([*work, s.button("button-act", Act())]), [done_button(s)]], asks)
