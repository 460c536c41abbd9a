"""Naming a reward (S4) and a complication (S2), and renaming what is on the project sheet."""

from bot.cards.buttons.coauthor import AskComplication, AskRename, PickName, ProposeName, SetComplication
from bot.cards.buttons.desk import ShowDesk
from bot.cards.desk import projects_card
from bot.cards.kit import card
from bot.cards.live import naming_key
from bot.cards.naming import complication_card
from bot.routing.edit_notes import NameNote, note_for_edit
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules.parts import complication_name
from rules.pool import fingerprint
from rules.refusal import named
from rules.table import found
from rules.text import same
from storage.posts import Show

flow = Flow(Where.PRIVATE, Needs.SCENARIST)

# A longer reply to a reward's card tells how it came about.
_LONGEST_PROPOSAL = 80


@flow.reply(ProposeName, where=Where.TABLE, needs=Needs.GAME, media=True)
async def on_propose(request: Request, data: ProposeName) -> None:
    prose, table = request.post_prose(), request.table
    name, rules = prose.excerpt(), request.user.id == table.scenarist.id and not table.proxy
    if len(name) > _LONGEST_PROPOSAL or prose.pictures:
        await request.run(do.Narrate(prose) if rules else do.Say(prose))
        request.acknowledge()
    elif rules:
        await request.run(do.NameReward(data.question, name))
        _note_name(request, data.question, name, proposed=False)
    else:
        await _propose(request, data.question, name)
        # The card comes down to the proposal, so that its author sees the button that takes it up.
        request.work.announce(request.held, Show(naming_key(data.question), anew=True))
    request.awaited = True


def _note_name(request: Request, question: int, name: str, *, proposed: bool) -> None:
    note_for_edit(request, request.incoming.message_id, NameNote(request.held.id, question, name, proposed))


async def _propose(request: Request, question: int, name: str, instead: str = "") -> None:
    others = [each for each in request.table.question(question).proposed if each != instead]
    await request.run(do.ProposeRewardName(question, name, instead))
    _note_name(request, question, name, proposed=not any(same(name, each) for each in others))


async def on_name_edit(request: Request, note: NameNote) -> None:
    """The corrected name takes the place of its author's own proposal, and of nobody else's."""
    name = request.prose.excerpt()
    if name == note.name:
        return
    if note.question not in request.table.questions:
        raise Oops("oops-name-settled")
    if len(name) > _LONGEST_PROPOSAL:
        raise Oops("oops-name-long", limit=_LONGEST_PROPOSAL)
    await _propose(request, note.question, name, str(named(note.name)) if note.proposed else "")
    request.acknowledge()


@flow.tap(PickName, where=Where.TABLE, needs=Needs.GAME)
async def on_pick(request: Request, data: PickName) -> None:
    question = request.table.question(data.question)
    name = found(next((each for each in question.proposed if fingerprint(each) == data.seal), None))
    await request.run(do.NameReward(question.id, name, data.as_project))
    request.awaited = True


def _named(request: Request) -> None:
    request.done(card([], [[request.scope.opener("button-desk", ShowDesk())]]))


@flow.tap(AskRename)
@flow.reply(AskRename)
async def on_rename(request: Request, data: AskRename) -> None:
    if request.tapped:
        modifier = request.table.modifiers.get(data.target)
        name = modifier.name if modifier else found(request.table.projects.get(data.target)).title
        request.ask(request.v("ask-rename", name=name), data)
    else:
        await request.run(do.Rename(data.target, request.prose.excerpt()))
        _named(request)


@flow.tap(AskComplication)
@flow.reply(AskComplication)
async def on_complication(request: Request, data: AskComplication) -> None:
    if request.tapped:
        project = found(request.table.projects.get(data.project))
        request.show(complication_card(request.scope, project, await request.pack()))
    else:
        await request.run(do.NameComplication(data.project, request.prose.excerpt()))
        _named(request)


@flow.tap(SetComplication)
async def on_set_complication(request: Request, data: SetComplication) -> None:
    project = found(request.table.projects.get(data.project))
    name = complication_name(await request.pack(data.pack), project.title) if data.suggested else ""
    await request.run(do.NameComplication(project.id, name))
    request.done(projects_card(request.scope))
