"""Starting a game, and finding one's way in it: the board, buried cards and exports."""

import secrets
from contextlib import suppress

from aiogram.types import Message

from bot import timing
from bot.cards.board import more_card
from bot.cards.kit import card
from bot.cards.live import BOARD, key_for, scene_key, walk_key
from bot.cards.voice import clip
from bot.flow import Flow, Needs, Where
from bot.turn import Oops, Turn
from bot.verbs import Verb, language_number
from locales import LANGUAGES
from rules import commands as do
from rules.packs import builtin
from rules.table import Phase
from storage.posts import File, Show
from storage.records import Room

flow = Flow(Where.GROUP, Needs.GAME)

_MOST_BROUGHT = 3


def new_seed() -> str:
    return secrets.token_hex(32)


def language_named(number: int) -> str:
    if language := next((each for each in LANGUAGES if language_number(each) == number), None):
        return language
    raise Oops("oops-stale")


def language_typed(text: str) -> str:
    if text.lower() not in LANGUAGES:
        raise Oops("oops-language", text=clip(text, 40), languages=", ".join(LANGUAGES))
    return text.lower()


@flow.command("newgame", needs=Needs.NOTHING)
@flow.tap(Verb.NEW_GAME, needs=Needs.NOTHING)
async def new_game(turn: Turn, number: int | None = None) -> None:
    work, incoming = turn.work, turn.incoming
    language = language_typed(turn.text or turn.person.language) if number is None else language_named(number)
    if turn.game and turn.table.phase is Phase.PLAYING:
        raise Oops("oops-game-running", scenarist=turn.v.short(turn.table.scenarist.name, 40))
    opening = incoming.message.reply_to_message if incoming.message else None
    topic = opening.forum_topic_created.name if opening and opening.forum_topic_created else ""
    former = turn.game.id if turn.game else ""
    turn.game = await work.create(Room(turn.chat, incoming.chat.title or "", incoming.thread, topic))
    work.change.point(turn.chat, incoming.thread, former, turn.game.id)
    pack = work.change.save_pack(builtin(), turn.game.id)
    turn.play(do.CreateGame(turn.user, language, pack, new_seed()))


@flow.command("board")
async def board(turn: Turn) -> None:
    turn.work.announce(turn.held, Show(BOARD, anew=True))


@flow.tap(Verb.BRING, where=Where.ANYWHERE)
async def bring(turn: Turn, scene_id: int) -> None:
    """Send cards again at the foot of the chat: the board's (0), the sender's own (−1), or a scene's."""
    held = turn.held
    if scene_id > 0:
        scene = turn.table.scene(scene_id)
        keys = [scene_key(scene)] * (not scene.own_task)
        keys += [walk_key(action.id) for action in scene.actions if not action.kept or scene.own_task]
    elif scene_id:
        keys = [
            key_for(turn.scope.view, wait)
            for wait in timing.due(held)
            if wait.user == turn.user.id and wait.hero
        ]
        keys += [walk_key(draft.id) for draft in held.live.drafts if draft.user == turn.user.id]
    else:
        keys = [BOARD]
    if not keys:
        raise Oops("todo-nothing")
    for key in list(dict.fromkeys(keys))[:_MOST_BROUGHT]:
        turn.work.announce(held, Show(key, anew=True))
    turn.answer("toast-brought")


@flow.tap(Verb.MORE)
async def more(turn: Turn) -> None:
    turn.show(more_card(turn.scope))


@flow.command("export", where=Where.ANYWHERE)
@flow.tap(Verb.EXPORT, where=Where.ANYWHERE)
async def export(turn: Turn, as_json: int = 0) -> None:
    what = turn.text.lower() or ("json" if as_json else "html")
    if what not in ("json", "html"):
        raise Oops("oops-export")
    turn.work.post(turn.chat, File(what, turn.v.language), turn.held.id)
    turn.toast = turn.v.plain("toast-file")


@flow.tap(Verb.DISMISS)
async def dismiss(turn: Turn, owner: int) -> None:
    turn.check_owner(owner)
    turn.show(card([turn.v("dismissed")]))


@flow.command("?anonymous", needs=Needs.NOTHING)
async def anonymous(turn: Turn) -> None:
    """An anonymous admin's messages all come from one shared user, but their taps carry their own id."""
    mask = turn.incoming.message.sender_chat if turn.incoming.message else None
    button = turn.pen.button("button-who", Verb.WHO, turn.stash(), not mask or mask.id == turn.chat)
    turn.say(card([turn.v("who")], [[button]]), quoting=True)


async def unstash(turn: Turn, message_id: int) -> None:
    stashed = await turn.work.store.stashed(turn.chat, message_id) if message_id > 0 else ""
    if not stashed:
        raise Oops("oops-stale")
    turn.work.change.stash(turn.chat, message_id, "")
    turn.remove_tapped()
    await turn.replay(Message.model_validate_json(stashed))


@flow.tap(Verb.WHO, needs=Needs.NOTHING)
async def who(turn: Turn, message_id: int, admin: int) -> None:
    """Anyone may write as their own channel, but only an admin as the group."""
    theirs = True
    # The message runs with the tapper's own rights, so if Telegram cannot say, no harm is done.
    with suppress(Oops):
        theirs = not admin or await turn.is_admin()
    if not theirs:
        raise Oops("oops-not-yours")
    await unstash(turn, message_id)
