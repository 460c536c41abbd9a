"""A game's settings, its pack, handing it over and deleting it."""

from msgspec.structs import replace

from bot.app import games
from bot.cards import desk_options as cards
from bot.cards.buttons.desk import (
    AutoVerdicts,
    DeleteGame,
    HandChairTo,
    OfferTheChair,
    Pause,
    PickHouseRule,
    PickPace,
    ShowOptions,
    ShowPack,
    ShowSuccessors,
    TableLanguage,
)
from bot.cards.kit import card
from bot.cards.lines import HOUSE_RULES
from bot.cards.live import BOARD
from bot.routing import parsing
from bot.routing.bans import check_not_banned
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from bot.routing.screens import show_desk
from rules import commands as do
from rules.table import found
from storage.posts import File, Remove, Say

flow = Flow(Where.PRIVATE, Needs.IN_CHARGE)


@flow.tap(ShowOptions)
async def on_options(request: Request, data: ShowOptions) -> None:
    request.done(cards.options_card(request.scope))


@flow.tap(PickHouseRule)
async def on_house(request: Request, data: PickHouseRule) -> None:
    if data.rule < 0:
        request.show(cards.house_card(request.scope))
        return
    rule = parsing.at(HOUSE_RULES, data.rule)
    if data.choice < 0:
        request.show(cards.house_rule_card(request.scope, rule))
    else:
        await request.run(
            do.SetHouseRules(
                replace(request.table.house, **{rule: parsing.at(cards.HOUSE_CHOICES[rule], data.choice)})
            )
        )
        request.done(cards.house_card(request.scope))


@flow.tap(PickPace)
async def on_pace(request: Request, data: PickPace) -> None:
    await request.run(do.SetPace(data.hours))
    if not data.from_offer:
        await on_options(request, ShowOptions())


@flow.tap(AutoVerdicts, needs=Needs.SCENARIST)
async def on_auto(request: Request, data: AutoVerdicts) -> None:
    await request.run(do.SetAutoVerdicts(data.on))
    await on_options(request, ShowOptions())


@flow.tap(TableLanguage)
async def on_tongue(request: Request, data: TableLanguage) -> None:
    await request.run(do.SetLanguage(data.language))
    await on_options(request, ShowOptions())


@flow.tap(Pause, where=Where.ANYWHERE)
async def on_pause(request: Request, data: Pause) -> None:
    await request.run(do.SetPause(data.on))
    request.awaited = not data.on
    if data.from_desk and not request.at_table:
        show_desk(request)


@flow.tap(ShowPack)
async def on_pack(request: Request, data: ShowPack) -> None:
    if data.download and request.table.automatic:
        raise Oops("oops-no-download")
    if data.download:
        request.work.post(request.chat, File("pack", request.v.language), request.held.id)
    else:
        request.show(cards.pack_card(request.scope, await request.pack()))


@flow.tap(ShowSuccessors, needs=Needs.SCENARIST)
async def on_successor(request: Request, data: ShowSuccessors) -> None:
    request.done(cards.successor_card(request.scope))


@flow.tap(OfferTheChair, needs=Needs.SCENARIST)
async def on_offer(request: Request, data: OfferTheChair) -> None:
    await request.run(do.OfferChair(data.on))
    await on_successor(request, ShowSuccessors())


@flow.tap(HandChairTo, needs=Needs.SCENARIST)
async def on_hand_over(request: Request, data: HandChairTo) -> None:
    hero = found(request.table.hero_of(data.user))
    player = found(hero.player)
    if data.confirmed:
        await request.run(do.HandOver(player))
        request.done(card([]))
    else:
        question = request.v("hand-over-confirm", player=player.name, hero=hero.name)
        request.show(request.confirmation([question], HandChairTo(data.user, confirmed=True)))


@flow.tap(DeleteGame)
async def on_delete(request: Request, data: DeleteGame) -> None:
    held, work = request.held, request.work
    if not data.confirmed:
        request.show(request.confirmation([request.v("delete-confirm")], DeleteGame(confirmed=True)))
        return
    await check_not_banned(request, ask=True)
    await games.delete(work, held)
    room = held.room
    if board := await work.store.shown(held.id, room.chat, BOARD):
        work.post(room.chat, Remove(board.message))
    if not request.at_table:
        thread = 0 if room.topic_gone else room.thread
        work.post(room.chat, Say(card([work.scope(held).v("deleted")])), thread=thread)
    request.show(card([request.v("deleted")]))
