"""Keeping a game's live cards true: a card that appears is sent, one that stays is refreshed, and one
that goes gets its last content."""

from collections.abc import Sequence

from bot.app.deadlines import deadlines
from bot.app.unit_of_work import Held
from bot.app.writings import new_writings
from bot.cards import endings
from bot.cards.decided import settled_decision
from bot.cards.drawing import render
from bot.cards.kit import card, hero_name, titled
from bot.cards.live import (
    BOARD,
    FINALE,
    LULL,
    asks_for_a_move,
    decision_key,
    decisions,
    is_decision,
    naming_key,
    notice_key,
    notice_number,
    scene_key,
    walk_key,
)
from bot.cards.lull import called_in_lull, has_lull_card
from bot.cards.notices import missed_card
from bot.cards.scope import Scope
from bot.presenting.bulletins import close_bulletin
from bot.presenting.news import news_of
from bot.presenting.notices import is_asleep
from bot.presenting.work import Work
from rules import events as ev
from rules.journal import Move, clone, events_of, replay
from rules.table import Game, Phase, QuestionKind, Table
from rules.views import TABLE, view
from rules.waits import OPTIONAL, WaitKind, waits
from rules.writings import WritingKind
from storage.posts import Settle, Show, Urgency
from storage.records import BOT_TURN, Live, Timer

Place = tuple[int, str]


def places(game: Game, live: Live) -> list[Place]:
    """The chat and key of every live card, in the order in which they are first sent."""
    table = game.table
    keys = [] if live.room.solo else [BOARD]
    keys += [] if table.phase is Phase.PLAYING else [FINALE]
    for scene in table.scenes.values():
        if not scene.own_task:
            keys.append(scene_key(scene))
        keys += [walk_key(action.id) for action in scene.actions]
    keys += [naming_key(each.id) for each in table.questions.values() if each.kind is QuestionKind.NAMING]
    # A game for one shows one thing to do at a time.
    occupied = live.room.solo and (not table.lull or live.drafts or table.scenes or table.questions)
    if has_lull_card(table, live.timers) and not occupied:
        keys.append(LULL)
    keys += [walk_key(draft.id) for draft in live.drafts]
    keys += decisions(view(game, table.scenarist.id))
    keys += [notice_key(number) for number, notice in live.notices.items() if not notice.in_lull]
    return [(chat_of(table, live, key), key) for key in keys]


def chat_of(table: Table, live: Live, key: str) -> int:
    """The chat in which a live card is."""
    if is_decision(key):
        return table.in_charge.id
    notice = live.notices.get(notice_number(key))
    return notice.reader if notice and notice.reader else live.room.chat


def post_behind(live: Live, key: str) -> int:
    """The message of the post that a card is about, which it points to rather than prints."""
    kind, _, rest = key.partition(".")
    number = rest.partition(".")[0]
    return (
        live.posts.get(int(number) if kind == "walk" else -int(number), 0) if kind in ("walk", "scene") else 0
    )


def _cast(live: Live) -> object:
    """All that decides, beside the game itself, which cards there are and where."""
    return live.slots.keys(), live.notices, live.room, BOT_TURN in live.timers


def _changes(held: Held) -> tuple[list[Place], list[Place]]:
    """The cards that are gone, and those that are new."""
    old = held.old
    if old and not held.moves and _cast(old.live) == _cast(held.live):
        return [], []
    before, after = places(old.game, old.live) if old else [], places(held.game, held.live)
    return [each for each in before if each not in after], [each for each in after if each not in before]


def _is_undo(held: Held) -> bool:
    return any(isinstance(event, ev.MoveUndone) for event in events_of(held.moves))


def last_contents(s: Scope, before: Game, moves: Sequence[Move]) -> dict[str, Settle]:
    """The cards that these moves settle or cancel, as they stand at that moment."""
    game = clone(before) if moves else before
    return {
        settle.key: settle
        for event in replay(game, events_of(moves))
        for settle in endings.settled_cards(s, game.table, event)
    }


def _rolled(held: Held) -> dict[int, int]:
    """The actions whose dice have just fallen, each with its hero."""
    thrown = (each for each in events_of(held.moves) if isinstance(each, ev.DiceRolled | ev.EffortMade))
    return {each.action: each.hero for each in thrown}


async def post_rolls(work: Work, held: Held) -> None:
    """Dice fall in a new message, in reply to the player's post. It is the action's card from then on."""
    rolled = _rolled(held)
    if not rolled or not held.old:
        return
    s = work.scope(held)
    close_bulletin(held)
    for action, hero in rolled.items():
        key = walk_key(action)
        # An automatic verdict may have settled the action in the same move.
        content = render(s, key) or last_contents(s, held.before, held.moves)[key].card
        stub = card([s.v("ending-rolled", hero=hero_name(s.v, held.table.heroes[hero]))])
        post = held.old.live.posts.get(action, 0)
        work.announce(held, Settle(key, content, needed=True, anew=True, reply_to=post, stub=stub), loud=True)


def _new_decisions(held: Held) -> list[Place]:
    """One may fall due with no move, in a game that was stored under older rules."""
    return [(wait.user, decision_key(wait)) for wait in held.new_waits if wait.is_decision]


async def change_cards(work: Work, held: Held) -> None:
    """Close the decisions that have been made, send the cards that are new, and settle those that go."""
    gone, new = _changes(held)
    for writing in new_writings(held):
        if writing.kind is WritingKind.PITCH and (pitch := writing.prose.message_in(held.room.chat)):
            held.live.posts[-writing.scene] = pitch
    await _close_decisions(work, held, [key for _, key in gone if is_decision(key)])
    await _open_cards(work, held, new + [each for each in _new_decisions(held) if each not in new])
    await _settle_cards(work, held, gone)


async def _open_cards(work: Work, held: Held, new: list[Place]) -> None:
    called = _advance_actions(work, held, {key for _, key in new} | set(map(walk_key, _rolled(held))))
    if _lull_calls_anew(held) and (held.room.chat, LULL) not in new:
        called.append(LULL)
    asking = [(held.room.chat, key) for key in called] + [each for each in new if asks_for_a_move(each[1])]
    # One sound is enough for all that a move brings to a chat.
    sounding = dict(asking)
    for key in called:
        close_bulletin(held)
        work.announce(held, Show(key, anew=True), loud=key == sounding[held.room.chat])
    for chat, key in new:
        loud = key == sounding.get(chat)
        if chat != held.room.chat:
            silent = not loud or await is_asleep(work, held, chat)
            work.post(chat, Show(key, anew=True, silent=silent), held.id)
        else:
            close_bulletin(held)
            # A card that undo brings back still has its old message, far up the chat.
            work.post(chat, Show(key, anew=held.room.solo), held.id, loud=loud)


def _lull_calls_anew(held: Held) -> bool:
    """A mention that an edit adds reaches nobody, so the card must be sent again."""
    before = called_in_lull(held.old.live.notices) if held.old else set()
    return bool(called_in_lull(held.live.notices) - before) and has_lull_card(held.table, held.live.timers)


def _calls(table: Table) -> set[tuple[WaitKind, int]]:
    """The actions that call for help, and those whose helpers are done."""
    return {(wait.kind, wait.ref) for wait in waits(table) if wait.kind in (WaitKind.HELP, WaitKind.ROLL)}


def _advance_actions(work: Work, held: Held, sent: set[str]) -> list[str]:
    """An action's card goes ahead of ticks and totals when it has something new for someone to answer.

    Gives the cards that now call on someone else, and so belong at the bottom of the chat.
    """
    if not held.moves:
        return []
    called, calling = [], {action for _, action in _calls(held.table) - _calls(held.before.table)}
    for scene, action in held.table.actions():
        key, before = walk_key(action.id), held.before.table.find_action(action.id)
        if key in sent:
            continue
        if action.id in calling:
            called.append(key)
        elif not before or before[1].roll != action.roll:
            work.announce(held, Show(key))
        elif not scene.is_final(action) and (
            before[1] != action or before[0].pool(before[1]) != scene.pool(action)
        ):
            held.refresh(key, Urgency.STEP, work.author)
    return called


async def _settle_cards(work: Work, held: Held, gone: list[Place]) -> None:
    """Give each card that is gone its last content, or remove it."""
    if not held.old or not gone:
        return
    s, posted = work.scope(held), set(map(walk_key, _rolled(held)))
    was = Scope(view(held.old.game, TABLE), held.old.live, s.v, work.username)
    last = last_contents(s, held.before, held.moves)
    for chat, key in gone:
        if notice_number(key):
            work.post(chat, await _last_notice(work, held, chat, key), held.id)
        elif chat == held.room.chat and key not in posted:
            settle = last.get(key) or endings.unsettled(was, s, key, held.endings, _is_undo(held))
            work.announce(held, settle)


async def _last_notice(work: Work, held: Held, chat: int, key: str) -> Settle:
    """A notice that has served is removed. One whose time ran out stays, to tell its reader so."""
    assert held.old
    live = held.old.live
    s = await work.private_scope(held, chat) if chat > 0 else work.scope(held)
    missed = [
        wait
        for wait in (view(held.before, chat).waits() if chat > 0 and not work.actor and held.moves else ())
        if wait.key in live.notices[notice_number(key)].waits
        and wait.kind not in OPTIONAL
        and 0 < live.timers.get(wait.key, Timer()).deadline <= work.now
    ]
    if missed:
        return Settle(key, titled(held.room, missed_card(s, view(held.before, chat), missed)))
    return Settle(key, card([s.v("notice-over")]), remove=True)


async def _close_decisions(work: Work, held: Held, keys: list[str]) -> None:
    if not keys:
        return
    user = held.before.table.in_charge.id
    s, was = await work.private_scope(held, user), view(held.before, user)
    news = news_of(held, s.v) if work.author == user and not _is_undo(held) else None
    for key in keys:
        closed = settled_decision(s, was, key, decisions(was)[key], news, events_of(held.moves))
        work.post(user, closed, held.id)


async def refresh_cards(work: Work, held: Held) -> None:
    """Mark as stale every card that may have changed. It is drawn when its turn comes to be sent."""
    retimed = held.old and _retimed(held.old.live, held.live)
    if held.moves or retimed or _new_decisions(held):
        for _, key in places(held.game, held.live):
            # A notice depends on nothing but its own waits and their deadlines.
            if retimed or not notice_number(key):
                held.refresh(key, Urgency.BOARD if key == BOARD else Urgency.MARK)
    for stale in dict.fromkeys(held.stale):
        work.change.mark_stale(chat_of(held.table, held.live, stale.key), stale, held.rev)


def _retimed(old: Live, live: Live) -> bool:
    """Whether a deadline that cards show has moved."""
    before = deadlines(old)
    return any(before.get(key, deadline) != deadline for key, deadline in deadlines(live).items())
