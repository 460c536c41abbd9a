"""Keeping a game's live cards true: a card that appears is sent, one that stays is refreshed, and one
that goes gets its last content."""

from collections.abc import Sequence

from bot.app.deadlines import deadlines
from bot.app.unit_of_work import Held
from bot.cards import endings
from bot.cards.decided import decided_card
from bot.cards.live import BOARD, FINALE, decisions, is_decision, scene_key, walk_key
from bot.cards.scope import Scope
from bot.presenting.news import news_of
from bot.presenting.notices import is_asleep
from bot.presenting.work import Work
from rules import events as ev
from rules.journal import Move, clone, events_of, replay
from rules.table import Game, Phase, QuestionKind
from rules.views import TABLE, view
from storage.posts import Settle, Show, Urgency
from storage.records import Live

Place = tuple[int, str]


def places(game: Game, live: Live) -> list[Place]:
    """The chat and key of every live card, in the order in which they are first sent."""
    table = game.table
    keys = [BOARD] if table.phase is Phase.PLAYING else [BOARD, FINALE]
    for scene in table.scenes.values():
        if not scene.own_task:
            keys.append(scene_key(scene))
        keys += [walk_key(action.id) for action in scene.actions]
    keys += [f"naming.{each.id}" for each in table.questions.values() if each.kind is QuestionKind.NAMING]
    keys += [walk_key(draft.id) for draft in live.drafts]
    scenarist = table.scenarist.id
    return [(live.room.chat, key) for key in keys] + [
        (scenarist, key) for key in decisions(view(game, scenarist))
    ]


def _changes(held: Held) -> tuple[list[Place], list[Place]]:
    """The cards that are gone, and those that are new."""
    old = held.old
    if (
        old
        and not held.moves
        and (old.live.slots.keys(), old.live.room) == (held.live.slots.keys(), held.room)
    ):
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


async def settle_cards(work: Work, held: Held) -> None:
    """Results, and the last content of the group's cards that are gone."""
    gone, new = _changes(held)
    if not held.old or not (held.moves or gone):
        return
    chat, s = held.room.chat, work.scope(held)
    was = Scope(view(held.old.game, TABLE), held.old.live, s.v, work.username)
    last = last_contents(s, held.before, held.moves)
    for key in [key for where, key in gone if where == chat]:
        settle = last.pop(key, None)
        work.announce(
            held, settle or Settle(key, endings.unsettled_card(was, key, held.endings, _is_undo(held)))
        )
    # An action may be declared, rolled and settled in one move.
    for settle in last.values():
        work.announce(held, settle)
    for _, action in held.table.actions():
        before, key = was.table.find_action(action.id), walk_key(action.id)
        if (chat, key) not in new and (not before or before[1].roll != action.roll):
            work.announce(held, Show(key))
        elif before and before[1] != action:
            held.refresh(key, Urgency.STEP, work.author)


async def open_cards(work: Work, held: Held) -> None:
    """Close the decisions that have been made, and send the cards that are new."""
    gone, new = _changes(held)
    await _close_decisions(work, held, [key for _, key in gone if is_decision(key)])
    for where, key in new:
        silent = is_decision(key) and await is_asleep(work, held, where)
        work.post(where, Show(key, anew=is_decision(key), silent=silent), held.id)


async def _close_decisions(work: Work, held: Held, keys: list[str]) -> None:
    if not keys:
        return
    scenarist = held.before.table.scenarist.id
    s, was = await work.private_scope(held, scenarist), view(held.before, scenarist)
    news = news_of(held, s.v) if work.author == scenarist and not _is_undo(held) else None
    for key in keys:
        closed = decided_card(s, was, decisions(was)[key], news, events_of(held.moves))
        work.post(scenarist, Settle(key, closed), held.id)


async def refresh_cards(work: Work, held: Held) -> None:
    """Mark as stale every card that may have changed. It is drawn when its turn comes to be sent."""
    if held.moves or (held.old and deadlines(held.old.live) != deadlines(held.live)):
        for _, key in places(held.game, held.live):
            held.refresh(key, Urgency.BOARD if key == BOARD else Urgency.MARK)
    for stale in dict.fromkeys(held.stale):
        chat = held.table.scenarist.id if is_decision(stale.key) else held.room.chat
        work.change.mark_stale(chat, stale, held.rev)
