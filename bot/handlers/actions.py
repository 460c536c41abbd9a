"""A declared action: help, the roll, real dice and special effort. Its FSM state follows from the game."""

from collections.abc import Sequence

from bot.app.unit_of_work import Ending
from bot.cards.buttons.walk import DeclineToHelp, Effort, GiveFaces, Keep, RollNow, TypeAtRoll, WithdrawAction
from bot.cards.live import walk_key
from bot.cards.steps import Walk
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.fsm import is_theirs
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules import events as ev
from rules.deciding.sitting import own_hero
from rules.journal import events_of
from rules.refusal import Reason, Refused
from storage.posts import Urgency
from storage.records import Draft

flow = Flow(Where.TABLE, Needs.GAME)


def dice_toast(request: Request) -> str:
    """The result at once, even where the card must wait its turn."""
    drawn = [e for e in events_of(request.held.moves) if isinstance(e, ev.DiceDrawn)]
    if not drawn:
        return request.v.plain("toast-type-faces")
    shown = " ".join(str(each.face) for each in drawn[-1].draws)
    return request.v.plain("toast-rolled", faces=shown or "—")


async def _move(request: Request, command: do.Command) -> None:
    await request.run(command)
    request.awaited = True


@flow.tap(RollNow, Walk.roll)
async def on_roll(request: Request, data: RollNow) -> None:
    scene, found = request.table.action(data.action)
    if not (data.warned or found.declaration.has_dice(scene.help_dice(found))):
        request.held.refresh(walk_key(data.action), Urgency.STEP, request.user.id)
        request.answer("toast-no-dice-yet")
        return
    await _move(request, do.RollDice(data.action))
    request.toast = dice_toast(request)


@flow.reply(GiveFaces, media=True)
async def on_faces(request: Request, data: GiveFaces) -> None:
    found = request.table.find_action(data.action)
    # Somebody's comment on a card is table talk.
    if found and is_theirs(request, found[1]):
        await _move(request, do.TypeFaces(data.action, parsing.faces(request.text)))


@flow.tap(Effort, Walk.effort)
async def on_effort(request: Request, data: Effort) -> None:
    await _move(request, do.MakeEffort(data.action, data.payment))
    request.toast = dice_toast(request)


@flow.tap(Keep, Walk.effort, Walk.faces)
async def on_keep(request: Request, data: Keep) -> None:
    await _move(request, do.KeepRoll(data.action))
    request.answer("toast-kept")


@flow.reply(TypeAtRoll)
async def on_keep_typed(request: Request, data: TypeAtRoll) -> None:
    found = request.table.find_action(data.action)
    if found and is_theirs(request, found[1]) and not found[1].kept:
        raise Oops("oops-tap-due")


@flow.tap(WithdrawAction)
async def on_withdraw(request: Request, data: WithdrawAction) -> None:
    await _move(request, do.Withdraw(data.action))
    request.answer("ending-refunded")


@flow.tap(DeclineToHelp, where=Where.ANYWHERE)
async def on_decline(request: Request, data: DeclineToHelp) -> None:
    hero = own_hero(request.table, request.user.id)
    if not request.table.find_action(data.lead):
        raise Refused(Reason.HELP_CLOSED)
    await _move(request, do.DeclineHelp(data.lead, hero.id))
    request.held.drop_drafts(Ending.DROPPED, lambda draft: (draft.hero, draft.lead) == (hero.id, data.lead))
    request.answer("toast-declined")


def tell_dropped(request: Request, drafts: Sequence[Draft]) -> None:
    scenes = ((draft, request.table.scenes.get(draft.scene)) for draft in drafts if not draft.lead)
    stays = any(scene and scene.can_be_withdrawn and scene.hero == draft.hero for draft, scene in scenes)
    request.answer("ending-project-stays" if stays else "ending-dropped")


async def cancel_own(request: Request) -> None:
    """`/cancel` in a group: the sender's drafts or, with none, an action that they have not rolled."""
    if own := [draft for draft in request.held.live.drafts if is_theirs(request, draft)]:
        request.held.drop_drafts(Ending.DROPPED, lambda draft: draft in own)
        tell_dropped(request, own)
        return
    hero = request.table.hero_of(request.user.id)
    unrolled = [
        action for _, action in request.table.actions() if hero and action.hero == hero.id and not action.roll
    ]
    if not unrolled:
        raise Oops("oops-nothing-to-cancel")
    await request.run(do.Withdraw(unrolled[-1].id))
