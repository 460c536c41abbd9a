"""The desk: tasks, troubles, corrections, verdicts and what follows them."""

from msgspec.structs import replace

from bot.cards import desk_scenes as cards
from bot.cards.buttons.desk_scenes import (
    AllowBarred,
    Announce,
    Award,
    CloseScene,
    Closing,
    Discard,
    Fix,
    FixAction,
    ListBarred,
    ListScenes,
    ListTroubles,
    PickDifficulty,
    Prepare,
    PrepareOwn,
    Rate,
    SetTask,
    ShowAction,
    ShowPrepared,
    ShowScene,
    ShowTrouble,
    StrikeAction,
    TaskText,
    Tune,
    Unleash,
    Waive,
)
from bot.cards.desk import desk_card, task_card
from bot.cards.kit import hero_name
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules.deciding.scenes import check_present, current
from rules.deck import own_trouble
from rules.pack import Trouble
from rules.pool import choice_of
from rules.table import found

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


@flow.tap(SetTask)
async def on_task(request: Request, data: SetTask) -> None:
    request.show(task_card(request.scope, check_present(request.table, data.hero)))


@flow.tap(TaskText)
@flow.reply(TaskText)
async def on_task_text(request: Request, data: TaskText) -> None:
    if request.tapped:
        question = request.v(
            "ask-task", hero=hero_name(request.v, request.table.hero(data.hero)), difficulty=data.difficulty
        )
        request.ask(question, TaskText(data.hero, data.difficulty))
    else:
        await request.run(do.AssignTask(data.hero, request.text, data.difficulty))
        request.done(desk_card(request.scope))


@flow.tap(ListScenes)
async def on_scenes(request: Request, data: ListScenes) -> None:
    request.show(cards.scenes_card(request.scope))


@flow.tap(ShowScene)
async def on_scene(request: Request, data: ShowScene) -> None:
    request.show(cards.desk_scene_card(request.scope, request.table.scene(data.scene)))


def _back_to(request: Request, scene_id: int) -> None:
    still = request.table.scenes.get(scene_id)
    request.done(cards.desk_scene_card(request.scope, still) if still else desk_card(request.scope))


@flow.tap(ShowAction)
async def on_action(request: Request, data: ShowAction) -> None:
    request.show(cards.correction_card(request.scope, *request.table.action(data.action)))


@flow.tap(FixAction)
async def on_fix(request: Request, data: FixAction) -> None:
    in_scene, declared = request.table.action(data.action)
    choice = choice_of(declared.declaration)
    corrected = {
        Fix.TALENT: choice.with_talent(data.item, bool(data.value)),
        Fix.POINTS: choice.with_points(data.item, data.value),
        Fix.SECRET: replace(choice, secret=bool(data.value)),
        Fix.WEAKNESS: replace(choice, weakness=bool(data.value)),
        Fix.MARK: choice.with_mark(data.item, bool(data.value)),
    }[data.part]
    await request.run(do.CorrectAction(data.action, corrected))
    request.answer("toast-corrected")
    if request.table.find_action(data.action):
        await on_action(request, ShowAction(data.action))
    else:
        _back_to(request, in_scene.id)


@flow.tap(StrikeAction)
async def on_strike(request: Request, data: StrikeAction) -> None:
    in_scene, _ = request.table.action(data.action)
    await request.run(do.CancelAction(data.action))
    _back_to(request, in_scene.id)


@flow.tap(ListBarred)
async def on_barred(request: Request, data: ListBarred) -> None:
    request.show(cards.barred_card(request.scope, request.table.scene(data.scene)))


@flow.tap(AllowBarred)
async def on_allow(request: Request, data: AllowBarred) -> None:
    await request.run(do.AllowTalent(data.scene, data.hero, data.talent))
    _back_to(request, data.scene)


@flow.tap(PickDifficulty)
@flow.reply(PickDifficulty)
async def on_difficulty(request: Request, data: PickDifficulty) -> None:
    value = parsing.number(request.text) if data.value is None else data.value
    await request.run(do.SetDifficulty(data.scene, value))


@flow.tap(Announce)
@flow.reply(Announce)
async def on_verdict(request: Request, data: Announce) -> None:
    await request.run(do.AnnounceVerdict(data.scene, data.round, request.text))
    if data.from_desk:
        request.show(desk_card(request.scope))


@flow.tap(CloseScene)
async def on_close(request: Request, data: CloseScene) -> None:
    closing, closed = data.how, current(request.table, data.scene, data.round)
    if not data.confirmed:
        request.show(cards.closing_card(request.scope, closed, closing))
        return
    await request.run(
        {
            Closing.SETTLE: do.AnnounceVerdict(data.scene, data.round, early=True),
            Closing.GIVE_UP: do.AnnounceVerdict(data.scene, data.round, give_up=True),
            Closing.CANCEL_ROUND: do.CancelRound(data.scene, data.round),
            Closing.CANCEL_SCENE: do.CancelScene(data.scene),
        }[closing]
    )
    request.done(desk_card(request.scope))


@flow.tap(Rate)
@flow.reply(Rate)
async def on_rate(request: Request, data: Rate) -> None:
    await request.run(
        do.RateProblem(data.question, parsing.number(request.text) if data.rating is None else data.rating)
    )


@flow.tap(Award)
async def on_award(request: Request, data: Award) -> None:
    await request.run(do.AwardAdvantage(data.question))


@flow.tap(Waive)
async def on_waive(request: Request, data: Waive) -> None:
    await request.run(do.WaiveQuestion(data.question))


@flow.tap(ListTroubles)
async def on_troubles(request: Request, data: ListTroubles) -> None:
    request.show(cards.troubles_card(request.scope, await request.pack(), data.page))


@flow.tap(ShowTrouble)
async def on_deck(request: Request, data: ShowTrouble) -> None:
    request.show(
        cards.deck_card(
            request.scope, data.place, parsing.at((await request.pack(data.pack)).troubles, data.place)
        )
    )


@flow.tap(ShowPrepared)
async def on_prepared(request: Request, data: ShowPrepared) -> None:
    request.show(
        cards.prepared_card(
            request.scope, data.prepared, found(request.scope.view.prepared.get(data.prepared))
        )
    )


async def _prepare(request: Request, trouble: Trouble) -> None:
    if trouble not in request.scope.view.prepared.values():
        await request.run(do.PrepareTrouble(trouble))
    known = request.scope.view.prepared
    number = next((n for n, each in known.items() if each == trouble), max(known))
    await on_prepared(request, ShowPrepared(number))


@flow.tap(Prepare)
async def on_prepare(request: Request, data: Prepare) -> None:
    if data.place < 0:
        request.ask(request.v("ask-trouble"), PrepareOwn())
    else:
        await _prepare(request, parsing.at((await request.pack(data.pack)).troubles, data.place))


@flow.reply(PrepareOwn)
async def on_prepare_own(request: Request, data: PrepareOwn) -> None:
    title, _, about = request.text.partition("\n")
    await _prepare(request, own_trouble(request.table, title, about))


@flow.tap(Tune)
async def on_tune(request: Request, data: Tune) -> None:
    trouble = found(request.scope.view.prepared.get(data.prepared))
    await request.run(
        do.PrepareTrouble(
            replace(trouble, difficulty=data.difficulty, fiasco_limit=data.limit), data.prepared
        )
    )
    await on_prepared(request, ShowPrepared(data.prepared))


@flow.tap(Discard)
async def on_discard(request: Request, data: Discard) -> None:
    await request.run(do.PrepareTrouble(None, found(data.prepared or None)))
    await on_troubles(request, ListTroubles(page=0))


@flow.tap(Unleash)
async def on_unleash(request: Request, data: Unleash) -> None:
    if data.ref < 0:
        place = -1 - data.ref
        await request.run(do.OpenTrouble(parsing.at((await request.pack(data.pack)).troubles, place), place))
    else:
        await request.run(do.OpenTrouble(data.ref))
    request.answer("toast-unleashed")
    request.show(desk_card(request.scope))
