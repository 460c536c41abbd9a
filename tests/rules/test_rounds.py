"""A round in progress: its totals and odds, its early end, and the offers to close it."""

import pytest

from rules import commands as do
from rules import events as ev
from rules.dials import Dial
from rules.odds import joint_chances
from rules.outcome import End, may_join
from rules.outlook import difficulty_chances
from rules.pool import Choice, Means, alike_talents
from rules.refusal import Reason
from rules.scene import Payment
from rules.totals import Totals, net_needed, running_totals
from rules.waits import WaitKind, open_moves, waits
from tests.rules.playing import ANN, BOB, CAT, Play, refused


@pytest.fixture
def play():
    return Play(ANN, BOB, CAT, stage=2)


def kinds(play):
    return [wait.kind for wait in waits(play.table)]


def test_a_kept_fiasco_past_the_limit_ends_the_round_at_once(play):
    trouble = play.trouble(3, 0)
    calling = play.declare(BOB, 0, scene=trouble, call=True)
    fiasco = play.roll(ANN, "2", 0, scene=trouble)
    assert play.waiting(WaitKind.ACT) == [CAT]
    play.keep(fiasco)
    assert (kinds(play), may_join(play.table, play.table.scenes[trouble])) == ([WaitKind.VERDICT], [])
    assert open_moves(play.table, BOB) == []
    for move in (
        lambda: play.declare(CAT, 0, scene=trouble),
        lambda: play.declare(CAT, 0, lead=calling),
        lambda: play.send(BOB, do.RollDice(calling)),
    ):
        with refused(Reason.TROUBLE_LOST):
            move()
    assert (play.verdict(trouble).end, play.hero(BOB).spent) == (End.FAILED, {})


@pytest.mark.parametrize("how", ["limit", "correction", "cancellation"])
def test_a_correction_reopens_a_lost_round(play, how):
    trouble = play.trouble(3, 0)
    typing = play.declare(BOB, 0, scene=trouble)
    fiasco = play.act(ANN, "511", 0, 1, scene=trouble)
    with refused(Reason.TROUBLE_LOST):
        play.throw(typing, "5")
    for away in (True, False):
        play.send(CAT, do.SetAway(play.heroes[CAT], away))
    play.rule(
        {
            "limit": do.SetNumber(Dial.LIMIT, trouble, 0, 1),
            "correction": do.CorrectAction(fiasco, Choice((0,))),
            "cancellation": do.CancelAction(fiasco),
        }[how]
    )
    assert (CAT in play.waiting(WaitKind.ACT), play.waiting(WaitKind.FACES)) == (True, [BOB])
    assert not play.waiting(WaitKind.VERDICT)


def test_an_automatic_verdict_on_a_lost_round_lets_a_secret_be_saved(play):
    play.rule(do.SetAutoVerdicts(True))
    trouble = play.trouble(9, 0)
    risked = play.roll(BOB, "5 222", 0, scene=trouble, secret=True)
    play.act(ANN, "2", 0, scene=trouble)
    assert [move.kind for move in open_moves(play.table, BOB)] == [WaitKind.KEEP]
    play.effort(risked, Payment.FATIGUE, "522")
    assert (play.last(ev.RoundSettled).outcome.end, play.hero(BOB).exposed) == (End.FAILED, "")


def test_totals_count_kept_rolls_and_earlier_rounds(play):
    trouble = play.trouble(6, 2)
    play.act(ANN, "55", 1, scene=trouble)
    play.verdict(trouble, early=True)
    play.act(ANN, "2", 0, scene=trouble)
    play.roll(BOB, "552", 2, scene=trouble)
    scene = play.table.scenes[trouble]
    assert running_totals(play.table, scene) == Totals(total=-3, progress=0, fiascos=1, needed=7)
    assert (net_needed(play.table, scene), net_needed(play.table, None)) == (7, 1)


def test_a_project_with_no_difficulty_needs_the_suggested_one(play):
    project = play.opened(ANN, do.PresentProject("Parade", suggested=4))
    play.act(ANN, "5", 0, scene=project)
    scene = play.table.scenes[project]
    assert (running_totals(play.table, scene), net_needed(play.table, scene)) == (
        Totals(1, 1, 0, None),
        3,
    )


def test_the_odds_count_rolled_dice_as_they_lie(play):
    trouble = play.trouble(6, 2)
    play.roll(ANN, "552", 2, scene=trouble)
    play.skip(BOB, trouble)
    half, whole = difficulty_chances(play.table, play.table.present, play.table.scenes[trouble])
    assert (half[5], whole[5]) == (joint_chances((6,), cost=3)[3], joint_chances((12,), cost=3)[3])
    play.skip(CAT, trouble)
    half, whole = difficulty_chances(play.table, play.table.present, play.table.scenes[trouble])
    assert half[1:4] == whole[1:4] == (1, 1, 0)
    assert difficulty_chances(play.table, [], None) is None


def test_a_round_that_is_won_is_offered_while_closing_it_would_solve_it(play):
    trouble = play.trouble(2, 1)
    won = play.roll(ANN, "552", 2, scene=trouble)
    assert WaitKind.WON not in kinds(play)
    play.keep(won)
    assert kinds(play) == [WaitKind.ACT, WaitKind.ACT, WaitKind.WON]
    spoiling = play.roll(BOB, "2", 0, scene=trouble)
    assert WaitKind.WON not in kinds(play)
    play.effort(spoiling, Payment.FATIGUE, "5")
    assert WaitKind.WON in kinds(play)
    play.skip(CAT, trouble)
    assert kinds(play) == [WaitKind.VERDICT]


def test_a_trouble_that_nobody_has_dice_for_is_offered_to_be_given_up():
    play = Play(ANN, stage=2)
    trouble = play.trouble(9, 2)
    action = play.roll(ANN, "5" + "2" * 19, *range(6), scene=trouble, resources={0: 3, 1: 2}, secret=True)
    assert WaitKind.HOPELESS not in kinds(play)
    play.keep(action)
    play.verdict(trouble)
    assert WaitKind.HOPELESS in kinds(play)
    play.rule(do.RefreshTalents(0))
    assert WaitKind.HOPELESS not in kinds(play)
    play.undo()
    assert play.verdict(trouble, give_up=True).end is End.FAILED


def test_which_talents_are_alike_and_which_one_bars(play):
    trouble = play.trouble(9, 2)
    play.declare(BOB, 4, scene=trouble)
    play.send(CAT, do.ReleaseHero(play.heroes[CAT]))
    ann, bob = play.hero(ANN), play.hero(BOB)
    assert [alike_talents(play.table, ann, n) for n in (0, 4, 5)] == [[], [(bob, 4)], [(bob, 5)]]
    assert Means(play.table, ann, play.table.scenes[trouble]).rival(4) == (bob, 4)
