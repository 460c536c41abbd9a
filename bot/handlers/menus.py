"""Menus in a group. Each has one reader, so nobody turns another's page."""

from bot.routing.request import Request
from storage.posts import Card


def show_own(request: Request, reader: int, menu: Card) -> None:
    """Turn the reader's own menu. Anyone else gets a copy, as does a button that names no reader."""
    if reader == request.user.id:
        request.show(menu)
        return
    request.say(menu)
    if request.tapped and not request.intent.fresh:
        request.answer("toast-own-menu")
