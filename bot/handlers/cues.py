"""Posting, rewriting and skipping the pack's story parts."""

from bot.cards.buttons.coauthor import (
    Conclude,
    GiveExposed,
    GiveFitting,
    PostCue,
    Retell,
    RewriteCue,
    ShowCue,
    SkipCue,
    SwitchCues,
)
from bot.cards.cues import concluding_words, idea_card, seal_of, to_copy
from bot.cards.desk_options import options_card
from bot.cards.ending import ending_words
from bot.cards.kit import card, hero_name
from bot.presenting.cues import part_due, show_cue
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from bot.routing.screens import show_after_verdict
from rules import commands as do
from rules import cues, parts
from rules.advice.verdicts import exposure_states, fiasco_states
from rules.cues import CueKind, Part
from rules.deciding.scenes import current
from rules.pool import fingerprint
from rules.refusal import Reason, Refused
from rules.text import same

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


async def _part(request: Request, known: int) -> Part | None:
    due = cues.due(request.held.live.cues, request.table, await request.pack())
    return next((each for each in due if fingerprint(each.cue.key) == known), None)


def _use(request: Request, part: Part) -> None:
    """By the move that has just been made."""
    held = request.held
    held.live.cues = cues.spend(held.live.cues, part.cue, held.game.version - 1)


def _narrated(request: Request) -> None:
    request.acknowledge(instead=card([request.v("toast-cue-posted")]))


@flow.tap(ShowCue)
async def on_show(request: Request, data: ShowCue) -> None:
    if data.idea is None and await part_due(request.work, request.held):
        await show_cue(request.work, request.held, again=True)
    else:
        request.show(idea_card(request.scope, request.held.game.version if data.idea is None else data.idea))


@flow.tap(PostCue)
async def on_post(request: Request, data: PostCue) -> None:
    part = await part_due(request.work, request.held)
    if not part or seal_of(part) != data.seal:
        raise Oops("oops-cue-over")
    if part.cue.kind is CueKind.COMPLICATION:
        name = parts.complication_name(await request.pack(), request.table.projects[part.cue.ref].title)
        await request.run(do.NameComplication(part.cue.ref, name))
    else:
        await request.run(do.Narrate(part.words))
        _use(request, part)
    request.answer("toast-cue-posted")
    await show_cue(request.work, request.held, in_place=True)


@flow.tap(RewriteCue)
@flow.reply(RewriteCue, media=True)
async def on_rewrite(request: Request, data: RewriteCue) -> None:
    part = await _part(request, data.cue)
    if request.tapped:
        if not part:
            raise Oops("oops-cue-over")
        request.ask(request.v("ask-own-words" if part.words else "ask-write") + to_copy(part.words), data)
        return
    # What they have written is posted even if its moment has passed while they wrote.
    await request.run(do.Narrate(request.post_prose()))
    if part:
        _use(request, part)
    _narrated(request)


@flow.tap(SkipCue)
async def on_skip(request: Request, data: SkipCue) -> None:
    part, live = await _part(request, data.cue), request.held.live
    if not part:
        raise Oops("oops-cue-over")
    live.cues = cues.spend(live.cues, part.cue)
    await show_cue(request.work, request.held, in_place=True)


@flow.tap(SwitchCues)
async def on_switch(request: Request, data: SwitchCues) -> None:
    request.held.live.cues_off = not data.on
    request.answer("toast-cues-on" if data.on else "toast-cues-off")
    if data.from_options:
        request.show(options_card(request.scope))
    await show_cue(request.work, request.held)


@flow.tap(Retell)
@flow.reply(Retell, media=True)
async def on_retell(request: Request, data: Retell) -> None:
    if request.tapped:
        request.ask(request.v("ask-own-words") + to_copy(ending_words(request.v, request.table).text), data)
    else:
        await request.run(do.RetellEnding(request.post_prose()))
        _narrated(request)


@flow.tap(Conclude)
async def on_conclude(request: Request, data: Conclude) -> None:
    scene = current(request.table, data.scene, data.round)
    words = concluding_words(request.table, await request.pack(), scene, give_up=data.give_up)
    if fingerprint(words) != data.seal:
        raise Oops("oops-cue-over")
    await request.run(do.AnnounceVerdict(data.scene, data.round, words, data.early, data.give_up))
    if data.from_desk:
        await show_after_verdict(request, data.scene)


@flow.tap(GiveFitting)
async def on_fitting(request: Request, data: GiveFitting) -> None:
    pack = await request.pack(data.pack)
    trouble = parsing.at(pack.troubles, data.place)
    if not data.hero:
        name = parsing.at(trouble.hindrances, data.idea)
        if any(same(each.name, name) for each in request.table.modifiers.values() if not each.hero):
            raise Refused(Reason.ALREADY_DONE)
        await request.run(do.GrantModifier(name, -1))
        request.answer("toast-hindrance-given", name=request.v.short(name))
        return
    hero = request.table.hero(data.hero)
    name = parsing.at(fiasco_states(request.scope.view, pack, trouble.title), data.idea)
    # An old button must not lower a state that has grown since.
    if (had := hero.state_named(name)) and had.level >= data.level:
        raise Refused(Reason.ALREADY_DONE)
    await request.run(do.SetState(hero.id, name, data.level))
    request.answer(
        "toast-state-given", hero=hero_name(request.v, hero), name=request.v.short(name), level=data.level
    )


@flow.tap(GiveExposed)
async def on_exposed(request: Request, data: GiveExposed) -> None:
    question = request.table.question(data.question)
    hero = request.table.hero(question.hero)
    name = parsing.at(exposure_states(request.scope.view, await request.pack(data.pack), hero), data.idea)
    await request.run(do.SetState(hero.id, name, 1, question.id, add=True))
