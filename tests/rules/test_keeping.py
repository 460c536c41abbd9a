"""When Keep is asked, what keeping brings, and what a correction takes back."""

import pytest

from rules import commands as do
from rules import events as ev
from rules import journal
from rules.deciding.actions import aim_stands, aims
from rules.dials import Dial
from rules.house import DiceRule
from rules.outcome import End
from rules.pool import Choice
from rules.refusal import Reason
from rules.scene import Aim, Payment
from rules.waits import WaitKind, waits
from tests.rules.playing import ANN, BOB, Play, refused


@pytest.fixture
def play():
    return Play(ANN, BOB, stage=2)


def test_the_weakness_needs_a_talent_or_a_resource(play):
    marks = {play.grant("luck", 3): True}
    with refused(Reason.WEAKNESS_IDLE):
        play.declare(ANN, weakness=True, marks=marks)
    action = play.act(ANN, "22", resources={0: 1}, weakness=True, marks=marks)
    assert play.hero(ANN).experience == 1
    play.rule(do.CorrectAction(action, Choice(weakness=True, marks=marks)))
    assert play.hero(ANN).experience == 0


@pytest.mark.parametrize(("shown", "asked"), [("52 522", False), ("55 222", True), ("11 522", True)])
def test_a_plain_task_that_is_met_with_the_secret_safe_is_kept(play, shown, asked):
    play.roll(ANN, shown, 1, secret=True)
    assert play.waiting(WaitKind.KEEP) == ([ANN] if asked else [])


def test_wherever_more_successes_count_keep_is_asked(play):
    play.state(BOB, "limp", 2)
    play.roll(ANN, "52", 1, task={"aim": aims(play.table)[0]})
    play.roll(ANN, "522", 2, scene=play.trouble(1, 1))
    play.roll(ANN, "5222", 3, lead=play.declare(BOB, 3, call=True))
    assert play.waiting(WaitKind.KEEP) == [ANN] * 3


def test_a_raised_difficulty_offers_the_effort_and_takes_the_experience_back(play):
    action = play.roll(ANN, "52", 3, weakness=True)
    scene = play.scene_of(action).id
    assert play.hero(ANN).experience == 1
    play.dial(Dial.DIFFICULTY, scene, 2)
    assert (play.waiting(WaitKind.KEEP), play.hero(ANN).experience) == ([ANN], 0)
    play.dial(Dial.DIFFICULTY, scene, 1)
    assert (play.waiting(WaitKind.KEEP), play.hero(ANN).experience) == ([], 1)
    play.dial(Dial.DIFFICULTY, scene, 2)
    play.effort(action, Payment.FATIGUE, "5")
    assert (play.settle(action).end, play.hero(ANN).experience) == (End.SUCCESS, 1)


def test_a_struck_helper_offers_the_effort(play):
    lead = play.declare(ANN, 0, call=True)
    helper = play.roll(BOB, "5", 0, lead=lead)
    play.send(ANN, do.RollDice(lead))
    play.throw(lead, "25")
    assert play.action(lead).kept
    play.rule(do.CancelAction(helper))
    assert play.waiting(WaitKind.KEEP) == [ANN]


def test_added_real_dice_offer_the_effort_before_the_secret_is_told(play):
    action = play.roll(ANN, "5", 0, scene=play.trouble(5, 1))
    play.rule(do.CorrectAction(action, Choice((0,), secret=True)))
    play.throw(action, "222")
    assert play.waiting(WaitKind.KEEP) == [ANN]
    assert ev.SecretExposed not in map(type, journal.events_of(play.journal))


def test_added_drawn_dice_offer_the_effort():
    play = Play(ANN, dice=DiceRule.BOT, stage=2)
    action = play.declare(ANN, scene=play.trouble(5, 0))
    assert play.waiting(WaitKind.VERDICT)
    play.rule(do.CorrectAction(action, Choice((0, 1, 2, 3))))
    assert [wait.kind for wait in waits(play.table)] == [WaitKind.KEEP]


@pytest.mark.parametrize("how", ["kept", "lapsed", "effort", "away", "cannot pay"])
def test_no_other_roll_is_reopened(play, how):
    action = play.roll(ANN, "52", 1)
    scene = play.scene_of(action).id
    if how == "away":
        play.rule(do.SetAway(play.heroes[ANN], True))
    elif how == "cannot pay":
        play.dial(Dial.EFFORTS, play.heroes[ANN], 1)
    else:
        play.dial(Dial.DIFFICULTY, scene, 2)
        if how == "kept":
            play.keep(action)
        elif how == "lapsed":
            play.lapse(WaitKind.KEEP, ANN)
        else:
            play.dial(Dial.EXPERIENCE, play.heroes[ANN], 2)
            play.effort(action, Payment.EXPERIENCE, "2")
    play.dial(Dial.DIFFICULTY, scene, 3)
    assert play.action(action).kept


def test_experience_that_is_spent_is_not_earned_twice(play):
    action = play.roll(ANN, "52", 3, weakness=True)
    play.effort(play.roll(ANN, "2", 0), Payment.EXPERIENCE, "5")
    play.dial(Dial.DIFFICULTY, play.scene_of(action).id, 2)
    play.keep(action)
    assert play.hero(ANN).experience == 0


@pytest.fixture
def exposed(play):
    """Shame 1 from before, and 2 more for this exposure."""
    play.state(ANN, "shame", 1)
    action = play.act(ANN, "222", 0, secret=True)
    play.rule(do.SetState(play.heroes[ANN], "shame", 2, play.question().id, add=True))
    return action


@pytest.mark.parametrize(("answer", "left"), [(do.LiftState, 1), (do.WaiveQuestion, 3)])
def test_a_struck_exposure_offers_to_lift_what_it_added(play, exposed, answer, left):
    play.rule(do.CancelAction(exposed))
    assert [wait.kind for wait in waits(play.table)] == [WaitKind.LIFT, WaitKind.NEXT]
    play.rule(answer(play.question().id))
    assert ([state.level for state in play.hero(ANN).states.values()], play.table.questions) == ([left], {})


def test_the_offer_to_lift_goes_with_the_state(play, exposed):
    play.rule(do.CorrectAction(exposed, Choice((0,))))
    assert (play.question().title, play.question().value) == ("shame", 2)
    play.state(ANN, "shame", 0)
    assert play.table.questions == {}


def test_an_aim_that_is_gone_has_its_own_reason(play):
    play.state(BOB, "limp", 2)
    [heal] = aims(play.table)
    assert aim_stands(play.table, heal)
    play.state(BOB, "limp", 0)
    assert (aim_stands(play.table, heal), aim_stands(play.table, Aim())) == (False, True)
    with refused(Reason.AIM_GONE):
        play.declare(ANN, 0, task={"aim": heal})
