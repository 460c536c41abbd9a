"""A journal as a story: its posts in the order in which the chat had them, under their scenes' headings."""

import copy
from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from bot.cards.voice import Voice
from bot.chronicle.posts import written_for
from bot.chronicle.rulings import Rulings
from rules import events as ev
from rules.endings import retells
from rules.journal import Move
from rules.outcome import End, is_lost
from rules.prose import Passage, Prose
from rules.scene import Scene
from rules.table import QuestionKind, Table
from rules.text import Text
from rules.views import history

_LEFT_BY_TROUBLE = (QuestionKind.RATING, QuestionKind.REWARD)


class Narration(Struct, frozen=True, tag=True):
    """A post that belongs to no scene."""

    told: ev.Narrated | ev.Said | ev.EpilogueTold | ev.GameEnded


class Ruling(Struct, frozen=True, tag=True):
    html: Markup
    # The action that it corrects.
    action: int = 0


class Deed(Struct, tag=True):
    """An action, a lead's or a helper's. `scene` is its round as it ended, or as it stands now."""

    action: int
    scene: Scene | None = None
    told: ev.ActionDeclared | None = None
    # The hero whom it helps.
    helps: int = 0
    cancelled: bool = False


class Verdict(Struct, frozen=True, tag=True):
    scene: Scene
    settled: ev.RoundSettled
    # The heroes who took no part in the round, by the reason why.
    idle: dict[str, list[int]] = {}
    # How it ends, as the stamp's message has it.
    end: str = ""


class Episode(Struct, tag=True):
    """A stretch of one scene that no other scene interrupts. Only its last stretch tells how it is left."""

    scene: Scene
    beats: list[Narration | Ruling | Deed | Verdict] = []
    open: bool = True
    cancelled: bool = False
    withdrawn: bool = False
    number: int = 0
    resumed: bool = False

    def show(self, scene: Scene) -> None:
        self.scene = copy.deepcopy(scene)
        for beat in self.beats:
            if isinstance(beat, Deed) and not beat.scene:
                beat.scene = self.scene


class Stage(Struct, frozen=True):
    number: int
    parts: list[Narration | Ruling | Episode] = []


class Story(Struct):
    stages: list[Stage]
    finale: list[Narration | Ruling | Episode] = []
    epilogues: dict[int, str] = {}
    last_word: str = ""
    # The names of all who have played each hero.
    players: dict[int, dict[int, str]] = {}
    # The name that each advantage or hindrance ends with.
    names: dict[int, Text] = {}
    # The ending in the Scenarist's own words.
    ending: Prose | None = None


def tell(game_id: str, journal: Sequence[Move], now: Table, voice: Voice) -> Story:
    rulings = Rulings(voice, ((move, event) for _, move, event, _ in history(game_id, journal)))
    teller = _Teller(rulings)
    for place, move, event, before in history(game_id, journal):
        teller.turn_to(place)
        teller.hear(before.table, event, move.at)
        if isinstance(event, ev.Narrated) and retells(move):
            teller.note_ending(event)
    for scene in now.scenes.values():
        teller.scenes[scene.id].show(scene)
    return teller.finish()


class _Entry(Struct, frozen=True):
    """One thing told, at the time of its move. With no `beat`, its scene opens or `closes` here."""

    at: int
    scene: int = 0
    beat: Narration | Ruling | Deed | Verdict | None = None
    # Its first message, if it was written at the table.
    written: Passage | None = None
    closes: bool = False

    def since(self, passage: Passage) -> int:
        """Above 0 if the group had it after that message, below 0 if before, and 0 if nobody can tell."""
        if self.written and self.written.chat == passage.chat:
            return self.written.message - passage.message
        return (self.written.at if self.written else self.at) - passage.at

    def must_precede(self, deed: ev.ActionDeclared) -> bool:
        if self.scene != deed.scene:
            return False
        return not isinstance(self.beat, Deed) or self.beat.action == deed.lead


class _Teller:
    def __init__(self, rulings: Rulings) -> None:
        self._story, self._rulings = Story([Stage(1)], names=rulings.names), rulings
        # Each scene whole, with its deeds for beats.
        self.scenes: dict[int, Episode] = {}
        self._cancelled: list[Deed] = []
        self._entries: list[_Entry] = []
        self._chapters = [(self._story.stages[0].parts, self._entries)]
        self._ending: ev.Narrated | None = None
        # A trouble's problem or reward belongs to its stage, however late the Scenarist rules on it.
        self._asked_in: dict[int, list[_Entry]] = {}
        self._answered_in: list[_Entry] | None = None
        self._place_now = 0

    def turn_to(self, place: int) -> None:
        if place != self._place_now:
            self._place_now, self._answered_in = place, None

    def note_ending(self, told: ev.Narrated) -> None:
        """The latest is the ending. Any before it stays where it was told."""
        self._ending = told

    def hear(self, table: Table, event: ev.Event, at: int) -> None:
        story, prose = self._story, written_for(event)
        # Only in a game for one is the story written in private while the bot has the chair.
        at_table = (each for each in prose.passages if each.chat < 0 or (each.chat and table.automatic))
        entry = _Entry(at, written=next(at_table, None))
        match event:
            case ev.StageBegan():
                story.stages.append(Stage(event.stage))
                self._begin(story.stages[-1].parts)
            case ev.FinaleBegan():
                self._begin(story.finale)
            case ev.HeroTaken():
                story.players.setdefault(event.hero, {})[event.player.id] = event.player.name
            case ev.Narrated() | ev.Said() | ev.EpilogueTold() | ev.GameEnded() if not prose.is_empty:
                self._narrate(event, entry)
            case ev.SceneOpened(scene=scene):
                self.scenes[scene.id] = Episode(scene)
                if not scene.own_task:
                    self._entries.append(replace(entry, scene=scene.id))
            case ev.ActionDeclared():
                self._declare(table, event, entry)
            case ev.ActionCancelled():
                self._cancel(table.action(event.action)[0], event.action)
            case ev.RoundSettled():
                self._entries.append(replace(entry, scene=event.scene, beat=self._verdict(table, event)))
            case ev.ProjectWithdrawn():
                self.scenes[event.scene].withdrawn = True
            case ev.SceneClosed() | ev.SceneCancelled():
                self._close(table.scenes[event.scene], isinstance(event, ev.SceneCancelled), entry)
            case ev.QuestionRaised(question=asked) if asked.kind in _LEFT_BY_TROUBLE:
                self._asked_in[asked.id] = self._entries
            case ev.QuestionClosed():
                self._answered_in = self._asked_in.get(event.question)
            case _ if told := self._rulings.word(table, event):
                entries = self._answered_in or self._entries
                entries.append(replace(entry, beat=Ruling(told, getattr(event, "action", 0))))

    def _begin(self, parts: list[Narration | Ruling | Episode]) -> None:
        self._entries = []
        self._chapters.append((parts, self._entries))

    def _forget(self, beats: Sequence[object]) -> None:
        if gone := {id(beat) for beat in beats}:
            self._entries[:] = [each for each in self._entries if id(each.beat) not in gone]

    def _beats(self) -> list[Narration | Ruling | Deed | Verdict]:
        return [each.beat for each in self._entries if each.beat]

    def _narrate(self, event: ev.Narrated | ev.Said | ev.EpilogueTold | ev.GameEnded, entry: _Entry) -> None:
        if isinstance(event, ev.EpilogueTold):
            # A hero has one epilogue, and a later one takes the place of an earlier.
            posts = [beat for beat in self._beats() if isinstance(beat, Narration)]
            self._forget(
                [p for p in posts if isinstance(p.told, ev.EpilogueTold) and p.told.hero == event.hero]
            )
            self._story.epilogues[event.hero] = event.prose.whole().text
        elif isinstance(event, ev.GameEnded):
            self._story.last_word = event.prose.whole().text
        self._entries.append(replace(entry, beat=Narration(event)))

    def _declare(self, table: Table, event: ev.ActionDeclared, entry: _Entry) -> None:
        # Words that were taken back and then used again are told once.
        self._forget([deed for deed in self._cancelled if deed.told and _is_repeated(deed.told, event)])
        deed = Deed(event.action, told=event, helps=table.action(event.lead)[1].hero if event.lead else 0)
        self.scenes[event.scene].beats.append(deed)
        self._entries.insert(self._place(event, entry.written), replace(entry, scene=event.scene, beat=deed))

    def _place(self, deed: ev.ActionDeclared, written: Passage | None) -> int:
        """A deed is written before its dice are picked, and others may have posted in between."""
        place = len(self._entries)
        if not written:
            return place
        for index in reversed(range(place)):
            entry = self._entries[index]
            if entry.must_precede(deed) or entry.since(written) < 0:
                break
            if entry.since(written) > 0 and not (entry.closes or isinstance(entry.beat, Ruling)):
                place = index
        return place

    def _cancel(self, scene: Scene, action: int) -> None:
        """Its dice and their corrections go. Its words stay, since the table has read them."""
        self._forget([beat for beat in self._beats() if isinstance(beat, Ruling) and beat.action == action])
        for deed in self.scenes[scene.id].beats:
            if isinstance(deed, Deed) and deed.action == action and deed.told and not deed.scene:
                deed.cancelled = True
                self._cancelled.append(deed)
                self._forget([deed] if deed.told.prose.is_empty else [])

    def _verdict(self, table: Table, event: ev.RoundSettled) -> Verdict:
        whole, scene = self.scenes[event.scene], table.scenes[event.scene]
        deeds = [each.told for each in whole.beats if isinstance(each, Deed) and not each.scene]
        tried = {each.hero for each in deeds if each and not each.prose.is_empty}
        whole.show(scene)
        return Verdict(whole.scene, event, _idle(table, scene, tried), _end(table, scene, event))

    def _close(self, scene: Scene, cancelled: bool, entry: _Entry) -> None:
        whole = self.scenes[scene.id]
        whole.show(scene)
        # A player's own task is its one deed, which says that it was called off.
        whole.open, whole.cancelled = False, cancelled and not scene.own_task
        self._entries.append(replace(entry, scene=scene.id, closes=True))

    def finish(self) -> Story:
        if self._ending:
            self._story.ending = self._ending.prose
            self._forget([b for b in self._beats() if isinstance(b, Narration) and b.told is self._ending])
        latest: dict[int, Episode] = {}
        for parts, entries in self._chapters:
            current: Episode | None = None
            for entry in entries:
                whole = self.scenes.get(entry.scene)
                elsewhere = current is None or current.scene.id != entry.scene
                if whole and elsewhere and (whole.cancelled or not entry.closes):
                    earlier = latest.get(entry.scene)
                    number = earlier.number if earlier else len(latest) + 1
                    current = Episode(whole.scene, open=False, number=number, resumed=bool(earlier))
                    latest[entry.scene] = current
                    parts.append(current)
                if entry.closes and current and current.scene.id == entry.scene:
                    current = None
                elif entry.beat and current:
                    current.beats.append(entry.beat)
                elif isinstance(entry.beat, Narration | Ruling):
                    parts.append(entry.beat)
        for scene, last in latest.items():
            whole = self.scenes[scene]
            last.open, last.cancelled, last.withdrawn = whole.open, whole.cancelled, whole.withdrawn
        return self._story


def _is_repeated(one: ev.ActionDeclared, other: ev.ActionDeclared) -> bool:
    return one.hero == other.hero and one.prose.whole() == other.prose.whole()


def _idle(table: Table, scene: Scene, tried: set[int]) -> dict[str, list[int]]:
    # Whoever helped has taken part, and whoever wrote a deed has not stayed out.
    active = {action.hero for action in scene.actions}
    answered = {*scene.passed, *scene.excused, *active}
    return {
        "passed": [hero for hero in scene.passed if hero not in active | tried],
        "silent": [hero for hero in scene.silent if hero not in active | tried],
        "forestalled": [hero.id for hero in table.present if hero.id not in answered and is_lost(scene)],
    }


def _end(table: Table, scene: Scene, settled: ev.RoundSettled) -> str:
    outcome, problem = settled.outcome, table.problems.get(scene.problem)
    if settled.gave_up:
        return "out-of-time" if settled.out_of_time else "gave-up"
    if outcome.end in (End.IMPROVED, End.WORKED_OFF) and outcome.value <= 0:
        return "worse" if outcome.value else "no-better"
    if outcome.end is End.WORKED_OFF and problem and problem.rating > outcome.value:
        return "eased"
    return outcome.end
