"""A ban from a game's group closes the game in private too."""

from bot.app.clock import HOUR
from bot.routing.request import Oops, Request
from bot.telegram.api import Rejected, Unreachable

_WAIT = 3


async def _standing(request: Request) -> str:
    """In the game's group; "" if Telegram does not say."""
    asked = {"chat_id": request.held.room.chat, "user_id": request.user.id}
    try:
        member = await request.services.api.call("getChatMember", asked, wait=_WAIT)
    except (Unreachable, Rejected):
        return ""
    return "left" if member.get("is_member") is False else str(member.get("status", ""))


async def check_not_banned(request: Request, *, ask: bool = False) -> None:
    """Telegram does not report every ban, so it is asked about a guest, and hourly about who runs a game.

    A player who is removed loses their hero, and is a guest from then on. Doubt changes nothing.
    """
    held, user = request.held, request.user.id
    removed = held.live.removed == user
    if user == held.table.in_charge.id:
        seen = (held.old.live if held.old else held.live).scenarist_seen
        ask = ask or request.work.now - seen > HOUR
    if held.room.chat > 0 or not (ask or removed or user not in held.table.members):
        return
    standing = await _standing(request)
    if standing == "kicked" or (removed and standing in ("", "left")):
        raise Oops("oops-banned")
    if removed:
        held.live.removed = 0
