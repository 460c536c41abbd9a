"""What works anywhere, with or without a game: help, the rules, free rolls and odds."""

import secrets

from msgspec.structs import replace

from bot.cards.buttons.personal import DiceMenu, FreeRoll, ShowGuide, ShowOdds, ShowRules
from bot.cards.dice import dice_menu, free_roll_card, odds_card
from bot.cards.kit import card
from bot.cards.personal import rules_card
from bot.handlers import actions
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where, admit
from rules.house import HouseRules

flow = Flow(Where.ANYWHERE, Needs.NOTHING)


def _house(request: Request) -> HouseRules:
    return request.table.house if request.game else HouseRules()


@flow.tap(ShowGuide)
@flow.command("help")
async def on_guide(request: Request, data: ShowGuide = ShowGuide()) -> None:
    request.show(card([request.v("help-private" if request.private else "help-group")]))


@flow.tap(ShowRules)
@flow.command("rules")
async def on_rules(request: Request, data: ShowRules = ShowRules()) -> None:
    request.show(rules_card(request.v, _house(request)))


@flow.tap(DiceMenu)
async def on_dice(request: Request, data: DiceMenu) -> None:
    request.show(dice_menu(request.pen, data.chart))


def _count(request: Request, tapped: int | None) -> int:
    return parsing.dice(request.text if tapped is None else str(tapped))


@flow.tap(FreeRoll)
@flow.reply(FreeRoll)
@flow.command("roll")
async def on_roll(request: Request, data: FreeRoll = FreeRoll()) -> None:
    if data.dice is None and not request.text:
        await on_dice(request, DiceMenu(chart=False))
        return
    faces = [secrets.randbelow(6) + 1 for _ in range(_count(request, data.dice))]
    request.say(free_roll_card(request.v, request.v.short(request.user.name, 40), faces), loud=True)


@flow.tap(ShowOdds)
@flow.reply(ShowOdds)
@flow.command("odds")
async def on_odds(request: Request, data: ShowOdds = ShowOdds()) -> None:
    if data.dice is None and not request.text:
        await on_dice(request, DiceMenu(chart=True))
    else:
        request.show(odds_card(request.v, _count(request, data.dice), _house(request).fiasco))


@flow.command("cancel")
async def on_cancel(request: Request) -> None:
    if request.private:
        request.answer("cancelled-sheet" if request.person.sheet else "cancelled-nothing")
        request.remember(replace(request.person, sheet=None))
    elif await admit(request, Where.GROUP, Needs.GAME):
        await actions.cancel_own(request)
