"""The FSM that walks a player through an action, on one card."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.fsm.context import FSMContext
from aiogram.fsm.state import State
from aiogram.types import TelegramObject
from msgspec.structs import asdict, replace

from bot import fsm, typed
from bot.cards.live import walk_key
from bot.cards.walk import AIMS, seal
from bot.flow import Flow, Needs, Where
from bot.steps import STEPS, Walk, following, means_of, route, step_of
from bot.turn import Kind, Oops, Turn
from bot.verbs import Verb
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

MOST_DRAFTS = 3
_ON_A_DRAFT = {
    Verb.GO, Verb.WHAT, Verb.TALENT, Verb.POINTS, Verb.SECRET, Verb.WEAKNESS, Verb.MARK, Verb.AIM, Verb.EDGE,
    Verb.CONCERN, Verb.DECLARE, Verb.DROP,
}  # fmt: skip


async def load_draft(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """Give the handlers the FSM context of the draft that a button or prompt names, if it is the sender's."""
    turn: Turn | None = data["turn"]
    if (
        turn
        and turn.game
        and turn.incoming.kind in (Kind.TAP, Kind.REPLY)
        and turn.intent.verb in _ON_A_DRAFT
    ):
        slot = turn.game.live.slot(turn.intent.numbers[0]) if turn.intent.numbers else None
        if not turn.tapped and not (slot and slot.draft and slot.draft.user == turn.user.id):
            # Somebody's comment on a card is table talk.
            return None
        if not slot or not slot.draft:
            raise Oops("oops-walk-over")
        check = check_owner if turn.intent.verb == Verb.DROP else check_acting
        check(turn.table, turn.user.id, slot.draft.hero)
        data["state"], data["raw_state"] = fsm.context(turn.game, slot.draft), slot.state
        turn.awaited = True
        if await handler(event, data) is UNHANDLED:
            raise Oops("oops-step-past")
        return None
    return await handler(event, data)


def acting_hero(turn: Turn) -> Hero:
    return check_acting(turn.table, turn.user.id, own_hero(turn.table, turn.user.id).id)


async def begin(turn: Turn, scene: int = 0, lead: int = 0, text: str = "", like: Draft | None = None) -> None:
    """Start a walk, with the picks of an earlier one if `like` is given."""
    held, hero = turn.held, acting_hero(turn)
    check_entry(turn.table, hero, scene, lead)
    same = [each for each in held.live.drafts if (each.hero, each.scene, each.lead) == (hero.id, scene, lead)]
    if begun := next((each for each in same if scene or each.text == text), None):
        if turn.work.now - begun.touched > 60 or not turn.tapped:
            await fsm.context(held, begun).update_data(touched=turn.work.now)
            turn.work.announce(held, Show(walk_key(begun.id), anew=True))
        turn.toast = turn.v.plain("toast-begun-already")
        return
    if len(same) >= MOST_DRAFTS:
        raise Oops("oops-drafts", limit=MOST_DRAFTS)
    held.live.serial += 1
    round_ = turn.table.scenes[scene].round if scene else 0
    draft = Draft(
        held.live.serial, hero.id, turn.user.id, turn.work.now, scene, round_, lead, narration(text)
    )
    if like:
        draft = replace(draft, choice=like.choice, aim=like.aim, project=like.project)
    state = fsm.context(held, draft)
    await state.set_data(asdict(draft))
    await state.set_state(
        following(means_of(turn.table, draft), draft, Walk.what) if text or like else Walk.what
    )
    turn.toast = turn.v.plain("toast-begun")


@flow.command("act")
@flow.tap(Verb.ACT)
async def act(turn: Turn) -> None:
    await begin(turn, text=turn.text)


@flow.tap(Verb.JOIN_IN)
async def join_in(turn: Turn, scene: int, round_: int) -> None:
    await begin(turn, current(turn.table, scene, round_).id)


@flow.reply(Verb.JOIN_IN, media=True)
async def join_in_saying(turn: Turn, scene_id: int, round_: int) -> None:
    """A reply to a scene's card from a hero whom it awaits says what they do. Any other is table talk."""
    table, hero = turn.table, turn.table.hero_of(turn.user.id)
    scene = table.scenes.get(scene_id)
    if (
        hero
        and scene
        and scene.round == round_
        and hero in awaited(table, scene)
        and turn.text
        and not table.paused
    ):
        begun = next(
            (d for d in turn.held.live.drafts if (d.hero, d.scene, d.lead) == (hero.id, scene_id, 0)), None
        )
        if not begun:
            await begin(turn, scene_id, text=turn.text)
        elif not begun.text:
            await what(turn, begun.id, state=fsm.context(turn.held, begun))


@flow.tap(Verb.HELP)
async def help_(turn: Turn, lead: int) -> None:
    helped = turn.table.find_action(lead)
    if not helped:
        raise Refused(Reason.HELP_CLOSED)
    await begin(turn, helped[0].id, lead)


@flow.tap(Verb.AGAIN)
async def again(turn: Turn, action: int) -> None:
    events = events_of(await turn.work.store.journal(turn.held.game))
    was = found(next((e for e in events if isinstance(e, ev.ActionDeclared) and e.action == action), None))
    scene = next(e.scene for e in events if isinstance(e, ev.SceneOpened) and e.scene.id == was.scene)
    check_owner(turn.table, turn.user.id, was.hero)
    like = Draft(0, 0, 0, 0, choice=choice_of(was.declaration))
    if scene.own_task and not was.lead:
        await begin(turn, text=was.text, like=replace(like, aim=scene.aim, project=scene.project))
    else:
        await begin(turn, scene.id, was.lead, was.text, like)


async def _draft(state: FSMContext) -> Draft:
    return Draft(**await state.get_data())


async def _save(turn: Turn, state: FSMContext, draft: Draft, step: State | None = None) -> None:
    """Keep the draft, mark its card stale, and answer the tap with the running pool."""
    if step or draft != await _draft(state):
        await state.set_data(asdict(replace(draft, touched=turn.work.now)))
        turn.held.refresh(walk_key(draft.id), Urgency.STEP if step else Urgency.MARK, turn.user.id)
    if step:
        await state.set_state(step)
    means = means_of(turn.table, draft)
    declaration = means.build(means.usable(draft.choice))
    turn.toast = turn.v.plain(
        "toast-pool-secret" if declaration.secret else "toast-pool", dice=declaration.pool()
    )


async def _choose(turn: Turn, state: FSMContext, draft: Draft, choice: Choice) -> None:
    await _save(turn, state, replace(draft, choice=choice))


@flow.tap(Verb.TALENT, Walk.talents)
async def talent(turn: Turn, _: int, place: int, on: int, *, state: FSMContext) -> None:
    draft = await _draft(state)
    if on:
        means_of(turn.table, draft).check_talent(place)
    await _choose(turn, state, draft, draft.choice.with_talent(place, bool(on)))


@flow.tap(Verb.POINTS, Walk.resources)
async def points(turn: Turn, _: int, place: int, spent: int, *, state: FSMContext) -> None:
    draft = await _draft(state)
    if not 0 <= spent <= means_of(turn.table, draft).points().get(place, -1):
        raise Refused(Reason.RESOURCE_SPENT)
    await _choose(turn, state, draft, draft.choice.with_points(place, spent))


@flow.tap(Verb.SECRET, Walk.extras)
async def secret(turn: Turn, _: int, on: int, *, state: FSMContext) -> None:
    draft = await _draft(state)
    if on and (reason := means_of(turn.table, draft).secret_barred()):
        raise Refused(reason)
    await _choose(turn, state, draft, replace(draft.choice, secret=bool(on)))


@flow.tap(Verb.WEAKNESS, Walk.extras)
async def weakness(turn: Turn, _: int, on: int, *, state: FSMContext) -> None:
    draft = await _draft(state)
    means = means_of(turn.table, draft)
    if on and not means.weakness_bites(means.usable(draft.choice)):
        raise Refused(Reason.WEAKNESS_IDLE)
    await _choose(turn, state, draft, replace(draft.choice, weakness=bool(on)))


@flow.tap(Verb.MARK, Walk.extras)
async def mark(turn: Turn, _: int, factor: int, on: int, *, state: FSMContext) -> None:
    draft = await _draft(state)
    found(next((each for each, _ in means_of(turn.table, draft).factors() if each.id == factor), None))
    await _choose(turn, state, draft, draft.choice.with_mark(factor, bool(on)))


@flow.tap(Verb.GO)
async def go(turn: Turn, _: int, start: int, to: int, *, state: FSMContext) -> None:
    draft, step = await _draft(state), typed.at(STEPS, to)
    if await state.get_state() != typed.at(STEPS, start).state or (
        draft.scene and step in (Walk.aim, Walk.edge)
    ):
        raise Oops("oops-step-past")
    if step not in (*route(means_of(turn.table, draft), draft), Walk.aim, Walk.edge):
        step = following(means_of(turn.table, draft), draft, step)
    await _save(turn, state, draft, step)


@flow.reply(Verb.EDGE, Walk.edge)
async def name_edge(turn: Turn, _: int, *, state: FSMContext) -> None:
    await _aimed(turn, state, replace(await _draft(state), aim=Aim(AimKind.EDGE, name=named(turn.text))))


@flow.reply(Verb.WHAT)
async def what(turn: Turn, _: int, *, state: FSMContext) -> None:
    """At a later step a reply changes what the hero does, and the walk stays where it is."""
    if turn.table.house.dice is DiceRule.REAL and typed.are_faces(turn.text):
        raise Oops("oops-faces-early")
    draft, step = replace(await _draft(state), text=narration(turn.text)), step_of(await state.get_state())
    await _save(
        turn, state, draft, following(means_of(turn.table, draft), draft, step) if step is Walk.what else step
    )


async def _aimed(turn: Turn, state: FSMContext, draft: Draft) -> None:
    await _save(turn, state, draft, following(means_of(turn.table, draft), draft, Walk.what))


@flow.tap(Verb.AIM, Walk.aim, Walk.edge)
async def aim(turn: Turn, _: int, kind: int, hero: int, target: int, *, state: FSMContext) -> None:
    draft = await _draft(state)
    unnamed = Aim(
        AimKind.EDGE, name=turn.v.short(" ".join(draft.text.split()), 40) or turn.v.plain("edge-unnamed")
    )
    wanted = (typed.at(AIMS, kind), hero, target)
    chosen = next(
        (a for a in [Aim(), unnamed, *aims(turn.table)] if (a.kind, a.hero, a.target) == wanted), None
    )
    await _aimed(turn, state, replace(draft, aim=found(chosen)))


@flow.tap(Verb.CONCERN, Walk.aim)
async def concern(turn: Turn, _: int, project: int, *, state: FSMContext) -> None:
    if project:
        found(turn.table.projects.get(project))
    await _aimed(turn, state, replace(await _draft(state), project=project))


@flow.tap(Verb.DECLARE, Walk.summary)
async def declare(turn: Turn, _: int, sealed: int, calls: int, *, state: FSMContext) -> None:
    draft = await _draft(state)
    means = means_of(turn.table, draft)
    choice = means.usable(draft.choice)
    if sealed != seal(draft, means.build(choice)):
        turn.held.refresh(walk_key(draft.id), Urgency.STEP, turn.user.id)
        turn.toast = turn.v.plain("toast-pool-changed")
        return
    # Undo may have taken the project off the sheet, and so off the card.
    project = draft.project if draft.project in turn.table.projects else 0
    turn.play(
        do.DeclareAction(
            draft.id,
            draft.hero,
            draft.text,
            choice,
            draft.scene,
            draft.lead,
            draft.aim,
            project,
            bool(calls),
        )
    )
    await state.clear()
    turn.toast = turn.v.plain("toast-called") if calls else roll_toast(turn)


def roll_toast(turn: Turn) -> str:
    """The result at once, even where the card must wait its turn."""
    drawn = [e for move in turn.held.moves for e in move.events if isinstance(e, ev.DiceDrawn)]
    if not drawn:
        return turn.v.plain("toast-type-faces")
    shown = " ".join(str(each.face) for each in drawn[-1].draws)
    return turn.v.plain("toast-rolled", faces=shown or "—")


@flow.tap(Verb.DROP)
async def drop(turn: Turn, draft: int) -> None:
    turn.held.drop_drafts("ending-dropped", lambda each: each.id == draft)
    turn.toast = turn.v.plain("ending-dropped")
