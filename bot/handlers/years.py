"""Play again: next year's festival, in the same room and with the same table."""

import asyncio
from contextlib import suppress

from bot.app.years import start_again
from bot.cards.buttons.chair import PlayAgain
from bot.cards.years import with_bot_card
from bot.handlers import games as starting
from bot.routing.flow import Flow
from bot.routing.quotas import check_may_start
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules.table import Phase
from rules.years import check_caller, own_scenarist

flow = Flow(Where.TABLE, Needs.GAME)


async def _check_latest(request: Request) -> str:
    """Gives the game that the room points at: this one or, if a later one has been deleted, none."""
    work, room = request.work, request.held.room
    pointed = (await work.store.games_in(room.chat)).get(room.thread, "")
    if pointed != request.held.id and (later := await work.open(pointed) if pointed else None):
        raise Oops("oops-again-later" if later.table.phase is Phase.ENDED else "oops-again-running")
    return pointed


async def _gone(request: Request) -> tuple[int, ...]:
    """The players who have left the group since. Doubt unseats nobody."""
    others = sorted(request.table.members - {request.user.id})
    with suppress(Oops):
        statuses = await asyncio.gather(*map(request.status, others))
        sure = ("kicked", "left") if "left" in statuses and await request.is_told_truly() else ("kicked",)
        return tuple(user for user, status in zip(others, statuses, strict=True) if status in sure)
    return ()


@flow.tap(PlayAgain)
async def on_play_again(request: Request, data: PlayAgain) -> None:
    held, table, user = request.held, request.table, request.user
    pointed = await _check_latest(request)
    check_caller(table, user.id)
    check_may_start(request)
    scenarist = own_scenarist(table)
    if scenarist not in (0, user.id) and not data.automatic:
        # Nobody is made to run a game by someone else's tap.
        request.say(with_bot_card(request.scope, user.id))
        return
    automatic = data.automatic or not scenarist
    request.game = await start_again(
        request.work, held, pointed, user, starting.new_seed(), automatic=automatic, gone=await _gone(request)
    )
    if data.automatic:
        request.remove_tapped()
    request.answer("toast-again")
