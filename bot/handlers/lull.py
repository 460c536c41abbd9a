"""Saying that one is done with a stage that the bot runs."""

from bot.cards.buttons.lull import Done
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules.deciding.sitting import own_hero
from rules.waits import WaitKind, waits

flow = Flow(Where.ANYWHERE, Needs.GAME)


@flow.tap(Done)
async def on_done(request: Request, data: Done) -> None:
    await request.run(do.SayDone(own_hero(request.table, request.user.id).id, data.stage))
    request.awaited = True
    if any(wait.kind is WaitKind.DONE for wait in waits(request.table)):
        request.answer("toast-done")
