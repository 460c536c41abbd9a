"""Every sum in the chronicle adds up, and every line of its bookkeeping is true."""

import re

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules.house import FiascoRule
from rules.pack import ENDINGS, Ending
from rules.packs import builtin
from tests.chronicle.games import exported, unruly
from tests.chronicle.reading import Page
from tests.rules.playing import ANN, BOB, Play


def test_a_fiascos_cost_is_shown_beside_its_dice_and_in_the_sum():
    play = Play(ANN, BOB, stage=2)
    scene = play.project(ANN, 2)
    play.act(ANN, "5", 0, scene=scene)
    play.act(BOB, "2", 0, scene=scene)
    play.verdict(scene)
    Page(play).reads(
        *("[5] = +1", "[2] = 0 A fiasco, which counts as −3"),
        "Hero 101 +1 Hero 102, a fiasco −3 In all −2 Difficulty −2 To the project −4",
        "So far −3 The project earns a point, complications take away 4.",
    )


def test_a_net_below_nothing_that_is_no_fiasco_counts_as_nothing():
    play = Play(ANN, fiasco=FiascoRule.NO_HITS)
    play.settle(play.act(ANN, "5 1 1", 2))
    Page(play).reads("= −1 No fiasco, so it counts as 0", "Failure In all 0 Needed 1")


def test_a_troubles_progress_is_carried_from_round_to_round_and_stops_at_nothing():
    play = Play(ANN, stage=2)
    flood = play.trouble(5, 1)
    for shown, talent in (("5 5", 1), ("2", 0)):
        play.act(ANN, shown, talent, scene=flood)
        play.verdict(flood)
    Page(play).reads(
        "Hero 101 +2 Round 1 +2 Progress 2 of 5",
        "a fiasco −3 Round 2 −3 From before +2 The minus is forgiven +1 Progress 0 of 5",
        "Fiascos (room for 1) 1",
    )


def test_progress_past_the_difficulty_is_no_fraction():
    play = Play(ANN, stage=2)
    flood = play.trouble(1, 1)
    play.act(ANN, "5 5", 1, scene=flood)
    play.verdict(flood)
    Page(play).reads("Round 1 +2 Progress (where one would do) 2")


def test_a_pool_that_is_cut_to_sixty_says_so():
    play = Play(ANN)
    play.act(ANN, "2" * 60, 3, marks={play.grant("mob", 60, ANN): True})
    Page(play).reads("talent 4 of 101 4 · mob 60 · 60 of them thrown")


@pytest.mark.parametrize(
    ("shown", "stamp"),
    [("5 2 2", "Worse than before"), ("5 5 2", "No better for it"), ("5 5 5", "Better than")],
)
def test_an_improvement_is_called_what_it_came_to(shown, stamp):
    play = Play(ANN)
    project = play.project(ANN, 1)
    play.verdict(project, early=True)
    for stage in (2, 3):
        play.rule(do.BeginStage(stage))
    scene = play.opened(ANN, do.ImproveProject(project))
    play.dial(ev.Dial.DIFFICULTY, scene, 2)
    # The project's own complication takes a die away.
    play.act(ANN, shown, 3, scene=scene)
    play.verdict(scene)
    Page(play).reads("improving a project", stamp)


@pytest.mark.parametrize(
    ("shown", "stamp"), [("2 2 2", "No better for it"), ("5 2 2", "Partly put right"), ("5 5 2", "Put right")]
)
def test_work_on_a_problem_is_called_what_it_came_to(shown, stamp):
    play = Play(ANN, stage=3)
    play.verdict(play.trouble(5, 1), give_up=True)
    play.rule(do.RateProblem(problem := play.question().id, 2))
    scene = play.opened(ANN, do.WorkOffProblem(problem))
    play.act(ANN, shown, 2, scene=scene)
    play.verdict(scene)
    Page(play).reads("The heroes give up", "putting a problem right", stamp)


@pytest.mark.parametrize("as_project", [False, True])
def test_a_reward_is_told_once_by_the_name_that_it_is_given(as_project):
    play = Play(ANN, stage=2)
    flood = play.trouble(1, 2)
    play.act(ANN, "5", 0, scene=flood)
    play.verdict(flood)
    play.rule(do.AwardAdvantage(play.question().id))
    play.send(ANN, do.NameReward(play.question().id, "Free canals", as_project))
    [ruling] = [each for each in Page(play).rulings if "+2" in each or "Flood" in each]
    assert "Free canals" in ruling and "Flood" not in ruling


def complicated():
    play = Play(ANN)
    project = play.project(ANN, 2)
    play.verdict(project, early=True)
    play.rule(do.NameComplication(project, "a quarrel over the seating"))
    return play


def test_a_complication_goes_by_its_name():
    play = complicated()
    Page(play).reads("On the programme", "a quarrel", "Programme", "the catch: a quarrel over the seating")
    assert exported(play)["projects"][0]["complication"] == "a quarrel over the seating"


def test_the_ending_is_told_in_words_before_the_score():
    play = complicated()
    assert exported(play)["ending"] is None and "Muddle" not in Page(play).text
    ending = Ending("Damp <squib>", "It rains.", "All recall {project}.")
    play.rule(do.BeginFinale(), pack=replace(builtin(), endings=dict.fromkeys(ENDINGS, ending)))
    page = Page(play)
    page.reads("Muddle Damp <squib> It rains. All recall “Parade”.", "Score −1")
    assert page.text.count("Score") == 1
    assert exported(play)["ending"] == {
        "name": "muddle",
        "title": "Damp <squib>",
        "text": "It rains. All recall “Parade”.",
    }
    play.rule(do.RetellEnding("It snows."))
    Page(play).reads("Damp <squib> It snows.", "Score −1")


def test_the_heroes_shares_make_the_total_in_any_game():
    pages = "".join(Page(unruly(seed)).html for seed in range(8)).replace("−", "-")
    checked = 0
    for listed in re.findall(r'<ul class="bill sum">(.*?)</ul>', pages, re.DOTALL):
        rows = re.findall(r'<li( class="total")?>.*?<b>([+-]?\d+)', listed)
        if total := next(place for place, (is_total, _) in enumerate(rows) if is_total):
            assert sum(int(value) for _, value in rows[:total]) == int(rows[total][1])
            checked += 1
    assert checked
