"""Stages, the finale and undo. Each asks once."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.cards.desk import desk_card
from bot.cards.desk_options import leaving_lines
from bot.cards.kit import BLANK, card
from bot.cards.lines import recalled
from bot.cards.voice import Voice
from bot.flow import Flow, Needs, Where
from bot.turn import Turn
from bot.verbs import Verb
from rules import commands as do
from rules.deciding.sitting import check_playing
from rules.journal import Move, check_undo, last_play, undo
from rules.pool import fingerprint
from rules.refusal import Reason, Refused
from rules.table import LAST_STAGE
from rules.views import history

flow = Flow(Where.ANYWHERE, Needs.SCENARIST)


def _ask_then_play(
    turn: Turn, command: do.Command, question: Sequence[str], sealed: int, verb: Verb, *numbers: int
) -> None:
    """A Confirm holds only for the stage and scenes that its card listed; an older one asks again."""
    table = turn.table
    seal = 1 + fingerprint(table.stage, [(each.id, each.has_rolls) for each in table.scenes.values()])
    if sealed == seal:
        turn.play(command)
        turn.awaited = True
        turn.show(desk_card(turn.scope) if turn.private else card([turn.v("done")]))
        return
    if sealed:
        turn.answer("toast-ask-again")
    turn.show(turn.confirmation([*question, BLANK, *leaving_lines(turn.scope)], verb, *numbers, seal))


@flow.tap(Verb.STAGE)
async def stage(turn: Turn, number: int, sealed: int) -> None:
    check_playing(turn.table)
    if number != turn.table.stage + 1 or number > LAST_STAGE:
        raise Refused(Reason.ALREADY_DONE)
    question = turn.v("stage-confirm", stage=turn.v(f"stage-{number}"))
    _ask_then_play(turn, do.BeginStage(number), [question], sealed, Verb.STAGE, number)


@flow.command("finish")
@flow.tap(Verb.FINALE)
async def finale(turn: Turn, sealed: int = 0) -> None:
    check_playing(turn.table)
    question = [turn.v("finale-confirm"), *[turn.v("finale-confirm-questions")] * bool(turn.table.questions)]
    _ask_then_play(turn, do.BeginFinale(), question, sealed, Verb.FINALE)


@flow.tap(Verb.END, where=Where.PRIVATE)
@flow.reply(Verb.END, where=Where.PRIVATE)
async def end(turn: Turn) -> None:
    turn.play(do.EndGame(turn.text))


def _taken_back(v: Voice, game: str, journal: list[Move], move: int) -> list[Markup]:
    told = (
        recalled(v, seen.table, event)
        for index, _, event, seen in history(game, journal)
        if index == move and not event.lasting
    )
    return [each for each in told if each] or [v("undo-minor")]


@flow.command("undo")
@flow.tap(Verb.UNDO)
async def undo_(turn: Turn, move: int = -1) -> None:
    held, work = turn.held, turn.work
    check_undo(held.game, turn.user.id)
    journal = await work.store.journal(held.game)
    if move < 0:
        last = last_play(journal)
        lines = [turn.v("undo-confirm"), BLANK, *_taken_back(turn.v, held.id, journal, last)]
        turn.show(turn.confirmation(lines, Verb.UNDO, last))
        return
    held.game, made = undo(held.game, journal, move=move, actor=turn.user.id, at=work.now)
    held.moves.append(made)
    table_voice = Voice(held.table.language)
    work.announce(held, card([table_voice("undo-told"), *_taken_back(table_voice, held.id, journal, move)]))
    turn.awaited = True
    more = [
        turn.scope.button("button-undo-more", Verb.UNDO, -1),
        *[turn.scope.button("button-desk", Verb.DESK)] * turn.private,
    ]
    turn.show(card([turn.v("undo-done")], [more]))
