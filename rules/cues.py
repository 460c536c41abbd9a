"""Which part of the story fits now, and has not been used.

A cue is a moment at which the Scenarist has something to say. `after` follows the moves, raising cues and
ending them; `due` gives those that are left, with the pack's words. Nothing waits for a cue.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules import events as ev
from rules import parts
from rules.journal import Move, clone, events_of, replay
from rules.outcome import End
from rules.pack import STAGES, Pack, Trouble
from rules.table import Game, Phase, Table
from rules.text import Text, say
from rules.years import recollection, yearly


class CueKind(StrEnum):
    """The most pressing first."""

    ENDING = "ending"
    WON = "won"
    LOST = "lost"
    WORSENS = "worsens"
    BEHIND = "behind"
    COMPLICATION = "complication"
    OPENING = "opening"
    STAGE = "stage"
    INTRO = "intro"


_ORDER = list(CueKind)
_OUTCOMES = {End.SOLVED: CueKind.WON, End.SCRAPED: CueKind.WON, End.FAILED: CueKind.LOST}


class Cue(Struct, frozen=True, omit_defaults=True):
    """`ref` is a stage, a hero, a project or a scene."""

    kind: CueKind
    ref: int = 0
    round: int = 0
    # A trouble's title, and its place in the pack, since its scene may be over.
    title: Text = ""
    place: int | None = None
    # The heroes whose fiasco an automatic verdict has passed over.
    failed: tuple[int, ...] = ()
    # The place in the journal of the move that used it. Undoing that brings the cue back.
    used: int = 0

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.ref}.{self.round}"


Cues = tuple[Cue, ...]


class Part(Struct, frozen=True):
    """A cue with the pack's words for it, in the table's language. They are blank if it has none."""

    cue: Cue
    words: str


# Only a move with one of these can raise a cue or end one.
_MOMENTS = (
    ev.GameCreated,
    ev.HeroTaken,
    ev.StageBegan,
    ev.SceneOpened,
    ev.RoundSettled,
    ev.RoundOpened,
    ev.ProjectSet,
    ev.PackChanged,
    ev.FinaleBegan,
    ev.EndingReached,
    ev.MoveUndone,
)


def is_moment(moves: Sequence[Move]) -> bool:
    return any(isinstance(event, _MOMENTS) for event in events_of(moves))


def after(cues: Cues, before: Game, moves: Sequence[Move], table: Table, pack: Pack) -> Cues:
    """The cues once these moves have led from `before` to `table`."""
    events = events_of(moves)
    if undone := {each.move for each in events if isinstance(each, ev.MoveUndone)}:
        cues = tuple(replace(each, used=0) if each.used in undone else each for each in cues)
    elif is_moment(moves):
        game = clone(before)
        for event in replay(game, events):
            left = [each for each in cues if not _ends(each, game.table, event)]
            known = {each.key for each in left}
            cues = (*left, *(each for each in _raised(game.table, event, pack) if each.key not in known))
    return tuple(each for each in cues if _holds(each, table))


def spend(cues: Cues, cue: Cue, move: int = 0) -> Cues:
    """The cue has been used by the move at that place in the journal or, with none, skipped."""
    return tuple(
        replace(each, used=move) if each.key == cue.key else each
        for each in cues
        if move or each.key != cue.key
    )


def due(cues: Cues, table: Table, pack: Pack) -> Iterator[Part]:
    """The parts that fit now and have not been used, the most pressing first."""
    fresh = [each for each in cues if not each.used and _holds(each, table)]
    fresh.sort(key=lambda each: _ORDER.index(each.kind))
    return (Part(each, _words(each, table, pack)) for each in fresh)


def trouble_of(cue: Cue, pack: Pack) -> Trouble | None:
    return pack.troubles[cue.place] if cue.place is not None and cue.place < len(pack.troubles) else None


def _raised(table: Table, event: ev.Event, pack: Pack) -> Iterator[Cue]:
    """`table` is as it stood just before the event."""
    match event:
        case ev.GameCreated():
            yield from (Cue(CueKind.OPENING), Cue(CueKind.STAGE, 1))
        case ev.PackChanged() if table.gathering and table.stage == 1:
            yield from (Cue(CueKind.OPENING), Cue(CueKind.STAGE, 1))
        case ev.StageBegan():
            yield Cue(CueKind.STAGE, event.stage)
        case ev.HeroTaken(returns=False):
            if not (table.heroes[event.hero].former or table.heroes[event.hero].player):
                yield Cue(CueKind.INTRO, event.hero)
        case ev.SceneOpened(scene=scene) if scene.traits.has_fiasco_limit:
            cue = Cue(CueKind.BEHIND, scene.id, title=scene.title, place=parts.trouble_place(pack, scene))
            # A trouble that was opened as advised has said it already.
            if not (words := _words(cue, table, pack)) or words not in say(scene.about, table.language):
                yield cue
        case ev.RoundSettled(outcome=outcome) if (scene := table.scenes[event.scene]).traits.in_rounds:
            failed = tuple(each.hero for each in outcome.shares if each.fiasco and table.auto_verdicts)
            cue = Cue(
                CueKind.WORSENS,
                scene.id,
                scene.round + 1,
                scene.title,
                parts.trouble_place(pack, scene),
                failed,
            )
            # Words that came with the verdict have said it already.
            if event.prose.is_empty and outcome.end is End.ANOTHER_ROUND:
                yield cue
            elif event.prose.is_empty:
                yield replace(cue, kind=_OUTCOMES[outcome.end], round=0)
        case ev.ProjectSet(project=project) if project.modifier < 0:
            was = table.projects.get(project.id)
            if not was or was.modifier >= 0:
                yield Cue(CueKind.COMPLICATION, project.id)
        case ev.FinaleBegan():
            yield Cue(CueKind.ENDING)
        case ev.EndingReached() if table.phase is Phase.FINALE and not event.ending.retold:
            yield Cue(CueKind.ENDING)


def _ends(cue: Cue, table: Table, event: ev.Event) -> bool:
    """Whether the story has moved past the cue's moment."""
    if isinstance(event, ev.StageBegan):
        return True
    if isinstance(event, ev.PackChanged):
        return cue.place is not None or bool(cue.used)
    settled = isinstance(event, ev.RoundSettled) and table.scenes[event.scene].traits.shared
    opened = isinstance(event, ev.SceneOpened) and event.scene.traits.shared
    match cue.kind:
        case CueKind.OPENING | CueKind.INTRO:
            return settled
        case CueKind.STAGE:
            return settled or (opened and cue.ref > 1)
        case CueKind.WON | CueKind.LOST:
            return settled or opened
        case CueKind.COMPLICATION:
            return opened and table.stage > 1
    return False


def _holds(cue: Cue, table: Table) -> bool:
    """Whether what it is about is still there. Undo can take that away at any time."""
    if table.phase is not Phase.PLAYING:
        retold = table.ending and table.ending.retold
        return cue.kind is CueKind.ENDING and table.phase is Phase.FINALE and not retold
    match cue.kind:
        case CueKind.STAGE:
            return cue.ref == table.stage
        case CueKind.INTRO:
            return table.heroes[cue.ref].player is not None
        case CueKind.BEHIND:
            return cue.ref in table.scenes
        case CueKind.WORSENS:
            return cue.ref in table.scenes and table.scenes[cue.ref].round == cue.round
        case CueKind.WON | CueKind.LOST:
            return cue.ref not in table.scenes
        case CueKind.COMPLICATION:
            project = table.projects.get(cue.ref)
            return project is not None and project.modifier < 0 and not project.complication
    return True


def _words(cue: Cue, table: Table, pack: Pack) -> str:
    words: Text = ""
    trouble = trouble_of(cue, pack)
    match cue.kind:
        case CueKind.OPENING if table.last_year:
            words = recollection(table, pack, table.last_year)
        case CueKind.OPENING:
            words = pack.opening
        case CueKind.STAGE if table.last_year:
            words = yearly(table, pack, STAGES[cue.ref - 1])
        case CueKind.STAGE:
            words = pack.stages.get(STAGES[cue.ref - 1], "")
        case CueKind.INTRO:
            words = parts.introduction(table, pack, table.heroes[cue.ref])
        case CueKind.COMPLICATION:
            words = parts.complication_name(pack, table.projects[cue.ref].title)
        case CueKind.BEHIND if trouble:
            words = trouble.behind
        case CueKind.WORSENS if trouble and cue.round - 2 < len(trouble.worsens):
            words = trouble.worsens[cue.round - 2]
        case CueKind.WON | CueKind.LOST if trouble:
            words = trouble.won if cue.kind is CueKind.WON else trouble.lost
    return say(words, table.language)
