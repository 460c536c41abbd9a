"""The ending in words, for the finale's card, the game's last message and the chronicle."""

from markupsafe import Markup

from bot.cards.voice import Voice
from locales.quotes import nested
from rules import endings
from rules.pack import Ending
from rules.table import Table


def ending_words(v: Voice, table: Table) -> endings.Finish:
    """Plain text. Its `text` is blank if the Scenarist has narrated the ending instead."""

    def general(name: str) -> Ending:
        return Ending(
            v.plain(f"finish-{name}"),
            v.plain(f"finish-{name}-text"),
            v.plain("finish-project", project="{project}"),
            v.plain("finish-problem", problem="{problem}"),
        )

    return endings.finish(table, general, lambda title: v.plain("finish-quoted", title=title), nested)


def ending_title(v: Voice, table: Table) -> str:
    """Which of the five it is, and the pack's title for it."""
    ending = ending_words(v, table)
    grade = v.plain(f"finish-{ending.name}")
    return grade if ending.title == grade else v.plain("finish-titled", grade=grade, title=ending.title)


def ending_lines(v: Voice, table: Table) -> list[Markup]:
    words = v.html(ending_words(v, table).text) or v("finish-retold")
    return [v("finish-heading", title=ending_title(v, table)), words]
