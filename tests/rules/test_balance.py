"""docs/balance.md has the close figures. These samples are small, and seeded."""

from functools import cache
from statistics import fmean

import pytest

from rules import limits
from rules.advice.scaling import advised_difficulty, scaled_trouble
from rules.pack import ENDINGS, Trouble
from rules.packs import builtin
from rules.scene import Scene, SceneKind
from tests.bench.sensible import Habits
from tests.bench.simulate import SIZES, simulate, solved
from tests.rules.playing import ANN, Play


def table_of(heroes, *, short=False):
    table = Play(*range(ANN, ANN + heroes)).table
    table.short = short
    return table


def test_a_trouble_grows_with_the_table_and_keeps_its_limit():
    def scaled(short):
        return [scaled_trouble(table_of(size, short=short), Trouble("Flood", 8, 2)) for size in SIZES]

    assert [each.difficulty for each in scaled(short=False)] == [2, 4, 5, 7, 9, 11, 12, 12]
    assert [each.difficulty for each in scaled(short=True)] == [4, 7, 10, 12, 15, 18, 20, 21]
    assert {each.fiasco_limit for each in scaled(short=True) + scaled(short=False)} == {2}


def test_a_scaled_trouble_is_one_that_the_rules_take():
    assert scaled_trouble(table_of(1), Trouble("Drip", 1, 0)).difficulty == 1
    assert (
        scaled_trouble(table_of(8), Trouble("Deluge", limits.DIFFICULTY, 0)).difficulty == limits.DIFFICULTY
    )


def test_only_those_who_are_present_count():
    table, flood = table_of(2), Trouble("Flood", 10, 2)
    for hero, difficulty in zip(table.seated, (2, 10), strict=True):
        hero.away = True
        assert scaled_trouble(table, flood).difficulty == difficulty


@pytest.mark.parametrize("kind", [SceneKind.PROJECT, SceneKind.IMPROVE])
def test_a_project_is_half_as_hard_for_one_hero(kind):
    def advised(heroes):
        return [
            advised_difficulty(table_of(heroes), Scene(1, kind, "Fair", 1, suggested=n)) for n in (0, 1, 4)
        ]

    assert advised(1) == [1, 1, 2]
    assert advised(2) == advised(8) == [3, 1, 4]


@cache
def games(heroes, short, number):
    return simulate(builtin(), Habits(heroes, short), number, "test")


@pytest.mark.parametrize(
    ("heroes", "short", "number"),
    [(1, True, 120), (1, False, 30), (3, False, 25), (8, False, 12), (6, True, 30)],
)
def test_sensible_players_solve_about_two_troubles_in_three(heroes, short, number):
    records = games(heroes, short, number)
    assert {len(each.troubles) for each in records} == {2 if short else 6}
    # The band of 55-75%, widened by about one standard error of these samples.
    assert 0.5 < fmean(solved(records)) < 0.8


def test_one_heros_ending_follows_their_luck():
    by_wins = {wins: [] for wins in range(3)}
    for each in games(1, True, 120):
        by_wins[sum(met.solved for met in each.troubles)].append(ENDINGS.index(each.ending))
    assert {each for grades in by_wins.values() for each in grades} == set(range(len(ENDINGS)))
    assert [round(fmean(grades)) for grades in by_wins.values()] == [1, 2, 3]
    assert max(by_wins[0]) < ENDINGS.index("success")
    assert min(by_wins[2]) > ENDINGS.index("flop")
