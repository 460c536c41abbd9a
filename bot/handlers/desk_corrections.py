"""Gathering corrections to a declaration, and applying them once (A12)."""

from msgspec.structs import replace

from bot.cards.buttons.desk_scenes import Amend, ApplyAmends, Fix, FixAction, ShowAction
from bot.cards.desk_corrections import correction_card
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from bot.routing.screens import show_scene, show_screen
from rules import commands as do
from rules.deciding.actions import correction_means
from rules.pool import Choice, choice_of, fingerprint
from rules.refusal import Reason, Refused
from rules.scene import Action, Scene
from storage.records import Correction

flow = Flow(Where.PRIVATE, Needs.IN_CHARGE)


def _changed(choice: Choice, data: Amend | FixAction) -> Choice:
    return {
        Fix.TALENT: choice.with_talent(data.item, bool(data.value)),
        Fix.POINTS: choice.with_points(data.item, data.value),
        Fix.SECRET: replace(choice, secret=bool(data.value)),
        Fix.WEAKNESS: replace(choice, weakness=bool(data.value)),
        Fix.MARK: choice.with_mark(data.item, bool(data.value)),
    }[data.part]


def _correctable(request: Request, action: int) -> tuple[Scene, Action]:
    if request.table.automatic and not request.table.halted:
        raise Refused(Reason.ORGANISER_STRIKES)
    return request.table.action(action)


def _gathered(request: Request, scene: Scene, action: Action) -> Choice:
    """Changes count only for the declaration on which they were made."""
    kept = request.held.live.correction
    if not kept or kept.of != fingerprint(action.id, action.declaration):
        return choice_of(action.declaration)
    return correction_means(request.table, scene, action).usable(kept.choice)


@flow.tap(ShowAction)
async def on_action(request: Request, data: ShowAction) -> None:
    scene, action = _correctable(request, data.action)
    request.held.live.correction = None
    show_screen(request, correction_card(request.scope, scene, action), scene)


@flow.tap(Amend)
async def on_amend(request: Request, data: Amend) -> None:
    scene, action = _correctable(request, data.action)
    wanted = _changed(_gathered(request, scene, action), data)
    declaration = correction_means(request.table, scene, action).declare(wanted)
    if request.table.automatic and not declaration.is_within(action.declaration):
        raise Refused(Reason.ORGANISER_STRIKES)
    choice = choice_of(declaration)
    request.held.live.correction = Correction(fingerprint(action.id, action.declaration), choice)
    show_screen(request, correction_card(request.scope, scene, action, choice), scene)


@flow.tap(ApplyAmends)
async def on_apply(request: Request, data: ApplyAmends) -> None:
    scene, action = _correctable(request, data.action)
    choice = _gathered(request, scene, action)
    if fingerprint(correction_means(request.table, scene, action).build(choice)) == data.seal:
        await _correct(request, scene, action, choice)
    else:
        request.answer("toast-correction-changed")
        show_screen(request, correction_card(request.scope, scene, action, choice), scene)


@flow.tap(FixAction, needs=Needs.SCENARIST)
async def on_fix(request: Request, data: FixAction) -> None:
    scene, action = request.table.action(data.action)
    await _correct(request, scene, action, _changed(choice_of(action.declaration), data))


async def _correct(request: Request, scene: Scene, action: Action, choice: Choice) -> None:
    await request.run(do.CorrectAction(action.id, choice))
    request.answer("toast-corrected")
    request.held.live.correction = None
    # An automatic verdict may have followed.
    if request.table.find_action(action.id):
        await on_action(request, ShowAction(action.id))
    else:
        show_scene(request, scene.id)
