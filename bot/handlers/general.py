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
from bot.routing.questions import drop_questions
from bot.routing.request import Request
from bot.routing.rights import Needs, Where, admit
from bot.routing.solo import stay_at_table
from rules.house import HouseRules
from storage.records import Asking

flow = Flow(Where.ANYWHERE, Needs.NOTHING)


def _house(request: Request) -> HouseRules:
    return request.table.house if request.game else HouseRules()


@flow.tap(ShowGuide)
@flow.command("help")
async def on_guide(request: Request, data: ShowGuide = ShowGuide()) -> None:
    await stay_at_table(request)
    request.show(card([request.v("help-private" if request.private else "help-group")]))


@flow.tap(ShowRules)
@flow.command("rules")
async def on_rules(request: Request, data: ShowRules = ShowRules()) -> None:
    await stay_at_table(request)
    request.show(rules_card(request.v, _house(request)))


@flow.tap(DiceMenu)
async def on_dice(request: Request, data: DiceMenu) -> None:
    request.show(dice_menu(request.pen, data.chart))


def _dice(request: Request, tapped: int | None) -> tuple[int, str]:
    return parsing.dice_and_note(request.prose.excerpt() if tapped is None else str(tapped))


@flow.tap(FreeRoll)
@flow.reply(FreeRoll)
@flow.command("roll")
async def on_roll(request: Request, data: FreeRoll = FreeRoll()) -> None:
    await stay_at_table(request)
    if data.dice is None and not request.text:
        await on_dice(request, DiceMenu(chart=False))
        return
    count, note = _dice(request, data.dice)
    faces = [secrets.randbelow(6) + 1 for _ in range(count)]
    request.say(free_roll_card(request.v, request.v.short(request.user.name, 40), faces, note), loud=True)


@flow.tap(ShowOdds)
@flow.reply(ShowOdds)
@flow.command("odds")
async def on_odds(request: Request, data: ShowOdds = ShowOdds()) -> None:
    await stay_at_table(request)
    if data.dice is None and not request.text:
        await on_dice(request, DiceMenu(chart=True))
    else:
        request.show(odds_card(request.v, _dice(request, data.dice)[0], _house(request).fiasco))


@flow.command("cancel")
async def on_cancel(request: Request) -> None:
    await stay_at_table(request)
    if not request.at_table:
        await _cancel_in_private(request)
    elif await admit(request, Where.TABLE, Needs.GAME):
        await actions.cancel_own(request)


async def _cancel_in_private(request: Request) -> None:
    """One thing at a time: a prompt goes first, so that the sheet which it belongs to is not lost."""
    prompted = any(each.how is Asking.PROMPT for each in request.person.asked)
    if request.person.sheet and not prompted:
        request.remember(replace(request.person, sheet=None))
        request.answer("cancelled-sheet")
    else:
        request.answer("question-over" if await drop_questions(request) else "cancelled-nothing")
