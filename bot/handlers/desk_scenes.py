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
    ListBarred,
    ListConcerns,
    ListScenes,
    ListTroubles,
    NameConcern,
    PickDifficulty,
    Prepare,
    PrepareOwn,
    Rate,
    SetTask,
    ShowPrepared,
    ShowScene,
    ShowTrouble,
    StrikeAction,
    TaskText,
    Tune,
    Unleash,
    Waive,
)
from bot.cards.desk import task_card
from bot.cards.kit import hero_name
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from bot.routing.screens import show_after_verdict, show_desk, show_scene, show_screen
from rules import commands as do
from rules import limits
from rules.deciding.scenes import check_present, current
from rules.deck import own_trouble
from rules.pack import Trouble
from rules.refusal import within
from rules.table import found

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


@flow.tap(SetTask)
async def on_task(request: Request, data: SetTask) -> None:
    request.show(task_card(request.scope, check_present(request.table, data.hero)))


def _ask_task(request: Request, data: TaskText) -> None:
    hero = hero_name(request.v, request.table.hero(data.hero))
    request.ask(request.v("ask-task", hero=hero, difficulty=data.difficulty), data)


@flow.reply(SetTask, media=True)
async def on_task_typed(request: Request, data: SetTask) -> None:
    """The difficulty or, from someone who skips that question, the task itself."""
    if parsing.is_number(request.text):
        _ask_task(request, TaskText(data.hero, within(parsing.number(request.text), 1, limits.DIFFICULTY)))
    else:
        await on_task_text(request, TaskText(data.hero, difficulty=1))


@flow.tap(TaskText)
@flow.reply(TaskText, media=True)
async def on_task_text(request: Request, data: TaskText) -> None:
    if request.tapped:
        _ask_task(request, data)
    else:
        title, about = parsing.titled_post(request.post_prose())
        await request.run(do.AssignTask(data.hero, title, data.difficulty, about))
        show_desk(request)


@flow.tap(ListScenes)
async def on_scenes(request: Request, data: ListScenes) -> None:
    request.show(cards.scenes_card(request.scope))


@flow.tap(ShowScene)
async def on_scene(request: Request, data: ShowScene) -> None:
    show_scene(request, request.table.scene(data.scene).id)


@flow.tap(ListConcerns)
async def on_concerns(request: Request, data: ListConcerns) -> None:
    scene = request.table.scene(data.scene)
    show_screen(request, cards.concerns_card(request.scope, scene), scene)


@flow.tap(NameConcern)
async def on_name_concern(request: Request, data: NameConcern) -> None:
    await request.run(do.ConcernProject(data.scene, data.project, data.on))
    await on_concerns(request, ListConcerns(data.scene))


@flow.tap(StrikeAction)
async def on_strike(request: Request, data: StrikeAction) -> None:
    in_scene, _ = request.table.action(data.action)
    await request.run(do.CancelAction(data.action))
    show_scene(request, in_scene.id)


@flow.tap(ListBarred)
async def on_barred(request: Request, data: ListBarred) -> None:
    request.show(cards.barred_card(request.scope, request.table.scene(data.scene)))


@flow.tap(AllowBarred)
async def on_allow(request: Request, data: AllowBarred) -> None:
    await request.run(do.AllowTalent(data.scene, data.hero, data.talent))
    show_scene(request, data.scene)


@flow.tap(PickDifficulty)
@flow.reply(PickDifficulty)
async def on_difficulty(request: Request, data: PickDifficulty) -> None:
    value = parsing.number(request.text) if data.value is None else data.value
    await request.run(do.SetDifficulty(data.scene, value))


@flow.tap(Announce)
@flow.reply(Announce, media=True)
async def on_verdict(request: Request, data: Announce) -> None:
    await request.run(do.AnnounceVerdict(data.scene, data.round, request.post_prose()))
    if data.from_desk:
        await show_after_verdict(request, data.scene)


@flow.tap(CloseScene)
async def on_close(request: Request, data: CloseScene) -> None:
    closing, closed = data.how, current(request.table, data.scene, data.round)
    if not data.confirmed:
        s = await request.work.private_scope(request.held, request.user.id)
        show_screen(request, cards.closing_card(s, closed, closing), closed)
        return
    await request.run(
        {
            Closing.SETTLE: do.AnnounceVerdict(data.scene, data.round, early=True),
            Closing.GIVE_UP: do.AnnounceVerdict(data.scene, data.round, give_up=True),
            Closing.CANCEL_ROUND: do.CancelRound(data.scene, data.round),
            Closing.CANCEL_SCENE: do.CancelScene(data.scene),
        }[closing]
    )
    await show_after_verdict(request, data.scene)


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


async def _as_shown(request: Request, place: int, data: Prepare | Unleash) -> Trouble:
    trouble = parsing.at((await request.pack(data.pack)).troubles, place)
    return (
        replace(trouble, difficulty=data.difficulty, fiasco_limit=data.limit) if data.difficulty else trouble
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
        await _prepare(request, await _as_shown(request, data.place, data))


@flow.reply(PrepareOwn, media=True)
async def on_prepare_own(request: Request, data: PrepareOwn) -> None:
    await _prepare(request, own_trouble(request.table, *parsing.titled_post(request.post_prose())))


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
        await request.run(do.OpenTrouble(await _as_shown(request, place, data), place))
    else:
        await request.run(do.OpenTrouble(data.ref))
    request.answer("toast-unleashed")
    if request.table.projects:
        await on_concerns(request, ListConcerns(max(request.table.scenes)))
    else:
        show_desk(request, news=False)
