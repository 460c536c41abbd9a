"""Automatic players in tight corners: they never hang, and never roll nothing if the rules let them off."""

import pytest

from bot.playground import players
from bot.playground.autoplay import Autoplay
from bot.playground.moves import Gesture
from bot.playground.sight import LINES, look
from rules import commands as do
from rules import events as ev
from rules.house import DiceRule, HouseRules
from rules.pack import Trouble
from rules.pool import Choice, Means
from tests.playground.hosted import empty_rolls, happened, play_out, rule

CALL, AID = 900, 901


@pytest.fixture
async def host(open_host):
    """Four heroes face a trouble. The Scenarist makes no move, so nothing goes past its first round."""
    host = await open_host()
    await play_out(host, 5)
    await rule(host, do.BeginStage(2))
    await rule(host, do.OpenTrouble(Trouble("Fog", difficulty=20, fiasco_limit=5)))
    return host


async def play_round(host):
    return await play_out(host, 150, but=host.table.cast[0])


async def declare(host, seat, action, dice, **more):
    """With one talent of so many dice."""
    table, person = (await look(host.rig)).table, host.table.cast[seat]
    hero = table.hero_of(person.id)
    free = Means(table, hero, table.scenes[max(table.scenes)]).free_talents()
    talent = next(n for n in free if hero.sheet.talents[n].strength == dice)
    choice = Choice((talent,))
    await rule(host, do.DeclareAction(action, hero.id, "Tries", choice, max(table.scenes), **more), person)


async def test_two_advantages_of_one_name_hold_nobody_up(host):
    await rule(host, do.GrantModifier("Grateful neighbours", 2))
    sight = await rule(host, do.GrantModifier("Good press", 2))
    await rule(host, do.Rename(max(sight.table.modifiers), "Grateful neighbours"))
    sight = await play_round(host)
    leads = [each for each in happened(sight, ev.ActionDeclared) if not each.lead]
    assert [len(each.declaration.factors) for each in leads] == [1] * 4
    assert not sight.record.live.drafts


async def test_a_reward_gets_a_name_that_no_advantage_has(host):
    sight, person = await rule(host, do.SetHouseRules(HouseRules(dice=DiceRule.REAL))), host.table.cast[1]
    *taken, free = (sight.line("reward", n) for n in range(LINES["reward"]))
    for name in taken:
        await rule(host, do.GrantModifier(name, 1))
    scene = max(sight.table.scenes)
    await rule(host, do.SetNumber(ev.Dial.DIFFICULTY, scene, 0, 1))
    await declare(host, 1, CALL, 2)
    await rule(host, do.TypeFaces(CALL, (6, 6)), person)
    sight = await rule(host, do.AnnounceVerdict(scene, 1, early=True))
    await rule(host, do.AwardAdvantage(max(sight.table.questions)))
    assert [each.name for each in happened(await play_round(host), ev.RewardNameProposed)] == [free]


@pytest.mark.parametrize("fault", ["no move", "a move that does nothing"])
async def test_a_player_who_cannot_finish_a_walk_passes(host, monkeypatch, fault):
    idle = Gesture("talents", host.table.group, text="Hm")
    monkeypatch.setattr(players, "_walk", lambda *_: None if fault == "no move" else idle)
    others = Autoplay(host.rig, host.table.cast[0], pause=0)
    for _ in range(40):
        await others.step()
    sight = await look(host.rig)
    [scene] = sight.table.scenes.values()
    assert (len(scene.passed), sight.record.live.drafts) == (4, [])


async def test_heroes_with_no_dice_pass(host):
    for hero in (await look(host.rig)).table.seated:
        await rule(host, do.GrantModifier("Gloom", -10, hero.id))
        await rule(host, do.SetState(hero.id, None, 3))
        await rule(host, do.SetState(hero.id, "cursed", 3))
        await rule(host, do.SetState(hero.id, "soaked", 3))
    sight = await play_round(host)
    [scene] = sight.table.scenes.values()
    assert not empty_rolls(sight)
    assert len(scene.passed) + len(scene.leads) == 4
    assert all(action.declaration.secret for action in scene.leads)


async def test_nobody_helps_whose_ones_could_take_the_last_die(host):
    await declare(host, 1, CALL, 2, call_for_help=True)
    scene, lead = (await play_round(host)).table.action(CALL)
    assert (scene.helpers(lead), len(lead.roll.pool)) == ([], 2)


async def spoil(host):
    """The first hero calls for help with one die, and the second's real die takes it."""
    await rule(host, do.SetHouseRules(HouseRules(dice=DiceRule.REAL)))
    await declare(host, 1, CALL, 1, call_for_help=True)
    await declare(host, 2, AID, 1, lead=CALL)
    await rule(host, do.TypeFaces(AID, (1,)), host.table.cast[2])


async def decline(host, *seats):
    table = (await look(host.rig)).table
    for person in (host.table.cast[seat] for seat in seats):
        await rule(host, do.DeclineHelp(CALL, table.hero_of(person.id).id), person)


async def test_a_helper_who_has_taken_the_last_die_rerolls(host):
    await spoil(host)
    await decline(host, 3, 4)
    assert (await play_round(host)).table.action(AID)[1].effort


async def test_others_come_to_a_hero_whom_help_has_left_no_dice(host):
    await spoil(host)
    await rule(host, do.KeepRoll(AID), host.table.cast[2])
    scene, lead = (await play_round(host)).table.action(CALL)
    assert len(scene.helpers(lead)) > 1


async def test_with_no_way_out_the_fiasco_is_faced_and_the_round_goes_on(host):
    await spoil(host)
    await rule(host, do.KeepRoll(AID), host.table.cast[2])
    await decline(host, 3, 4)
    sight = await play_round(host)
    assert [roll.action for roll in empty_rolls(sight)] == [CALL]
    assert not [wait for wait in sight.waits if wait.hero]


async def test_a_call_with_no_dice_that_nobody_answers_is_withdrawn(host):
    table, person = (await look(host.rig)).table, host.table.cast[1]
    call = do.DeclareAction(
        CALL, table.hero_of(person.id).id, "Tries", scene=max(table.scenes), call_for_help=True
    )
    await rule(host, call, person)
    await decline(host, 2, 3, 4)
    sight = await play_round(host)
    assert not sight.table.find_action(CALL) and not empty_rolls(sight)
