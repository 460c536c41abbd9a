"""What only an organiser does: choosing the game's length, and letting the bot go on after an undo."""

from bot.cards.buttons.desk import ShowOptions
from bot.cards.buttons.organiser import CarryOn, PickLength, ShowPlayers
from bot.cards.organiser import players_card
from bot.handlers.options import on_options
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from rules import commands as do

flow = Flow(Where.ANYWHERE, Needs.IN_CHARGE)


@flow.tap(PickLength)
async def on_length(request: Request, data: PickLength) -> None:
    await request.run(do.SetShort(data.short))
    request.answer("length-short" if data.short else "length-full")
    if data.from_options and not request.at_table:
        await on_options(request, ShowOptions())


@flow.tap(ShowPlayers, where=Where.PRIVATE)
async def on_players(request: Request, data: ShowPlayers) -> None:
    request.show(players_card(request.scope))


@flow.tap(CarryOn)
async def on_carry_on(request: Request, data: CarryOn) -> None:
    if request.table.halted:
        await request.run(do.GoOn())
        request.awaited = True
    request.answer("toast-paused-still" if request.table.paused else "toast-going-on")
    if data.from_menu:
        request.remove_tapped()
