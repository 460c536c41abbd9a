"""A game for one shares its chat with everything else that its player does in private."""

from msgspec.structs import replace

from bot.app.games import solo_game
from bot.cards.solo import way_back
from bot.presenting.solo import bring_forward
from bot.routing.request import Request
from bot.routing.rights import turn_to
from rules.table import Phase
from storage.posts import Edit, File, Say
from storage.records import Asking


async def stay_at_table(request: Request) -> None:
    """For a command that needs no game: whoever is in the middle of a game for one is answered there."""
    asked = request.person.asked
    playing = request.private and not request.game and asked and asked[0].how is Asking.TABLE
    if (
        playing
        and (own := await solo_game(request.work, request.chat))
        and own.table.phase is not Phase.ENDED
    ):
        turn_to(request, own)


async def offer_way_back(request: Request) -> None:
    """An answer that changes nothing buries the game's card, and so has a button that brings it back."""
    await stay_at_table(request)
    held, posts = request.game, request.work.posts
    if not held or not request.solo or held.changed or held.deleted or held.table.phase is Phase.ENDED:
        return
    last = posts[-1].order if posts else None
    if isinstance(last, File):
        await bring_forward(request.work, held)
    elif isinstance(last, Say | Edit) and not last.card.rows:
        posts[-1] = replace(
            posts[-1], order=replace(last, card=replace(last.card, rows=[way_back(request.scope)]))
        )
