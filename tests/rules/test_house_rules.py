import pytest

from rules import commands as do
from rules import events as ev
from rules.house import DiceRule, EffortRule, FiascoRule, TalentRule
from rules.outcome import End
from rules.pool import payments
from rules.refusal import Reason
from rules.scene import Payment
from tests.rules.playing import ANN, BOB, Play, refused


@pytest.mark.parametrize(("shown", "end"), [("6111", End.FAILURE), ("2234", End.FIASCO)])
def test_fiasco_only_with_no_hit(shown, end):
    play = Play(ANN, fiasco=FiascoRule.NO_HITS)
    outcome = play.settle(play.act(ANN, shown, 3))
    assert (outcome.end, outcome.total) == (end, 0)


def test_talents_come_back_each_scene_and_not_each_round():
    play = Play(ANN, stage=2, talents=TalentRule.SCENE)
    trouble = play.trouble(9, 3)
    play.settle(play.act(ANN, "5", 0, scene=trouble))
    play.settle(play.act(ANN, "55", 1))
    assert list(play.hero(ANN).spent) == [0]
    play.verdict(trouble, give_up=True)
    assert play.hero(ANN).spent == {}


@pytest.mark.parametrize(
    ("rule", "same_stage", "next_stage"),
    [(EffortRule.GAME, False, False), (EffortRule.STAGE, False, True), (EffortRule.ANY, True, True)],
)
def test_how_often_fatigue_pays_for_an_effort(rule, same_stage, next_stage):
    play = Play(ANN, effort=rule)

    def offered():
        action = play.action(play.roll(ANN, "222", 3))
        return Payment.FATIGUE in payments(play.table, action)

    play.effort(play.roll(ANN, "2", 0), Payment.FATIGUE, "2")
    assert offered() is same_stage
    play.rule(do.BeginStage(2))
    assert offered() is next_stage


@pytest.mark.parametrize(("stage", "total"), [(1, -2), (2, 0)])
def test_the_cost_of_a_fiasco(stage, total):
    play = Play(ANN, stage=stage, early_cost=2, late_cost=0)
    assert play.settle(play.act(ANN, "1", 0, scene=play.project(ANN, 1))).total == total


@pytest.mark.parametrize("wrong", [{"early_cost": 4}, {"late_cost": -1}])
def test_a_cost_is_from_nothing_to_three(wrong):
    with refused(Reason.OUT_OF_RANGE):
        Play().house(**wrong)


@pytest.mark.parametrize("wrong", ["", "5", "555", "57", "05"])
def test_real_dice_need_one_true_face_each(wrong):
    play = Play(ANN)
    action = play.declare(ANN, 1)
    with refused(Reason.WRONG_FACES) as caught:
        play.throw(action, wrong)
    assert caught.value.details == {"count": 2, "given": len(wrong)}
    play.throw(action, "52")
    assert play.last(ev.DiceRolled).typed


def test_the_bots_dice_cannot_be_typed():
    play = Play(ANN, dice=DiceRule.BOT)
    with refused(Reason.NOT_ROLLED):
        play.throw(play.declare(ANN, 0, call=True), "6")
    with refused(Reason.ALREADY_ROLLED):
        play.throw(play.declare(ANN, 1), "66")
    assert not play.last(ev.DiceRolled).typed


def test_a_change_applies_from_the_next_action():
    play = Play(ANN, BOB)
    project = play.project(ANN, 1)
    earlier = play.declare(ANN, 1, scene=project)
    play.house(fiasco=FiascoRule.NO_HITS)
    play.act(BOB, "61", 1, scene=project)
    play.house(dice=DiceRule.BOT, early_cost=3)
    play.throw(earlier, "61")
    play.keep(earlier)
    assert [(each.value, each.fiasco) for each in play.verdict(project).shares] == [(-1, True), (0, False)]
