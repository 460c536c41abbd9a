"""Telegram does not report a new name, so it is taken from whatever its owner does next."""

from bot.routing.request import Request
from rules.commands import RenamePlayer
from rules.table import Phase


async def note_name(request: Request) -> None:
    held, user = request.game, request.user
    # Beside an anonymous request, a new name would tell who made it.
    if not held or held.deleted or request.work.anonymous or held.table.phase is Phase.ENDED:
        return
    if (known := held.table.player(user.id)) and known != user:
        await request.run(RenamePlayer(user))
