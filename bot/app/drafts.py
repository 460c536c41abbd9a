"""Drafts: actions that are still being put together. They spend nothing, and are not history."""

from bot.app.unit_of_work import Ending, Held, UnitOfWork
from rules.deciding.actions import check_entry
from rules.pool import Means
from rules.refusal import Refused, narration
from rules.table import Phase, Table
from rules.waits import Wait, WaitKind
from storage.records import Draft

# How many tasks of their own one hero may be putting together.
MOST_DRAFTS = 3


def means_of(table: Table, draft: Draft) -> Means:
    hero, scene = table.heroes[draft.hero], table.scenes.get(draft.scene)
    return Means(table, hero, scene, project=draft.project, helping=bool(draft.lead))


def drafts_of(held: Held, hero: int, scene: int, lead: int = 0) -> list[Draft]:
    return [each for each in held.live.drafts if (each.hero, each.scene, each.lead) == (hero, scene, lead)]


def new_draft(work: UnitOfWork, held: Held, hero: int, scene: int, lead: int, text: str) -> Draft:
    """A draft of the actor's, numbered but not yet stored."""
    held.live.serial += 1
    round_ = held.table.scenes[scene].round if scene else 0
    return Draft(held.live.serial, hero, work.actor, work.now, scene, round_, lead, narration(text))


def answers(wait: Wait, draft: Draft) -> bool:
    """Whether the draft is the move that this wait is for."""
    if wait.kind is WaitKind.HELP:
        return draft.lead == wait.ref
    return wait.kind is WaitKind.ACT and (draft.scene, draft.hero, draft.lead) == (wait.scene, wait.hero, 0)


def _is_hopeless(table: Table, draft: Draft) -> bool:
    hero = table.heroes[draft.hero]
    if table.phase is not Phase.PLAYING or table.hero_of(draft.user) is not hero:
        return True
    if not draft.scene:
        return False
    try:
        check_entry(table, hero, draft.scene, draft.lead)
    except Refused:
        return True
    return table.scenes[draft.scene].round != draft.round


def drop_hopeless(held: Held) -> None:
    """End the drafts that the game has moved past."""
    held.drop_drafts(Ending.OVERTAKEN, lambda draft: _is_hopeless(held.table, draft))
