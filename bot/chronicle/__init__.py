"""A game's exports: JSON for scripts, and the chronicle for people. Both hold only what the table knows."""

from collections.abc import Sequence

from bot.chronicle.export import export_json
from rules.journal import Move

__all__ = ["export_html", "export_json"]


def export_html(game_id: str, journal: Sequence[Move], title: str, language: str) -> bytes:
    """One self-contained page. `title` is the group's name."""
    # Jinja2 stays out of the bot's memory until someone asks for a chronicle.
    from bot.chronicle.page import render

    return render(game_id, journal, title, language).encode()
