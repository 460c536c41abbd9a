"""One person's share of a group's calls. Edits of cards are shared out by pacing; posts are limited here."""

from bot.delivery.pacing import MINUTE_MS
from bot.turn import Oops, Turn
from storage.outbox import Outbox

# Posts that one person may ask for in a minute, of the group's twenty.
SHARE = 7
_SLOW_DOWN = "oops-slow-down"
# Added to the count once the person has been told, so that they are told only once.
_TOLD = 1000


async def check_share(turn: Turn, outbox: Outbox, refusing: Oops | None = None) -> None:
    """Refuse the turn if its sender has had their share. A refusal past the share is dropped instead."""
    work = turn.work
    if not work.services.pacing or turn.private or turn.awaited:
        return
    held = turn.game
    moving = bool(
        held and (held.moves or not held.old or held.old.live.slots.keys() != held.live.slots.keys())
    )
    calls = sum(post.chat == turn.chat for post in work.posts) + moving
    if not calls:
        return
    used = await work.store.asked(turn.chat, turn.user.id)
    if refusing and refusing.message == _SLOW_DOWN:
        calls, over = _TOLD, used >= _TOLD
    elif moving:
        over = used % _TOLD >= SHARE
    else:
        now, recent = await outbox.recent_calls(turn.chat)
        own = sum(call.by == turn.user.id and call.at > now - MINUTE_MS for call in recent)
        over = used % _TOLD >= SHARE or own >= SHARE + 5
    if not over:
        work.change.count_asked(turn.chat, turn.user.id, calls)
    elif refusing:
        work.posts.clear()
    else:
        raise Oops(_SLOW_DOWN)
