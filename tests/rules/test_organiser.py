"""The rights in a game that the bot runs."""

import pytest

from rules import commands as do
from rules import events as ev
from rules.journal import fold, last_turn
from rules.pack import Trouble
from rules.pool import Choice
from rules.refusal import Reason
from rules.table import BOT
from rules.waits import WaitKind
from tests.rules.automatic import Automatic
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play, player, refused, sheet


@pytest.mark.parametrize(
    "command",
    [do.SetPace(0), do.SetPause(True), do.SetLanguage("ru"), do.SetShort(False), do.BeginFinale()],
    ids=lambda each: type(each).__name__,
)
def test_the_organiser_steers_and_no_other_player_does(command):
    play = Automatic(ANN, BOB)
    with refused(Reason.ORGANISER_ONLY):
        play.send(BOB, command)
    assert play.send(ANN, command).events


def test_the_organiser_makes_no_ruling_and_acts_for_nobody():
    play = Automatic(ANN, BOB)
    bob = play.heroes[BOB]
    for command in (
        do.ActFor(bob),
        do.GiveHero(bob, player(CAT)),
        do.SetState(bob, "Shame", 1),
        do.GrantModifier("Luck", 5),
        do.OpenTrouble(Trouble("Flood", 1, 9)),
        do.BeginStage(2),
        do.BeginLull(),
        do.Narrate("Rocks fall."),
    ):
        with refused(Reason.SCENARIST_ONLY):
            play.send(ANN, command)
    with refused(Reason.NOT_YOURS):
        play.declare(BOB, 0, by=ANN)


def test_the_organiser_frees_a_hero_but_cannot_take_it_to_read_its_secret():
    play = Automatic(BOB)
    play.send(ANN, do.SetAway(play.heroes[BOB], True))
    play.send(ANN, do.ReleaseHero(play.heroes[BOB]))
    with refused(Reason.ORGANISER_SECRET):
        play.join(ANN, play.heroes[BOB])


def test_the_organiser_takes_the_chair_only_without_a_hero():
    play = Automatic(ANN, BOB)
    with refused(Reason.ORGANISER_PLAYS):
        play.send(ANN, do.HandOver(player(ANN)))
    play.send(ANN, do.ReleaseHero(play.heroes[ANN]))
    play.send(ANN, do.HandOver(player(ANN)))
    assert (play.table.scenarist.id, play.table.organiser) == (ANN, None)


def test_nobody_can_be_the_bot_or_whisper_to_it():
    play = Automatic(ANN)
    with refused(Reason.GONE):
        play.send(BOT.id, do.TakeHero(BOT, sheet(BOB)))
    with refused(Reason.BOT_CANNOT_READ):
        play.send(ANN, do.Whisper(play.heroes[ANN], "Psst"))
    assert play.table.members == {ANN}


def test_a_scenarist_who_lends_the_chair_takes_no_hero():
    play = Play(ANN)
    play.rule(do.SeatBot(player(SCENARIST)))
    with refused(Reason.SCENARIST_HAS_NO_HERO):
        play.join(SCENARIST)


def test_a_lent_game_with_no_clock_can_be_taken_over():
    play, claim = Play(ANN, BOB), do.SeatBot(player(ANN), abandoned=True)
    play.rule(do.SeatBot(player(SCENARIST)))
    with refused(Reason.LENT_NOT_STUCK):
        play.send(ANN, claim, scenarist_silent=72 * 3600)
    play.rule(do.SetPace(0))
    with refused(Reason.NOT_ABANDONED):
        play.send(ANN, claim, scenarist_silent=71 * 3600)
    play.send(ANN, claim, scenarist_silent=72 * 3600)
    play.send(ANN, do.SetAway(play.heroes[BOB], True))
    assert play.waiting(WaitKind.PRESENT) == [ANN]


def test_done_is_refused_while_the_stage_has_more():
    play = Automatic(ANN).to_the_eve()
    with refused(Reason.STAGE_GOES_ON):
        play.send(ANN, do.SayDone(play.heroes[ANN], 2))


def test_a_claimed_advantage_serves_once_in_all_of_a_scenes_rounds():
    play = Automatic(ANN, BOB).to_the_eve()
    play.ease()
    luck, scene = {play.grant("Luck", 2): True}, play.scene.id
    assert play.pool(play.act(ANN, "222", 0, scene=scene, marks=luck)) == 3
    assert play.pool(play.act(BOB, "6", 0, scene=scene, marks=luck)) == 1
    play.verdict(scene)
    assert play.pool(play.declare(BOB, 1, scene=scene, marks=luck)) == 2
    assert play.pool(play.declare(BOB, 2, marks=luck)) == 5


def test_the_struck_projects_advantage_serves_everyone():
    play = Automatic(ANN, BOB).to_the_eve()
    play.dial(ev.Dial.PROJECT, play.scene.concerns[0], 2)
    assert [play.pool(play.declare(user, 0, scene=play.scene.id)) for user in (ANN, BOB)] == [3, 3]


def test_an_undone_verdict_waits_while_the_organiser_strikes_a_pick():
    play = Automatic(ANN, BOB).to_the_eve()
    play.ease()
    action = play.act(BOB, "2266 6", 0, 3, scene=play.scene.id)
    with refused(Reason.ORGANISER_STRIKES):
        play.send(ANN, do.CorrectAction(action, Choice((0,))))
    assert play.all_pass() == [do.AnnounceVerdict, do.AwardAdvantage, do.BeginLull]
    for move in last_turn(play.journal):
        play.send(ANN, do.Undo(move), journal=play.journal)
    assert (play.bot(overdue=True), play.waiting(WaitKind.GO_ON)) == ([], [ANN])
    with refused(Reason.ORGANISER_STRIKES):
        play.send(ANN, do.CorrectAction(action, Choice((0, 1, 3))))
    play.send(ANN, do.CorrectAction(action, Choice((0,))))
    assert play.bot() == []
    play.send(ANN, do.GoOn())
    assert play.bot() == [do.AnnounceVerdict]
    assert play.last(ev.RoundSettled).outcome.fiascos == 1
    assert fold("game", play.journal) == play.game


def test_undoing_a_players_move_does_not_stop_the_bot():
    play = Automatic(ANN, BOB).to_the_eve()
    play.skip(BOB, play.scene.id)
    assert len(last_turn(play.journal)) == 1
    play.undo(ANN)
    assert play.all_pass()[0] is do.AnnounceVerdict


def undo_turn(play):
    for move in last_turn(play.journal):
        play.send(ANN, do.Undo(move), journal=play.journal)


def test_a_project_is_undone_with_its_difficulty_and_the_bot_goes_on():
    play = Automatic(ANN)
    play.send(ANN, do.PresentProject("Prade"))
    assert play.bot() == [do.SetDifficulty]
    undo_turn(play)
    assert (play.table.scenes, play.table.halted, play.bot()) == ({}, False, [])
    assert fold("game", play.journal) == play.game


def test_the_halt_lasts_until_the_move_before_the_verdict_is_undone_too():
    play = Automatic(ANN, BOB).to_the_eve()
    action = play.act(BOB, "22222", 0, 3, scene=play.scene.id)
    play.all_pass()
    undo_turn(play)
    play.send(ANN, do.CorrectAction(action, Choice((0,))))
    undo_turn(play)
    assert play.table.halted
    undo_turn(play)
    assert (play.table.halted, play.waiting(WaitKind.ACT), play.bot()) == (False, [ANN], [])
