"""The FSM that walks a player through an action, on one card."""

from aiogram.fsm.state import State
from msgspec.structs import asdict, replace

from bot.app.drafts import MOST_DRAFTS, drafts_of, means_of, new_draft
from bot.app.unit_of_work import Ending
from bot.cards.buttons.walk import (
    Act,
    Declare,
    DropDraft,
    GoToStep,
    Help,
    InvokeWeakness,
    JoinIn,
    MarkFactor,
    NameEdge,
    PickAim,
    PickProject,
    PickTalent,
    SayWhat,
    SpendPoints,
    StakeSecret,
    TryAgain,
)
from bot.cards.live import walk_key
from bot.cards.steps import Walk, following, route, step_of
from bot.cards.walk import seal
from bot.routing import fsm, parsing
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules import events as ev
from rules.deciding.actions import aims, check_entry
from rules.deciding.scenes import current
from rules.deciding.sitting import check_acting, check_owner, own_hero
from rules.house import DiceRule
from rules.journal import events_of
from rules.outcome import awaited
from rules.pool import Choice, choice_of
from rules.refusal import Reason, Refused, named, narration
from rules.scene import Aim, AimKind
from rules.table import Hero, found
from storage.posts import Show, Urgency
from storage.records import Draft

flow = Flow(Where.GROUP, Needs.GAME)


def _acting_hero(request: Request) -> Hero:
    return check_acting(request.table, request.user.id, own_hero(request.table, request.user.id).id)


async def begin_walk(
    request: Request, scene: int = 0, lead: int = 0, text: str = "", like: Draft | None = None
) -> None:
    """Start a walk, with the picks of an earlier one if `like` is given."""
    held, hero = request.held, _acting_hero(request)
    check_entry(request.table, hero, scene, lead)
    same = drafts_of(held, hero.id, scene, lead)
    if begun := next((each for each in same if scene or each.text == text), None):
        if request.work.now - begun.touched > 60 or not request.tapped:
            await fsm.context(held, begun).update_data(touched=request.work.now)
            request.work.announce(held, Show(walk_key(begun.id), anew=True))
        request.toast = request.v.plain("toast-begun-already")
        return
    if len(same) >= MOST_DRAFTS:
        raise Oops("oops-drafts", limit=MOST_DRAFTS)
    draft = new_draft(request.work, held, hero.id, scene, lead, text)
    if like:
        draft = replace(draft, choice=like.choice, aim=like.aim, project=like.project)
    state = fsm.context(held, draft)
    await state.set_data(asdict(draft))
    await state.set_state(
        following(means_of(request.table, draft), draft, Walk.what) if text or like else Walk.what
    )
    request.toast = request.v.plain("toast-begun")


@flow.tap(Act)
@flow.command("act")
async def on_act(request: Request, data: Act = Act()) -> None:
    await begin_walk(request, text=request.text)


@flow.tap(JoinIn)
async def on_join_in(request: Request, data: JoinIn) -> None:
    await begin_walk(request, current(request.table, data.scene, data.round).id)


@flow.reply(JoinIn, media=True)
async def on_join_in_saying(request: Request, data: JoinIn) -> None:
    """A reply to a scene's card from a hero whom it awaits says what they do. Any other is table talk."""
    table, hero = request.table, request.table.hero_of(request.user.id)
    scene = table.scenes.get(data.scene)
    if (
        hero
        and scene
        and scene.round == data.round
        and hero in awaited(table, scene)
        and request.text
        and not table.paused
    ):
        begun = next(iter(drafts_of(request.held, hero.id, data.scene)), None)
        if not begun:
            await begin_walk(request, data.scene, text=request.text)
        elif not begun.text:
            request.fsm = fsm.context(request.held, begun)
            await on_what(request, SayWhat(begun.id))


@flow.tap(Help)
async def on_help(request: Request, data: Help) -> None:
    helped = request.table.find_action(data.lead)
    if not helped:
        raise Refused(Reason.HELP_CLOSED)
    await begin_walk(request, helped[0].id, data.lead)


@flow.tap(TryAgain)
async def on_again(request: Request, data: TryAgain) -> None:
    events = events_of(await request.work.store.journal(request.held.game))
    was = found(
        next((e for e in events if isinstance(e, ev.ActionDeclared) and e.action == data.action), None)
    )
    scene = next(e.scene for e in events if isinstance(e, ev.SceneOpened) and e.scene.id == was.scene)
    check_owner(request.table, request.user.id, was.hero)
    like = Draft(0, 0, 0, 0, choice=choice_of(was.declaration))
    if scene.own_task and not was.lead:
        await begin_walk(request, text=was.text, like=replace(like, aim=scene.aim, project=scene.project))
    else:
        await begin_walk(request, scene.id, was.lead, was.text, like)


async def _draft(request: Request) -> Draft:
    return Draft(**await request.state.get_data())


async def _save(request: Request, draft: Draft, step: State | None = None) -> None:
    """Keep the draft, mark its card stale, and answer the tap with the running pool."""
    if step or draft != await _draft(request):
        await request.state.set_data(asdict(replace(draft, touched=request.work.now)))
        request.held.refresh(walk_key(draft.id), Urgency.STEP if step else Urgency.MARK, request.user.id)
    if step:
        await request.state.set_state(step)
    means = means_of(request.table, draft)
    declaration = means.build(means.usable(draft.choice))
    request.toast = request.v.plain(
        "toast-pool-secret" if declaration.secret else "toast-pool", dice=declaration.pool()
    )


async def _choose(request: Request, draft: Draft, choice: Choice) -> None:
    await _save(request, replace(draft, choice=choice))


@flow.tap(PickTalent, Walk.talents)
async def on_talent(request: Request, data: PickTalent) -> None:
    draft = await _draft(request)
    if data.on:
        means_of(request.table, draft).check_talent(data.place)
    await _choose(request, draft, draft.choice.with_talent(data.place, data.on))


@flow.tap(SpendPoints, Walk.resources)
async def on_points(request: Request, data: SpendPoints) -> None:
    draft = await _draft(request)
    if not 0 <= data.spent <= means_of(request.table, draft).points().get(data.place, -1):
        raise Refused(Reason.RESOURCE_SPENT)
    await _choose(request, draft, draft.choice.with_points(data.place, data.spent))


@flow.tap(StakeSecret, Walk.extras)
async def on_secret(request: Request, data: StakeSecret) -> None:
    draft = await _draft(request)
    if data.on and (reason := means_of(request.table, draft).secret_barred()):
        raise Refused(reason)
    await _choose(request, draft, replace(draft.choice, secret=data.on))


@flow.tap(InvokeWeakness, Walk.extras)
async def on_weakness(request: Request, data: InvokeWeakness) -> None:
    draft = await _draft(request)
    means = means_of(request.table, draft)
    if data.on and not means.weakness_bites(means.usable(draft.choice)):
        raise Refused(Reason.WEAKNESS_IDLE)
    await _choose(request, draft, replace(draft.choice, weakness=data.on))


@flow.tap(MarkFactor, Walk.extras)
async def on_mark(request: Request, data: MarkFactor) -> None:
    draft = await _draft(request)
    found(
        next(
            (each for each, _ in means_of(request.table, draft).factors() if each.id == data.factor),
            None,
        )
    )
    await _choose(request, draft, draft.choice.with_mark(data.factor, data.on))


@flow.tap(GoToStep)
async def on_go(request: Request, data: GoToStep) -> None:
    draft, step = await _draft(request), data.to
    if await request.state.get_state() != data.start.state or (draft.scene and step in (Walk.aim, Walk.edge)):
        raise Oops("oops-step-past")
    if step not in (*route(means_of(request.table, draft), draft), Walk.aim, Walk.edge):
        step = following(means_of(request.table, draft), draft, step)
    await _save(request, draft, step)


@flow.reply(NameEdge, Walk.edge)
async def on_name_edge(request: Request, data: NameEdge) -> None:
    await _aimed(request, replace(await _draft(request), aim=Aim(AimKind.EDGE, name=named(request.text))))


@flow.reply(SayWhat)
async def on_what(request: Request, data: SayWhat) -> None:
    """At a later step a reply changes what the hero does, and the walk stays where it is."""
    if request.table.house.dice is DiceRule.REAL and parsing.are_faces(request.text):
        raise Oops("oops-faces-early")
    draft, step = (
        replace(await _draft(request), text=narration(request.text)),
        step_of(await request.state.get_state()),
    )
    await _save(
        request, draft, following(means_of(request.table, draft), draft, step) if step is Walk.what else step
    )


async def _aimed(request: Request, draft: Draft) -> None:
    await _save(request, draft, following(means_of(request.table, draft), draft, Walk.what))


@flow.tap(PickAim, Walk.aim, Walk.edge)
async def on_aim(request: Request, data: PickAim) -> None:
    draft = await _draft(request)
    unnamed = Aim(
        AimKind.EDGE,
        name=request.v.short(" ".join(draft.text.split()), 40) or request.v.plain("edge-unnamed"),
    )
    wanted = (data.kind, data.hero, data.target)
    chosen = next(
        (a for a in [Aim(), unnamed, *aims(request.table)] if (a.kind, a.hero, a.target) == wanted), None
    )
    await _aimed(request, replace(draft, aim=found(chosen)))


@flow.tap(PickProject, Walk.aim)
async def on_concern(request: Request, data: PickProject) -> None:
    if data.project:
        found(request.table.projects.get(data.project))
    await _aimed(request, replace(await _draft(request), project=data.project))


@flow.tap(Declare, Walk.summary)
async def on_declare(request: Request, data: Declare) -> None:
    draft = await _draft(request)
    means = means_of(request.table, draft)
    choice = means.usable(draft.choice)
    if data.seal != seal(draft, means.build(choice)):
        request.held.refresh(walk_key(draft.id), Urgency.STEP, request.user.id)
        request.toast = request.v.plain("toast-pool-changed")
        return
    # Undo may have taken the project off the sheet, and so off the card.
    project = draft.project if draft.project in request.table.projects else 0
    await request.run(
        do.DeclareAction(
            draft.id,
            draft.hero,
            draft.text,
            choice,
            draft.scene,
            draft.lead,
            draft.aim,
            project,
            data.calls_help,
        )
    )
    await request.state.clear()
    request.toast = request.v.plain("toast-called") if data.calls_help else dice_toast(request)


def dice_toast(request: Request) -> str:
    """The result at once, even where the card must wait its request."""
    drawn = [e for move in request.held.moves for e in move.events if isinstance(e, ev.DiceDrawn)]
    if not drawn:
        return request.v.plain("toast-type-faces")
    shown = " ".join(str(each.face) for each in drawn[-1].draws)
    return request.v.plain("toast-rolled", faces=shown or "—")


@flow.tap(DropDraft)
async def on_drop(request: Request, data: DropDraft) -> None:
    request.held.drop_drafts(Ending.DROPPED, lambda each: each.id == data.draft)
    request.toast = request.v.plain("ending-dropped")
