import re
from pathlib import Path

import pytest

from bot.cards.ending import ending_words
from bot.cards.voice import Voice
from rules import commands as do
from rules import events as ev
from rules.endings import grade, reached
from rules.pack import ENDINGS, Ending, Pack
from rules.refusal import Reason
from rules.table import Problem, Project, Table
from tests.rules.playing import ANN, BOB, Play, refused

PACK = Pack(
    "", endings={"muddle": Ending("So-so", "It rains.", "Long live {project}!", "Pity about {problem}.")}
)


@pytest.mark.parametrize("page", ["rules.md", "ru/rules.md"])
def test_s6_the_score_the_table_and_the_length_pick_the_ending_as_the_manual_says(page):
    manual = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8").replace("−", "-")
    rows = re.findall(r"^\| (\d) \|((?: -?\d+ / -?\d+ \|){4})$", manual, re.MULTILINE)
    assert [int(heroes) for heroes, _ in rows] == list(range(1, 9))
    for heroes, cells in rows:
        numbers = [int(each) for each in re.findall(r"-?\d+", cells)]
        for short, scores in ((False, numbers[::2]), (True, numbers[1::2])):
            assert tuple(grade(score, int(heroes), short) for score in scores) == ENDINGS[1:]
            assert tuple(grade(score - 1, int(heroes), short) for score in scores) == ENDINGS[:-1]


def test_a_short_game_forgives_less():
    problems = {1: Problem(1, "Fog", 5), 2: Problem(2, "Flood", 4)}
    assert reached(Table(problems=problems)).name == "muddle"
    assert reached(Table(problems=problems, short=True)).name == "catastrophe"


def finished(projects, problems, pack=PACK):
    play = Play(ANN, BOB)
    play.table.projects = {n: Project(n, *each) for n, each in enumerate(projects, 50)}
    play.table.problems = {n: Problem(n, *each) for n, each in enumerate(problems, 60)}
    play.rule(do.BeginFinale(), pack=pack)
    return ending_words(Voice("en"), play.table)


def test_it_mentions_the_best_project_and_the_worst_problem():
    ending = finished([("Raffle", -2), ("Choir {problem}", 1)], [("Fog", 1), ("Flood", 4)])
    assert (ending.name, ending.title) == ("muddle", "So-so")
    assert ending.text == "It rains. Long live “Choir {problem}”! Pity about “Flood”."


def test_what_the_table_lacks_is_not_mentioned():
    assert finished([], []).text == "It rains."
    assert finished([], [("Fog", 1)]).text == "It rains. Pity about “Fog”."


def test_a_pack_with_no_words_for_it_gets_general_ones():
    ending = finished([("Choir", 5)], [("Fog", 1)])
    assert (ending.name, ending.title) == ("triumph", "Triumph")
    assert ending.text.startswith(Voice("en").plain("finish-triumph-text"))
    assert "“Choir”" in ending.text
    assert "“Fog”" in ending.text


def test_a_game_that_ended_before_there_were_endings_has_one():
    table = Table(language="ru", problems={1: Problem(1, "Туман", 5)})
    assert "«Туман»" in ending_words(Voice("ru"), table).text


def test_the_scenarists_own_words_take_the_place_of_the_packs():
    play = Play(ANN, BOB)
    with refused(Reason.NOT_FINALE):
        play.rule(do.RetellEnding("Too soon."))
    play.rule(do.BeginFinale(), pack=PACK)
    with refused(Reason.SCENARIST_ONLY):
        play.send(ANN, do.RetellEnding("I win."))
    play.rule(do.RetellEnding("It snows."))
    ending = ending_words(Voice("en"), play.table)
    assert (ending.title, ending.text, play.last(ev.Narrated).text) == ("So-so", "", "It snows.")
