"""What the bot does when a chat changes under a game. Updates and refused calls both lead here."""

from msgspec.structs import replace

from bot.app.games import games_in, games_of
from bot.app.unit_of_work import Held
from bot.cards.kit import card
from bot.cards.live import decisions
from bot.cards.voice import mention
from bot.presenting.cues import show_cue
from bot.presenting.live_cards import places
from bot.presenting.notices import mention_instead
from bot.presenting.work import Work
from rules.table import Phase
from rules.views import view
from rules.waits import WaitKind
from storage.posts import Copy, Post, Say, Settle, Show

# The key of the message that asks the Scenarist to open the private chat.
_PLEA = "plea"


async def migrate(work: Work, old: int, new: int) -> None:
    """A group has become a supergroup. Its cards are sent again, since old message ids are void."""
    # Telegram also reports it as the bot joining the new chat, which calls for no welcome.
    if not await work.store.is_greeted(new):
        work.change.set_greeted(new, True)
    taken = await work.store.games_in(new)
    for thread, game in (await work.store.games_in(old)).items():
        work.change.point(old, thread, game, "")
        if thread not in taken:
            work.change.point(new, thread, "", game)
        if held := await work.open(game):
            held.live.room, held.live.posts = replace(held.room, chat=new, barred=False), {}


async def lose_topic(work: Work, game: str) -> None:
    """The game goes on in the group's main chat, and takes commands there unless another game does."""
    held = await work.open(game)
    if not held or held.room.topic_gone or not held.room.thread:
        return
    room, pointers = held.room, await work.store.games_in(held.room.chat)
    if 0 in pointers or pointers.get(room.thread) != game:
        held.live.room = replace(room, topic_gone=True)
    else:
        work.change.point(room.chat, room.thread, game, "")
        work.change.point(room.chat, 0, "", game)
        held.live.room = replace(room, thread=0, topic="")
    # A reply to a post in that topic would go there.
    held.live.posts, held.live.bulletin = {}, None
    work.announce(held, card([work.scope(held).v("room-topic-gone")]))
    for chat, key in places(held.game, held.live):
        if chat == room.chat:
            work.announce(held, Show(key, anew=True))


async def reopen_topic(work: Work, chat: int, thread: int) -> None:
    """Posts may have been dropped meanwhile, so any card that has no message gets one."""
    game = (await work.store.games_in(chat)).get(thread)
    if game and (held := await work.open(game)) and held.room.barred:
        await bar_game(work, game, False)
        for where, key in places(held.game, held.live):
            if where == chat:
                work.announce(held, Show(key))
    work.change.lift_hold(chat)


async def has_others(work: Work, game: str) -> bool:
    """Whether another game is being played in this one's group."""
    held = await work.open(game)
    others = await games_in(work, held.room.chat) if held else []
    return any(each is not held and each.table.phase is not Phase.ENDED for each in others)


async def bar_game(work: Work, game: str, barred: bool = True) -> None:
    """While the bot cannot write where a game is played, its clocks stand still."""
    held = await work.open(game)
    if held and held.room.barred != barred:
        held.live.room = replace(held.room, barred=barred)
        if held.table.phase is not Phase.ENDED:
            s = await work.private_scope(held, held.table.in_charge.id)
            work.tell(held, held.table.in_charge.id, card([s.v("room-barred" if barred else "room-open")]))


async def set_barred(work: Work, chat: int, barred: bool) -> None:
    for game in (await work.store.games_in(chat)).values():
        await bar_game(work, game, barred)
    if not barred:
        work.change.lift_hold(chat)


def _needs_private(held: Held) -> bool:
    """An organiser can do all else from the board."""
    due = decisions(view(held.game, held.table.in_charge.id)).values()
    return not held.table.automatic or any(wait.kind is WaitKind.APPROVAL for wait in due)


async def close_private(work: Work, user: int, starts: int, post: Post | None) -> bool:
    """A private message was refused. False if the person has opened the chat since it was tried."""
    person = await work.known(user)
    if person and person.starts != starts:
        return False
    if person:
        work.remember(user, replace(person, closed=True))
    held = await work.open(post.game) if post and post.game else None
    if held and post and not held.room.solo:
        if isinstance(post.order, Say) and post.order.precious:
            held.live.unheard += ((user, post.order.card),)
        if isinstance(post.order, Copy) and (user, post.order.writing) not in held.live.uncopied:
            held.live.uncopied += ((user, post.order.writing),)
        if isinstance(post.order, Show) and mention_instead(held, post.order.key):
            return True
        if isinstance(post.order, Say | Copy) and post.order.fallback:
            work.announce(held, post.order.fallback, loud=True)
        elif user == held.table.in_charge.id and not held.live.told_closed and _needs_private(held):
            held.live.told_closed, s = True, work.scope(held)
            text = s.v("room-scenarist-closed", player=mention(held.table.in_charge))
            plea = card([text], [[s.private_link("button-desk")]])
            work.announce(held, Settle(_PLEA, plea, anew=True), loud=True)
    return True


async def open_private(work: Work, user: int) -> None:
    """Send the whispers and decisions that waited while the private chat was closed."""
    for held in await games_of(work, user):
        for reader, whisper in held.live.unheard:
            if reader == user:
                work.post(user, Say(whisper, precious=True), held.id)
        held.live.unheard = tuple(each for each in held.live.unheard if each[0] != user)
        for reader, writing in held.live.uncopied:
            if reader == user:
                work.post(user, Copy(writing, first=True), held.id)
        held.live.uncopied = tuple(each for each in held.live.uncopied if each[0] != user)
        if held.table.in_charge.id == user:
            if held.live.told_closed:
                work.announce(held, Settle(_PLEA, card([work.scope(held).v("notice-over")]), remove=True))
            held.live.told_closed = False
            await show_cue(work, held, again=True)
            for key in decisions(view(held.game, user)):
                work.post(user, Show(key, anew=True), held.id)
