"""What undo does to the group: what the move posted is taken away, and a notice names it."""

from collections.abc import Collection, Mapping, Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot.app.unit_of_work import Held
from bot.cards.kit import BLANK, card, scene_name
from bot.cards.lines import is_bots_hindrance, line, recalled
from bot.cards.organiser import carry_on_row
from bot.cards.voice import Voice, mention
from bot.presenting.bulletins import close_bulletin
from bot.presenting.retelling import bulletins_of, news_line, reword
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


def taken_back(v: Voice, game: str, journal: list[Move], moves: Collection[int]) -> list[Markup]:
    """What undoing these moves takes back, to be confirmed."""
    told = (
        recalled(v, seen.table, event)
        for _, move, event, seen in history(game, journal, places=moves)
        if not event.lasting and not is_bots_hindrance(seen.table, event, move)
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
    return None if is_bots_hindrance(table, event, move) else recalled(v, table, event)


def _spends(event: ev.Event) -> bool:
    if isinstance(event, ev.ActionDeclared):
        return bool(event.declaration.talents or event.declaration.resources)
    return isinstance(event, ev.EffortMade)


def _read(
    v: Voice, game: str, journal: Sequence[Move], undone: Collection[int], told: Mapping[int, Sequence[int]]
) -> tuple[list[Markup | None], dict[int, list[Markup | None]]]:
    """The names of what goes, and the lines that stay in each bulletin. `journal` is as before the undo."""
    bulletin_of = {move: number for number, moves in told.items() for move in moves}
    names: list[Markup | None] = []
    lines: dict[int, list[Markup | None]] = {number: [] for number in told}
    for place, move, event, seen in history(game, journal, places={*undone, *bulletin_of}):
        if place in undone and not event.lasting:
            names.append(_named(v, seen.table, event, move))
        elif place in bulletin_of:
            lines[bulletin_of[place]].append(news_line(v, seen.table, event, move))
    return names, lines


def _withdraw_post(work: Work, held: Held, place: int, move: Move) -> int:
    """Take away the bot's copy of the move's post. Gives the post's own message in the group, if any."""
    writing = writing_in(place, move)
    post = writing.prose.message_in(held.room.chat) if writing else 0
    if writing and not post:
        work.announce(held, Copy(place))
    elif writing and writing.kind is WritingKind.NARRATION:
        work.announce(held, React(post, ""))
    return post


async def tell_undo(work: Work, held: Held) -> None:
    """One notice, however many moves have been taken back."""
    undone = sorted(each.move for each in events_of(held.moves) if isinstance(each, ev.MoveUndone))
    if not undone:
        return
    v, journal = work.scope(held).v, await work.store.journal(held.before)
    told = bulletins_of(held, undone)
    gone, left = await worked_through(journal, _read, v, held.id, journal, undone, told)
    for number, lines in left.items():
        reword(work, held, number, lines, [*journal, *held.moves])
    close_bulletin(held)
    post = max(_withdraw_post(work, held, place, journal[place]) for place in undone)
    spent = any(map(_spends, events_of([journal[place] for place in undone])))
    named = gone if any(gone) else [v("undo-minor")]
    waiting = v("undo-halted", player=mention(held.table.in_charge)) if held.table.halted else None
    asks = held.table.halted and not held.room.solo
    onward = carry_on_row(work.scope(held)) if asks else []
    notice = card([v("undo-told"), *named, v("undo-refund") if spent else None, BLANK, waiting], [onward])
    work.announce(held, Say(notice, reply_to=0 if held.room.topic_gone else post))
