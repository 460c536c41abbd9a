"""The Scenarist's one cue card. It makes no sound, gives way to the next, and goes when its moment has."""

from bot.app.unit_of_work import Held
from bot.cards.cues import cue_card, seal_of
from bot.cards.kit import card, titled
from bot.presenting.work import Work
from rules import cues
from rules.cues import Part
from storage.posts import Settle

CUE = "cue"


async def part_due(work: Work, held: Held) -> Part | None:
    if held.live.cues_off or not held.live.cues or held.table.automatic:
        return None
    return next(cues.due(held.live.cues, held.table, await work.pack(held)), None)


async def _remove(work: Work, held: Held, user: int) -> None:
    s = await work.private_scope(held, user)
    work.post(user, Settle(CUE, card([s.v("cue-over")]), remove=True), held.id)
    held.live.cue_shown = 0


async def show_cue(work: Work, held: Held, *, in_place: bool = False, again: bool = False) -> None:
    """Bring the card in line with the cues. A new one goes to the foot of the chat, unless `in_place`."""
    part, scenarist = await part_due(work, held), held.table.scenarist.id
    if not part:
        if held.live.cue_shown:
            await _remove(work, held, scenarist)
    elif again or seal_of(part) != held.live.cue_shown:
        held.live.cue_shown = seal_of(part)
        content = titled(held.room, cue_card(await work.private_scope(held, scenarist), part))
        work.post(scenarist, Settle(CUE, content, needed=True, anew=not in_place, silent=True), held.id)


async def follow_cues(work: Work, held: Held) -> None:
    live = held.live
    if not held.moves or not (live.cues or live.cue_shown):
        return
    former = held.before.table.scenarist.id
    if live.cue_shown and former != held.table.scenarist.id:
        await _remove(work, held, former)
    await show_cue(work, held)
