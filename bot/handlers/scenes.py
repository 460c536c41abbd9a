"""What players do with scenes: projects, passing, the festival's work, rewards and epilogues."""

from bot import typed
from bot.cards.board import festival_card
from bot.cards.heroes import ideas_card
from bot.cards.kit import card
from bot.flow import Flow, Needs, Where
from bot.handlers.walk import begin
from bot.turn import Oops, Turn
from bot.verbs import Verb
from rules import commands as do
from rules.deciding.scenes import check_project
from rules.deciding.sitting import check_running, own_hero
from rules.events import EpilogueTold
from rules.journal import events_of
from rules.pack import ProjectIdea
from rules.text import same

flow = Flow(Where.GROUP, Needs.GAME)


def _check_author(turn: Turn) -> None:
    table = turn.table
    check_running(table)
    unnamed = turn.user.id == table.scenarist.id and not table.proxy
    check_project(table, 0 if unnamed else own_hero(table, turn.user.id).id)


async def _opened(turn: Turn) -> None:
    """The menu has served, and whoever opens a scene is the first to act in it."""
    if turn.private:
        turn.answer("toast-brought")
    elif turn.tapped:
        turn.remove_tapped()
    if turn.table.hero_of(turn.user.id) and not turn.private:
        await begin(turn, max(turn.table.scenes))


async def _present(turn: Turn, idea: ProjectIdea) -> None:
    turn.play(do.PresentProject(idea.title, idea.about, idea.difficulty))
    await _opened(turn)


@flow.tap(Verb.IDEAS)
async def ideas(turn: Turn, author: int = 0, page: int = 0) -> None:
    turn.check_owner(author or turn.user.id)
    _check_author(turn)
    turn.show(ideas_card(turn.scope, await turn.pack(), page, turn.user))


@flow.command("project")
@flow.reply(Verb.PRESENT)
async def project(turn: Turn, author: int = 0) -> None:
    if author not in (0, turn.user.id):
        # Somebody's comment on the menu is table talk.
        return
    if not turn.text:
        await ideas(turn)
        return
    known = (idea for idea in (await turn.pack()).projects if same(idea.title, turn.text))
    await _present(turn, next(known, ProjectIdea(turn.text, 0)))


@flow.tap(Verb.PRESENT)
async def present(turn: Turn, place: int, tag: int, author: int) -> None:
    turn.check_owner(author)
    await _present(turn, typed.at((await turn.pack(tag)).projects, place))


@flow.tap(Verb.PASS, where=Where.ANYWHERE)
async def pass_(turn: Turn, scene: int, round_: int) -> None:
    hero = own_hero(turn.table, turn.user.id)
    turn.play(do.Pass(scene, round_, hero.id))
    turn.held.drop_drafts(
        "ending-dropped", lambda draft: (draft.hero, draft.scene, draft.lead) == (hero.id, scene, 0)
    )
    turn.awaited = True
    turn.answer("toast-passed")


@flow.tap(Verb.FESTIVAL, where=Where.ANYWHERE)
async def festival(turn: Turn) -> None:
    check_running(turn.table)
    turn.say(festival_card(turn.scope))


@flow.tap(Verb.IMPROVE, where=Where.ANYWHERE)
async def improve(turn: Turn, project: int) -> None:
    turn.play(do.ImproveProject(project))
    await _opened(turn)


@flow.tap(Verb.WORK_OFF, where=Where.ANYWHERE)
async def work_off(turn: Turn, problem: int) -> None:
    turn.play(do.WorkOffProblem(problem))
    await _opened(turn)


@flow.tap(Verb.NAME_REWARD)
@flow.reply(Verb.NAME_REWARD)
async def name_reward(turn: Turn, question: int, as_project: int = 0) -> None:
    turn.play(do.NameReward(question, turn.text, bool(as_project)))
    turn.awaited = True


@flow.tap(Verb.EPILOGUE)
@flow.reply(Verb.EPILOGUE)
async def epilogue(turn: Turn, rewriting: int = 0) -> None:
    if turn.user.id == turn.table.scenarist.id and not turn.table.proxy:
        raise Oops("oops-last-word-in-private")
    hero = own_hero(turn.table, turn.user.id)
    if rewriting not in (0, hero.id):
        return
    events = events_of(await turn.work.store.journal(turn.held.game))
    told = any(isinstance(event, EpilogueTold) and event.hero == hero.id and event.text for event in events)
    # Only a reply to our own answer replaces an epilogue; another on the finale's card may be mere talk.
    kept = told and not rewriting and not turn.tapped
    if not kept:
        turn.play(do.TellEpilogue(hero.id, turn.text))
    if turn.tapped:
        turn.answer("toast-no-epilogue")
    else:
        answer = turn.v("epilogue-kept" if kept else "epilogue-taken")
        turn.say(card([answer], asks=turn.scope.asks(Verb.EPILOGUE, hero.id)), quoting=True)
