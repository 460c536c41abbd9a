"""The desk: its home, states, modifiers, numbers and seats."""

from bot import typed
from bot.cards import desk as cards
from bot.cards.decisions import EXPOSURE_IDEAS, STATE_IDEAS, in_every_language
from bot.cards.desk_scenes import desk_scene_card
from bot.cards.kit import card, hero_name
from bot.cards.live import decisions
from bot.flow import Flow, Needs, Where
from bot.turn import Oops, Turn
from bot.verbs import Verb
from rules import commands as do
from rules import names
from rules.events import Dial
from rules.pool import fingerprint
from rules.refusal import Reason, Refused
from rules.table import FATIGUE, Hero
from rules.text import same
from storage.posts import Card, Show

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


@flow.command("desk")
@flow.tap(Verb.DESK)
async def desk(turn: Turn) -> None:
    turn.show(cards.desk_card(turn.scope))


@flow.tap(Verb.DECISION)
async def decision(turn: Turn, wanted: int) -> None:
    key = next(
        (key for key, wait in decisions(turn.scope.view).items() if fingerprint(wait.key) == wanted), None
    )
    if not key:
        raise Refused(Reason.ALREADY_DONE)
    turn.work.post(turn.chat, Show(key, anew=True), turn.held.id)


@flow.tap(Verb.HERO)
async def hero(turn: Turn, hero_id: int) -> None:
    turn.show(cards.hero_card(turn.scope, turn.table.hero(hero_id)))


@flow.tap(Verb.STATE)
async def state(turn: Turn, hero_id: int, idea: int) -> None:
    chosen = turn.table.hero(hero_id)
    if idea < 0:
        turn.ask(turn.v("ask-state", hero=hero_name(turn.v, chosen)), Verb.STATE, hero_id)
    else:
        turn.show(cards.level_card(turn.scope, chosen, typed.at(range(STATE_IDEAS), idea)))


@flow.tap(Verb.STATE_SET)
async def set_suggested_state(turn: Turn, hero_id: int, idea: int, level: int) -> None:
    turn.play(
        do.SetState(hero_id, in_every_language(f"state-idea-{typed.at(range(STATE_IDEAS), idea)}"), level)
    )
    turn.done(cards.desk_card(turn.scope))


def _set_typed_state(turn: Turn, target: Hero, text: str, example: str, question: int = 0) -> None:
    name, level = typed.name_and_number(text, example)
    known = [each.name or turn.v.plain("fatigue") for each in target.states.values()]
    if (
        level == 0
        and not any(same(name, each) for each in known)
        and (typed.state_name(name) or FATIGUE not in target.states)
    ):
        raise typed.unknown(turn.v, name, known, "oops-no-such-state")
    turn.play(do.SetState(target.id, typed.state_name(name), level, question))


@flow.reply(Verb.STATE)
async def set_own_state(turn: Turn, hero_id: int) -> None:
    _set_typed_state(turn, turn.table.hero(hero_id), turn.text, "oops-state-form")
    turn.done(cards.desk_card(turn.scope))


@flow.command("state")
async def state_command(turn: Turn) -> None:
    heroes = list(turn.table.heroes.values())
    if not turn.text:
        raise Oops("oops-state-command")
    split = names.split_name(turn.text, [each.name for each in heroes])
    if not split:
        raise typed.unknown(turn.v, turn.text.split()[0], [each.name for each in heroes], "oops-no-such-hero")
    _set_typed_state(turn, heroes[split[0]], split[1], "oops-state-command")
    turn.done(card([], [[turn.scope.opener("button-desk", Verb.DESK)]]))


@flow.tap(Verb.EXPOSURE)
@flow.reply(Verb.EXPOSURE)
async def exposure(turn: Turn, question_id: int, idea: int = -1, level: int = 0) -> None:
    question = turn.table.questions.get(question_id)
    if not question:
        raise Refused(Reason.ALREADY_DONE)
    target = turn.table.hero(question.hero)
    if turn.tapped:
        name = in_every_language(f"exposure-idea-{typed.at(range(EXPOSURE_IDEAS), idea)}")
        # A hero who has the state already gets more of it.
        level += sum(each.level for each in target.states.values() if same(each.name, name))
        turn.play(do.SetState(target.id, name, level, question_id))
    else:
        _set_typed_state(turn, target, turn.text, "oops-state-form", question_id)


@flow.tap(Verb.PROJECTS)
async def projects(turn: Turn) -> None:
    turn.show(cards.projects_card(turn.scope))


@flow.tap(Verb.GRANT_TO)
async def grant_to(turn: Turn) -> None:
    turn.show(cards.grant_to_card(turn.scope))


@flow.tap(Verb.GRANT)
@flow.reply(Verb.GRANT)
async def grant(turn: Turn, hero_id: int, project: int) -> None:
    if turn.tapped:
        turn.ask(turn.v("ask-modifier"), Verb.GRANT, hero_id, project)
        return
    name, value = typed.name_and_number(turn.text, "oops-modifier-form")
    turn.play(do.GrantModifier(name, value, hero_id, project))
    turn.done(cards.desk_card(turn.scope))


@flow.tap(Verb.NUMBERS)
async def numbers(turn: Turn, hero_id: int) -> None:
    turn.show(cards.numbers_card(turn.scope, turn.table.hero(hero_id)))


@flow.tap(Verb.DIAL)
async def dial(turn: Turn, place: int, owner: int, item: int) -> None:
    turn.show(cards.dial_card(turn.scope, typed.at(cards.DIALS, place), owner, item))


def _dial_screen(turn: Turn, turned: Dial, owner: int) -> Card:
    s, table = turn.scope, turn.table
    match cards.dial_home(s, turned, owner)[0]:
        case Verb.HERO:
            return cards.hero_card(s, table.heroes[owner])
        case Verb.NUMBERS:
            return cards.numbers_card(s, table.heroes[owner])
        case Verb.PROJECTS:
            return cards.projects_card(s)
    return desk_scene_card(s, table.scenes[owner]) if owner in table.scenes else cards.desk_card(s)


@flow.tap(Verb.DIAL_SET)
@flow.reply(Verb.DIAL_SET)
async def set_dial(turn: Turn, place: int, owner: int, item: int, value: int | None = None) -> None:
    turned = typed.at(cards.DIALS, place)
    turn.play(do.SetNumber(turned, owner, item, typed.number(turn.text) if value is None else value))
    turn.done(_dial_screen(turn, turned, owner))


@flow.tap(Verb.REFRESH)
async def refresh(turn: Turn, hero_id: int, talent: int) -> None:
    turn.play(do.RefreshTalents(turn.table.hero(hero_id).id, None if talent < 0 else talent))
    turn.done(cards.numbers_card(turn.scope, turn.table.heroes[hero_id]))


@flow.tap(Verb.SEAT)
async def seat(turn: Turn, hero_id: int) -> None:
    turn.done(cards.seat_card(turn.scope, turn.table.hero(hero_id)))


@flow.tap(Verb.PROXY)
async def proxy(turn: Turn, hero_id: int, on: int) -> None:
    if not on and turn.table.proxy != hero_id:
        raise Refused(Reason.ALREADY_DONE)
    turn.play(do.ActFor(hero_id if on else 0))
    await seat(turn, hero_id)


@flow.tap(Verb.SET_AWAY)
async def set_away(turn: Turn, hero_id: int, on: int) -> None:
    turn.play(do.SetAway(hero_id, bool(on)))
    await seat(turn, hero_id)


@flow.tap(Verb.RELEASE)
async def release(turn: Turn, hero_id: int, player: int) -> None:
    seated = turn.table.hero(hero_id).player
    if not seated or seated.id != player:
        raise Oops("oops-stale")
    turn.play(do.ReleaseHero(hero_id))
    await seat(turn, hero_id)
