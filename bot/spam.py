"""One person's share of a group's calls. Edits of cards are shared out by pacing; posts are limited here."""

from bot.cards.kit import card
from bot.cards.live import BOARD
from bot.delivery import pacing
from bot.turn import Oops, Turn
from storage.outbox import Outbox
from storage.posts import Post, Show

# How many of a group's twenty calls a minute one person may have had, or be owed, and still ask for
# something to look at; and still begin a move. Finishing what they have begun is never refused.
LOOKING, MOVING = 10, 13
SLOW_DOWN = "oops-slow-down"


def _cost(post: Post) -> int:
    order = post.order
    pinned = isinstance(order, Show) and order.key == BOARD
    return 0 if pacing.is_free(order) else 1 + pinned


async def _used(turn: Turn, outbox: Outbox, chat: int) -> int:
    user = turn.user.id
    now, calls, waiting = await outbox.load(chat)
    made = sum(call.by == user and call.at > now - pacing.MINUTE_MS for call in calls)
    # Every draft will end in a post.
    drafts = turn.game.old.live.drafts if turn.game and turn.game.old else []
    owed = sum(_cost(post) for post in waiting if post.by == user)
    return made + owed + sum(draft.user == user for draft in drafts)


async def check_share(turn: Turn, outbox: Outbox) -> None:
    """Refuse a turn that would post in a group of which its sender has had their share."""
    work, held = turn.work, turn.game
    if not work.services.pacing or turn.awaited:
        return
    shares = {post.chat: LOOKING for post in work.posts if post.chat < 0}
    if held and (held.moves or not held.old or held.live.slots.keys() - held.old.live.slots.keys()):
        if turn.private and turn.user.id == held.before.table.scenarist.id:
            return
        shares[held.room.chat] = MOVING
    for chat, share in shares.items():
        if await _used(turn, outbox, chat) >= share:
            raise Oops(SLOW_DOWN)


async def say_refusal(turn: Turn, outbox: Outbox, oops: Oops) -> None:
    """In a group a refusal is a post too: past their share, a person is told once a minute to slow down."""
    work, chat = turn.work, turn.chat
    limited = work.services.pacing and not turn.private
    if limited and (oops.message == SLOW_DOWN or await _used(turn, outbox, chat) >= MOVING):
        if await work.store.asked(chat, turn.user.id):
            return
        work.change.count_asked(chat, turn.user.id, 1)
        oops = Oops(SLOW_DOWN)
    # The refusal asks what the prompt asked, so a reply to either will do.
    turn.say(card([turn.v(oops.message, **oops.arguments)], asks=turn.incoming.asks), quoting=True)
