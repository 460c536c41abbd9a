"""A game for one: starting it, coming back to it, and text typed at its table."""

from bot.app import games
from bot.app.unit_of_work import Held
from bot.cards import solo as cards
from bot.cards.buttons.posts import TellStory
from bot.cards.buttons.solo import BackToGame, PlaySolo, StartAfresh, TellDeed
from bot.cards.buttons.walk import TypeAtRoll
from bot.cards.buttons.wire import verb_in, verb_of
from bot.cards.drawing import render
from bot.cards.voice import Voice
from bot.handlers import games as starting
from bot.presenting.solo import bring_forward
from bot.routing.flow import Flow
from bot.routing.quotas import check_may_start
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules.commands import SetPace
from rules.packs import builtin
from rules.table import Phase
from storage.posts import Remove
from storage.records import Room

flow = Flow(Where.TABLE, Needs.GAME)


async def _begin(request: Request, language: str, former: Held | None) -> None:
    check_may_start(request)
    room = Room(request.chat, Voice(language).plain("solo-title"))
    request.game = await games.start(
        request.work,
        room,
        former,
        request.user,
        language,
        builtin(),
        starting.new_seed(),
        automatic=True,
        short=True,
    )
    await request.run(SetPace(0))


@flow.tap(PlaySolo, where=Where.PRIVATE, needs=Needs.NOTHING)
@flow.command("solo", where=Where.PRIVATE, needs=Needs.NOTHING)
async def on_solo(request: Request, data: PlaySolo | None = None) -> None:
    language = data.language if data else starting.language_typed(request.text or request.person.language)
    request.game = await games.solo_game(request.work, request.chat)
    if request.game and request.table.phase is not Phase.ENDED:
        request.say(cards.standing_card(request.scope, language))
    else:
        await _begin(request, language, request.game)


@flow.tap(StartAfresh, where=Where.PRIVATE)
async def on_afresh(request: Request, data: StartAfresh) -> None:
    held = request.held
    if not request.solo or held.table.phase is Phase.ENDED:
        raise Oops("oops-stale")
    if not data.confirmed:
        request.show(cards.afresh_card(request.scope, data.language))
        return
    request.remove_tapped()
    await games.delete(request.work, held)
    await _begin(request, data.language, held)


@flow.tap(BackToGame, where=Where.PRIVATE)
async def on_back(request: Request, data: BackToGame) -> None:
    if not request.solo:
        raise Oops("oops-stale")
    request.post(Remove(request.incoming.message_id, buttons_only=True))
    await bring_forward(request.work, request.held)


@flow.reply(TellDeed, where=Where.PRIVATE, media=True)
async def on_deed(request: Request, data: TellDeed) -> None:
    """Where no card asks for words, as between scenes, they go into the story."""
    s, message = request.scope, request.incoming.message
    if not request.solo or not message:
        raise Oops("oops-stale")
    if request.post_prose().is_empty:
        raise Oops("oops-narration")
    key = cards.foremost(s)
    content = cards.own_card(s, await request.pack(), key) or (render(s, key) if key else None)
    asks = content.asks if content else ""
    wordless = verb_in(asks) in ("", verb_of(TypeAtRoll))
    await request.replay(message, s.asks(TellStory()) if wordless else asks)
