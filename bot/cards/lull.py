"""The card that says what there is to do while the bot has no scene for the table."""

from collections.abc import Container

from bot.cards.board import stage_buttons, waiting_lines
from bot.cards.buttons.group import ListHeroes
from bot.cards.buttons.lull import Done
from bot.cards.buttons.walk import Act
from bot.cards.kit import BLANK, card, packed, primary
from bot.cards.scope import Scope
from rules.table import Phase, Table
from rules.waits import WaitKind
from storage.posts import Card
from storage.records import BOT_TURN

_MOST_WAITS = 3


def has_lull_card(table: Table, timers: Container[str]) -> bool:
    """It gives way while the bot speaks, and so comes back at the foot of the chat."""
    running = table.automatic and table.phase is Phase.PLAYING and not table.paused and not table.halted
    free = not any(scene.traits.shared for scene in table.scenes.values())
    return running and free and (table.lull or table.stage == 1) and BOT_TURN not in timers


def lull_card(s: Scope) -> Card:
    v, table = s.v, s.table
    heroes = s.opener("button-heroes", ListHeroes(page=0))
    if not table.seated:
        return card([v("lull-heroes")], [[primary(heroes)]])
    if not any(wait.kind is WaitKind.DONE for wait in s.view.waits()):
        lines = waiting_lines(s, _MOST_WAITS) or [v("lull-nobody")]
        return card(lines, packed([*map(primary, stage_buttons(s)), heroes]))
    work = stage_buttons(s)
    lines = [v(f"lull-{table.stage}", work=len(work)), BLANK, *waiting_lines(s, _MOST_WAITS)]
    done = s.forward(f"button-done-{table.stage}", Done(table.stage))
    return card(lines, [*packed([*work, s.button("button-act", Act())]), [done]])
