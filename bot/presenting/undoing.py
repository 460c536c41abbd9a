"""What undo does to the group: what the move posted is taken away, and a notice names it."""

from collections.abc import Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot.app.unit_of_work import Held
from bot.cards.kit import card, scene_name
from bot.cards.lines import line, recalled
from bot.cards.voice import Voice
from bot.presenting.bulletins import close_bulletin
from bot.presenting.retelling import retell
from bot.presenting.work import Work
from rules import events as ev
from rules.journal import Move, events_of
from rules.table import Table
from rules.views import history
from rules.writings import WritingKind, writing_in
from storage.journals import worked_through
from storage.posts import Copy, React, Say

# What a verdict brings about, and so takes back with it.
_EFFECTS = ev.ProjectSet | ev.ProblemSet | ev.StateSet | ev.ModifierSet | ev.RoundOpened


def taken_back(v: Voice, game: str, journal: list[Move], move: int) -> list[Markup]:
    """What undoing that move takes back, for the Scenarist to confirm."""
    told = (
        recalled(v, seen.table, event)
        for _, _, event, seen in history(game, journal, places=[move])
        if not event.lasting
    )
    return [each for each in told if each] or [v("undo-minor")]


def _named(v: Voice, table: Table, event: ev.Event, move: Move) -> Markup | None:
    """Enough to know the event by, and none of its words again."""
    match event:
        case ev.Narrated():
            return v("undo-speech", name=event.voice) if event.voice else v("undo-narration")
        case ev.RoundSettled():
            return v("told-verdict", scene=scene_name(v, table, table.scenes[event.scene]))
        case ev.StageBegan():
            return v("todo-stage", stage=v(f"stage-{event.stage}"))
        case ev.ActionDeclared():
            return line(v, table, replace(event, text="", marks=()))
    if isinstance(event, _EFFECTS) and any(isinstance(each, ev.RoundSettled) for each in move.events):
        return None
    return recalled(v, table, event)


def _spends(event: ev.Event) -> bool:
    if isinstance(event, ev.ActionDeclared):
        return bool(event.declaration.talents or event.declaration.resources)
    return isinstance(event, ev.EffortMade)


def _names(v: Voice, game: str, journal: Sequence[Move], undone: int) -> list[Markup | None]:
    return [
        _named(v, seen.table, event, move)
        for _, move, event, seen in history(game, journal, places=[undone])
        if not event.lasting
    ]


async def tell_undo(work: Work, held: Held) -> None:
    for undone in (each.move for each in events_of(held.moves) if isinstance(each, ev.MoveUndone)):
        v, journal = Voice(held.table.language), await work.store.journal(held.before)
        gone = await worked_through(journal, _names, v, held.id, journal, undone)
        await retell(work, held, undone)
        close_bulletin(held)
        writing = writing_in(undone, journal[undone])
        post = writing.prose.message_in(held.room.chat) if writing else 0
        if writing and not post:
            work.announce(held, Copy(undone))
        elif writing and writing.kind is WritingKind.NARRATION:
            work.announce(held, React(post, ""))
        refund = v("undo-refund") if any(map(_spends, journal[undone].events)) else None
        notice = card([v("undo-told"), *(gone if any(gone) else [v("undo-minor")]), refund])
        work.announce(held, Say(notice, reply_to=0 if held.room.topic_gone else post))
