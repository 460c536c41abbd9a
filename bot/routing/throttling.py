"""One person's share of a group's calls. Edits of cards are shared out by pacing; posts are limited here."""

from bot.cards.kit import card
from bot.cards.live import BOARD
from bot.delivery import pacing
from bot.routing.request import Oops, Request
from storage.outbox import Outbox
from storage.posts import Post, Show

# How many of a group's twenty calls a minute one person may have had, or be owed, and still ask for
# something to look at; and still begin a move. Finishing what they have begun is never refused.
LOOKING, MOVING = 10, 13
SLOW_DOWN, TOO_FAST = "oops-slow-down", "oops-too-fast"


def _cost(post: Post) -> int:
    order = post.order
    pinned = isinstance(order, Show) and order.key == BOARD
    if pacing.is_free(order):
        return 0
    return 2 if pinned else 1


async def _used(request: Request, outbox: Outbox, chat: int) -> int:
    user = request.user.id
    now, calls, waiting = await outbox.load(chat)
    made = sum(call.by == user and call.at > now - pacing.MINUTE_MS for call in calls)
    # Every draft will end in a post.
    drafts = request.game.old.live.drafts if request.game and request.game.old else []
    owed = sum(_cost(post) for post in waiting if post.by == user)
    return made + owed + sum(draft.user == user for draft in drafts)


async def check_share(request: Request, outbox: Outbox) -> None:
    """Refuse a request that would post in a group of which its sender has had their share."""
    work, held = request.work, request.game
    if not request.services.pacing or request.awaited:
        return
    shares = {post.chat: LOOKING for post in work.posts if post.chat < 0}
    moving = held and (held.moves or not held.old or held.live.slots.keys() - held.old.live.slots.keys())
    if held and moving and not held.room.solo:
        if request.private and request.user.id == held.before.table.in_charge.id:
            return
        shares[held.room.chat] = MOVING
    for chat, share in shares.items():
        if await _used(request, outbox, chat) >= share:
            raise Oops(SLOW_DOWN)


async def say_refusal(request: Request, outbox: Outbox, oops: Oops) -> None:
    """In a group a refusal is a post too: past their share, a person is told once a minute to slow down."""
    work, chat = request.work, request.chat
    limited = request.services.pacing and not request.private
    if limited and oops.message != SLOW_DOWN and await _used(request, outbox, chat) >= MOVING:
        oops = Oops(SLOW_DOWN)
    if oops.message == TOO_FAST or (limited and oops.message == SLOW_DOWN):
        if await work.store.asked(chat, request.user.id):
            return
        work.change.count_asked(chat, request.user.id, 1)
    # The refusal asks what the prompt asked, so a reply to either will do.
    request.say(card([request.v(oops.message, **oops.arguments)], asks=request.incoming.asks), quoting=True)
