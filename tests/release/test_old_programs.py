"""A program written against the first release still does what it did. So this file uses the old paths."""

import bot.clock
import pytest
from aiogram import Dispatcher
from bot.flow import Flow, Needs, Where
from bot.transaction import transact
from bot.turn import Oops
from bot.verbs import Verb, decode, encode

import bot.app.clock
from bot.cards.board import board_card
from bot.cards.desk import dial_home
from bot.cards.desk_options import language_buttons
from bot.cards.endings import left_card
from bot.cards.kit import Pen
from bot.cards.voice import Voice
from bot.handlers import FLOWS, desk, general, options
from rules import commands as do
from rules.events import Dial
from tests.flows.world import last


async def game_of(table):
    (game,) = (await table.world.runtime.store.games_in(table.group.id)).values()
    return game


def test_a_moved_module_is_the_same_module():
    assert bot.clock is bot.app.clock


def test_a_name_that_never_was_is_still_missing():
    with pytest.raises(ImportError):
        from bot.work import nothing  # noqa: F401
    with pytest.raises(ImportError):
        import bot.nowhere  # noqa: F401


def test_a_pen_takes_a_verb_and_numbers():
    pen = Pen(Voice("en"), "g")
    assert (
        pen.opener("button-desk", Verb.HERO, 3).data == encode(Verb.HERO, "g", 3, fresh=True) == "+hero:g:3"
    )
    assert pen.forward("button-keep", Verb.KEEP, 3).style == "success"
    assert [each.data for each in pen.paged(range(30), 1, Verb.IDEAS, 7)[1]] == ["ideas:g:7:0", "ideas:g:7:2"]
    assert [each.data for each in language_buttons(pen, Verb.TONGUE)] == ["tongue:g:527", "tongue:g:1002"]
    assert decode(pen.asks(Verb.WHAT, 2)).numbers == (2,)


async def test_a_unit_of_work_plays_and_its_commit_tells_the_table(table):
    game, ann = await game_of(table), table.players[0]
    await table.say(ann, "/act lingers")

    async def act(work):
        held = await work.open(game)
        s, hero = work.scope(held), held.table.hero_of(ann.id)
        assert s.live.room.chat == table.group.id
        assert "Medea" in board_card(s).html
        assert dial_home(s, Dial.STATE, hero.id) == (Verb.HERO, (hero.id,))
        (draft,) = held.live.drafts
        left = left_card(s, held.old, f"walk.{draft.id}", {draft.id: "ending-lapsed"}, False)
        assert table.t("ending-lapsed") in left.html
        assert held.drop_drafts("ending-dropped", lambda draft: True)
        work.play(held, do.SetState(hero.id, "sunburn", 2))
        return held.news(s.v)

    (news,) = await table.world.do(transact(table.world.runtime.services, act, actor=table.scenarist.id))
    assert "sunburn" in news
    assert "sunburn" in (await table.sheet("Medea")).text


async def test_a_flow_of_ones_own_takes_numbers_and_calls_the_old_handlers(world, monkeypatch):
    flow = Flow(Where.ANYWHERE, Needs.SCENARIST)

    @flow.command("mine")
    async def mine(turn):
        turn.say(turn.confirmation(["Sure?"], "my_own", 72))

    @flow.tap("my_own")
    async def my_own(turn, hours, spare=5):
        if spare != 5:
            raise Oops("oops-stale")
        turn.play(do.SetAutoVerdicts(True))
        await options.pace(turn, hours=hours)
        await general.roll(turn, 3)
        await desk.desk(turn)

    def build_dispatcher():
        dispatcher = Dispatcher(disable_fsm=True)
        dispatcher.include_routers(*(each.router() for each in (flow, *FLOWS)))
        return dispatcher

    monkeypatch.setattr("bot.runtime.build_dispatcher", build_dispatcher)
    await world.restart()
    table = await world.table()
    sam = table.scenarist
    await table.press(sam, await world.private(sam, "/mine"), "button-confirm")
    stored = (await world.runtime.store.record(await game_of(table))).game.table
    assert (stored.pace, stored.auto_verdicts) == (72, True)
    assert last(sam.private, "Sam")
