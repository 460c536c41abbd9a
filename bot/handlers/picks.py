"""The FSM that walks a player through an action, on one card: each step's picks, and the roll."""

from aiogram.fsm.state import State
from msgspec.structs import asdict, replace

from bot.app.drafts import drafts_of, is_expected, means_of, merged, picked, pool_of, with_post
from bot.app.unit_of_work import Ending
from bot.cards.buttons.walk import (
    Declare,
    DropDraft,
    GoToStep,
    InvokeWeakness,
    MarkFactor,
    MoveToScene,
    NameEdge,
    PickAim,
    PickAllTalents,
    PickProject,
    PickTalent,
    SayWhat,
    SpendPoints,
    StakeSecret,
)
from bot.cards.live import walk_key
from bot.cards.steps import Walk, route, standing_step, step_of
from bot.cards.walk import pool_toast
from bot.handlers.actions import dice_toast, tell_dropped
from bot.routing import fsm, parsing
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules import hearing
from rules.deciding.actions import aims, check_entry
from rules.deciding.scenes import current
from rules.house import DiceRule
from rules.pool import Choice
from rules.prose import Passage
from rules.refusal import Reason, Refused, named
from rules.scene import Aim, AimKind
from rules.styles import StyleKind
from rules.table import found
from storage.posts import Urgency
from storage.records import Draft

flow = Flow(Where.TABLE, Needs.GAME)


async def _draft(request: Request) -> Draft:
    return Draft(**await request.state.get_data())


async def _save(request: Request, draft: Draft, step: State | None = None) -> None:
    """Keep the draft, mark its card stale, and answer the tap with the running pool."""
    before, table = await _draft(request), request.table
    pool = pool_of(table, draft)
    if step or draft != before:
        saved = replace(picked(table, before, draft, pool), touched=request.work.now)
        await request.state.set_data(asdict(saved))
        request.held.refresh(walk_key(draft.id), Urgency.STEP if step else Urgency.MARK, request.user.id)
    if step:
        await request.state.set_state(step)
    request.toast = pool_toast(request.v, pool)


async def _step(request: Request) -> State:
    return step_of(await request.state.get_state())


async def _choose(request: Request, draft: Draft, choice: Choice) -> None:
    await _save(request, replace(draft, choice=choice))


@flow.tap(PickTalent, Walk.talents)
async def on_talent(request: Request, data: PickTalent) -> None:
    draft = await _draft(request)
    if data.on:
        means_of(request.table, draft).check_talent(data.place)
    # Once it is tapped, a talent no longer depends on what the post says.
    heard = tuple(n for n in draft.heard if n != data.place)
    await _choose(request, replace(draft, heard=heard), draft.choice.with_talent(data.place, data.on))


@flow.tap(PickAllTalents, Walk.talents)
async def on_all_talents(request: Request, data: PickAllTalents) -> None:
    draft = await _draft(request)
    free = means_of(request.table, draft).free_talents()
    await _choose(request, replace(draft, heard=()), draft.choice.with_talents(free))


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


@flow.tap(MarkFactor, Walk.extras, Walk.claim)
async def on_mark(request: Request, data: MarkFactor) -> None:
    draft = await _draft(request)
    means = means_of(request.table, draft)
    if served := next((each for each in means.served() if each.id == data.factor), None):
        raise Oops("walk-served", name=request.v.short(served.name, 40))
    found(next((each for each, _ in means.factors() if each.id == data.factor), None))
    await _choose(request, draft, draft.choice.with_mark(data.factor, data.on))


@flow.tap(GoToStep)
async def on_go(request: Request, data: GoToStep) -> None:
    draft = await _draft(request)
    means = means_of(request.table, draft)
    behind = await _step(request) is not standing_step(means, draft, data.start)
    if behind or (draft.scene and data.to in (Walk.aim, Walk.edge)):
        raise Oops("oops-step-past")
    await _save(request, draft, standing_step(means, draft, data.to))


@flow.reply(NameEdge, Walk.edge)
async def on_name_edge(request: Request, data: NameEdge) -> None:
    await _aimed(
        request, replace(await _draft(request), aim=Aim(AimKind.EDGE, name=named(request.prose.excerpt())))
    )


def _veiled(passage: Passage) -> list[tuple[int, int]]:
    return passage.spans(StyleKind.SPOILER, StyleKind.STRUCK)


def told(request: Request, draft: Draft) -> Draft:
    """The draft with this message added to its post, and the talents that it names ticked."""
    names = [talent.name for talent in request.table.heroes[draft.hero].sheet.talents]
    prose = request.post_prose()
    whole, posts = prose.whole(), request.held.live.posts
    posts[draft.id] = posts.get(draft.id) or request.incoming.message_id
    return with_post(draft, prose, hearing.heard(whole.text, names, _veiled(whole)))


@flow.reply(SayWhat, media=True)
async def on_what(request: Request, data: SayWhat) -> None:
    """A reply says what the hero does, or is a list of talents. The walk stays at its step."""
    if request.table.house.dice is DiceRule.REAL and parsing.are_faces(request.text):
        raise Oops("oops-faces-early")
    draft = before = await _draft(request)
    names, whole = (
        [talent.name for talent in request.table.heroes[draft.hero].sheet.talents],
        request.prose.whole(),
    )
    if whole.pictures or _veiled(whole) or (places := hearing.listed(whole.text, names)) is None:
        draft = told(request, draft)
        # The card shows none of the words, so nothing else says that more of them were taken.
        if not before.prose.is_empty and not (request.incoming.earlier and whole.pictures):
            request.acknowledge()
    else:
        draft = replace(draft, choice=draft.choice.with_talents(places))
    # The card may lag behind the player's own words, but not behind what it made of them.
    await _save(request, draft, await _step(request) if draft.choice != before.choice else None)


async def _aimed(request: Request, draft: Draft) -> None:
    await _save(request, draft, route(means_of(request.table, draft), draft)[0])


@flow.tap(PickAim, Walk.aim, Walk.edge)
async def on_aim(request: Request, data: PickAim) -> None:
    draft = await _draft(request)
    unnamed = Aim(
        AimKind.EDGE,
        name=request.v.short(draft.prose.excerpt(), 40) or request.v.plain("edge-unnamed"),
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


@flow.tap(MoveToScene)
async def on_move(request: Request, data: MoveToScene) -> None:
    """A task of one's own becomes the hero's action in a scene, on the same card and with the same picks."""
    draft, held = await _draft(request), request.held
    if draft.scene:
        raise Oops("oops-step-past")
    scene = current(request.table, data.scene, data.round)
    check_entry(request.table, request.table.heroes[draft.hero], scene.id)
    moved = replace(draft, scene=scene.id, round=scene.round, aim=Aim(), project=0)
    for begun in drafts_of(held, draft.hero, scene.id):
        moved = merged(moved, begun)
    held.drop_drafts(Ending.DROPPED, lambda each: each in drafts_of(held, draft.hero, scene.id))
    await request.state.clear()
    request.fsm = fsm.context(held, moved)
    await request.state.set_data(asdict(picked(request.table, draft, moved, pool_of(request.table, moved))))
    await _save(request, await _draft(request), route(means_of(request.table, moved), moved)[0])


async def _refuse_empty(request: Request, draft: Draft) -> None:
    """Roll nothing: say what there is to pick, go back to it, and let the card offer the ways out."""
    means = means_of(request.table, draft)
    has_talents = set(means.free_talents()) - set(draft.choice.talents)
    await _save(request, replace(draft, warned=True), Walk.talents if has_talents else await _step(request))
    if has_talents:
        choice = means.usable(draft.choice)
        outweighed = choice.talents or any(choice.resources.values())
        request.answer("toast-pick-more" if outweighed else "toast-pick-talent")
    elif means.points() or not means.secret_barred():
        request.answer("toast-pick-other")
    else:
        request.answer("toast-pick-nothing")


@flow.tap(Declare)
async def on_declare(request: Request, data: Declare) -> None:
    """From any step, with what the player has picked, whether or not their card shows it yet."""
    draft = await _draft(request)
    means = means_of(request.table, draft)
    choice = means.usable(draft.choice)
    if not is_expected(request.table, draft, data.seal):
        request.held.refresh(walk_key(draft.id), Urgency.STEP, request.user.id)
        request.answer("toast-pool-changed")
        return
    if not (means.build(choice).has_dice() or data.calls_help or data.no_dice):
        await _refuse_empty(request, draft)
        return
    # Undo may have taken the project off the sheet, and so off the card.
    project = draft.project if draft.project in request.table.projects else 0
    await request.run(
        do.DeclareAction(
            draft.id,
            draft.hero,
            draft.prose,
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


@flow.tap(DropDraft)
async def on_drop(request: Request, data: DropDraft) -> None:
    draft = await _draft(request)
    request.held.drop_drafts(Ending.DROPPED, lambda each: each.id == draft.id)
    tell_dropped(request, [draft])
