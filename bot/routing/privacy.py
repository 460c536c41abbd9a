"""In privacy mode the bot gets only the part of a long post that has the command, or is a reply to it."""

from bot.app.writings import new_writings
from bot.cards.kit import card
from bot.routing.request import Kind, Oops, Request


def _may_be_cut(request: Request) -> bool:
    """Every photo of an album that is sent as a reply is itself a reply."""
    incoming, held = request.incoming, request.held
    if not incoming.message or incoming.edited or incoming.earlier:
        return False
    passage = request.prose.passages[0]
    if not passage.may_go_on or (passage.album and incoming.kind is Kind.REPLY):
        return False
    posts = [each.prose for each in new_writings(held)] + [each.prose for each in held.live.drafts]
    return any(prose.passage(passage.source) for prose in posts)


async def _sees_everything(request: Request) -> bool:
    try:
        return (
            request.services.reads_all or await request.status(request.services.api.bot_id) == "administrator"
        )
    except Oops:
        return False


async def hint_at_unseen(request: Request) -> None:
    """Tell each writer once how to add the rest."""
    if request.private or request.tapped or not request.game or request.user.id in request.game.live.hinted:
        return
    if _may_be_cut(request) and not await _sees_everything(request):
        request.held.live.hinted += (request.user.id,)
        request.say(card([request.v("post-rest")]), quoting=True)
