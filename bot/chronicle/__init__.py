"""A game's exports: JSON for scripts, and the chronicle for people. Both hold only what the table knows."""

import asyncio
from collections.abc import Sequence

from bot.chronicle.export import export_json
from bot.chronicle.pictures import Fetched, fetch, files_in
from bot.telegram.api import Api
from rules.journal import Move

__all__ = ["export_html", "export_illustrated", "export_json"]


def export_html(
    game_id: str, journal: Sequence[Move], title: str, language: str, pictures: Fetched | None = None
) -> bytes:
    """One self-contained page. `title` is the group's name."""
    # Jinja2 stays out of the bot's memory until someone asks for a chronicle.
    from bot.chronicle.page import render

    return render(game_id, journal, title, language, pictures).encode()


async def export_illustrated(
    api: Api, game_id: str, journal: Sequence[Move], title: str, language: str
) -> bytes:
    """The same page, with the pictures that Telegram gives now."""
    pictures = await fetch(api, await asyncio.to_thread(files_in, game_id, journal))
    return await asyncio.to_thread(export_html, game_id, journal, title, language, pictures)
