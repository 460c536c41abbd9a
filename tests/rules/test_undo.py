import pytest
from msgspec.json import encode

from rules import commands as do
from rules import events as ev
from rules import journal
from rules.house import DiceRule
from rules.pack import Trouble
from rules.pool import Choice
from rules.refusal import Reason
from rules.scene import Payment
from rules.waits import WaitKind, waits
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play, refused


@pytest.fixture
def play():
    return Play(ANN, BOB, dice=DiceRule.BOT)


def test_undo_repeats_back_through_a_whole_action_and_stays_in_the_journal():
    play = Play(ANN, BOB)
    start = len(play.journal)
    action = play.roll(ANN, "222 222", 3, resources={0: 1}, secret=True, weakness=True)
    play.effort(action, Payment.FATIGUE, "555 222")
    play.settle(action)
    play.rule(do.BeginStage(2))
    played = list(play.journal)
    for length in reversed(range(start, len(played))):
        play.undo()
        assert play.table == journal.fold("game", played[:length]).table
    assert play.journal[: len(played)] == played


def test_only_the_scenarist_undoes_only_the_last_move_and_never_in_the_finale(play):
    with refused(Reason.NOTHING_TO_UNDO):
        play.undo()
    play.declare(ANN, 0)
    shown = journal.last_play(play.journal)
    play.declare(BOB, 0)
    with refused(Reason.SCENARIST_ONLY):
        play.undo(ANN)
    with refused(Reason.UNDO_STALE):
        journal.undo(play.game, play.journal, move=shown, actor=SCENARIST, at=0)
    play.rule(do.BeginFinale())
    with refused(Reason.GAME_OVER):
        play.undo()


def test_membership_ids_and_whispers_never_rewind(play):
    first = play.trouble(1, 1)
    play.join(CAT)
    play.rule(do.Whisper(play.heroes[CAT], "psst"))
    play.undo()
    assert (play.table.scenes, len(play.table.seated)) == ({}, 3)
    assert ev.Whispered in [type(event) for *_, event in journal.story(journal.Game("g"), play.journal)]
    assert play.trouble(1, 1) > play.heroes[CAT] > first


def test_an_undone_release_returns_a_trouble_to_the_prepared(play):
    play.rule(do.PrepareTrouble(Trouble("Flood", 1, 1)))
    prepared = dict(play.game.vault.prepared)
    play.rule(do.OpenTrouble(*prepared))
    assert play.game.vault.prepared == {}
    play.undo()
    assert play.game.vault.prepared == prepared


def test_the_same_declaration_gives_the_same_faces_and_is_no_foresight(play):
    first = play.action(play.declare(ANN, 2, 3)).roll
    play.undo()
    again = play.action(play.declare(ANN, 2, 3))
    assert (again.roll, again.foreseen) == (first, False)


def test_a_changed_declaration_is_foresight_however_often_it_is_undone(play):
    first = play.action(play.declare(ANN, 2, 3)).roll
    for _ in range(2):
        play.undo()
        again = play.action(play.declare(ANN, 3))
        assert (again.roll.faces, again.foreseen) == (first.faces[:4], True)
    assert not play.action(play.declare(ANN, 0)).foreseen


def test_cancelling_does_not_rewind_the_roll_number(play):
    play.rule(do.CancelAction(play.declare(ANN, 3)))
    assert play.action(play.declare(ANN, 3)).roll.number == 2


def test_an_undone_automatic_verdict_is_the_scenarists_to_give():
    play = Play(ANN, BOB)
    play.act(ANN, "5", 0)
    play.rule(do.SetAutoVerdicts(True))
    play.undo()
    play.act(BOB, "5", 0)
    assert [scene.hero for scene in play.table.scenes.values()] == [play.heroes[ANN]]


def test_the_scenarist_can_finish_a_restored_action_whose_player_has_left():
    play = Play(ANN)
    action = play.roll(ANN, "2", 0)
    play.send(ANN, do.ReleaseHero(play.heroes[ANN]))
    play.undo()
    assert (play.waiting(WaitKind.KEEP), play.waiting(WaitKind.VERDICT)) == ([], [SCENARIST])
    play.rule(do.KeepRoll(action))
    assert play.waiting(WaitKind.VERDICT) == [SCENARIST]


def test_the_snapshot_does_not_grow_with_the_journal(play):
    trouble = play.trouble(60, 20)

    def size_after(rounds):
        for _ in range(rounds):
            play.rule(do.Narrate("The fog thickens."))
            play.rule(do.Whisper(play.heroes[ANN], "psst"))
            play.declare(ANN, 3)
            play.undo()
            play.verdict(play.scene_of(play.declare(ANN, 3)).id, early=True)
            play.rule(do.RefreshTalents(0))
            play.skip(ANN, trouble)
            play.skip(BOB, trouble)
            for hero in (play.heroes[BOB], 0):
                play.rule(do.ActFor(hero))
            play.verdict(trouble)
        return len(encode(play.game))

    early = size_after(10)
    # Only counters gain a digit.
    assert size_after(40) <= early + 4


def test_faces_are_foreseen_only_if_one_of_these_dice_was_seen(play):
    play.declare(ANN)
    play.undo()
    assert not play.action(play.declare(ANN, 3)).foreseen
    play.undo()
    assert not play.action(play.declare(ANN)).foreseen
    play.undo()
    assert not play.action(play.declare(ANN, secret=True)).foreseen
    play.undo()
    assert play.action(play.declare(ANN, 0)).foreseen


def test_dice_that_a_correction_added_were_seen_too(play):
    play.rule(do.CorrectAction(play.declare(ANN), Choice((3,))))
    play.undo()
    play.undo()
    assert play.action(play.declare(ANN, 0)).foreseen
    assert play.game.vault.seen == {}


def test_undo_takes_back_the_whole_of_marking_a_hero_as_away():
    play = Play(ANN, BOB)
    play.roll(ANN, "2", 0)
    before = play.table
    play.rule(do.SetAway(play.heroes[ANN], True))
    play.undo()
    assert play.table == before


def test_undo_brings_back_no_wait_for_a_hero_who_chose_to_be_away():
    play = Play(ANN, BOB, stage=2)
    trouble = play.trouble(3, 2)
    play.skip(BOB, trouble)
    play.roll(ANN, "52", 1, scene=trouble)
    play.declare(ANN, 0, call=True)
    play.send(ANN, do.SetAway(play.heroes[ANN], True))
    play.undo()
    assert play.hero(ANN).away
    assert [(wait.kind, wait.scene) for wait in waits(play.table)] == [(WaitKind.VERDICT, trouble)]
    assert play.verdict(trouble).total == 1
