"""The projects that a scene concerns, and taking back a project or a trouble."""

import pytest

from rules import commands as do
from rules.dials import Dial
from rules.pack import Pack, Trouble
from rules.pool import Means, choice_of
from rules.refusal import Reason
from rules.waits import WaitKind
from tests.rules.playing import ANN, BOB, SCENARIST, Play, refused


@pytest.fixture
def play():
    """Stage 3, with the projects Parade +2 and Choir −1."""
    play = Play(ANN, BOB, stage=3)
    for title, modifier in (("Parade", 2), ("Choir", -1)):
        scene = play.project(SCENARIST, 1, title)
        play.verdict(scene, early=True)
        if modifier != -1:
            play.dial(Dial.PROJECT, scene, modifier)
    return play


def means(play, scene):
    found = Means(play.table, play.hero(ANN), play.table.scenes[scene])
    return {f.name: on for f, on in found.offered()}, [f.name for f in found.claimable()]


def test_a_scene_offers_what_concerns_it_and_the_rest_can_be_claimed(play):
    parade, choir = play.table.projects
    trouble = play.trouble(3, 2)
    play.grant("banner", 1, project=parade)
    play.grant("luck", 1)
    play.grant("charm", 1, BOB)
    assert means(play, trouble) == ({"luck": False}, ["banner", "Parade"])
    for project in (parade, choir):
        play.rule(do.ConcernProject(trouble, project, True))
    assert means(play, trouble) == ({"luck": False, "banner": True, "Parade": True, "Choir": True}, [])
    play.rule(do.ConcernProject(trouble, parade, False))
    assert means(play, trouble) == ({"luck": False, "Choir": True}, ["banner", "Parade"])


def test_a_claim_is_recorded_and_outlasts_the_switch_and_corrections(play):
    parade, choir = play.table.projects
    trouble = play.trouble(3, 2)
    action = play.declare(ANN, 0, scene=trouble, call=True, marks={parade: True, choir: True})
    declared = play.action(action).declaration
    assert (declared.claimed, play.pool(action)) == ((parade,), 3)
    play.rule(do.ConcernProject(trouble, parade, True))
    assert play.action(action).declaration == declared
    assert play.action(play.declare(BOB, 0, scene=trouble)).declaration.claimed == ()
    play.rule(do.CorrectAction(action, choice_of(declared).with_talent(1, True)))
    assert play.action(action).declaration.claimed == (parade,)
    play.rule(do.CorrectAction(action, choice_of(declared).with_mark(parade, False)))
    assert play.action(action).declaration.claimed == ()


def test_only_the_scenarist_switches_and_never_a_scenes_own_project(play):
    parade, choir = play.table.projects
    improving, task = play.opened(ANN, do.ImproveProject(parade)), play.scene_of(play.declare(BOB, 0)).id
    for user, command, reason in (
        (ANN, do.ConcernProject(improving, choir, True), Reason.SCENARIST_ONLY),
        (SCENARIST, do.ConcernProject(improving, parade, False), Reason.PROJECT_FIXED),
        (SCENARIST, do.ConcernProject(task, parade, True), Reason.PROJECT_FIXED),
        (SCENARIST, do.ConcernProject(improving, choir, False), Reason.ALREADY_DONE),
        (SCENARIST, do.ConcernProject(improving, 999, True), Reason.GONE),
    ):
        with refused(reason):
            play.send(user, command)


def test_a_retired_project_leaves_the_sheet_and_every_scene(play):
    parade, choir = play.table.projects
    play.grant("banner", 1, project=parade)
    trouble = play.trouble(3, 2)
    play.rule(do.ConcernProject(trouble, parade, True))
    play.declare(ANN, 0, scene=play.opened(ANN, do.ImproveProject(parade)))
    task = play.act(BOB, "5555", 0, task={"project": parade})
    play.rule(do.RetireProject(parade))
    assert (list(play.table.projects), play.table.modifiers, play.hero(ANN).spent) == ([choir], {}, {})
    assert [scene.projects for scene in play.table.scenes.values()] == [[], []]
    assert play.settle(task).total == 4


def test_its_author_withdraws_a_project_and_owes_one_again():
    play = Play(ANN, BOB)
    play.lapse(WaitKind.PRESENT, ANN)
    project = play.project(ANN, 3)
    play.declare(BOB, 0, scene=project, resources={0: 1})
    with refused(Reason.NOT_YOURS):
        play.send(BOB, do.WithdrawProject(project))
    play.send(ANN, do.WithdrawProject(project))
    assert (play.table.scenes, play.hero(BOB).spent, play.hero(BOB).points) == ({}, {}, [3, 2])
    assert play.waiting(WaitKind.PRESENT) == [ANN, BOB]


def test_even_a_helpers_roll_makes_it_too_late_to_withdraw():
    play = Play(ANN, BOB)
    project = play.project(ANN, 3)
    play.roll(BOB, "2", 0, lead=play.declare(ANN, 0, scene=project, call=True))
    with refused(Reason.PROJECT_ROLLED):
        play.send(ANN, do.WithdrawProject(project))


FLOOD = Trouble("Flood", 3, 1)
PACK = Pack("Pack", troubles=(Trouble("Fog", 1, 1), FLOOD))


@pytest.mark.parametrize("how", ["cancelled", "stored without an origin", "stage ends"])
def test_a_cancelled_trouble_returns_to_the_deck(how):
    play = Play(ANN, stage=2)
    play.rule(do.OpenTrouble(FLOOD), pack=PACK)
    [scene] = play.table.scenes.values()
    assert play.table.drawn == [1]
    if how == "stored without an origin":
        scene.origin = None
    play.rule(do.BeginStage(3) if how == "stage ends" else do.CancelScene(scene.id), pack=PACK)
    assert play.table.drawn == []


def test_a_trouble_of_an_earlier_pack_frees_no_place_in_this_one():
    play = Play(ANN, stage=2)
    old = play.opened(SCENARIST, do.OpenTrouble(FLOOD, 1))
    play.rule(do.ChangePack("other", "Other"))
    play.rule(do.OpenTrouble(Trouble("Fire", 1, 1), 1))
    play.rule(do.CancelScene(old))
    assert play.table.drawn == [1]


def test_a_prepared_trouble_returns_as_it_was_prepared():
    play = Play(ANN, stage=2)
    play.rule(do.PrepareTrouble(FLOOD))
    [prepared] = play.game.vault.prepared
    scene = play.opened(SCENARIST, do.OpenTrouble(prepared))
    play.dial(Dial.DIFFICULTY, scene, 9)
    play.rule(do.CancelScene(scene))
    assert play.game.vault.prepared == {prepared: FLOOD}
    play.rule(do.PrepareTrouble(None, prepared))
    play.undo()
    assert (list(play.table.scenes), play.game.vault.prepared) == ([scene], {})
