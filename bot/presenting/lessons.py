"""Which rule a game for one teaches next, and where."""

from markupsafe import Markup

from bot.app.unit_of_work import Held
from bot.cards.lessons import TOLD, lesson_lines, topics_in, topics_on
from bot.cards.live import scene_key, walk_key
from bot.cards.solo import foremost
from bot.cards.voice import Voice
from bot.presenting.work import Work
from rules.journal import events_of


def _teach(held: Held, topics: list[str], spot: str) -> list[str]:
    """Gives those that are new."""
    new = [topic for topic in topics if topic not in held.live.lessons]
    held.live.lessons = held.live.lessons | dict.fromkeys(new, spot)
    return new


async def place_lessons(work: Work, held: Held) -> None:
    if not held.room.solo:
        return
    s = work.scope(held)
    # A roll that needs no answer is never foremost.
    keys = [*map(scene_key, s.table.scenes.values()), *(walk_key(each.id) for _, each in s.table.actions())]
    for key in [*keys, foremost(s)]:
        for spot, topics in topics_on(s, key).items():
            _teach(held, topics, spot)


def lessons_in_news(held: Held, v: Voice) -> list[Markup]:
    return lesson_lines(v, _teach(held, topics_in(events_of(held.moves)), TOLD)) if held.room.solo else []
