"""In a game for one the newest message always has the next button."""

from bot.app.unit_of_work import Held
from bot.cards.kit import card
from bot.cards.live import HEROES, IDEAS
from bot.cards.solo import foremost, own_card
from bot.presenting.bulletins import close_bulletin
from bot.presenting.work import Work
from storage.posts import AnyOrder, Copy, File, Remove, Say, Settle, Show
from storage.records import BOT_TURN


def _newest_after(order: AnyOrder, newest: str) -> str:
    """The key of the card at the foot of the chat once this order is served; "" for any other message."""
    match order:
        case Settle(remove=True):
            return "" if order.key == newest else newest
        case Settle(anew=True) | Show(anew=True):
            return order.key
        case Say() | File() | Copy(first=True):
            return ""
    return newest


async def bring_forward(work: Work, held: Held) -> None:
    """Send the foremost card again, at the foot of the chat."""
    s = work.scope(held)
    if key := foremost(s):
        close_bulletin(held)
        content = own_card(s, await work.pack(held), key)
        work.announce(held, Settle(key, content, anew=True) if content else Show(key, anew=True))


async def _close_menu(work: Work, held: Held, key: str) -> None:
    chat = held.room.chat
    shown = await work.store.shown(held.id, chat, key)
    if shown and any((post.chat, post.order) == (chat, Remove(shown.message)) for post in work.posts):
        work.change.forget_shown(held.id, chat, key)
    else:
        work.announce(held, Settle(key, card([work.scope(held).v("notice-over")]), remove=True))


async def keep_foremost(work: Work, held: Held) -> None:
    if not held.room.solo:
        return
    live, key = held.live, foremost(work.scope(held))
    if live.foremost != key and live.foremost in (HEROES, IDEAS):
        await _close_menu(work, held, live.foremost)
    newest = "" if live.buried else live.foremost
    for post in work.posts:
        if post.chat == held.room.chat:
            newest = _newest_after(post.order, newest)
    # The bot's own move would bury it again at once.
    if key and key != newest and BOT_TURN not in live.timers:
        await bring_forward(work, held)
        newest = key
    live.foremost, live.buried = key, key != newest
