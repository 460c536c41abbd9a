"""What players do with scenes: projects, passing, the festival's work, rewards and epilogues."""

from msgspec.structs import replace

from bot.app.unit_of_work import Ending
from bot.cards.board import festival_card
from bot.cards.buttons.group import (
    ClaimReward,
    Epilogue,
    Improve,
    ListIdeas,
    LookAtIdea,
    PassRound,
    PresentIdea,
    PresentOwn,
    ShowFestival,
    WithdrawOwnProject,
    WorkOff,
)
from bot.cards.heroes import closer, idea_card, ideas_card
from bot.handlers.epilogues import tell_epilogue
from bot.handlers.menus import show_own
from bot.handlers.walk import begin_walk
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules.deciding.scenes import check_presenter
from rules.deciding.sitting import check_running, own_hero
from rules.deck import idea_titled
from rules.pack import ProjectIdea
from rules.prose import Prose

flow = Flow(Where.TABLE, Needs.GAME)


async def _opened(request: Request) -> None:
    """The menu has served, and whoever opens a scene is the first to act in it."""
    if not request.at_table:
        request.answer("toast-brought")
    elif request.tapped:
        request.remove_tapped()
    if request.table.hero_of(request.user.id) and request.at_table:
        await begin_walk(request, max(request.table.scenes))


async def _present(request: Request, idea: ProjectIdea, pitch: Prose | None = None) -> None:
    await request.run(do.PresentProject(idea.title, pitch or idea.about, idea.difficulty))
    await _opened(request)


@flow.tap(ListIdeas)
async def on_ideas(request: Request, data: ListIdeas) -> None:
    check_presenter(request.table, request.user.id)
    show_own(request, data.author, ideas_card(request.scope, await request.pack(), data.page, request.user))


@flow.tap(LookAtIdea)
async def on_idea(request: Request, data: LookAtIdea) -> None:
    check_presenter(request.table, request.user.id)
    pack = await request.pack(data.pack)
    parsing.at(pack.projects, data.place)
    show_own(request, data.author, idea_card(request.scope, pack, data.place, request.user))


@flow.reply(PresentOwn, media=True)
@flow.command("project")
async def on_project(request: Request, data: PresentOwn = PresentOwn()) -> None:
    if data.author not in (0, request.user.id):
        # Somebody's comment on the menu is table talk.
        return
    if request.prose.is_empty and not data.author:
        await on_ideas(request, ListIdeas())
        return
    if data.author:
        request.remove_answered()
    title, pitch = parsing.titled_post(request.post_prose())
    idea = idea_titled(await request.pack(), title)
    await _present(request, idea, None if idea.about and pitch.is_empty else pitch)


@flow.tap(PresentIdea)
async def on_present(request: Request, data: PresentIdea) -> None:
    request.check_owner(data.author)
    await _present(request, parsing.at((await request.pack(data.pack)).projects, data.place))


@flow.tap(WithdrawOwnProject, where=Where.ANYWHERE)
async def on_withdraw_project(request: Request, data: WithdrawOwnProject) -> None:
    await request.run(do.WithdrawProject(data.scene))
    request.answer("toast-project-withdrawn")


@flow.tap(PassRound, where=Where.ANYWHERE)
async def on_pass(request: Request, data: PassRound) -> None:
    hero = own_hero(request.table, request.user.id)
    await request.run(do.Pass(data.scene, data.round, hero.id))
    request.held.drop_drafts(
        Ending.DROPPED, lambda draft: (draft.hero, draft.scene, draft.lead) == (hero.id, data.scene, 0)
    )
    request.awaited = True
    request.answer("toast-passed")


@flow.tap(ShowFestival, where=Where.ANYWHERE)
async def on_festival(request: Request, data: ShowFestival) -> None:
    check_running(request.table)
    menu = festival_card(request.scope)
    close = [closer(request.scope, request.user.id)] if request.at_table else []
    request.say(replace(menu, rows=[*menu.rows, *close]))


@flow.tap(Improve, where=Where.ANYWHERE)
async def on_improve(request: Request, data: Improve) -> None:
    await request.run(do.ImproveProject(data.project))
    await _opened(request)


@flow.tap(WorkOff, where=Where.ANYWHERE)
async def on_work_off(request: Request, data: WorkOff) -> None:
    await request.run(do.WorkOffProblem(data.problem))
    await _opened(request)


@flow.tap(ClaimReward)
@flow.reply(ClaimReward)
async def on_name_reward(request: Request, data: ClaimReward) -> None:
    await request.run(do.NameReward(data.question, request.prose.excerpt(), data.as_project))
    request.awaited = True


@flow.tap(Epilogue)
@flow.reply(Epilogue, media=True)
async def on_epilogue(request: Request, data: Epilogue) -> None:
    if request.user.id == request.table.scenarist.id and not request.table.proxy:
        raise Oops("oops-last-word-in-private")
    hero = own_hero(request.table, request.user.id)
    if data.rewriting not in (0, hero.id):
        return
    if request.tapped:
        await request.run(do.TellEpilogue(hero.id, ""))
        request.answer("toast-no-epilogue")
    elif not request.prose.is_empty:
        await tell_epilogue(request, hero.id, anew=bool(data.rewriting))
