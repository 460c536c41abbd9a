"""Starting a game, and finding one's way in it: the board, buried cards and exports."""

import secrets
from contextlib import suppress

from aiogram.types import Message
from msgspec.structs import replace

from bot.app import deadlines, games
from bot.cards.board import more_card
from bot.cards.buttons.group import BringCards, ClaimMessage, Dismiss, NewGame, ShowMore
from bot.cards.buttons.personal import ExportGame
from bot.cards.chair import abandoned_card
from bot.cards.heroes import closer
from bot.cards.kit import card
from bot.cards.live import BOARD, key_for, scene_key, walk_key
from bot.cards.solo import standing_card
from bot.cards.voice import clip
from bot.routing.flow import Flow
from bot.routing.quotas import check_may_start
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from locales import LANGUAGES
from rules.facts import Facts
from rules.packs import builtin
from rules.seats import is_abandoned
from rules.table import Phase
from rules.waits import open_moves
from storage.posts import File, Show
from storage.records import Room

flow = Flow(Where.TABLE, Needs.GAME)

_MOST_BROUGHT = 3
AUTO = ("auto", "авто")


def new_seed() -> str:
    return secrets.token_hex(32)


def language_typed(text: str) -> str:
    if text.lower() not in LANGUAGES:
        raise Oops("oops-language", text=clip(text, 40), languages=", ".join(LANGUAGES))
    return text.lower()


def _game_typed(request: Request) -> NewGame:
    """A language and the word `auto`, in either order."""
    words, known = request.text.lower().replace(",", " ").split(), ", ".join(LANGUAGES)
    if stray := [each for each in words if each not in (*LANGUAGES, *AUTO)]:
        raise Oops("oops-newgame-word", text=clip(stray[0], 30), languages=known)
    languages = set(words) - set(AUTO) or {request.person.language}
    if len(languages) > 1:
        raise Oops("oops-newgame-languages", languages=known)
    return NewGame(languages.pop(), any(each in AUTO for each in words))


async def scenarist_has_left(request: Request) -> bool:
    """Doubt unseats nobody: it takes a sure answer, or the bot having seen them go."""
    scenarist = request.table.in_charge.id
    status = await request.status(scenarist)
    if status not in ("", "left"):
        return status == "kicked"
    return request.held.live.departed == scenarist or (status == "left" and await request.is_told_truly())


async def game_in_the_way(request: Request) -> Oops:
    """Why no game can start here, and what to do about the one that runs."""
    table, left = request.table, False
    with suppress(Oops):
        left = await scenarist_has_left(request)
    facts = Facts(scenarist_left=left, scenarist_silent=request.work.now - request.held.live.scenarist_seen)
    abandoned = request.user.id != table.in_charge.id and is_abandoned(table, facts)
    message = "oops-game-abandoned" if abandoned else "oops-game-running"
    return Oops(message, scenarist=request.v.short(table.in_charge.name, 40))


def offer_takeover(request: Request, running: Oops) -> bool:
    """False unless the game in the way is abandoned."""
    if abandoned := running.message == "oops-game-abandoned":
        words = request.v(running.message, **running.arguments)
        request.say(abandoned_card(request.scope, words), quoting=True)
    return abandoned


@flow.tap(NewGame, where=Where.GROUP, needs=Needs.NOTHING)
@flow.command("newgame", where=Where.GROUP, needs=Needs.NOTHING)
async def on_new_game(request: Request, data: NewGame | None = None) -> None:
    incoming = request.incoming
    data = data or _game_typed(request)
    if request.game and request.table.phase is Phase.PLAYING:
        if not offer_takeover(request, running := await game_in_the_way(request)):
            raise running
        return
    check_may_start(request)
    opening = incoming.message.reply_to_message if incoming.message else None
    topic = opening.forum_topic_created.name if opening and opening.forum_topic_created else ""
    room = Room(request.chat, incoming.chat.title or "", incoming.thread, topic)
    request.game = await games.start(
        request.work,
        room,
        request.game,
        request.user,
        data.language,
        builtin(),
        new_seed(),
        gathering=True,
        automatic=data.automatic,
    )


@flow.command("board")
async def on_board(request: Request) -> None:
    if request.solo:
        request.say(standing_card(request.scope, request.table.language))
    else:
        request.work.announce(request.held, Show(BOARD, anew=True))


@flow.tap(BringCards, where=Where.ANYWHERE)
async def on_bring(request: Request, data: BringCards) -> None:
    """Send cards again at the foot of the chat."""
    held = request.held
    if data.scene > 0:
        scene = request.table.scene(data.scene)
        keys = [] if scene.own_task else [scene_key(scene)]
        keys += [walk_key(action.id) for action in scene.actions if not action.kept or scene.own_task]
    elif data.scene:
        user, view = request.user.id, request.scope.view
        keys = [key_for(view, wait) for wait in deadlines.due(held) if wait.user == user and wait.hero]
        keys += [walk_key(draft.id) for draft in held.live.drafts if draft.user == user]
        keys += [key_for(view, move) for move in open_moves(held.table, user)]
    else:
        keys = [BOARD]
    if not keys:
        raise Oops("todo-nothing")
    for key in list(dict.fromkeys(keys))[:_MOST_BROUGHT]:
        request.work.announce(held, Show(key, anew=True))
    request.answer("toast-brought")


@flow.tap(ShowMore)
async def on_more(request: Request, data: ShowMore) -> None:
    menu = more_card(request.scope)
    request.show(replace(menu, rows=[*menu.rows, closer(request.scope, request.user.id)]))


@flow.tap(ExportGame, where=Where.ANYWHERE)
@flow.command("export", where=Where.ANYWHERE)
async def on_export(request: Request, data: ExportGame = ExportGame()) -> None:
    what = request.text.lower() or ("json" if data.as_json else "html")
    if what not in ("json", "html"):
        raise Oops("oops-export")
    request.work.post(request.chat, File(what, request.v.language), request.held.id)
    request.toast = request.v.plain("toast-file")


@flow.tap(Dismiss)
async def on_dismiss(request: Request, data: Dismiss) -> None:
    request.check_owner(data.owner)
    request.remove_tapped()
    request.answer("dismissed")


@flow.command("?anonymous", needs=Needs.NOTHING)
async def on_anonymous(request: Request) -> None:
    """An anonymous admin's messages all come from one shared user, but their taps carry their own id."""
    mask = request.incoming.message.sender_chat if request.incoming.message else None
    button = request.pen.button(
        "button-who", ClaimMessage(request.stash(), not mask or mask.id == request.chat)
    )
    request.say(card([request.v("who")], [[button]]), quoting=True)


async def take_stashed(request: Request, message_id: int) -> Message:
    """The message that has waited for this tap. The question about it has served, and goes."""
    message, _ = await request.take_kept(message_id)
    request.remove_tapped()
    return message


async def replay_stashed(request: Request, message_id: int) -> None:
    await request.replay(await take_stashed(request, message_id))


@flow.tap(ClaimMessage, needs=Needs.NOTHING)
async def on_who(request: Request, data: ClaimMessage) -> None:
    """Anyone may write as their own channel, but only an admin as the group."""
    theirs = True
    # The message runs with the tapper's own rights, so if Telegram cannot say, no harm is done.
    with suppress(Oops):
        theirs = not data.as_admin or await request.is_admin()
    if not theirs:
        raise Oops("oops-not-yours")
    await replay_stashed(request, data.message)
