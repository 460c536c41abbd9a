"""Wording a bulletin again, once one of its moves has been undone or its words corrected."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.playing import journal_of
from bot.app.unit_of_work import Held
from bot.cards.kit import card
from bot.cards.lines import line
from bot.cards.voice import Voice
from bot.presenting.bulletins import rewrite_bulletin
from bot.presenting.news import is_news_to_table, reply_asks
from bot.presenting.work import Work
from rules.journal import Move, undone
from rules.views import history
from rules.writings import writing_in
from storage.journals import worked_through


def _lines(v: Voice, game: str, journal: Sequence[Move], moves: Sequence[int]) -> list[Markup | None]:
    return [
        line(v, seen.table, event)
        for _, move, event, seen in history(game, journal, places=moves)
        if is_news_to_table(seen.table, event, move)
    ]


async def retell(work: Work, held: Held, move: int) -> bool:
    """False if none of the latest bulletins told that move."""
    number, moves = next((each for each in held.live.told if move in each[1]), (0, ()))
    if not number:
        return False
    s, journal = work.scope(held), await journal_of(work, held)
    lines = await worked_through(journal, _lines, s.v, held.id, journal, moves)
    standing = (writing_in(place, journal[place]) for place in set(moves) - undone(journal))
    told = card(lines, asks=reply_asks(s, [each for each in standing if each]))
    rewrite_bulletin(work, held, number, told, stub=card([s.v("post-gone")]))
    return True
