"""What a scene comes to as it stands (A6, S1-S5)."""

from enum import StrEnum

from msgspec import Struct

from rules import limits
from rules.kinds import Settlement
from rules.scene import Action, Scene
from rules.table import Hero, Table

DEFAULT_DIFFICULTY = 3


class End(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    FIASCO = "fiasco"
    ENTERED = "entered"
    IMPROVED = "improved"
    WORKED_OFF = "worked-off"
    SOLVED = "solved"
    SCRAPED = "scraped"
    FAILED = "failed"
    ANOTHER_ROUND = "another-round"


class Share(Struct, frozen=True, array_like=True):
    """What one hero's action adds to the total."""

    hero: int
    value: int
    fiasco: bool


class Outcome(Struct, frozen=True, omit_defaults=True):
    end: End
    shares: tuple[Share, ...]
    total: int
    difficulty: int = 0
    # A project's modifier, or the advantage that a solved trouble may bring.
    value: int = 0
    progress: int = 0
    fiascos: int = 0


def successes_needed(scene: Scene | None) -> int:
    """The net at which one action succeeds. With no scene, it is a task that is yet to be opened.

    A shared scene's difficulty is for the total, and a task that heals or gains an edge has none.
    """
    if scene is None or scene.traits.shared:
        return 1
    return scene.difficulty or 1


def suggested_difficulty(scene: Scene) -> int:
    return scene.suggested or DEFAULT_DIFFICULTY


def share(scene: Scene, action: Action) -> Share | None:
    if not action.roll:
        return None
    if action.roll.is_fiasco(action.house.fiasco):
        cost = action.house.fiasco_cost(scene.stage) if scene.traits.shared else 0
        return Share(action.hero, -cost, True)
    return Share(action.hero, max(0, action.roll.net), False)


def reckon(scene: Scene) -> Outcome:
    shares = tuple(each for action in scene.leads if (each := share(scene, action)))
    total = sum(each.value for each in shares)
    fiascos = sum(1 for each in shares if each.fiasco)
    difficulty = suggested_difficulty(scene) if scene.needs_difficulty else scene.difficulty or 0
    match scene.traits.settlement:
        case Settlement.REACH_AIM:
            if fiascos:
                return Outcome(End.FIASCO, shares, total, difficulty)
            end = End.SUCCESS if total >= successes_needed(scene) else End.FAILURE
            return Outcome(end, shares, total, difficulty)
        case Settlement.ENTER_PROJECT:
            return Outcome(End.ENTERED, shares, total, difficulty, total - difficulty)
        case Settlement.IMPROVE_PROJECT:
            return Outcome(End.IMPROVED, shares, total, difficulty, total - difficulty)
        case Settlement.LOWER_PROBLEM:
            return Outcome(End.WORKED_OFF, shares, total, value=max(0, total))
        case Settlement.ADD_PROGRESS:
            progress, fiascos = max(0, scene.progress + total), scene.fiascos + fiascos
            spare = scene.fiasco_limit - fiascos
            if spare < 0:
                end = End.FAILED
            elif progress < difficulty:
                end = End.ANOTHER_ROUND
            else:
                end = End.SOLVED if spare else End.SCRAPED
            return Outcome(end, shares, total, difficulty, max(0, spare), progress, fiascos)


def suggested_rating(outcome: Outcome) -> int:
    """A problem's rating by how far short the heroes fell."""
    short = max(0, outcome.difficulty - outcome.progress)
    return 1 + (limits.RATING - 1) * short // max(1, outcome.difficulty)


def entrants(table: Table, scene: Scene) -> list[Hero]:
    """The heroes whose scene it is: everyone present, or a task's one hero."""
    return table.present if scene.traits.shared else [table.heroes[scene.hero]]


def can_call_for_help(table: Table, hero: int) -> bool:
    return any(other.id != hero for other in table.present)


def kept_shares(scene: Scene) -> list[Share]:
    return [each for action in scene.leads if scene.is_final(action) and (each := share(scene, action))]


def kept_fiascos(scene: Scene) -> int:
    """Those of earlier rounds too."""
    return scene.fiascos + sum(1 for each in kept_shares(scene) if each.fiasco)


def is_lost(scene: Scene) -> bool:
    """Whether kept fiascos have passed the limit, so that nobody else acts (S4)."""
    return scene.traits.has_fiasco_limit and kept_fiascos(scene) > scene.fiasco_limit


def may_join(table: Table, scene: Scene) -> list[Hero]:
    """The heroes who could still act in this round and have not chosen to pass, awaited or not.

    Those who are away are among them, since a move brings them back.
    """
    if is_lost(scene):
        return []
    done = {action.hero for action in scene.leads} | set(scene.passed)
    played = (hero for hero in table.heroes.values() if hero.player or hero.id == table.proxy)
    return [hero for hero in played if hero.id not in done and scene.admits(hero.id)]


def awaited(table: Table, scene: Scene) -> list[Hero]:
    """The heroes who have neither acted nor passed in this round."""
    return [h for h in may_join(table, scene) if table.is_present(h.id) and h.id not in scene.excused]


def possible_helpers(table: Table, scene: Scene, lead: Action) -> list[Hero]:
    """The heroes who have not yet answered this call for help."""
    if not lead.help_open or not table.is_present(lead.hero) or is_lost(scene):
        return []
    done = {lead.hero, *lead.declined} | {helper.hero for helper in scene.helpers(lead)}
    return [hero for hero in table.present if hero.id not in done]


def unfinished(table: Table, scene: Scene) -> list[Action]:
    """The actions that hold the scene up.

    Undo or a correction can leave an absent hero's unfinished. The verdict takes that one as it lies.
    """
    return [each for each in scene.actions if table.is_present(each.hero) and not scene.is_final(each)]


def secrets_to_save(table: Table, scene: Scene) -> list[Action]:
    """The rolls that would expose a secret as they lie, and that an effort may yet mend."""
    return [each for each in unfinished(table, scene) if each.roll and each.roll.exposes and not each.kept]


def is_ready(table: Table, scene: Scene) -> bool:
    """Whether only the verdict is missing. A round that nobody has answered is not, unless it is lost."""
    return is_lost(scene) or (
        (bool(scene.passed) or any(action.roll for action in scene.leads))
        and not scene.needs_difficulty
        and not awaited(table, scene)
        and not unfinished(table, scene)
    )
