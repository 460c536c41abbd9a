"""A person's private chat: starting it, what awaits them, their games and their settings."""

import re

from msgspec.structs import replace

from bot.app import playing
from bot.app.deadlines import move_reminders
from bot.app.games import games_of, solo_game
from bot.app.unit_of_work import Held
from bot.app.zones import offset_zone, read_zone
from bot.cards import personal as cards
from bot.cards.buttons.group import ShowSheet
from bot.cards.buttons.personal import (
    ChooseGame,
    Forget,
    ListGames,
    Mute,
    OwnLanguage,
    SetQuiet,
    SetZone,
    ShowHome,
    ShowMoves,
    ShowSettings,
    ShowTodo,
)
from bot.cards.digest import Digest, digest
from bot.cards.heroes import alike_lines, own_sheet_card, sheet_lines
from bot.cards.kit import BLANK, card, wary
from bot.cards.live import decisions
from bot.cards.organiser import TO_DESK, TO_PICKS
from bot.cards.solo import hero_card, standing_card
from bot.cards.voice import clip
from bot.handlers.games import game_in_the_way, language_typed, offer_takeover, replay_stashed
from bot.handlers.seats import on_show_sheet
from bot.handlers.sheets import show_builder
from bot.routing import parsing
from bot.routing.bans import check_not_banned
from bot.routing.flow import Flow
from bot.routing.renaming import note_name
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where, fitting_games
from bot.routing.screens import show_desk
from rules.commands import SetLanguage
from rules.journal import is_whole
from rules.table import Phase
from rules.waits import WaitKind
from storage.journals import worked_through
from storage.posts import Show

flow = Flow(Where.PRIVATE, Needs.NOTHING)

_MOST_SEATS = 3
_QUIET = re.compile(r"([0-9]{1,2})(?:[:.]00)?\s*(?:[–—-]|\s)\s*([0-9]{1,2})(?:[:.]00)?")


@flow.command("start", where=Where.ANYWHERE)
async def on_start(request: Request) -> None:
    if not request.private:
        # Adding the bot by a link sends this, just after the greeting.
        if request.game:
            running = await game_in_the_way(request)
            if not offer_takeover(request, running):
                request.answer(running.message, **running.arguments)
        elif not request.text:
            request.say(cards.greeting_card(request.pen))
        return
    purpose, _, game = request.text.partition("_")
    held = await request.work.open(game) if re.fullmatch("[a-z0-9]{1,16}", game) else None
    if held and purpose == "h" and not held.room.solo:
        request.game = held
        await check_not_banned(request)
        request.remember(replace(request.person, guest=held.id, game=held.id))
        show_builder(request)
    elif held and request.user.id in held.table.members:
        request.game = held
        await check_not_banned(request)
        if purpose == TO_PICKS and (key := _waiting_verdict(request)):
            request.work.post(request.chat, Show(key, anew=True), held.id)
        else:
            await _seat(request, to_desk=purpose in (TO_DESK, TO_PICKS))
    elif games := await _running_games(request):
        for each in games[:_MOST_SEATS]:
            request.game = each
            await _seat(request)
    else:
        await on_home(request, ShowHome())


def _waiting_verdict(request: Request) -> str | None:
    """The key of the card on which this person may strike a pick, while there is one."""
    due = decisions(request.scope.view)
    return next((key for key, wait in due.items() if wait.kind is WaitKind.GO_ON), None)


async def _seat(request: Request, *, to_desk: bool = False) -> None:
    hero = request.table.hero_of(request.user.id)
    if request.solo:
        standing = standing_card(request.scope, request.table.language)
        request.show(replace(standing, rows=[*standing.rows, [cards.home_button(request.pen)]]))
    elif request.user.id == request.table.in_charge.id and (
        to_desk or not hero or not request.table.automatic
    ):
        show_desk(request, below=[cards.home_button(request.pen)])
    elif hero:
        request.show(cards.seat_card(request.scope, hero))
    else:
        await on_my_sheet(request)


@flow.tap(ShowHome)
async def on_home(request: Request, data: ShowHome) -> None:
    request.show(cards.home_card(request.pen, request.work.username))


@flow.command("sheet", where=Where.ANYWHERE, needs=Needs.GAME)
async def on_my_sheet(request: Request) -> None:
    # A sheet names its player, so a new name cannot wait until the request is over.
    await note_name(request)
    table, s = request.table, request.scope
    own = table.hero_of(request.user.id)
    named = (
        parsing.hero(request.v, table, request.text)
        if request.text and request.intent.verb == "sheet"
        else None
    )
    if not request.private:
        await on_show_sheet(request, ShowSheet())
    elif own and request.solo:
        request.show(hero_card(request.work.scope(request.held, request.user.id, request.v), own))
    elif own and named in (None, own):
        request.show(own_sheet_card(s, own))
    elif named:
        request.say(card([*sheet_lines(s, named), *alike_lines(s, named)]))
    elif table.heroes:
        request.say(card(each for hero in table.heroes.values() for each in (*sheet_lines(s, hero), BLANK)))
    else:
        raise Oops("oops-no-heroes")


async def _running_games(request: Request) -> list[Held]:
    """Those that await this person come first, and a game for one last."""
    work, user = request.work, request.user.id
    games = [held for held in await games_of(work, user) if held.table.phase is not Phase.ENDED]
    games = [held for held in games if held.live.removed != user]
    return sorted(games, key=lambda held: (held.room.solo, not cards.due_moves(work.scope(held, user))))


@flow.tap(ShowTodo)
@flow.command("todo")
async def on_todo(request: Request, data: ShowTodo = ShowTodo()) -> None:
    games = await _running_games(request)
    if not games:
        raise Oops("oops-plays-none")
    page = min(max(data.page, 0), cards.page_count(len(games), cards.GAMES_A_PAGE) - 1)
    games = games[page * cards.GAMES_A_PAGE :]
    if data.page:
        request.remove_tapped()
    for held in games[: cards.GAMES_A_PAGE]:
        request.game = held
        if request.solo:
            request.say(standing_card(request.scope, held.table.language))
            continue
        s, journal = request.scope, await request.work.store.journal(held.game)
        news = await worked_through(journal, digest, s.v, s.view, journal) if is_whole(journal) else Digest()
        request.say(cards.todo_card(s, news.rest, news.own, news.late))
    if len(games) > cards.GAMES_A_PAGE:
        request.game = None
        request.say(cards.more_games_card(request.pen, len(games) - cards.GAMES_A_PAGE, page + 1))


@flow.tap(ShowMoves, needs=Needs.GAME)
async def on_moves(request: Request, data: ShowMoves) -> None:
    request.show(cards.moves_card(request.scope, data.page))


@flow.tap(ListGames)
@flow.command("games")
async def on_games(request: Request, data: ListGames = ListGames()) -> None:
    work, user = request.work, request.user.id
    if data.stashed:
        games = await fitting_games(request, parsing.at(list(Needs), data.needs - 1), data.with_solo)
        chosen, request.keeps_questions = "", True
    else:
        games, chosen = await games_of(work, user), request.person.game
    if work.set_aside and not games:
        raise Oops("oops-game-damaged")
    scopes = [work.scope(held, user, request.v) for held in games]
    request.game, heading = None, cards.which_heading(scopes) if data.stashed else "games"
    request.show(cards.games_card(request.pen, scopes, chosen, heading, data.stashed, data.page, data.needs))


@flow.tap(ChooseGame, needs=Needs.GUEST)
async def on_choose(request: Request, data: ChooseGame) -> None:
    request.chosen = request.held.id
    if not request.solo:
        request.remember(replace(request.person, game=request.held.id))
    await (replay_stashed(request, data.stashed) if data.stashed else _seat(request))


@flow.tap(ShowSettings)
@flow.command("settings")
async def on_settings(request: Request, data: ShowSettings = ShowSettings()) -> None:
    request.show(cards.settings_card(request.pen, request.person, request.work.now))


async def _translate_solo(request: Request) -> None:
    """A game for one is played in this chat, whose language has just been chosen."""
    own, language = await solo_game(request.work, request.chat), request.person.language
    if own and own.table.phase is Phase.PLAYING and own.table.language != language:
        await playing.run(request.work, own, SetLanguage(language))


@flow.tap(OwnLanguage)
@flow.command("language")
async def on_language(request: Request, data: OwnLanguage | None = None) -> None:
    if data or request.text:
        request.remember(
            replace(request.person, language=data.language if data else language_typed(request.text))
        )
        await _translate_solo(request)
    await on_settings(request, ShowSettings())


@flow.tap(SetZone)
@flow.reply(SetZone)
async def on_zone(request: Request, data: SetZone) -> None:
    if request.tapped and data.minutes is None:
        request.show(cards.zone_card(request.pen, request.person))
        return
    chosen = read_zone(request.text if data.minutes is None else offset_zone(data.minutes))
    if not chosen:
        raise Oops("oops-zone", text=clip(request.text, 40))
    request.remember(replace(request.person, zone=chosen))
    await move_reminders(request.work, request.user.id)
    await on_settings(request, ShowSettings())


@flow.tap(SetQuiet)
@flow.reply(SetQuiet)
async def on_quiet(request: Request, data: SetQuiet) -> None:
    if request.tapped and data.start < 0:
        request.show(cards.quiet_card(request.pen, request.person))
        return
    span = _QUIET.fullmatch(request.text)
    start, end = (int(span[1]), int(span[2])) if span else (data.start, data.end)
    if not (0 <= start <= 24 and 0 <= end <= 24):
        raise Oops("oops-quiet")
    request.remember(
        replace(request.person, quiet=(start % 24, end % 24) if start % 24 != end % 24 else None)
    )
    await move_reminders(request.work, request.user.id)
    await on_settings(request, ShowSettings())


@flow.tap(Mute)
async def on_mute(request: Request, data: Mute) -> None:
    request.remember(replace(request.person, muted=data.on))
    await on_settings(request, ShowSettings())


@flow.tap(Forget)
async def on_forget(request: Request, data: Forget) -> None:
    pen = request.pen
    if data.confirmed:
        request.work.remember(request.user.id, None)
        await move_reminders(request.work, request.user.id)
        request.show(card([request.v("forgotten")]))
    else:
        rows = [
            [
                wary(pen.forward("button-confirm", Forget(confirmed=True))),
                pen.button("button-cancel", ShowSettings()),
            ]
        ]
        request.show(card([request.v("forget-confirm")], rows))
