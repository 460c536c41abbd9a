"""What the one policy advises, through games that follow it."""

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules.advice import advise
from rules.journal import events_of
from rules.pack import Pack, Talent, Trouble
from rules.packs import builtin
from rules.table import Phase
from rules.text import same, say
from rules.views import view
from rules.waits import WaitKind
from tests.rules.automatic import Automatic
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play, player, sheet

BARE = Pack("Bare", troubles=(Trouble("Flood", 4, 2),))


def told(play):
    """Each paragraph that the bot has narrated or announced."""
    events = events_of(play.journal)
    texts = [e.text for e in events if isinstance(e, ev.Narrated)]
    texts += [e.narration for e in events if isinstance(e, ev.RoundSettled)]
    return [each for text in texts for each in text.split("\n\n") if each]


def pass_to_the_end(play):
    play.to_the_eve()
    while play.table.phase is Phase.PLAYING:
        assert play.all_pass() if play.table.scenes else play.all_done()
    return [
        e.scene for e in events_of(play.journal) if isinstance(e, ev.SceneOpened) and e.scene.fiasco_limit
    ]


def test_it_opens_the_story_and_introduces_each_hero_once():
    play = Automatic()
    assert told(play)[0] == say(builtin().opening, "en")
    play.join(ANN, builtin().heroes[0])
    assert play.bot() == [do.Narrate]
    assert told(play)[-1] == say(builtin().heroes[0].intro, "en")
    play.join(BOB)
    assert play.bot() == [do.Narrate]
    assert f"Hero {BOB}" in told(play)[-1]
    assert play.bot() == []


@pytest.mark.parametrize(("short", "stages"), [(True, [2, 3]), (False, [2, 2, 2, 3, 3, 3])])
@pytest.mark.parametrize("pack", [builtin(), BARE, Pack("Empty")], ids=["built-in", "bare", "empty"])
def test_a_game_of_any_pack_has_its_troubles_and_no_line_twice(pack, short, stages):
    play = Automatic(ANN, BOB, pack=pack, short=short)
    troubles = pass_to_the_end(play)
    assert [each.stage for each in troubles] == stages
    assert len({say(each.title, "en") for each in troubles}) == len(troubles)
    assert (troubles[0].title == "Flood") == (pack is BARE)
    assert len(told(play)) == len(set(told(play))) > len(stages)
    assert not any("{" in each for each in told(play))


def test_a_line_is_not_used_again_when_its_kind_has_run_out():
    play = Automatic(ANN, BOB, pack=replace(BARE, lines={"project-good": ("Hooray for {project}!",)}))
    play.present(ANN)
    play.present(BOB)
    said = [e.narration for e in events_of(play.journal) if isinstance(e, ev.RoundSettled)]
    assert said == [f"Hooray for Parade of {ANN}!", ""]


def test_the_same_seed_gives_the_same_game_and_another_gives_other_troubles():
    def titles(seed):
        return [each.title for each in pass_to_the_end(Automatic(ANN, short=False, seed=seed))]

    assert titles("one") == titles("one") != titles("two")


def test_no_player_can_work_out_the_coming_troubles():
    game = Automatic(ANN, BOB).game
    assert [bool(view(game, reader).whim) for reader in (0, ANN, BOB, game.table.scenarist.id)] == [
        0,
        0,
        0,
        1,
    ]


def test_troubles_strike_each_project_in_turn():
    play = Automatic(ANN, BOB, CAT, short=False)
    troubles = pass_to_the_end(play)
    assert sorted(each.concerns[0] for each in troubles[:3]) == sorted(play.table.projects)
    assert all(play.table.projects[each.concerns[0]].title in each.about for each in troubles)


def test_a_badly_prepared_project_gets_a_named_complication():
    play = Automatic(ANN)
    project = play.present(ANN, "2222")
    assert play.table.projects[project].named_complication


def test_a_lost_trouble_is_rated_and_comes_back_for_one_trouble():
    play = Automatic(ANN, BOB).to_the_eve()
    assert play.all_pass() == [do.AnnounceVerdict, do.RateProblem, do.BeginLull]
    [problem] = play.table.problems.values()
    play.all_done()
    [hindrance] = play.table.modifiers.values()
    assert (hindrance.name, hindrance.value, [hindrance.project]) == (problem.title, -1, play.scene.concerns)
    assert say(problem.title, "en") in play.scene.about
    play.all_pass()
    assert not play.table.modifiers


def test_an_exposed_secret_gets_a_state_and_comes_back_once():
    play = Automatic(ANN, BOB, short=False).to_the_eve()
    play.ease()
    play.act(BOB, "6666 222", 3, scene=play.scene.id, secret=True)
    assert play.bot() == [do.SetState]
    assert len(play.hero(BOB).states) == 1
    play.all_pass()
    assert [each.hero for each in play.table.modifiers.values() if each.value < 0] == [play.heroes[BOB]]
    assert f"Hero {BOB}" in play.scene.about
    play.all_pass()
    assert not [each for each in play.table.modifiers.values() if each.hero]


def test_a_fiasco_in_a_trouble_brings_one_of_its_states_and_it_worsens():
    play = Automatic(ANN, BOB).to_the_eve()
    play.ease()
    written = next(each for each in builtin().troubles if same(each.title, play.scene.title))
    play.act(ANN, "2222", 3, scene=play.scene.id)
    play.all_pass()
    assert [each.name for each in play.hero(ANN).states.values()] == [written.states[0]]
    assert (play.scene.round, told(play)[-1]) == (2, say(written.worsens[0], "en"))


def test_a_reward_lasts_until_the_end_of_the_stage_in_which_it_serves():
    play = Automatic(ANN, BOB, short=False).to_the_eve()
    for user in (ANN, BOB):
        play.ease()
        marks = dict.fromkeys(play.table.modifiers, True)
        play.act(user, "6666" + "666" * len(marks), 3, scene=play.scene.id, marks=marks)
        assert do.AwardAdvantage in play.all_pass()
    _, unused = play.table.modifiers
    play.all_pass()
    play.all_done()
    assert [each.id for each in play.table.modifiers.values() if each.value > 0] == [unused]


def test_a_lost_trouble_waits_for_the_effort_that_may_save_a_secret():
    play = Automatic(ANN, BOB).to_the_eve()
    play.ease(limit=0)
    staked = play.roll(BOB, "6666 222", 3, scene=play.scene.id, secret=True)
    play.act(ANN, "2222", 3, scene=play.scene.id)
    assert (play.bot(), play.waiting(WaitKind.KEEP)) == ([], [BOB])
    play.keep(staked)
    assert do.AnnounceVerdict in play.bot()


def test_a_silent_player_gets_another_round_before_the_heroes_give_up():
    play = Automatic(ANN, BOB).to_the_eve()
    for at, rounds in ((0, [2]), (10**6, [])):
        play.lapse(WaitKind.ACT, BOB, at)
        play.all_pass()
        assert [each.round for each in play.table.scenes.values()] == rounds


def test_an_unanswered_round_waits_until_someone_is_back():
    play = Automatic(ANN, BOB).to_the_eve()
    for user in (ANN, BOB):
        play.lapse(WaitKind.ACT, user)
    assert play.bot(overdue=True) == []
    play.send(BOB, do.Say("Sorry, the tide was in."))
    assert play.bot() == [do.CancelRound]
    assert play.waiting(WaitKind.ACT) == [ANN, BOB]


def test_an_overdue_lull_ends_only_if_someone_has_moved_in_it():
    play = Automatic(ANN, BOB)
    play.present(ANN)
    play.present(BOB)
    assert play.bot(overdue=True) == []
    play.send(BOB, do.SayDone(play.heroes[BOB], 1))
    assert play.bot() == []
    assert play.bot(overdue=True)[0] is do.BeginStage


def test_those_who_were_done_before_the_last_scene_do_not_wait_for_ever():
    play = Automatic(ANN, BOB).to_the_eve()
    play.all_pass()
    play.all_done()
    play.all_pass()
    play.send(ANN, do.SayDone(play.heroes[ANN], 3))
    play.send(BOB, do.WorkOffProblem(next(iter(play.table.problems))))
    play.all_pass()
    assert play.waiting(WaitKind.DONE) == [BOB]
    assert play.bot(overdue=True)[0] is do.BeginFinale


def test_a_change_of_pack_brings_back_no_trouble():
    play = Automatic(ANN, pack=BARE, short=False).to_the_eve()
    assert play.scene.title == "Flood"
    play.send(ANN, do.ChangePack("corrected", "Bare"))
    play.all_pass()
    assert not same(play.scene.title, "Flood")


def test_a_late_player_presents_a_project_before_the_stage_can_end():
    play = Automatic(ANN)
    play.present(ANN)
    play.join(BOB)
    play.send(ANN, do.SayDone(play.heroes[ANN], 1))
    assert do.BeginStage not in play.bot(overdue=True)
    play.present(BOB)
    assert play.all_done()[0] is do.BeginStage


def test_it_does_nothing_at_an_empty_table_or_in_a_pause():
    play = Automatic(ANN).to_the_eve()
    play.skip(ANN, play.scene.id)
    play.send(ANN, do.SetPause(True))
    assert play.bot() == []
    play.send(ANN, do.SetPause(False))
    play.send(ANN, do.SetAway(play.heroes[ANN], True))
    assert play.bot(overdue=True) == [do.AnnounceVerdict, do.RateProblem]


def test_the_last_word_waits_for_the_epilogues():
    play = Automatic(ANN, BOB)
    pass_to_the_end(play)
    play.send(ANN, do.TellEpilogue(play.heroes[ANN], "Home."))
    assert play.bot() == []
    play.lapse(WaitKind.EPILOGUE, BOB)
    assert play.bot() == [do.EndGame]
    assert play.last(ev.GameEnded).last_word


@pytest.mark.parametrize(("strength", "seated"), [(4, True), (20, False)])
def test_it_seats_an_own_hero_only_within_the_built_in_range(strength, seated):
    play = Automatic(ANN)
    play.send(BOB, do.SubmitSheet(player(BOB), replace(sheet(BOB), talents=(Talent("brawn", strength),))))
    play.bot()
    assert bool(play.table.hero_of(BOB)) == seated
    asked = [wait.user for wait in view(play.game, ANN).waits() if wait.kind is WaitKind.APPROVAL]
    assert asked == ([] if seated else [ANN])
    assert "the secret of 102" not in repr(view(play.game, ANN))


def test_a_person_is_advised_to_move_the_stage_on_with_no_lull():
    play = Play(ANN)
    play.lapse(WaitKind.PRESENT, ANN)
    assert advise(play.game, builtin(), play.journal).command == do.BeginStage(2)
    play.send(SCENARIST, do.BeginStage(2))
    assert isinstance(advise(play.game, builtin(), play.journal).command, do.OpenTrouble)


@pytest.mark.parametrize(("modifier", "struck"), [(-2, 1), (-3, 0)])
def test_no_trouble_strikes_a_project_whose_complication_would_take_all_the_dice(modifier, struck):
    play = Automatic(ANN)
    project = play.present(ANN)
    play.dial(ev.Dial.PROJECT, project, modifier)
    play.all_done()
    assert len(play.scene.concerns) == struck
