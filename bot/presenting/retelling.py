"""Wording a bulletin again, once one of its moves has been undone or its words corrected."""

from collections.abc import Container, Sequence

from markupsafe import Markup

from bot.app.playing import journal_of
from bot.app.unit_of_work import Held
from bot.cards.kit import card
from bot.cards.lines import line
from bot.cards.voice import Voice
from bot.presenting.bulletins import rewrite_bulletin
from bot.presenting.news import is_news_to_table, reply_asks
from bot.presenting.work import Work
from rules import events as ev
from rules.journal import Move, undone
from rules.table import Table
from rules.views import history
from rules.writings import writing_in
from storage.journals import worked_through


def bulletins_of(held: Held, moves: Container[int]) -> dict[int, tuple[int, ...]]:
    """The latest bulletins that told any of these moves, each with all the moves that it told."""
    return {number: told for number, told in held.live.told if any(each in moves for each in told)}


def news_line(v: Voice, table: Table, event: ev.Event, move: Move) -> Markup | None:
    return line(v, table, event) if is_news_to_table(table, event, move) else None


def _lines(v: Voice, game: str, journal: Sequence[Move], moves: Sequence[int]) -> list[Markup | None]:
    told = history(game, journal, places=moves)
    return [news_line(v, seen.table, event, move) for _, move, event, seen in told]


def reword(
    work: Work, held: Held, number: int, lines: Sequence[Markup | None], journal: Sequence[Move]
) -> None:
    """Give a bulletin these lines. `journal` has this unit's moves too."""
    s, moves = work.scope(held), set(dict(held.live.told)[number])
    standing = (writing_in(place, journal[place]) for place in moves - undone(journal))
    told = card(lines, asks=reply_asks(s, [each for each in standing if each]))
    rewrite_bulletin(work, held, number, told, stub=card([s.v("post-gone")]))


async def retell(work: Work, held: Held, move: int) -> bool:
    """False if none of the latest bulletins told that move."""
    bulletins = bulletins_of(held, [move])
    for number, moves in bulletins.items():
        journal = await journal_of(work, held)
        lines = await worked_through(journal, _lines, work.scope(held).v, held.id, journal, moves)
        reword(work, held, number, lines, journal)
    return bool(bulletins)
