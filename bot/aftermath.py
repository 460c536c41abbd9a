"""What follows from a change to a game: posts, cards, notices and timers. Handlers send none of these."""

from bot import timing
from bot.cards import endings
from bot.cards.board import stage_buttons, waiting_lines
from bot.cards.desk import desk_card
from bot.cards.heroes import own_sheet_card
from bot.cards.kit import BLANK, Row, card, headed, primary
from bot.cards.lines import line
from bot.cards.live import BOARD, decisions, is_decision, places, walk_key
from bot.verbs import Verb
from bot.work import Held, Work
from rules import events as ev
from rules.deciding.actions import check_entry
from rules.journal import clone, events_of, replay
from rules.refusal import Refused
from rules.table import Phase, Table
from rules.text import same
from rules.views import view
from rules.waits import has_presented
from storage.posts import Card, File, Say, Settle, Show, Urgency
from storage.records import Draft

_NEXT_MOVES = 3


async def conclude(work: Work, held: Held) -> None:
    old = held.old
    if held.deleted:
        return
    if old and not held.moves and not held.stale and held.live == old.live:
        return
    if held.moves:
        _drop_hopeless_drafts(held)
        _note_members(work, held)
    fresh = await timing.set_timers(work, held)
    if not old or held.moves or old.live.slots.keys() != held.live.slots.keys() or old.live.room != held.room:
        await _update_cards(work, held)
    if held.moves or (old and timing.deadlines(old.live) != timing.deadlines(held.live)):
        _refresh_all(held)
    await timing.notify(work, held, [wait for wait in fresh if timing.is_news(work, held, wait)], "notice")
    record = work.change.save_game(old, held.game, held.live, held.moves)
    for stale in dict.fromkeys(held.stale):
        chat = held.table.scenarist.id if is_decision(stale.key) else held.room.chat
        work.change.mark_stale(chat, stale, record.rev)


def _is_hopeless(table: Table, draft: Draft) -> bool:
    hero = table.heroes[draft.hero]
    if table.phase is not Phase.PLAYING or table.hero_of(draft.user) is not hero:
        return True
    if not draft.scene:
        return False
    try:
        check_entry(table, hero, draft.scene, draft.lead)
    except Refused:
        return True
    return table.scenes[draft.scene].round != draft.round


def _drop_hopeless_drafts(held: Held) -> None:
    held.drop_drafts("ending-overtaken", lambda draft: _is_hopeless(held.table, draft))


def _note_members(work: Work, held: Held) -> None:
    before, after = held.before.table.members - {0}, held.table.members
    for user in before ^ after:
        work.change.set_member(user, held.id, user in after)
    if held.before.table.scenarist.id != held.table.scenarist.id:
        held.live.scenarist_seen, held.live.told_closed = work.now, False


def _refresh_all(held: Held) -> None:
    for _, key in places(held.game, held.live):
        held.refresh(key, Urgency.BOARD if key == BOARD else Urgency.MARK)


async def _update_cards(work: Work, held: Held) -> None:
    """Results first, then the news, then the cards that the news calls for."""
    before = places(held.old.game, held.old.live) if held.old else []
    after = places(held.game, held.live)
    gone, new = [each for each in before if each not in after], [each for each in after if each not in before]
    chat = held.room.chat
    last = endings.last_contents(work.scope(held), held.before, held.moves)
    for key in [key for where, key in gone if where == chat]:
        work.announce(held, last.pop(key) if key in last else Settle(key, _left_card(work, held, key)))
    # An action may be declared, rolled and settled in one move.
    for settle in last.values():
        work.announce(held, settle)
    for _, action in held.table.actions():
        was, key = held.before.table.find_action(action.id), walk_key(action.id)
        if (chat, key) not in new and (not was or was[1].roll != action.roll):
            work.announce(held, Show(key))
        elif was and was[1] != action:
            held.refresh(key, Urgency.STEP, work.actor)
    if held.moves:
        _tell_table(work, held)
        await _tell_people(work, held)
    await _send_chronicle(work, held)
    await _close_decisions(work, held, [key for _, key in gone if is_decision(key)])
    for where, key in new:
        silent = is_decision(key) and await timing.is_asleep(work, held, where)
        work.post(where, Show(key, anew=is_decision(key), silent=silent), held.id)


def _left_card(work: Work, held: Held, key: str) -> Card:
    assert held.old
    return endings.left_card(work.scope(held), held.old, key, held.endings, _is_undo(held))


def _is_undo(held: Held) -> bool:
    return any(isinstance(event, ev.MoveUndone) for event in events_of(held.moves))


def _tell_table(work: Work, held: Held) -> None:
    s, rows, photo = work.scope(held), list[Row](), ""
    for event in events_of(held.moves):
        match event:
            case ev.HeroTaken():
                rows = [[s.private_link("button-my-secret")]]
                if s.table.stage == 1 and not has_presented(s.table, s.table.heroes[event.hero]):
                    rows.append([primary(s.opener("button-project", Verb.IDEAS))])
            case ev.HeroLeft() | ev.HeroAdded():
                rows = [[s.opener("button-look", Verb.LOOK, event.hero, s.pack_tag)]]
            case ev.ChairOffered() if event.offered:
                rows = [[s.button("button-take-chair", Verb.CHAIR)]]
            case ev.Narrated():
                photo = event.photo
    news, kinds = held.news(s.v), {type(event) for event in events_of(held.moves)}
    # Where no new card follows, the news itself says who moves next.
    if kinds & {ev.RoundSettled, ev.StageBegan, ev.ProblemSet} and not kinds & {
        ev.RoundOpened,
        ev.FinaleBegan,
    }:
        news, rows = [*news, BLANK, *waiting_lines(s, _NEXT_MOVES)], [*rows, stage_buttons(s)]
    if news:
        work.announce(held, Say(card(news, rows), photo=photo))


async def _tell_people(work: Work, held: Held) -> None:
    game = clone(held.before)
    for event in replay(game, events_of(held.moves)):
        match event:
            case ev.HeroTaken() | ev.SheetRevised() if player := held.table.heroes[event.hero].player:
                s = await work.private_scope(held, player.id)
                work.tell(held, player.id, own_sheet_card(s, held.table.heroes[event.hero]))
            case ev.GameCreated() | ev.ScenaristChanged():
                s = await work.private_scope(held, event.scenarist.id)
                work.tell(held, event.scenarist.id, headed([s.v("desk-welcome"), BLANK], desk_card(s)))
            case ev.ProposalAnswered() if event.approved is not None:
                proposal = game.vault.proposals[event.proposal]
                s = await work.private_scope(held, proposal.player.id)
                answer = s.v(
                    "sheet-approved" if event.approved else "sheet-rejected", hero=proposal.sheet.name
                )
                own = held.table.hero_of(proposal.player.id)
                unseated = event.approved and not (own and same(own.name, proposal.sheet.name))
                work.tell(
                    held,
                    proposal.player.id,
                    card([answer, s.v("sheet-approved-unseated") if unseated else None]),
                )
            case ev.Whispered():
                await _whisper(work, held, event)


async def _whisper(work: Work, held: Held, event: ev.Whispered) -> None:
    table = held.table
    to = table.scenarist.id if event.answer else event.player
    s, group = await work.private_scope(held, to), work.scope(held)
    said = card(
        [line(s.v, table, event), s.v("whisper-reply")], asks=s.asks(Verb.WHISPER, event.hero, event.player)
    )
    knock = group.v("whisper-knock", player=timing.named(table, to))
    fallback = None if event.answer else card([knock], [[group.private_link("button-private")]])
    silent = await timing.is_asleep(work, held, to)
    work.tell(held, to, said, silent=silent, fallback=fallback, precious=True)


async def _close_decisions(work: Work, held: Held, keys: list[str]) -> None:
    if not keys:
        return
    scenarist = held.before.table.scenarist.id
    s, was = await work.private_scope(held, scenarist), view(held.before, scenarist)
    news = held.news(s.v) if work.actor == scenarist and not _is_undo(held) else None
    for key in keys:
        closed = endings.decided_card(s, was, decisions(was)[key], news, events_of(held.moves))
        work.post(scenarist, Settle(key, closed), held.id)


async def _send_chronicle(work: Work, held: Held) -> None:
    """Once at the finale, and again at the very end if there is more to tell."""
    for event in events_of(held.moves):
        more = isinstance(event, ev.GameEnded) and (event.last_word or await _has_epilogues(work, held))
        if more or isinstance(event, ev.FinaleBegan):
            work.announce(held, File("html", held.table.language))


async def _has_epilogues(work: Work, held: Held) -> bool:
    journal = await work.store.journal(held.before)
    return any(isinstance(event, ev.EpilogueTold) and event.text for event in events_of(journal))
