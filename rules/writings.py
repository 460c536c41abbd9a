"""The posts in a journal, each as its author has corrected it since."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules import events as ev
from rules.journal import Move
from rules.prose import Passage, Prose

Source = tuple[int, int]


class WritingKind(StrEnum):
    DEED = "deed"
    # What a scene's opener tells of it: a project's pitch, or how a trouble or a task begins.
    PITCH = "pitch"
    NARRATION = "narration"
    STORY = "story"
    VERDICT = "verdict"
    WHISPER = "whisper"
    EPILOGUE = "epilogue"
    LAST_WORD = "last-word"


class Dropped(Struct, frozen=True):
    passage: Passage
    by: int


class Writing(Struct):
    """A post. Its `id` is the place of the move that first told it, and `event` is as that move has it."""

    id: int
    kind: WritingKind
    by: int
    event: ev.Event
    prose: Prose
    action: int = 0
    # The scene that takes its title from it.
    scene: int = 0
    # That title, or the name of the character who speaks, if it has been corrected.
    title: str | None = None
    dropped: dict[Source, Dropped] = {}
    undone: bool = False

    @property
    def is_public(self) -> bool:
        return self.kind is not WritingKind.WHISPER

    @property
    def ever(self) -> Prose:
        """With what has been dropped from it."""
        return self.prose.with_passages(each.passage for each in self.dropped.values())

    def told(self) -> ev.Event:
        """Its event, as if it had been written so from the first."""
        event, (text, marks) = self.event, self.prose.stored()
        match event:
            case ev.SceneOpened():
                return replace(event, scene=replace(event.scene, about=text, marks=marks))
            case ev.RoundSettled():
                return replace(event, narration=text, marks=marks)
            case ev.GameEnded():
                return replace(event, last_word=text, marks=marks)
            case ev.Narrated():
                voice = event.voice if self.title is None else self.title
                return replace(event, text=text, marks=marks, photo="", voice=voice)
        return replace(event, text=text, marks=marks)


def writing_in(place: int, move: Move) -> Writing | None:
    """A move tells at most one post."""
    task = 0
    for event in move.events:
        made: Writing | None = None
        match event:
            case ev.SceneOpened(scene=scene) if scene.own_task:
                task = scene.id
            case ev.SceneOpened(scene=scene) if scene.marks:
                made = Writing(place, WritingKind.PITCH, move.actor, event, scene.prose(), scene=scene.id)
            case ev.ActionDeclared():
                made = Writing(place, WritingKind.DEED, move.actor, event, event.prose, event.action, task)
            case ev.Said():
                made = Writing(place, WritingKind.STORY, event.by.id, event, event.prose)
            case ev.Narrated() | ev.RoundSettled() | ev.Whispered() | ev.EpilogueTold() | ev.GameEnded():
                made = Writing(place, _KINDS[type(event)], move.actor, event, event.prose)
        if made and made.prose.passages:
            return made
    return None


_KINDS: dict[type[ev.Event], WritingKind] = {
    ev.Narrated: WritingKind.NARRATION,
    ev.RoundSettled: WritingKind.VERDICT,
    ev.Whispered: WritingKind.WHISPER,
    ev.EpilogueTold: WritingKind.EPILOGUE,
    ev.GameEnded: WritingKind.LAST_WORD,
}


def writings(moves: Sequence[Move], first: int = 0) -> dict[int, Writing]:
    """Every post of these moves, which are the journal from place `first` on."""
    found: dict[int, Writing] = {}
    for place, move in enumerate(moves, first):
        if writing := writing_in(place, move):
            found[place] = writing
        for event in move.events:
            if isinstance(event, ev.PassageSet) and event.writing in found:
                _revise(found[event.writing], event, move.actor)
            elif isinstance(event, ev.MoveUndone) and event.move in found:
                found[event.move].undone = not found[event.move].event.lasting
    return found


def places_of(source: Source, moves: Sequence[Move], first: int) -> list[int]:
    """The ids of the posts into which these moves, the journal from place `first` on, put that message."""
    places = set()
    for place, move in enumerate(moves, first):
        if (writing := writing_in(place, move)) and writing.prose.passage(source):
            places.add(place)
        places |= {
            e.writing for e in move.events if isinstance(e, ev.PassageSet) and e.passage.source == source
        }
    return sorted(places)


def _revise(writing: Writing, event: ev.PassageSet, actor: int) -> None:
    source = event.passage.source
    if not event.dropped:
        writing.dropped.pop(source, None)
    elif passage := writing.prose.passage(source):
        writing.dropped[source] = Dropped(passage, actor)
    writing.prose = event.applied_to(writing.prose)
    if event.title is not None:
        writing.title = event.title


def revised(journal: Sequence[Move]) -> Sequence[Move]:
    """The journal as a reader should have it: posts as corrected, and each kept one where it was said."""
    events = [event for move in journal for event in move.events]
    edited = {event.writing for event in events if isinstance(event, ev.PassageSet)}
    if not edited and not any(isinstance(event, ev.Said) and event.before for event in events):
        return journal
    found = writings(journal)
    titles = {each.scene: each.title for each in found.values() if each.scene and each.title is not None}
    told: list[list[ev.Event]] = [[] for _ in journal]
    kept: list[ev.Said] = []
    for place, move in enumerate(journal):
        for event in move.events:
            if place in edited and place in found and event is found[place].event:
                event = found[place].told()
            if isinstance(event, ev.PassageSet) or _is_emptied(event):
                continue
            if isinstance(event, ev.Said) and event.before:
                kept.append(event)
            else:
                told[place].append(_retitled(event, titles))
    for said in sorted(kept, key=lambda each: [(m.at, m.message) for m in each.marks], reverse=True):
        told[said.before].insert(0, said)
    return [replace(move, events=tuple(each)) for move, each in zip(journal, told, strict=True)]


def _is_emptied(event: ev.Event) -> bool:
    return isinstance(event, ev.Said | ev.Narrated | ev.Whispered) and event.prose.is_empty


def _retitled(event: ev.Event, titles: dict[int, str]) -> ev.Event:
    """A project has the id of the scene that presented it."""
    if isinstance(event, ev.SceneOpened):
        scene = event.scene
        named_for = scene.project if scene.traits.improves_project else scene.id
        if named_for in titles:
            return replace(event, scene=replace(scene, title=titles[named_for]))
    elif isinstance(event, ev.ProjectSet) and event.project.id in titles:
        return replace(event, project=replace(event.project, title=titles[event.project.id]))
    return event
