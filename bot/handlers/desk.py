"""The desk: its home, states, modifiers, numbers and seats."""

from aiogram.types import Message

from bot.cards import desk as cards
from bot.cards.board import project_sheet
from bot.cards.buttons.desk import (
    FreeHero,
    GiveState,
    Grant,
    GrantToWhom,
    MarkAway,
    MeantState,
    OwnState,
    PickState,
    Proxy,
    Refresh,
    Retire,
    ShowDecision,
    ShowDesk,
    ShowDial,
    ShowHero,
    ShowNumbers,
    ShowProjects,
    ShowSeat,
    TurnDial,
    TypeLevel,
)
from bot.cards.buttons.desk_scenes import AnswerExposure
from bot.cards.buttons.sheets import MeantHero, WholeProjects
from bot.cards.decisions import EXPOSURE_IDEAS, STATE_IDEAS, in_every_language
from bot.cards.kit import card, hero_name
from bot.cards.live import decisions
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from bot.routing.screens import show_desk, show_scene
from rules import commands as do
from rules import names
from rules.dials import Dial
from rules.pool import fingerprint
from rules.refusal import Reason, Refused
from rules.table import Hero, found
from storage.posts import Show

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


@flow.tap(ShowDesk, needs=Needs.IN_CHARGE)
@flow.command("desk", needs=Needs.IN_CHARGE)
async def on_desk(request: Request, data: ShowDesk = ShowDesk()) -> None:
    show_desk(request, news=False)


@flow.tap(ShowDecision, needs=Needs.IN_CHARGE)
async def on_decision(request: Request, data: ShowDecision) -> None:
    key = next(
        (
            key
            for key, wait in decisions(request.scope.view).items()
            if fingerprint(wait.key) == data.fingerprint
        ),
        None,
    )
    if not key:
        raise Refused(Reason.ALREADY_DONE)
    request.work.post(request.chat, Show(key, anew=True), request.held.id)


@flow.tap(ShowHero)
async def on_hero(request: Request, data: ShowHero) -> None:
    request.show(cards.hero_card(request.scope, request.table.hero(data.hero)))


@flow.tap(PickState)
async def on_state(request: Request, data: PickState) -> None:
    chosen = request.table.hero(data.hero)
    if data.idea < 0:
        request.ask(request.v("ask-state", hero=hero_name(request.v, chosen)), OwnState(data.hero))
    else:
        request.show(cards.level_card(request.scope, chosen, parsing.at(range(STATE_IDEAS), data.idea)))


@flow.tap(GiveState)
async def on_set_suggested_state(request: Request, data: GiveState) -> None:
    await request.run(
        do.SetState(
            data.hero,
            in_every_language(f"state-idea-{parsing.at(range(STATE_IDEAS), data.idea)}"),
            data.level,
        )
    )
    show_desk(request)


@flow.reply(TypeLevel)
async def on_level_typed(request: Request, data: TypeLevel) -> None:
    name = in_every_language(f"state-idea-{parsing.at(range(STATE_IDEAS), data.idea)}")
    await request.run(do.SetState(data.hero, name, parsing.number(request.text), add=True))
    show_desk(request)


async def _set_typed_state(
    request: Request,
    target: Hero,
    text: str,
    example: str,
    question: int = 0,
    *,
    add: bool = True,
    message: Message | None = None,
) -> bool:
    """A signed number always adds. False if the name is so near another that the Scenarist is asked first."""
    # A state has no sign of its own, so a hyphen between spaces is only a dash.
    text = text.replace(" - ", " — ")
    typed, level = parsing.name_and_number(text, example)
    name, add = parsing.state_name(typed), bool(level) and (add or parsing.ends_signed(text))
    if name is not None and not target.state_named(name):
        states = list(target.states.values())
        known = [each.name or in_every_language("fatigue") for each in states]
        if (near := names.nearest(name, known)) is not None:
            message = message or request.incoming.message
            assert message
            kept = request.keep(message, hero=target.id, name=name, level=level, question=question, add=add)
            request.say(
                cards.near_miss_card(request.scope, target, states[near], name, kept, may_be_new=level > 0)
            )
            return False
        if level <= 0:
            raise parsing.unknown(request.v, name, known, "oops-no-such-state")
    await request.run(do.SetState(target.id, name, level, question, add))
    return True


@flow.tap(MeantState)
async def on_meant_state(request: Request, data: MeantState) -> None:
    _, typed = await request.take_kept(data.message)
    hero = request.table.hero(typed.get("hero", 0))
    name = typed["name"] if data.state < 0 else found(hero.states.get(data.state)).name or None
    await request.run(do.SetState(hero.id, name, typed["level"], typed["question"], typed["add"]))
    _state_done(request)


def _state_done(request: Request) -> None:
    request.done(card([], [[request.scope.opener("button-desk", ShowDesk())]]))


@flow.reply(OwnState)
async def on_set_own_state(request: Request, data: OwnState) -> None:
    if await _set_typed_state(request, request.table.hero(data.hero), request.text, "oops-state-form"):
        show_desk(request)


@flow.command("state")
async def on_state_command(request: Request) -> None:
    heroes = list(request.table.heroes.values())
    if not request.text:
        raise Oops("oops-state-command")
    split = names.split_name(request.text, [each.name for each in heroes])
    if not split:
        _ask_which_hero(request, heroes)
    elif await _set_typed_state(request, heroes[split[0]], split[1], "oops-state-command", add=False):
        _state_done(request)


def _ask_which_hero(request: Request, heroes: list[Hero]) -> None:
    known, message = [each.name for each in heroes], request.incoming.message
    places, rest = names.candidates(request.text, known)
    typed = request.text.removesuffix(rest).strip()
    if not places or not message:
        raise parsing.unknown(request.v, typed, known, "oops-no-such-hero")
    # A fault in the rest is told before the question, not after it.
    parsing.name_and_number(rest.replace(" - ", " — "), "oops-state-command")
    meant = [heroes[place] for place in places]
    request.say(cards.which_hero_card(request.scope, typed, meant, request.keep(message, rest=rest)))


@flow.tap(MeantHero)
async def on_meant_hero(request: Request, data: MeantHero) -> None:
    message, notes = await request.take_kept(data.message)
    hero, rest = request.table.hero(data.hero), notes.get("rest", "")
    if await _set_typed_state(request, hero, rest, "oops-state-command", add=False, message=message):
        _state_done(request)
    else:
        request.remove_tapped()


@flow.tap(AnswerExposure)
@flow.reply(AnswerExposure)
async def on_exposure(request: Request, data: AnswerExposure) -> None:
    question = request.table.question(data.question)
    target = request.table.hero(question.hero)
    if request.tapped:
        name = in_every_language(f"exposure-idea-{parsing.at(range(EXPOSURE_IDEAS), data.idea)}")
        await request.run(do.SetState(target.id, name, data.level, data.question, add=True))
    else:
        await _set_typed_state(request, target, request.text, "oops-state-form", data.question)


@flow.tap(ShowProjects)
async def on_projects(request: Request, data: ShowProjects) -> None:
    request.show(cards.projects_card(request.scope))


@flow.tap(WholeProjects, where=Where.ANYWHERE, needs=Needs.GAME)
async def on_whole_projects(request: Request, data: WholeProjects) -> None:
    if not (lines := project_sheet(request.v, request.table)):
        raise Oops("oops-stale")
    request.say(card(lines))


@flow.tap(GrantToWhom)
async def on_grant_to(request: Request, data: GrantToWhom) -> None:
    request.show(cards.grant_to_card(request.scope))


@flow.tap(Grant)
@flow.reply(Grant)
async def on_grant(request: Request, data: Grant) -> None:
    if request.tapped:
        request.ask(request.v("ask-hindrance" if data.hindrance else "ask-modifier"), data)
        return
    name, value = parsing.name_and_number(request.text, "oops-modifier-form")
    await request.run(
        do.GrantModifier(name, -abs(value) if data.hindrance else value, data.hero, data.project)
    )
    show_desk(request)


@flow.tap(Retire)
async def on_retire(request: Request, data: Retire) -> None:
    await request.run(do.RetireProject(data.project))
    request.done(cards.projects_card(request.scope))


@flow.tap(ShowNumbers)
async def on_numbers(request: Request, data: ShowNumbers) -> None:
    request.show(cards.numbers_card(request.scope, request.table.hero(data.hero)))


@flow.tap(ShowDial)
async def on_dial(request: Request, data: ShowDial) -> None:
    request.show(cards.dial_card(request.scope, data.dial, data.owner, data.item))


def _back_from_dial(request: Request, turned: Dial, owner: int) -> None:
    s, table = request.scope, request.table
    match cards.dial_screen(s, turned, owner):
        case ShowHero():
            request.done(cards.hero_card(s, table.heroes[owner]))
        case ShowNumbers():
            request.done(cards.numbers_card(s, table.heroes[owner]))
        case ShowProjects():
            request.done(cards.projects_card(s))
        case _:
            show_scene(request, owner)


@flow.tap(TurnDial)
@flow.reply(TurnDial)
async def on_set_dial(request: Request, data: TurnDial) -> None:
    await request.run(
        do.SetNumber(
            data.dial,
            data.owner,
            data.item,
            parsing.number(request.text) if data.value is None else data.value,
        )
    )
    _back_from_dial(request, data.dial, data.owner)


@flow.tap(Refresh)
async def on_refresh(request: Request, data: Refresh) -> None:
    await request.run(
        do.RefreshTalents(request.table.hero(data.hero).id, None if data.talent < 0 else data.talent)
    )
    request.done(cards.numbers_card(request.scope, request.table.heroes[data.hero]))


@flow.tap(ShowSeat, needs=Needs.IN_CHARGE)
async def on_seat(request: Request, data: ShowSeat) -> None:
    request.done(cards.seat_card(request.scope, request.table.hero(data.hero)))


@flow.tap(Proxy)
async def on_proxy(request: Request, data: Proxy) -> None:
    await request.run(do.ActFor(data.hero, stop=not data.on))
    await on_seat(request, ShowSeat(data.hero))


@flow.tap(MarkAway, needs=Needs.IN_CHARGE)
async def on_set_away(request: Request, data: MarkAway) -> None:
    await request.run(do.SetAway(data.hero, data.away))
    await on_seat(request, ShowSeat(data.hero))


@flow.tap(FreeHero, needs=Needs.IN_CHARGE)
async def on_release(request: Request, data: FreeHero) -> None:
    await request.run(do.ReleaseHero(data.hero, data.player))
    await on_seat(request, ShowSeat(data.hero))
