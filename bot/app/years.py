"""Starting next year's festival in the place of one that has ended."""

from bot.app.playing import journal_of, run
from bot.app.unit_of_work import Held, UnitOfWork
from rules import commands as do
from rules.advice import recap
from rules.table import Player
from storage.journals import worked_through


async def start_again(
    work: UnitOfWork,
    former: Held,
    pointed: str,
    caller: Player,
    seed: str,
    *,
    automatic: bool,
    gone: tuple[int, ...],
) -> Held:
    """It is committed only if the room still has the game `pointed`, so two taps at once start one game."""
    room, was, journal = former.room, former.table, await journal_of(work, former)
    known = await worked_through(journal, recap, journal)
    held = await work.create(room)
    held.live.cues_off = former.live.cues_off and not automatic
    # Rules that have been taught need no teaching again.
    held.live.lessons = dict.fromkeys(former.live.lessons, "")
    work.change.point(room.chat, room.thread, pointed, held.id)
    command = do.PlayAgain(
        caller,
        was.language,
        work.change.save_pack(await work.pack(former), held.id),
        seed,
        automatic=automatic,
        short=was.short,
        former=former.game,
        troubles=tuple(scene.title for scene in known.troubles),
        gone=gone,
    )
    await run(work, held, command)
    return held
