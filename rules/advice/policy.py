"""What a Scenarist should do next, in order of urgency."""

from collections.abc import Iterator
from itertools import islice

from rules import commands as do
from rules.advice.base import Advice
from rules.advice.lines import Lines
from rules.advice.recap import Recap
from rules.advice.scaling import advised_difficulty, troubles_a_stage
from rules.advice.troubles import next_troubles
from rules.advice.verdicts import answers, verdict
from rules.cues import CueKind, Cues, Part, due
from rules.deck import FIRST_TROUBLE_STAGE
from rules.dials import Dial
from rules.outcome import secrets_to_save
from rules.pack import STAGES, Pack
from rules.seats import approver, is_in_range
from rules.table import LAST_STAGE, Phase, Table
from rules.views import View
from rules.waits import OPTIONAL, Wait, WaitKind, is_lull, waits

_MOST_TIES = 2


def suggestions(
    view: View, pack: Pack, recap: Recap, cues: Cues = (), overdue: bool = False
) -> Iterator[Advice]:
    """`view` is the Scenarist's. With `overdue`, a lull has lasted its three paces."""
    table, due_now = view.table, waits(view.table)
    if table.phase is not Phase.PLAYING:
        if [wait.kind for wait in due_now] == [WaitKind.LAST_WORD]:
            yield Advice(do.EndGame(Lines(view, pack, recap).told("last-word")))
        return
    yield from map(Advice, _approvals(view))
    if table.paused or table.halted:
        return
    for question in table.questions.values():
        yield from map(Advice, answers(view, pack, recap, question))
    for wait in due_now:
        if wait.kind is WaitKind.DIFFICULTY:
            yield Advice(do.SetDifficulty(wait.scene, advised_difficulty(table, table.scenes[wait.scene])))
        elif wait.kind is WaitKind.VERDICT and not secrets_to_save(table, table.scenes[wait.scene]):
            yield verdict(view, pack, recap, table.scenes[wait.scene])
    yield from _narration(view, pack, recap, cues)
    # Whoever said before the last scene that they were done has no move left to make.
    time_is_up = overdue and bool(recap.moved or table.done) and _is_idle(table, due_now)
    if table.present and (_is_scenarists(due_now) or time_is_up):
        yield from _onward(view, pack, recap)


def _approvals(view: View) -> Iterator[do.Command]:
    table = view.table
    for proposal in view.proposals.values():
        if approver(table, proposal) != table.scenarist or proposal.wish or not is_in_range(proposal.sheet):
            continue
        # A sheet cannot change under an action.
        if all(action.hero != proposal.hero for _, action in table.actions()):
            yield from (do.AnswerProposal(proposal.id, True), do.AnswerProposal(proposal.id, False))


def _narration(view: View, pack: Pack, recap: Recap, cues: Cues) -> Iterator[Advice]:
    """All the parts that are due make one post."""
    lines = Lines(view, pack, recap)
    told = [(part.cue, words) for part in due(cues, view.table, pack) if (words := _words(view, lines, part))]
    if told:
        yield Advice(do.Narrate("\n\n".join(words for _, words in told)), cues=tuple(cue for cue, _ in told))


def _words(view: View, lines: Lines, part: Part) -> str:
    cue = part.cue
    if cue.kind in (CueKind.COMPLICATION, CueKind.ENDING):
        return ""
    if part.words:
        words = _briefly(part.words) if cue.kind is CueKind.INTRO else part.words
        return words if lines.first([words]) else ""
    match cue.kind:
        case CueKind.OPENING:
            return lines.told("opening")
        case CueKind.STAGE:
            return lines.told(STAGES[cue.ref - 1])
        case CueKind.INTRO:
            return lines.told("intro", hero=view.table.heroes[cue.ref].name)
    return ""


def _briefly(introduction: str) -> str:
    """The eighth hero has seven ties, which would fill a phone. The newest neighbours' are told."""
    entrance, *ties = introduction.split("\n\n")
    return "\n\n".join([entrance, *ties[-_MOST_TIES:]])


def _is_scenarists(due_now: list[Wait]) -> bool:
    return any(wait.kind is WaitKind.NEXT for wait in due_now)


def _is_idle(table: Table, due_now: list[Wait]) -> bool:
    """Whether only some players' word is missing for the stage to end."""
    idle = all(wait.kind is WaitKind.DONE or wait.kind in OPTIONAL for wait in due_now)
    return idle and is_lull(table) and not table.scenes


def _onward(view: View, pack: Pack, recap: Recap) -> Iterator[Advice]:
    table = view.table
    if table.scenes:
        # Nobody has answered it. It is put to the table again only once someone is back.
        for scene in table.scenes.values() if recap.moved else ():
            yield Advice(
                do.CancelRound(scene.id, scene.round) if scene.traits.in_rounds else do.CancelScene(scene.id)
            )
        return
    met = sum(scene.stage == table.stage for scene in recap.troubles)
    if table.stage >= FIRST_TROUBLE_STAGE and met < troubles_a_stage(table) and not table.lull:
        yield from islice(next_troubles(view, pack, recap), 1)
    if table.automatic and not table.lull:
        yield Advice(do.BeginLull())
    elif table.stage == LAST_STAGE:
        yield Advice(do.BeginFinale())
    else:
        # An advantage lasts until the end of the stage in which it has served.
        spent = (each.id for each in table.modifiers.values() if each.id in recap.served and not each.project)
        yield Advice(
            do.BeginStage(table.stage + 1), tuple(do.SetNumber(Dial.MODIFIER, each, 0, 0) for each in spent)
        )
