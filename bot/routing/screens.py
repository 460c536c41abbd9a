"""Showing the desk's screens that speak of the moment, so that they can be put right when it has passed."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.cards.decided import penalty_rows
from bot.cards.desk import desk_card
from bot.cards.desk_scenes import desk_scene_card
from bot.cards.kit import BLANK, Row, headed, titled
from bot.presenting.news import news_of
from bot.routing.request import Request
from rules.journal import events_of
from rules.scene import Scene
from storage.posts import Card, Settle, Shown
from storage.records import Screen

# Older ones are far up the chat.
_MOST_SCREENS = 4


def show_screen(request: Request, content: Card, scene: Scene | None = None) -> None:
    """Show the desk's home, or a screen of this scene."""
    held, message = request.held, request.incoming.message_id
    key = f"screen.{message}" if request.in_place else f"screen.{message}.next"
    if request.in_place:
        request.show(content)
        request.work.change.note_shown(held.id, request.chat, key, Shown(message, 0))
    else:
        request.work.post(request.chat, Settle(key, titled(held.room, content), anew=True), held.id)
    screen = Screen(key, request.chat, held.rev, scene.id if scene else 0, scene.round if scene else 0)
    others = [each for each in held.live.screens if each.key != key]
    held.live.screens = (*others, screen)[-_MOST_SCREENS:]


def _under_news(request: Request, content: Card) -> Card:
    return headed([*news_of(request.held, request.v), BLANK], content)


def show_desk(
    request: Request, *, news: bool = True, above: Sequence[Row] = (), below: Row | None = None
) -> None:
    """The desk's home, under the news of what this request has just ruled, and with any further buttons."""
    home = desk_card(request.scope)
    home = replace(home, rows=[*above, *home.rows, *([below] if below else [])])
    show_screen(request, _under_news(request, home) if news else home)


async def show_after_verdict(request: Request, scene: int) -> None:
    held, s = request.held, await request.work.private_scope(request.held, request.user.id)
    show_desk(request, above=penalty_rows(s, held.before.table, events_of(held.moves), scene))


def show_scene(request: Request, scene_id: int) -> None:
    """A scene's screen or, if it is over, the desk."""
    if scene := request.table.scenes.get(scene_id):
        show_screen(request, _under_news(request, desk_scene_card(request.scope, scene)), scene)
    else:
        show_desk(request)


async def note_screens(request: Request) -> None:
    """Forget the screen that this request has replaced with another."""
    held = request.game
    if not (held and request.private and request.replaced):
        return
    for screen in [each for each in held.live.screens if each.rev != held.rev]:
        shown = await request.work.store.shown(held.id, request.chat, screen.key)
        if shown and shown.message == request.incoming.message_id:
            held.live.screens = tuple(each for each in held.live.screens if each != screen)
            request.work.change.forget_shown(held.id, request.chat, screen.key)
