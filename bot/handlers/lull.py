"""Between a stage's scenes: saying that one is done, and replies to the cards that call for a move."""

import re

from bot.app.automatic import is_ending_stage
from bot.cards.buttons.group import PresentOwn
from bot.cards.buttons.lull import AnswerStage, Done
from bot.cards.buttons.posts import TellStory
from bot.cards.decisions import in_every_language
from bot.handlers.posts import nod, on_story
from bot.handlers.scenes import on_project
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules.deciding.sitting import own_hero
from rules.waits import WaitKind, has_presented, waits

flow = Flow(Where.ANYWHERE, Needs.GAME)


async def _say_done(request: Request, stage: int) -> str:
    """Gives the message that says what comes next."""
    await request.run(do.SayDone(own_hero(request.table, request.user.id).id, stage))
    request.awaited = True
    others = any(wait.kind is WaitKind.DONE for wait in waits(request.table))
    if not others or await is_ending_stage(request.work, request.held):
        return "toast-done-all"
    return "toast-done" if request.table.pace else "toast-done-untimed"


@flow.tap(Done)
async def on_done(request: Request, data: Done) -> None:
    request.answer(await _say_done(request, data.stage))


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold().replace("ё", "е")))


def _means_done(text: str) -> bool:
    ways = ",".join(in_every_language("term-done").values()).split(",")
    return _bare(text) in map(_bare, ways)


@flow.reply(AnswerStage, where=Where.GROUP, media=True)
async def on_answer(request: Request, data: AnswerStage) -> None:
    table, user = request.table, request.user.id
    if request.prose.is_empty or (table.keeps_chair(user) and not table.hero_of(user)):
        return
    hero = own_hero(table, user)
    if table.automatic and _means_done(request.text):
        nod(request, await _say_done(request, data.stage))
    elif data.projects and table.stage == 1 and not has_presented(table, hero):
        await on_project(request, PresentOwn())
    elif data.story:
        await on_story(request, TellStory())
