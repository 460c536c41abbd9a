"""Asking for the Scenarist's next move, and making it: for the bot, and for a person who takes the advice."""

from contextlib import suppress

from bot.app.playing import journal_of, run
from bot.app.unit_of_work import Held, UnitOfWork
from rules import cues
from rules.advice import Advice, advise
from rules.refusal import Refused
from storage.journals import worked_through


async def note_cues(work: UnitOfWork, held: Held) -> None:
    live = held.live
    if held.moves and (live.cues or cues.is_moment(held.moves)):
        live.cues = cues.after(live.cues, held.before, held.moves, held.table, await work.pack(held))


async def advice_for(work: UnitOfWork, held: Held, *, overdue: bool = False) -> Advice | None:
    journal, pack = await journal_of(work, held), await work.pack(held)
    return await worked_through(journal, advise, held.game, pack, journal, held.live.cues, overdue)


async def follow(work: UnitOfWork, held: Held, advice: Advice, *, actor: int | None = None) -> None:
    await run(work, held, advice.command, actor=actor)
    for cue in advice.cues:
        held.live.cues = cues.spend(held.live.cues, cue, held.game.version - 1)
    for command in advice.then:
        with suppress(Refused):
            await run(work, held, command, actor=actor)
