"""Story without dice, and corrections of posts. None of it changes a pick or a die."""

from collections.abc import Sequence

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.deciding.coauthor import follow_retelling, recast
from rules.deciding.content import check_player
from rules.deciding.sitting import Sitting, check_not_ended, handle, own_hero
from rules.journal import Move
from rules.prose import Passage, Prose
from rules.refusal import Reason, Refused, named, written
from rules.table import found
from rules.writings import Writing, WritingKind, writings


def _said(prose: Prose) -> Prose:
    if prose.is_empty:
        raise Refused(Reason.EMPTY)
    return written(prose)


@handle.register
def _say(command: do.Say, sitting: Sitting) -> None:
    table = sitting.table
    check_not_ended(table)
    hero = own_hero(table, sitting.actor)
    sitting.emit(ev.Said(table.mover(hero), hero.id, *_said(Prose.of(command.text)).stored()))


@handle.register
def _keep(command: do.KeepMessage, sitting: Sitting) -> None:
    table, author, journal = sitting.table, command.author, sitting.facts.journal or ()
    check_not_ended(table)
    check_player(author)
    if not sitting.by_scenarist:
        own_hero(table, sitting.actor)
        if author.id != sitting.actor:
            raise Refused(Reason.NOT_YOUR_POST)
    standing = [each for each in writings(journal).values() if not each.undone]
    if any(each.ever.passage(command.passage.source) for each in standing):
        raise Refused(Reason.ALREADY_KEPT)
    hero = next((each.id for each in table.seated if each.player and each.player.id == author.id), 0)
    text, marks = _said(Prose((command.passage,))).stored()
    narrates = author.id == table.scenarist.id
    before = _first_move_after(command.passage, journal, standing)
    sitting.emit(ev.Said(author, hero, text, marks, before, narrates))


def _first_move_after(passage: Passage, journal: Sequence[Move], standing: list[Writing]) -> int:
    """0 if there is none. Times are in whole seconds, so the chat's own order counts as well."""
    later = [place for place, move in enumerate(journal) if place and move.at > passage.at]
    for each in standing:
        if each.ever.message_in(passage.chat) > passage.message:
            later.append((each.event.before if isinstance(each.event, ev.Said) else 0) or each.id)
    return min(later, default=0)


def _writing(sitting: Sitting, number: int, *, by_writer: bool = False) -> Writing:
    """Its author may change a post, and so may the Scenarist if it is public."""
    writing = found(writings((sitting.facts.journal or ())[number:], number).get(number))
    if not (by_writer or writing.by == sitting.actor or (sitting.by_scenarist and writing.is_public)):
        raise Refused(Reason.NOT_YOUR_POST)
    return writing


def task_title(deed: Prose) -> str:
    return deed.excerpt()[: limits.NAME]


def _emit(sitting: Sitting, writing: Writing, passage: Passage, title: str | None, dropped: bool) -> None:
    after = ev.PassageSet(writing.id, passage, dropped).applied_to(writing.prose)
    if writing.kind is WritingKind.DEED:
        changed = writing.scene and task_title(after) != task_title(writing.prose)
        title = task_title(after) if changed else None
    sitting.emit(ev.PassageSet(writing.id, passage, dropped, title, writing.action, writing.scene))
    if writing.kind is WritingKind.NARRATION:
        follow_retelling(sitting, writing, after)
        if title:
            recast(sitting, writing, title)


def _new_title(writing: Writing, title: str | None) -> str | None:
    match writing.event:
        case ev.SceneOpened(scene=scene):
            was = scene.title
        case ev.Narrated(voice=voice):
            was = voice
        case _:
            return None
    if title is None or title == (was if writing.title is None else writing.title):
        return None
    return str(named(title))


@handle.register
def _set_passage(command: do.SetPassage, sitting: Sitting) -> None:
    writing, passage = _writing(sitting, command.writing, by_writer=command.by_writer), command.passage
    dropped, title = writing.dropped.get(passage.source), _new_title(writing, command.title)
    if not title and passage == writing.prose.passage(passage.source):
        return
    # The last word ends the game before the rest of its album has come.
    if writing.ever.passage(passage.source) or not writing.ever.is_continued_by(passage):
        check_not_ended(sitting.table)
    if dropped and dropped.by not in (sitting.actor, writing.by) and not sitting.by_scenarist:
        raise Refused(Reason.DROPPED_BY_SCENARIST)
    written(writing.prose.with_passages([passage]))
    _emit(sitting, writing, passage, title, dropped=False)


@handle.register
def _drop_passage(command: do.DropPassage, sitting: Sitting) -> None:
    writing = _writing(sitting, command.writing)
    check_not_ended(sitting.table)
    if writing.prose.passage((command.chat, command.message)):
        _emit(sitting, writing, Passage(chat=command.chat, message=command.message), None, dropped=True)
