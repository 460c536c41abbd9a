"""Drafts: actions that are still being put together. They spend nothing, and are not history."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.app.unit_of_work import Ending, Held, UnitOfWork
from rules.deciding.actions import check_entry
from rules.outcome import may_join
from rules.pool import Choice, Means, fingerprint
from rules.prose import Prose
from rules.refusal import Refused, written
from rules.scene import Declaration, Scene
from rules.table import Hero, Phase, Table
from rules.waits import Wait, WaitKind
from storage.records import Draft

# How many tasks of their own one hero may be putting together.
MOST_DRAFTS = 3
# For one hero: all their tasks, and an action in a scene.
_MOST_SHELVED = MOST_DRAFTS + 1
_MOST_SEALS = 32


def means_of(table: Table, draft: Draft) -> Means:
    hero, scene = table.heroes[draft.hero], table.scenes.get(draft.scene)
    return Means(table, hero, scene, project=draft.project, helping=bool(draft.lead))


def drafts_of(held: Held, hero: int, scene: int, lead: int = 0) -> list[Draft]:
    return [each for each in held.live.drafts if (each.hero, each.scene, each.lead) == (hero, scene, lead)]


def new_draft(work: UnitOfWork, held: Held, hero: int, scene: int, lead: int) -> Draft:
    """A draft of the actor's, numbered but not yet stored."""
    held.live.serial += 1
    round_ = held.table.scenes[scene].round if scene else 0
    return Draft(held.live.serial, hero, work.actor, work.now, scene, round_, lead)


def answers(wait: Wait, draft: Draft) -> bool:
    """Whether the draft is the move that this wait is for."""
    if wait.kind is WaitKind.HELP:
        return draft.lead == wait.ref
    return wait.kind is WaitKind.ACT and (draft.scene, draft.hero, draft.lead) == (wait.scene, wait.hero, 0)


def _is_overtaken(table: Table, draft: Draft) -> bool:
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


def drop_overtaken(held: Held) -> None:
    """End the drafts that the game has moved past."""
    held.drop_drafts(Ending.OVERTAKEN, lambda draft: _is_overtaken(held.table, draft))


def tidy(held: Held) -> None:
    """Shelve the drafts that were taken from their players, and forget the posts of what is over."""
    live = held.live
    for draft in held.old.live.drafts if held.old and held.endings else ():
        if held.endings.get(draft.id, Ending.DROPPED) is not Ending.DROPPED and can_try_again(
            held.table, draft
        ):
            older = [each for each in live.shelved if each.hero == draft.hero][: 1 - _MOST_SHELVED]
            live.shelved = (*(each for each in live.shelved if each not in older), draft)
    if held.moves or held.endings:
        still = {draft.id for draft in (*live.drafts, *live.shelved)} | {
            a.id for _, a in held.table.actions()
        }
        still |= {-scene for scene in held.table.scenes}
        live.posts = {number: post for number, post in live.posts.items() if number in still}


def can_try_again(table: Table, draft: Draft) -> bool:
    """Help cannot be given later, but any other action can be."""
    return (
        not draft.lead
        and table.phase is Phase.PLAYING
        and table.hero_of(draft.user) is table.heroes[draft.hero]
    )


def seal(draft: Draft, declaration: Declaration) -> int:
    """Goes on the Roll button, and says which pool its card showed."""
    return fingerprint(declaration, draft.aim, draft.project)


def pool_of(table: Table, draft: Draft) -> Declaration:
    """What the draft would declare now."""
    means = means_of(table, draft)
    return means.build(means.usable(draft.choice))


def picked(table: Table, before: Draft, after: Draft, pool: Declaration) -> Draft:
    """`after`, whose pool this is, remembering that the player's own pick has led to it."""
    was, now = seal(before, pool_of(table, before)), seal(after, pool)
    # If something else has changed the pool since their last pick, older cards no longer count.
    own = before.seals if before.seals[-1:] == (was,) else (was,)
    return replace(after, seals=(*(each for each in own if each != now), now)[-_MOST_SEALS:])


def is_expected(table: Table, draft: Draft, shown: int) -> bool:
    """Whether the pool differs from the one that a card showed by nothing but the player's own picks."""
    now = seal(draft, pool_of(table, draft))
    return shown == now or (shown in draft.seals and draft.seals[-1] == now)


def with_post(draft: Draft, prose: Prose, named: Sequence[int]) -> Draft:
    """The draft with these words added to its post, and the talents that they name ticked."""
    choice = draft.choice.with_talents(named)
    draft = draft.with_prose(written(draft.prose.with_passages(prose.passages)))
    return replace(draft, heard=tuple(sorted({*draft.heard, *named})), choice=choice)


def merged(draft: Draft, other: Draft) -> Draft:
    """The draft with another's words before its own, and with the picks of both."""
    mine, theirs = draft.choice, other.choice
    choice = Choice(
        mine.with_talents(theirs.talents).talents,
        theirs.resources | mine.resources,
        mine.secret or theirs.secret,
        mine.weakness or theirs.weakness,
        theirs.marks | mine.marks,
    )
    own = [each for each in draft.prose.passages if each not in other.prose.passages]
    return replace(draft.with_prose(written(Prose((*other.prose.passages, *own)))), choice=choice)


def awaiting_scene(table: Table, hero: Hero) -> Scene | None:
    """The oldest open scene in which this hero has yet to act."""
    return next((scene for scene in table.scenes.values() if hero in may_join(table, scene)), None)
