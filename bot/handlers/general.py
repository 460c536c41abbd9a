"""What works anywhere, with or without a game: help, the rules, free rolls and odds."""

import secrets

from msgspec.structs import replace

from bot import typed
from bot.cards.dice import dice_menu, free_roll_card, odds_card
from bot.cards.kit import card
from bot.cards.personal import rules_card
from bot.flow import Flow, Needs, Where, admit
from bot.handlers import actions
from bot.turn import Turn
from bot.verbs import Verb
from rules.house import HouseRules

flow = Flow(Where.ANYWHERE, Needs.NOTHING)


def _house(turn: Turn) -> HouseRules:
    return turn.table.house if turn.game else HouseRules()


@flow.command("help")
@flow.tap(Verb.GUIDE)
async def guide(turn: Turn) -> None:
    turn.show(card([turn.v("help-private" if turn.private else "help-group")]))


@flow.command("rules")
@flow.tap(Verb.RULES)
async def rules(turn: Turn) -> None:
    turn.show(rules_card(turn.v, _house(turn)))


@flow.tap(Verb.DICE)
async def dice(turn: Turn, chart: int) -> None:
    turn.show(dice_menu(turn.pen, bool(chart)))


def _count(turn: Turn, tapped: int | None) -> int:
    return typed.dice(turn.text if tapped is None else str(tapped))


@flow.command("roll")
@flow.tap(Verb.FREE_ROLL)
@flow.reply(Verb.FREE_ROLL)
async def roll(turn: Turn, count: int | None = None) -> None:
    if count is None and not turn.text:
        await dice(turn, chart=False)
        return
    faces = [secrets.randbelow(6) + 1 for _ in range(_count(turn, count))]
    turn.say(free_roll_card(turn.v, turn.v.short(turn.user.name, 40), faces))


@flow.command("odds")
@flow.tap(Verb.ODDS)
@flow.reply(Verb.ODDS)
async def odds(turn: Turn, count: int | None = None) -> None:
    if count is None and not turn.text:
        await dice(turn, chart=True)
    else:
        turn.show(odds_card(turn.v, _count(turn, count), _house(turn).fiasco))


@flow.command("cancel")
async def cancel(turn: Turn) -> None:
    if turn.private:
        turn.answer("cancelled-sheet" if turn.person.sheet else "cancelled-nothing")
        turn.remember(replace(turn.person, sheet=None))
    elif await admit(turn, Where.GROUP, Needs.GAME):
        await actions.cancel(turn)
