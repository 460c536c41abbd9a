"""A journal, in which scenes interleave, sorted into stages and whole scenes."""

import copy
import re
from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct

from bot.cards.lines import line
from bot.cards.voice import Voice
from rules import events as ev
from rules.dials import Dial
from rules.journal import Move
from rules.outcome import is_lost
from rules.scene import Scene
from rules.table import Table
from rules.views import history

# The events that are told as rulings. Settings, joining, leaving and an action's steps are left out.
_RULINGS = (
    ev.StateSet,
    ev.ModifierSet,
    ev.ProjectSet,
    ev.ProjectRetired,
    ev.ProblemSet,
    ev.NumberSet,
    ev.TalentsRefreshed,
    ev.TalentAllowed,
    ev.DeclarationCorrected,
    ev.HouseRulesSet,
    ev.ScenaristChanged,
)
_SCENE_DIALS = (Dial.DIFFICULTY, Dial.LIMIT, Dial.PROGRESS, Dial.FIASCOS)
# Users' text is escaped by now, so any tag is the bot's own.
_TELEGRAM_TAG = re.compile(r"<(?!/?[bis]>)[^>]*>")
# One of these in a name would turn the rest of the line, numbers included, back to front.
_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")
_LEADING_EMOJI = re.compile("^[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f? ", re.MULTILINE)


class Narration(Struct, frozen=True, tag=True):
    told: ev.Narrated


class Ruling(Struct, frozen=True, tag=True):
    html: Markup
    # The action that it corrects.
    action: int = 0


class Deed(Struct, tag=True):
    """A lead's action. `scene` is its round as it ended, or as it stands now."""

    action: int
    scene: Scene | None = None


class Verdict(Struct, frozen=True, tag=True):
    scene: Scene
    settled: ev.RoundSettled
    # The heroes who took no part in the round, by the reason why.
    idle: dict[str, list[int]] = {}


class Episode(Struct, tag=True):
    scene: Scene
    beats: list[Narration | Ruling | Deed | Verdict] = []
    open: bool = True
    cancelled: bool = False
    withdrawn: bool = False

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


def tell(game_id: str, journal: Sequence[Move], now: Table, voice: Voice) -> Story:
    teller, last = _Teller(voice), -1
    for index, move, event, before in history(game_id, journal):
        if index != last:
            teller.begin(move)
            last = index
        teller.hear(before.table, event)
    for scene in now.scenes.values():
        teller.episodes[scene.id].show(scene)
    return teller.story


def _idle(table: Table, scene: Scene) -> dict[str, list[int]]:
    answered = {*scene.passed, *scene.excused}
    forestalled = [hero.id for hero in table.present if hero.id not in answered] if is_lost(scene) else []
    reasons = {"passed": scene.passed, "silent": scene.silent, "forestalled": forestalled}
    # Whoever helped has taken part.
    active = {action.hero for action in scene.actions}
    return {why: [hero for hero in heroes if hero not in active] for why, heroes in reasons.items()}


class _Teller:
    def __init__(self, voice: Voice) -> None:
        self.story = Story([Stage(1)])
        self.episodes: dict[int, Episode] = {}
        self._voice = voice
        self._parts = self.story.stages[0].parts
        # The scene that raised each question, and the one that the current move is about.
        self._asked: dict[int, Episode] = {}
        self._subject: Episode | None = None

    def begin(self, move: Move) -> None:
        answered = (event.question for event in move.events if isinstance(event, ev.QuestionClosed))
        self._subject = self._asked.get(next(answered, 0))

    def hear(self, table: Table, event: ev.Event) -> None:
        self._find_subject(table, event)
        story = self.story
        match event:
            case ev.StageBegan():
                story.stages.append(Stage(event.stage))
                self._parts = story.stages[-1].parts
            case ev.FinaleBegan():
                self._parts = story.finale
            case ev.HeroTaken():
                story.players.setdefault(event.hero, {})[event.player.id] = event.player.name
            case ev.EpilogueTold() if event.text:
                story.epilogues[event.hero] = event.text
            case ev.GameEnded():
                story.last_word = event.last_word
            case ev.Narrated():
                self._add(Narration(event))
            case ev.SceneOpened():
                self.episodes[event.scene.id] = self._subject = Episode(event.scene)
                self._parts.append(self._subject)
            case ev.NumberSet(dial=Dial.DIFFICULTY) if table.scenes[event.owner].difficulty is None:
                pass  # the scene's heading gives it
            case _ if isinstance(event, _RULINGS) and (told := line(self._voice, table, event)):
                html = Markup(_LEADING_EMOJI.sub("", _TELEGRAM_TAG.sub("", _DIRECTION.sub("", told))))
                self._add(Ruling(html, getattr(event, "action", 0)))
            case _ if self._subject:
                self._in_scene(self._subject, table, event)

    def _find_subject(self, table: Table, event: ev.Event) -> None:
        if isinstance(event, ev.QuestionClosed):
            self._subject = self._asked.get(event.question)
        elif isinstance(event, ev.ProjectRetired):
            self._subject = None
        elif isinstance(event, ev.NumberSet) and event.dial in _SCENE_DIALS:
            self._subject = self.episodes[event.owner]
        elif isinstance(scene := getattr(event, "scene", None), int):
            self._subject = self.episodes[scene]
        elif found := table.find_action(getattr(event, "action", 0)):
            self._subject = self.episodes[found[0].id]

    def _in_scene(self, episode: Episode, table: Table, event: ev.Event) -> None:
        match event:
            case ev.ActionDeclared() if not event.lead:
                episode.beats.append(Deed(event.action))
            case ev.ActionCancelled():
                episode.beats = [beat for beat in episode.beats if getattr(beat, "action", 0) != event.action]
            case ev.RoundSettled():
                episode.show(table.scenes[event.scene])
                episode.beats.append(Verdict(episode.scene, event, _idle(table, episode.scene)))
            case ev.QuestionRaised():
                self._asked[event.question.id] = episode
            case ev.ProjectWithdrawn():
                episode.withdrawn = True
            case ev.SceneClosed():
                episode.open = False
            case ev.SceneCancelled():
                episode.show(table.scenes[event.scene])
                episode.open, episode.cancelled = False, True
                if episode.scene.own_task:
                    # Drop the cancelled task, but keep the narration and rulings made during it.
                    place = next(n for n, part in enumerate(self._parts) if part is episode)
                    told = [beat for beat in episode.beats if isinstance(beat, Narration | Ruling)]
                    self._parts[place : place + 1] = told
                    self._asked = {key: each for key, each in self._asked.items() if each is not episode}
                    self._subject = None

    def _add(self, aside: Narration | Ruling) -> None:
        """Add it to its own scene. If it has none, add it to the last scene if open, or else after it."""
        last = self._parts[-1] if self._parts else None
        if self._subject:
            self._subject.beats.append(aside)
        elif isinstance(last, Episode) and last.open:
            last.beats.append(aside)
        else:
            self._parts.append(aside)
