"""What has happened since a person last played: to their own hero, and to everyone else."""

from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct

from bot.cards.kit import hero_name, scene_name
from bot.cards.lines import is_bots_hindrance, recalled
from bot.cards.scene import standing
from bot.cards.voice import Voice
from rules import events as ev
from rules.dials import Dial
from rules.events import Cause
from rules.journal import Move
from rules.outcome import End
from rules.table import Table
from rules.views import View, history

# These are done from a notice or on the way back in, without a look at the game.
_IN_PASSING = ev.HeroPassed | ev.HelpDeclined | ev.AwaySet | ev.Whispered | ev.PlayerRenamed | ev.PassageSet
_COMING_BACK = ev.MissesCleared | ev.ProxySet
# Steps that a verdict sums up.
_STEPS = ev.ActionDeclared | ev.DiceDrawn | ev.EffortChosen | ev.HelpDeclined | ev.HelpClosed | ev.RoundOpened
# These matter only to the hero whom they concern.
_PERSONAL = (
    ev.WeaknessJudged
    | ev.DeclarationCorrected
    | ev.ActionCancelled
    | ev.RollReopened
    | ev.FacesWaived
    | ev.TalentAllowed
    | ev.TalentsRefreshed
)
_WORDS = ev.Narrated | ev.Said | ev.Whispered | ev.RewardNameProposed | ev.DoneSaid | ev.ProjectConcerned


class Digest(Struct, frozen=True):
    own: list[Markup] = []
    # The names of the other heroes whose time ran out.
    late: list[str] = []
    rest: list[Markup] = []


def digest(v: Voice, now: View, journal: Sequence[Move]) -> Digest:
    reader, hero, made = now.reader, now.table.hero_of(now.reader), Digest()
    last = max((n for n, move in enumerate(journal) if move.actor == reader and _is_play(move)), default=-1)
    for _, move, event, seen in history(now.id, journal, reader, range(last + 1, len(journal))):
        if _is_small(event) or (move.actor == reader and isinstance(event, _IN_PASSING)):
            continue
        if _is_outdated(now.table, event) or is_bots_hindrance(seen.table, event, move):
            continue
        table = seen.table
        concerned = _concerned(table, event)
        if hero and hero.id in concerned:
            made.own.extend(filter(None, [recalled(v, table, event)]))
        elif _is_timeout(table, event):
            names = (hero_name(v, table.heroes[each]) for each in concerned)
            made.late.extend(name for name in names if name not in made.late)
        elif not isinstance(event, _PERSONAL):
            made.rest.extend(filter(None, [_in_brief(v, table, event)]))
    return made


def rulings_since(v: Voice, now: View, journal: Sequence[Move], place: int) -> list[Markup]:
    """For a Scenarist who comes back: how the game has changed since that move, without its words."""
    told: list[Markup | None] = []
    for _, _, event, seen in history(now.id, journal, now.reader, range(place + 1, len(journal))):
        if _is_small(event) or _is_outdated(now.table, event) or isinstance(event, _PERSONAL | _WORDS):
            continue
        if _has_passed(now.table, event):
            continue
        if isinstance(event, ev.AwaySet) or not _is_timeout(seen.table, event):
            told.append(_in_brief(v, seen.table, event))
        if isinstance(event, ev.RoundSettled) and event.outcome.end is End.ANOTHER_ROUND:
            scene, outcome = seen.table.scenes[event.scene], event.outcome
            told.append(standing(v, scene, outcome.progress, outcome.fiascos))
    return list(filter(None, told))


def _has_passed(now: Table, event: ev.Event) -> bool:
    """Whether it is a step in a scene that is over, or gave a hindrance or an advantage that is."""
    match event:
        case ev.SceneOpened():
            return event.scene.id not in now.scenes
        case ev.RoundSettled():
            return event.outcome.end is End.ANOTHER_ROUND and event.scene not in now.scenes
        case ev.ModifierSet():
            return event.modifier.id not in now.modifiers
    return False


def _is_play(move: Move) -> bool:
    """Whether its maker must have looked at the game. An old journal has moves with no events."""
    deed = next((event for event in move.events if not _is_return(event)), None)
    return deed is not None and not isinstance(deed, _IN_PASSING)


def _is_return(event: ev.Event) -> bool:
    return isinstance(event, _COMING_BACK) or (isinstance(event, ev.AwaySet) and not event.away)


def _is_small(event: ev.Event) -> bool:
    if isinstance(event, ev.RollKept | ev.HeroPassed):
        return event.cause is not Cause.SILENCE
    return isinstance(event, _STEPS)


def _is_outdated(now: Table, event: ev.Event) -> bool:
    """Whether its line would say something that is no longer so."""
    if isinstance(event, ev.AwaySet):
        return event.away != now.heroes[event.hero].away
    return isinstance(event, ev.ProjectExcused) and now.stage > 1


def _is_timeout(table: Table, event: ev.Event) -> bool:
    if isinstance(event, ev.AwaySet):
        return event.silent
    if isinstance(event, ev.SceneCancelled) and table.scenes[event.scene].traits.shared:
        return False
    return isinstance(event, ev.ProjectExcused) or getattr(event, "cause", None) is Cause.SILENCE


def _concerned(table: Table, event: ev.Event) -> list[int]:
    """The heroes whose own news this is."""
    match event:
        case ev.Said():
            return []
        case ev.RoundSettled():
            scene = table.scenes[event.scene]
            return [scene.hero, *(action.hero for action in scene.actions)]
        case ev.SceneOpened():
            return [event.scene.hero]
        case ev.SceneCancelled():
            return [table.scenes[event.scene].hero]
        case ev.ModifierSet():
            return [event.modifier.hero]
        case ev.ProjectSet():
            return [event.project.author]
        case ev.ProjectRetired():
            return [table.projects[event.project].author]
        case ev.QuestionClosed():
            return [table.questions[event.question].hero]
        case ev.NumberSet():
            return [event.owner]
    if hero := getattr(event, "hero", 0):
        return [hero]
    found = table.find_action(getattr(event, "action", 0))
    return [found[1].hero] if found else []


def _in_brief(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    if isinstance(event, ev.SceneCancelled) and table.scenes[event.scene].own_task:
        return None
    if isinstance(event, ev.NumberSet) and event.dial is Dial.DIFFICULTY:
        return None
    if isinstance(event, ev.StageBegan):
        return v("todo-stage", stage=v(f"stage-{event.stage}"))
    # The news itself goes on to tell that player what to do.
    if isinstance(event, ev.AwaySet) and event.away:
        return v("recalled-away", hero=hero_name(v, table.heroes[event.hero]))
    if isinstance(event, ev.HeroLeft):
        return v("recalled-left", hero=hero_name(v, table.heroes[event.hero]))
    if not isinstance(event, ev.RoundSettled):
        return recalled(v, table, event)
    scene, end = table.scenes[event.scene], event.outcome.end
    if end in (End.ENTERED, End.IMPROVED, End.WORKED_OFF):
        # The change to the project sheet follows, and says it all.
        return None
    name = scene_name(v, table, scene)
    if scene.title and not scene.traits.shared:
        name = f"{hero_name(v, table.heroes[scene.hero])} — {name}"
    return v("todo-verdict", scene=name, end=str(end))
