"""What cards and handlers ask of the rules before a command is sent."""

import pytest

from rules import commands as do
from rules import deck, limits, seats
from rules.deciding.scenes import check_presenter
from rules.house import EffortRule
from rules.outcome import can_call_for_help, entrants, successes_needed
from rules.pack import Pack, ProjectIdea, Trouble
from rules.pool import Means, has_fatigue_effort
from rules.refusal import Reason
from rules.scene import Aim, AimKind, Declaration, Payment
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play, refused, sheet


@pytest.fixture
def play():
    return Play(ANN, BOB, stage=2)


@pytest.mark.parametrize(("added", "level"), [(2, 5), (limits.LEVEL, limits.LEVEL), (-1, 2), (-9, 0)])
def test_a_state_is_added_to_within_its_bounds(play, added, level):
    play.state(ANN, "Shame", 3)
    play.rule(do.SetState(play.heroes[ANN], {"en": "shame", "ru": "стыд"}, added, add=True))
    assert [state.level for state in play.hero(ANN).states.values()] == ([level] if level else [])


def test_an_exposure_is_answered_by_adding_to_a_state(play):
    play.state(ANN, "Shame", 1)
    play.act(ANN, "222", secret=True)
    play.rule(do.SetState(play.heroes[ANN], "Shame", 2, play.question().id, add=True))
    assert ([state.level for state in play.hero(ANN).states.values()], play.table.questions) == ([3], {})


def test_only_a_plain_task_asks_more_than_one_success_of_an_action(play):
    task = play.opened(SCENARIST, do.AssignTask(play.heroes[ANN], "Row", 3))
    edge = play.scene_of(play.declare(BOB, 0, task={"aim": Aim(AimKind.EDGE, name="map")})).id
    trouble = play.trouble(5, 1)
    scenes = [play.table.scenes.get(each) for each in (task, edge, trouble, 0)]
    assert [successes_needed(scene) for scene in scenes] == [3, 1, 1, 1]
    assert [len(entrants(play.table, scene)) for scene in scenes[:3]] == [1, 1, 2]


def test_the_effort_paid_with_fatigue_comes_back_as_the_house_rule_says(play):
    def left():
        return {rule for rule in EffortRule if has_fatigue_effort(play.table, play.hero(ANN), rule)}

    assert left() == set(EffortRule)
    play.effort(play.roll(ANN, "2", 0), Payment.FATIGUE, "5")
    assert left() == {EffortRule.ANY}
    play.rule(do.BeginStage(3))
    assert left() == {EffortRule.ANY, EffortRule.STAGE}
    assert not has_fatigue_effort(play.table, play.hero(ANN))


def test_free_heroes_are_those_left_and_those_still_in_the_pack(play):
    play.send(ANN, do.ReleaseHero(play.heroes[ANN]))
    free = seats.offers(play.table, Pack("Pack", (sheet(ANN), sheet(BOB), sheet(CAT))))
    assert [(each.ref, each.hero) for each in free] == [(play.heroes[ANN],) * 2, (-3, sheet(CAT))]
    assert [seats.former_hero(play.table, user) for user in (ANN, BOB)] == [play.hero(ANN), None]
    assert not can_call_for_help(play.table, play.heroes[BOB])


def test_the_deck_leaves_out_what_is_played_and_puts_this_stage_first(play):
    troubles = (Trouble("Riot", 3, 1, 3), Trouble("Fog", 3, 1), Trouble("Flood", 3, 1))
    pack = Pack("Pack", (), (ProjectIdea("Parade", 4), ProjectIdea("Feast", 2)), troubles)
    play.rule(do.OpenTrouble(troubles[1]), pack=pack)
    play.project(ANN, 3, "parade")
    assert [place for place, _ in deck.undrawn_troubles(play.table, pack)] == [2, 0]
    assert deck.fresh_ideas(play.table, pack) == [(1, pack.projects[1])]
    assert [deck.idea_titled(pack, title).difficulty for title in ("feast", "Ball")] == [2, 0]
    assert deck.own_trouble(Play().table, "Rats") == Trouble("Rats", 6, 2, 2)


def test_talents_left_and_talents_barred(play):
    trouble = play.trouble(5, 1)
    play.declare(ANN, 3, 5, scene=trouble)
    assert play.hero(ANN).talent_dice == 7
    assert Means(play.table, play.hero(BOB), play.table.scenes[trouble]).barred_talents() == [5]


def test_a_secret_or_help_alone_gives_dice():
    assert not Declaration().has_dice()
    assert Declaration().has_dice(help_dice=1)
    assert Declaration(secret=True, fatigue=9).has_dice()


def test_a_second_project_is_refused_before_it_is_written():
    play = Play(ANN)
    play.project(ANN, 3)
    check_presenter(play.table, SCENARIST)
    with refused(Reason.ONE_PROJECT):
        check_presenter(play.table, ANN)
