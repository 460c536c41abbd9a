"""Showing a Scenarist the bot's advice, and taking it."""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from bot.app.advice import follow
from bot.app.playing import journal_of
from bot.app.unit_of_work import Held
from bot.cards.advice import MOST_SUGGESTIONS, Suggestion, advice_card
from bot.cards.buttons.chair import ShowAdvice, TakeAdvice
from bot.presenting.news import news_of
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from rules import cues
from rules.advice import Advice, best
from rules.commands import AnnounceVerdict
from rules.journal import Move
from rules.pack import Pack
from storage.journals import worked_through

flow = Flow(Where.PRIVATE, Needs.SCENARIST)

# A suggestion that is still good may have been pushed off its card by more pressing ones.
_MOST_SOUGHT = 12


def _advice(held: Held, pack: Pack, journal: Sequence[Move], most: int) -> list[Advice]:
    # The commit has yet to bring the cues in line with a suggestion that has just been taken.
    due = () if held.live.cues_off else cues.after(held.live.cues, held.before, held.moves, held.table, pack)
    return list(islice(best(held.game, pack, journal, due), most))


def _wordless(advice: Advice) -> Advice:
    """The card quotes a verdict's words itself, within the room that it has."""
    if isinstance(advice.command, AnnounceVerdict):
        return replace(advice, command=replace(advice.command, narration=""))
    return advice


async def _suggestions(request: Request, most: int) -> list[Suggestion]:
    """Each is tried on a copy of the game, to see what the table would be told."""
    work, held, found = request.work, request.held, []
    assert held.old
    journal = await journal_of(work, held)
    for advice in await worked_through(journal, _advice, held, await request.pack(), journal, most):
        trial = Held(replace(held.old, game=held.game), held.game, held.live)
        await follow(work, trial, _wordless(advice))
        found.append(Suggestion(advice, news_of(trial, request.v)))
    return found


@flow.tap(ShowAdvice)
async def on_advice(request: Request, data: ShowAdvice) -> None:
    request.show(advice_card(request.scope, await _suggestions(request, MOST_SUGGESTIONS)))


@flow.tap(TakeAdvice)
async def on_take_advice(request: Request, data: TakeAdvice) -> None:
    known = await _suggestions(request, _MOST_SOUGHT)
    if taken := next((each for each in known if each.seal == data.seal), None):
        await follow(request.work, request.held, taken.advice)
        request.awaited = True
    request.answer("toast-advice-taken" if taken else "toast-advice-over")
    await on_advice(request, ShowAdvice())
