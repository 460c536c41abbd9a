"""Moving to the next stage, beginning the finale, and undo. Each asks for a confirmation first."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.app.playing import journal_of
from bot.cards.buttons.desk import CloseGame, Finale, LastWord, MarkAway, NextStage, ShowDesk, TakeBack
from bot.cards.decisions import epilogues_due
from bot.cards.desk_options import leaving_lines
from bot.cards.ending import ending_lines
from bot.cards.kit import BLANK, card, hero_name
from bot.cards.organiser import halt_rows
from bot.cards.prose import quoted
from bot.presenting.undoing import taken_back
from bot.routing.flow import Flow
from bot.routing.passages import prose_of
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from bot.routing.screens import show_desk
from rules import commands as do
from rules import events as ev
from rules.deciding import decide
from rules.deciding.course import check_stage
from rules.deciding.sitting import check_playing
from rules.facts import Facts
from rules.journal import Move, check_undo, last_turn, returns
from rules.pool import fingerprint
from rules.refusal import Refused
from rules.table import Hero
from storage.journals import worked_through
from storage.posts import Card

flow = Flow(Where.ANYWHERE, Needs.IN_CHARGE)


async def _ask_then_run(
    request: Request, command: do.Command, question: Sequence[str | None], data: NextStage | Finale
) -> None:
    """A Confirm holds only for the stage and scenes that its card listed; an older one asks again."""
    table = request.table
    seal = 1 + fingerprint(table.stage, [(each.id, each.has_rolls) for each in table.scenes.values()])
    if data.seal == seal:
        await request.run(command)
        request.awaited = True
        if request.solo:
            request.remove_tapped()
        elif request.private:
            show_desk(request, news=False)
        else:
            request.show(card([request.v("done")]))
        return
    if data.seal:
        request.answer("toast-ask-again")
    request.show(
        request.confirmation([*question, BLANK, *leaving_lines(request.scope)], replace(data, seal=seal))
    )


@flow.tap(NextStage, needs=Needs.SCENARIST)
async def on_stage(request: Request, data: NextStage) -> None:
    check_stage(request.table, data.stage)
    question = request.v("stage-confirm", stage=request.v(f"stage-{data.stage}"))
    await _ask_then_run(request, do.BeginStage(data.stage), [question], data)


@flow.tap(Finale)
@flow.command("finish")
async def on_finale(request: Request, data: Finale = Finale()) -> None:
    check_playing(request.table)
    question = [
        request.v("finale-confirm"),
        request.v("finale-confirm-questions") if request.table.questions else None,
    ]
    if request.private and not request.table.automatic:
        # Scenes that are still open count towards the score, so the finale is tried on a copy.
        trial = do.BeginFinale(actor=request.user.id)
        ended, _ = decide(request.held.game, trial, Facts(pack=await request.pack()))
        question += [BLANK, request.v("finale-preview"), *ending_lines(request.v, ended.table)]
    await _ask_then_run(request, do.BeginFinale(), question, data)


@flow.tap(LastWord, where=Where.PRIVATE, needs=Needs.SCENARIST)
@flow.reply(LastWord, where=Where.PRIVATE, needs=Needs.SCENARIST, media=True)
async def on_end(request: Request, data: LastWord) -> None:
    await request.run(do.EndGame(request.post_prose()))


@flow.tap(CloseGame)
@flow.reply(CloseGame, where=Where.PRIVATE, needs=Needs.SCENARIST, media=True)
async def on_close_game(request: Request, data: CloseGame) -> None:
    due, v = epilogues_due(request.scope), request.v
    if due and not data.confirmed:
        lines = [v("close-confirm"), due, quoted(request.post_prose(), 600)]
        request.say(request.confirmation(lines, CloseGame(confirmed=True, kept=request.stash())))
        return
    word = prose_of((await request.take_kept(data.kept))[0]) if data.kept else request.post_prose()
    await request.run(do.EndGame(word))
    if data.confirmed:
        request.remove_tapped()


def _just_sent_away(request: Request, move: Move) -> Hero | None:
    """The hero whom this move of the Scenarist's did nothing to but mark as away, which undo leaves alone."""
    if move.actor != request.user.id or not all(event.lasting for event in move.events):
        return None
    heroes = (request.table.heroes[each.hero] for each in move.events if isinstance(each, ev.AwaySet))
    return next((hero for hero in heroes if hero.away), None)


def _undo_question(request: Request, journal: list[Move]) -> Card:
    held, s, v = request.held, request.scope, request.v
    away = _just_sent_away(request, journal[-1]) if request.private else None
    back = [s.button("button-bring-back", MarkAway(away.id, False), hero=hero_name(v, away))] if away else []
    note = v("undo-stays-away", hero=hero_name(v, away)) if away else None
    try:
        turn = last_turn(journal)
    except Refused:
        if not away:
            raise
        return card([note], [back])
    returned = (each for move in turn for each in returns(held.game, journal, move))
    returning = [hero_name(v, held.table.heroes[each.hero]) for each in returned]
    lines = [v("undo-confirm"), BLANK, *taken_back(v, held.id, journal, turn)]
    lines += [v("undo-returns", hero=hero) for hero in returning]
    asking = request.confirmation([*lines, BLANK, note], TakeBack(turn[0], run=len(turn) > 1))
    return replace(asking, rows=[*asking.rows, back]) if back else asking


@flow.tap(TakeBack)
@flow.command("undo")
async def on_undo(request: Request, data: TakeBack = TakeBack()) -> None:
    held, v = request.held, request.v
    if data.move < 0:
        check_undo(held.game, request.user.id)
        journal = await request.work.store.journal(held.game)
        request.show(await worked_through(journal, _undo_question, request, journal))
        return
    earlier = last_turn(await journal_of(request.work, held))[1:] if data.run else []
    for move in (data.move, *earlier):
        await request.run(do.Undo(move))
    request.awaited = True
    if request.solo:
        # The notice says what is gone, and the next card follows it.
        request.remove_tapped()
        return
    more = [request.scope.button("button-undo-more", TakeBack())]
    if request.private:
        more.append(request.scope.button("button-desk", ShowDesk()))
    # In private the question has a card of its own.
    onward = halt_rows(request.scope) if held.table.halted and request.at_table else []
    request.show(card([v("undo-done")], [*onward, more]))
