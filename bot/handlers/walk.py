"""The ways into an action: a task of one's own, a scene, help, or another try."""

from msgspec.structs import asdict, replace

from bot.app.drafts import MOST_DRAFTS, awaiting_scene, drafts_of, means_of, merged, new_draft
from bot.cards.buttons.walk import (
    Act,
    Help,
    JoinIn,
    SayWhat,
    TryAgain,
)
from bot.cards.live import walk_key
from bot.cards.steps import route
from bot.handlers.epilogues import takes_as_epilogue
from bot.handlers.picks import on_what, told
from bot.routing import fsm
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules import events as ev
from rules.deciding.actions import check_entry
from rules.deciding.scenes import current
from rules.deciding.sitting import check_acting, check_owner, own_hero
from rules.journal import events_of
from rules.outcome import is_lost, may_join, possible_helpers
from rules.pool import choice_of
from rules.prose import Prose
from rules.refusal import Reason, Refused
from rules.table import Hero, found
from rules.writings import revised
from storage.journals import worked_through
from storage.posts import Show
from storage.records import Draft

flow = Flow(Where.TABLE, Needs.GAME)


def _acting_hero(request: Request) -> Hero:
    return check_acting(request.table, request.user.id, own_hero(request.table, request.user.id).id)


async def begin_walk(
    request: Request, scene: int = 0, lead: int = 0, post: Prose = Prose(), like: Draft | None = None
) -> None:
    """Start a walk with the request's `post`, or with the post and the picks of an earlier one, `like`."""
    held, hero = request.held, _acting_hero(request)
    check_entry(request.table, hero, scene, lead)
    same = drafts_of(held, hero.id, scene, lead)
    if begun := next((each for each in same if scene or each.prose.whole() == post.whole()), None):
        if like:
            await fsm.context(held, begun).set_data(asdict(merged(begun, like)))
        if like or request.work.now - begun.touched > 60 or not request.tapped:
            await fsm.context(held, begun).update_data(touched=request.work.now)
            request.work.announce(held, Show(walk_key(begun.id), anew=True))
        request.toast = request.v.plain("toast-begun-already")
        return
    if len(same) >= MOST_DRAFTS:
        raise Oops("oops-drafts", limit=MOST_DRAFTS)
    draft = new_draft(request.work, held, hero.id, scene, lead)
    if like:
        draft = replace(draft.with_prose(post), choice=like.choice, aim=like.aim, project=like.project)
        if message := held.live.posts.get(like.id):
            held.live.posts[draft.id] = message
    elif not post.is_empty:
        draft = told(request, draft)
    state = fsm.context(held, draft)
    await state.set_data(asdict(draft))
    await state.set_state(route(means_of(request.table, draft), draft)[0])
    request.toast = request.v.plain("toast-begun")


@flow.tap(Act)
@flow.command("act")
async def on_act(request: Request, data: Act = Act()) -> None:
    """The button leads to the scene that awaits the hero, if one does. The command always opens a task."""
    if await takes_as_epilogue(request):
        return
    scene = awaiting_scene(request.table, _acting_hero(request)) if request.tapped else None
    await begin_walk(request, scene.id if scene else 0, post=request.prose)


@flow.tap(JoinIn)
async def on_join_in(request: Request, data: JoinIn) -> None:
    await begin_walk(request, current(request.table, data.scene, data.round).id)


async def _begin_saying(request: Request, hero: Hero, scene: int, lead: int = 0) -> None:
    begun = next(iter(drafts_of(request.held, hero.id, scene, lead)), None)
    if not begun:
        await begin_walk(request, scene, lead, request.prose)
    else:
        request.fsm = fsm.context(request.held, begun)
        await on_what(request, SayWhat(begun.id))


def _check_seated(request: Request) -> None:
    """The card asks what their hero does, so whoever has none is told how to take one."""
    if not request.prose.is_empty and not request.table.keeps_chair(request.user.id):
        own_hero(request.table, request.user.id)


@flow.reply(JoinIn, media=True)
async def on_join_in_saying(request: Request, data: JoinIn) -> None:
    """A reply to any card of a scene, from a hero who has yet to act there, says what they do."""
    table, hero = request.table, request.table.hero_of(request.user.id)
    scene = table.scenes.get(data.scene)
    if scene:
        _check_seated(request)
    if hero and scene and not table.paused and hero in may_join(table, scene) and not request.prose.is_empty:
        await _begin_saying(request, hero, scene.id)


@flow.reply(Help, media=True)
async def on_help_saying(request: Request, data: Help) -> None:
    """So too a reply to a call for help, from a hero who is asked."""
    table, hero = request.table, request.table.hero_of(request.user.id)
    helped = table.find_action(data.lead)
    if helped and helped[1].help_open:
        _check_seated(request)
    asked = hero and helped and hero in possible_helpers(table, *helped) and not table.paused
    if hero and helped and asked and not request.prose.is_empty:
        await _begin_saying(request, hero, helped[0].id, data.lead)
    elif helped and fsm.is_theirs(request, helped[1]):
        raise Oops("oops-tap-due")


@flow.tap(Help)
async def on_help(request: Request, data: Help) -> None:
    helped = request.table.find_action(data.lead)
    if not helped:
        raise Refused(Reason.HELP_CLOSED)
    await begin_walk(request, helped[0].id, data.lead)


async def _earlier(request: Request, number: int) -> Draft:
    """A draft that was shelved, or an action that was refunded, as a draft."""
    if shelved := next((each for each in request.held.live.shelved if each.id == number), None):
        return shelved
    journal = await request.work.store.journal(request.held.game)
    events = events_of(await worked_through(journal, revised, journal))
    was = found(next((e for e in events if isinstance(e, ev.ActionDeclared) and e.action == number), None))
    scene = next(e.scene for e in events if isinstance(e, ev.SceneOpened) and e.scene.id == was.scene)
    draft = Draft(number, was.hero, 0, 0, scene.id, lead=was.lead, choice=choice_of(was.declaration))
    draft = draft.with_prose(was.prose)
    return (
        replace(draft, scene=0, aim=scene.aim, project=scene.project)
        if scene.own_task and not was.lead
        else draft
    )


@flow.tap(TryAgain)
async def on_again(request: Request, data: TryAgain) -> None:
    """The words and picks are never lost: where their scene is over, they open a task."""
    like = await _earlier(request, data.action)
    hero = check_owner(request.table, request.user.id, like.hero)
    scene = request.table.scenes.get(like.scene)
    helped = request.table.find_action(like.lead)
    if helped and helped[1].help_open:
        await begin_walk(request, like.scene, like.lead, like.prose, like)
    else:
        joins = scene and not like.lead and not scene.action_of(hero.id) and not is_lost(scene)
        await begin_walk(request, like.scene if joins else 0, post=like.prose, like=like)
        if like.scene and not joins:
            request.answer("toast-scene-over")
    request.held.live.shelved = tuple(each for each in request.held.live.shelved if each is not like)
    request.remove_tapped()
