"""Missed deadlines, moves that stay open without being awaited, and the gathering."""

import pytest

from rules import commands as do
from rules import events as ev
from rules.outcome import may_join
from rules.pool import Choice
from rules.refusal import Reason
from rules.waits import OFFERS, OPTIONAL, WaitKind, open_moves, waits
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play, refused


@pytest.fixture
def play():
    return Play(ANN, BOB, stage=2)


def kinds(due):
    return [wait.kind for wait in due]


def test_offers_are_optional():
    assert OFFERS < OPTIONAL


def test_silence_is_not_a_pass_and_leaves_the_round_open(play):
    play.join(CAT)
    trouble = play.trouble(3, 2)
    play.lapse(WaitKind.ACT, ANN)
    play.lapse(WaitKind.ACT, BOB)
    play.skip(CAT, trouble)
    scene = play.table.scenes[trouble]
    assert (scene.silent, scene.passed) == ([play.heroes[ANN], play.heroes[BOB]], [play.heroes[CAT]])
    play.act(ANN, "5", 0, scene=trouble)
    scene = play.table.scenes[trouble]
    assert (scene.silent, may_join(play.table, scene)) == ([play.heroes[BOB]], [play.hero(BOB)])
    assert [kinds(open_moves(play.table, user)) for user in (ANN, BOB, CAT)] == [[], [WaitKind.ACT], []]
    play.act(CAT, "5", 0, scene=trouble)
    play.skip(BOB, trouble)
    assert play.table.scenes[trouble].silent == []


def test_the_scenarist_can_join_for_the_hero_who_was_last_awaited(play):
    trouble = play.trouble(3, 2)
    play.act(ANN, "5", 0, scene=trouble)
    play.rule(do.SetAway(play.heroes[BOB], True))
    play.rule(do.ActFor(play.heroes[BOB]))
    assert kinds(open_moves(play.table, SCENARIST)) == [WaitKind.ACT]
    play.act(BOB, "5", 0, scene=trouble, by=SCENARIST)
    assert play.verdict(trouble).total == 2


def test_a_missed_project_and_an_early_roll_are_open_moves():
    play = Play(ANN, BOB)
    assert open_moves(play.table, ANN) == []
    play.lapse(WaitKind.PRESENT, ANN)
    play.declare(ANN, 0, call=True)
    assert kinds(open_moves(play.table, ANN)) == [WaitKind.ROLL, WaitKind.PRESENT]
    play.rule(do.SetPause(True))
    assert open_moves(play.table, ANN) == []


def test_one_miss_brings_the_offer_and_two_in_a_row_make_the_hero_away(play):
    for title in ("Flood", "Fog", "Fire", "Frost"):
        trouble = play.trouble(3, 2, title)
    # Deadlines within a quarter of the pace are one absence.
    play.lapse(WaitKind.ACT, ANN, at=10)
    play.lapse(WaitKind.ACT, ANN, at=5 * 60 * 60)
    [offer] = [wait for wait in waits(play.table) if wait.kind in OFFERS]
    assert (offer.kind, offer.ref, offer.lapses, play.hero(ANN).missed) == (
        WaitKind.ABSENT,
        play.heroes[ANN],
        False,
        1,
    )
    play.rule(do.KeepWaiting(offer.ref))
    assert play.waiting(WaitKind.ABSENT) == []
    play.lapse(WaitKind.ACT, ANN, at=24 * 60 * 60)
    assert (play.last(ev.AwaySet).silent, set(play.waiting(WaitKind.ACT))) == (True, {BOB})
    play.skip(ANN, trouble)
    assert (play.hero(ANN).away, play.hero(ANN).missed) == (False, 0)


def test_a_move_between_two_misses_starts_the_count_again(play):
    play.trouble(3, 2)
    play.lapse(WaitKind.ACT, ANN, at=10)
    play.roll(ANN, "2", 0)
    assert play.waiting(WaitKind.ABSENT) == []
    play.lapse(WaitKind.KEEP, ANN, at=24 * 60 * 60)
    assert (play.hero(ANN).away, play.waiting(WaitKind.ABSENT)) == (False, [SCENARIST])


def test_help_and_the_scenarists_silence_are_no_misses(play):
    play.declare(ANN, 0, call=True)
    play.lapse(WaitKind.HELP, BOB)
    play.rule(do.ActFor(play.heroes[BOB]))
    play.trouble(3, 2)
    play.lapse(WaitKind.ACT, SCENARIST)
    assert play.hero(BOB).missed == 0


def test_real_dice_added_for_an_absent_hero_are_not_awaited(play):
    action = play.act(ANN, "5", 0)
    play.send(ANN, do.SetAway(play.heroes[ANN], True))
    play.rule(do.CorrectAction(action, Choice((0, 1))))
    assert kinds(waits(play.table)) == [WaitKind.VERDICT]


@pytest.mark.parametrize(
    "command", [do.Begin(), do.PresentProject("Parade"), do.BeginStage(2), do.BeginFinale()]
)
def test_the_gathering_lasts_until_play_begins(command):
    play = Play(ANN, gathering=True)
    assert kinds(waits(play.table)) == [WaitKind.PRESENT, WaitKind.BEGIN]
    with refused(Reason.SCENARIST_ONLY):
        play.send(ANN, do.Begin())
    play.rule(command)
    assert (play.table.gathering, play.waiting(WaitKind.BEGIN)) == (False, [])
