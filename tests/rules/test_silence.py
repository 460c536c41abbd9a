"""Lapses, pauses and automatic verdicts."""

import pytest

from rules import commands as do
from rules import events as ev
from rules.house import DiceRule
from rules.journal import NOBODY
from rules.pool import Choice
from rules.refusal import Reason
from rules.scene import Payment
from rules.waits import WaitKind, waits
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play, refused


@pytest.fixture
def play():
    return Play(ANN, BOB, stage=2)


def test_a_round_goes_on_without_a_silent_hero(play):
    trouble = play.trouble(1, 0)
    play.act(ANN, "5", 0, scene=trouble)
    play.lapse(WaitKind.ACT, BOB)
    outcome = play.verdict(trouble)
    assert (outcome.total, outcome.fiascos) == (1, 0)


def test_a_roll_is_kept_and_an_effort_not_thrown_costs_nothing(play):
    silent, hesitant = play.roll(ANN, "2", 0), play.roll(BOB, "2", 0)
    play.send(BOB, do.MakeEffort(hesitant, Payment.FATIGUE))
    play.lapse(WaitKind.KEEP, ANN)
    play.lapse(WaitKind.FACES, BOB)
    assert (play.action(silent).kept, play.action(hesitant).kept, play.hero(BOB).fatigue) == (True, True, 0)


def test_help_closes_and_an_action_never_rolled_is_refunded_to_its_helpers_too():
    play = Play(ANN, BOB, CAT, dice=DiceRule.BOT)
    lead = play.declare(ANN, 0, resources={0: 1}, call=True)
    play.declare(BOB, 3, resources={0: 3}, lead=lead)
    play.lapse(WaitKind.HELP, CAT)
    assert (play.action(lead).help_open, play.action(lead).roll) == (False, None)
    play.lapse(WaitKind.ROLL, ANN)
    assert [(hero.spent, hero.points) for hero in play.table.seated] == [({}, [3, 2])] * 3
    assert play.table.scenes == {}


def test_added_real_dice_that_are_never_thrown_leave_the_roll_as_it_lies(play):
    action = play.act(ANN, "5", 0)
    play.rule(do.CorrectAction(action, Choice((0, 1))))
    play.lapse(WaitKind.FACES, ANN)
    assert play.settle(action).total == 1


def test_a_project_that_nobody_joins_brings_no_complication(play):
    play.project(ANN, 3)
    play.lapse(WaitKind.ACT, ANN)
    play.lapse(WaitKind.ACT, BOB)
    assert (play.table.scenes, play.table.projects) == ({}, {})


def test_a_player_who_presents_nothing_stops_being_awaited():
    play = Play(ANN)
    play.lapse(WaitKind.PRESENT, ANN)
    assert [wait.kind for wait in waits(play.table)] == [WaitKind.NEXT, WaitKind.ABSENT]


def test_a_trouble_that_nobody_answers_goes_quiet_even_with_automatic_verdicts(play):
    play.rule(do.SetAutoVerdicts(True))
    trouble = play.trouble(1, 0)
    play.lapse(WaitKind.ACT, ANN)
    play.lapse(WaitKind.ACT, BOB)
    assert (play.table.scenes[trouble].round, {wait.user for wait in waits(play.table)}) == (1, {SCENARIST})


def test_only_a_timer_ends_a_wait_and_only_a_heros_and_only_once(play):
    play.roll(ANN, "2", 0)
    [keep] = waits(play.table)
    with refused(Reason.GONE):
        play.send(BOB, do.Lapse(keep))
    play.send(NOBODY, do.Lapse(keep))
    for wait in (keep, *waits(play.table)):
        with refused(Reason.GONE):
            play.send(NOBODY, do.Lapse(wait))


def test_automatic_verdicts_leave_judgement_to_the_scenarist(play):
    play.rule(do.SetAutoVerdicts(True))
    trouble, project = play.trouble(1, 0), play.opened(ANN, do.PresentProject("Parade"))
    for talent, scene in ((0, trouble), (4, project)):
        play.skip(BOB, scene)
        play.act(ANN, "2", talent, scene=scene)
    assert [wait.kind for wait in waits(play.table)] == [WaitKind.DIFFICULTY, WaitKind.RATING]


def test_a_pause_is_anonymous_and_stops_moves_and_timers(play):
    action = play.roll(ANN, "2", 0)
    [keep] = waits(play.table)
    move = play.send(BOB, do.AskForPause())
    assert (move.actor, move.events) == (NOBODY, (ev.PauseSet(True, asked=True),))
    with refused(Reason.PAUSED):
        play.keep(action)
    with refused(Reason.GONE):
        play.send(NOBODY, do.Lapse(keep))
    play.rule(do.SetPause(False))
    assert waits(play.table) == [keep]
