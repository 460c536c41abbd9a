"""The exports of games in which a roll is reopened, a project is taken back or a hero takes no part."""

import pytest

from bot.chronicle import export_json
from bot.chronicle.proving import faults, read
from rules import commands as do
from rules import events as ev
from rules.house import DiceRule
from rules.scene import Payment
from rules.waits import WaitKind
from tests.chronicle.games import exported, finish
from tests.chronicle.reading import Page
from tests.rules.playing import ANN, BOB, CAT, DAN, Play


def verifies(play):
    return not faults(read(export_json(finish(play).game.id, play.journal)))


def entered(play, title, shown="5 5 5"):
    scene = play.project(ANN, 1, title)
    play.act(ANN, shown, 2, scene=scene)
    play.verdict(scene, early=True)
    return scene


def test_a_reopened_roll_is_one_roll_with_its_effort():
    play = Play(ANN)
    action = play.roll(ANN, "5 2 3", 2)
    play.dial(ev.Dial.DIFFICULTY, play.scene_of(action).id, 2)
    assert play.last(ev.RollReopened)
    play.effort(action, Payment.FATIGUE, "6 4")
    play.settle(action)
    Page(play).reads("[5][2][3]", "A special effort", "[5][6][4] = +2", "Success")
    [roll] = exported(play)["rolls"]
    assert (roll["faces"], roll["effort"]) == ([5, 6, 4], "fatigue")
    assert verifies(play)


def test_a_withdrawn_project_is_marked_and_is_not_on_the_programme():
    play = Play(ANN, BOB)
    scene = play.project(ANN, 2, "Parade")
    play.declare(BOB, 0, scene=scene)
    play.send(ANN, do.WithdrawProject(scene))
    page = Page(play)
    page.reads("Parade", "Called off: nothing", "Withdrawn", "No attraction has been announced")
    assert "talent 1 of 102 1" not in page.text.partition("Parade")[2]
    assert not exported(play)["projects"]
    assert verifies(play)


def test_a_retired_project_leaves_the_programme_and_the_score_but_its_dice_stand():
    play = Play(ANN)
    project = entered(play, "Parade")
    play.grant("bunting", 2, project=project)
    play.rule(do.RetireProject(project))
    Page(play).reads("On the programme", "“Parade” is off", "No attraction has been announced")
    export = exported(play)
    assert (export["projects"], export["modifiers"], export["score"]) == ([], [], 0)
    assert len(export["rolls"]) == 1
    assert verifies(play)


@pytest.mark.parametrize("concerned", [False, True])
def test_an_advantage_is_shown_as_claimed_unless_the_scene_concerns_its_project(concerned):
    play = Play(ANN)
    project = entered(play, "Parade")
    play.rule(do.BeginStage(2))
    scene = play.trouble(6, 2)
    if concerned:
        play.rule(do.ConcernProject(scene, project, True))
    play.act(ANN, "5 5 5", 0, scene=scene, marks={project: True})
    page = Page(play)
    page.reads("Flood", "Parade 2")
    assert ("Parade 2 (claimed" in page.text) is not concerned


def test_silence_is_not_a_pass_and_a_helper_has_taken_part():
    play = Play(ANN, BOB, CAT, DAN, stage=2)
    scene = play.trouble(9, 2)
    play.skip(BOB, scene)
    play.skip(DAN, scene)
    play.lapse(WaitKind.ACT, CAT)
    lead = play.declare(ANN, 1, scene=scene, call=True)
    play.act(DAN, "2", 0, lead=lead)
    play.send(ANN, do.RollDice(lead))
    play.throw(lead, "5 5")
    play.verdict(scene)
    Page(play).reads("Stays out of it: Hero 102 Misses the moment: Hero 103 Not over yet")


def test_a_trouble_that_ends_early_names_those_who_had_no_turn():
    play = Play(ANN, BOB, CAT, stage=2)
    scene = play.trouble(6, 0)
    play.declare(BOB, 3, scene=scene)
    play.act(ANN, "1 2", 1, scene=scene)
    play.verdict(scene)
    page = Page(play)
    page.reads("Get no chance to act: Hero 102, Hero 103 Failed", "Fiascos (room for none) 1")
    assert "not yet cast" not in page.text
    Page(play, "ru").reads("Не успевают вмешаться: Hero 102, Hero 103")
    assert len(exported(play)["rolls"]) == 1
    assert verifies(play)


def test_the_bots_own_dice_verify_after_a_reopened_roll():
    play = Play(ANN, dice=DiceRule.BOT)
    action = play.declare(ANN, 0, 1, 2, 3, resources={0: 3, 1: 2})
    play.dial(ev.Dial.DIFFICULTY, play.scene_of(action).id, 20)
    assert play.last(ev.RollReopened)
    play.send(ANN, do.MakeEffort(action, Payment.FATIGUE))
    assert verifies(play)
