"""A person's private chat: starting it, what awaits them, their games and their settings."""

import re

from markupsafe import Markup
from msgspec.structs import replace

from bot import rooms, typed
from bot.cards import personal as cards
from bot.cards.desk import desk_card
from bot.cards.heroes import own_sheet_card, sheet_lines
from bot.cards.kit import BLANK, card
from bot.cards.lines import recalled
from bot.cards.voice import clip
from bot.flow import Flow, Needs, Where
from bot.handlers.games import language_named, language_typed, unstash
from bot.handlers.seats import show_sheet
from bot.handlers.sheets import build
from bot.turn import Oops, Turn
from bot.verbs import Verb
from bot.zones import offset_zone, read_zone
from rules import events as ev
from rules.table import Phase
from rules.views import history

flow = Flow(Where.PRIVATE, Needs.NOTHING)

_MOST_GAMES = 10
# Steps of an action, which a digest leaves to its verdict.
_SMALL = ev.DiceDrawn | ev.RollKept | ev.EffortChosen | ev.HelpDeclined | ev.HelpClosed | ev.WeaknessJudged
_QUIET = re.compile(r"([0-9]{1,2})(?:[:.]00)?\s*(?:[–—-]|\s)\s*([0-9]{1,2})(?:[:.]00)?")


@flow.command("start", where=Where.ANYWHERE)
async def start(turn: Turn) -> None:
    if not turn.private:
        # Adding the bot by a link sends this, just after the greeting.
        if turn.game:
            turn.answer("oops-game-running", scenarist=turn.v.short(turn.table.scenarist.name, 40))
        elif not turn.text:
            turn.say(cards.greeting_card(turn.pen))
        return
    purpose, _, game = turn.text.partition("_")
    held = await turn.work.open(game) if re.fullmatch("[a-z0-9]{1,16}", game) else None
    if held and purpose == "h":
        turn.game = held
        turn.remember(replace(turn.person, guest=held.id, game=held.id))
        await build(turn, 0)
    elif held and turn.user.id in held.table.members:
        turn.game = held
        await _seat(turn)
    else:
        await home(turn)


async def _seat(turn: Turn) -> None:
    if turn.user.id == turn.table.scenarist.id:
        turn.show(desk_card(turn.scope))
    else:
        await my_sheet(turn)


@flow.tap(Verb.HOME)
async def home(turn: Turn) -> None:
    turn.show(cards.home_card(turn.pen, turn.work.services.username))


@flow.command("sheet", where=Where.ANYWHERE, needs=Needs.GAME)
async def my_sheet(turn: Turn) -> None:
    table, s = turn.table, turn.scope
    own = table.hero_of(turn.user.id)
    named = typed.hero(turn.v, table, turn.text) if turn.text and turn.intent.verb == "sheet" else None
    if not turn.private:
        await show_sheet(turn)
    elif own and named in (None, own):
        turn.show(own_sheet_card(s, own))
    elif heroes := [named] if named else list(table.heroes.values()):
        turn.say(card(each for hero in heroes for each in (*sheet_lines(s, hero), BLANK)))
    else:
        raise Oops("oops-no-heroes")


async def _digest(turn: Turn) -> list[Markup]:
    """What has happened since this person's own last move."""
    journal, user = await turn.work.store.journal(turn.held.game), turn.user.id
    last = max((index for index, move in enumerate(journal) if move.actor == user), default=-1)
    told = (
        recalled(turn.v, seen.table, event)
        for index, _, event, seen in history(turn.held.id, journal, user)
        if index > last and not isinstance(event, _SMALL)
    )
    return [each for each in told if each]


@flow.command("todo")
@flow.tap(Verb.TODO)
async def todo(turn: Turn) -> None:
    games = [
        held for held in await rooms.games_of(turn.work, turn.user.id) if held.table.phase is not Phase.ENDED
    ]
    if not games:
        raise Oops("oops-plays-none")
    games.sort(
        key=lambda held: all(
            wait.user != turn.user.id for wait in turn.work.scope(held, turn.user.id).view.waits()
        )
    )
    for held in games[:_MOST_GAMES]:
        turn.game = held
        turn.say(cards.todo_card(turn.scope, await _digest(turn)))


@flow.command("games")
@flow.tap(Verb.GAMES)
async def games(turn: Turn) -> None:
    scopes = [
        turn.work.scope(held, turn.user.id, turn.v) for held in await rooms.games_of(turn.work, turn.user.id)
    ]
    turn.game = None
    turn.show(cards.games_card(turn.pen, scopes, turn.person.game, "games"))


@flow.tap(Verb.CHOOSE, needs=Needs.GUEST)
async def choose(turn: Turn, stashed: int) -> None:
    turn.remember(replace(turn.person, game=turn.held.id))
    await (unstash(turn, stashed) if stashed else _seat(turn))


@flow.command("settings")
@flow.tap(Verb.SETTINGS)
async def settings(turn: Turn) -> None:
    turn.show(cards.settings_card(turn.pen, turn.person, turn.work.now))


@flow.command("language")
@flow.tap(Verb.LANGUAGE)
async def language(turn: Turn, number: int | None = None) -> None:
    if turn.text or number is not None:
        turn.remember(
            replace(
                turn.person, language=language_typed(turn.text) if number is None else language_named(number)
            )
        )
    await settings(turn)


@flow.tap(Verb.ZONE)
@flow.reply(Verb.ZONE)
async def zone(turn: Turn, minutes: int | None = None) -> None:
    if turn.tapped and minutes is None:
        turn.show(cards.zone_card(turn.pen, turn.person))
        return
    chosen = read_zone(turn.text if minutes is None else offset_zone(minutes))
    if not chosen:
        raise Oops("oops-zone", text=clip(turn.text, 40))
    turn.remember(replace(turn.person, zone=chosen))
    await settings(turn)


@flow.tap(Verb.QUIET)
@flow.reply(Verb.QUIET)
async def quiet(turn: Turn, start: int = -1, end: int = -1) -> None:
    if turn.tapped and start < 0:
        turn.show(cards.quiet_card(turn.pen, turn.person))
        return
    if span := _QUIET.fullmatch(turn.text):
        start, end = int(span[1]), int(span[2])
    if not (0 <= start <= 24 and 0 <= end <= 24):
        raise Oops("oops-quiet")
    turn.remember(replace(turn.person, quiet=(start % 24, end % 24) if start % 24 != end % 24 else None))
    await settings(turn)


@flow.tap(Verb.MUTE)
async def mute(turn: Turn, on: int) -> None:
    turn.remember(replace(turn.person, muted=bool(on)))
    await settings(turn)


@flow.tap(Verb.FORGET)
async def forget(turn: Turn, confirmed: int) -> None:
    pen = turn.pen
    if confirmed:
        turn.work.remember(turn.user.id, None)
        turn.show(card([turn.v("forgotten")]))
    else:
        rows = [[pen.forward("button-confirm", Verb.FORGET, 1), pen.button("button-cancel", Verb.SETTINGS)]]
        turn.show(card([turn.v("forget-confirm")], rows))
