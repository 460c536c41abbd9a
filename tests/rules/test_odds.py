from fractions import Fraction
from itertools import product

import icepool
import pytest

from rules.house import FiascoRule
from rules.odds import chances, harm, joint_chances, net_distribution, reroll_chances, reroll_harm


def count(face):
    return 1 if face >= 5 else -1 if face == 1 else 0


def is_fiasco(faces, rule):
    return sum(map(count, faces)) <= 0 if rule is FiascoRule.NET else all(face < 5 for face in faces)


def share(flags):
    flags = list(flags)
    return float(Fraction(sum(flags), len(flags)))


def throws(dice):
    return product(range(1, 7), repeat=dice)


def rerolls(faces):
    return product(*([face] if face >= 5 else range(1, 7) for face in faces))


@pytest.mark.parametrize(
    ("dice", "row"),
    [
        (1, (0.6667, 0, 0.4444, 0)),
        (4, (0.4444, 0.0864, 0.1747, 0.3239)),
        (8, (0.3305, 0.2777, 0.0640, 0.7175)),
        (12, (0.2624, 0.4212, 0.0258, 0.8808)),
    ],
)
def test_the_published_table(dice, row):
    plain, tried = chances(dice, difficulty=3), chances(dice, difficulty=3, effort=True)
    assert (plain.fiasco, plain.success, tried.fiasco, tried.success) == pytest.approx(row, abs=5e-5)


@pytest.mark.parametrize("effort", [False, True])
def test_every_pool_agrees_with_icepool_to_the_last_bit(effort):
    die = icepool.d6.reroll([1, 2, 3, 4], depth=1) if effort else icepool.d6
    net_die, hit_die = die.map(count), die.map(lambda face: int(face >= 5))
    nets = hits = icepool.Die([0])
    for dice in range(64):
        assert net_distribution(dice, effort=effort) == {net: float(nets.probability(net)) for net in nets}
        assert chances(dice, effort=effort).fiasco == float(nets.probability("<=", 0))
        assert chances(dice, effort=effort, rule=FiascoRule.NO_HITS).fiasco == float(hits.probability(0))
        for difficulty in (1, 2, 3, 10, 60):
            expected = float(nets.probability(">=", difficulty))
            assert chances(dice, difficulty=difficulty, effort=effort).success == expected
        if not effort:
            assert harm(dice) == float(nets.probability("<", 0))
        nets, hits = nets + net_die, hits + hit_die


@pytest.mark.parametrize("pool", [0, 5, 60])
def test_the_secret_adds_three_dice_and_a_risk(pool):
    assert chances(pool, secret=True) == (*chances(pool + 3)[:2], 8 / 27)
    assert chances(pool, secret=True, effort=True).exposure == 64 / 729
    assert chances(pool).exposure == 0


@pytest.mark.parametrize("rule", FiascoRule)
def test_no_dice_is_a_fiasco(rule):
    assert chances(0, rule=rule) == reroll_chances((), (), rule=rule) == (1, 0, 0)


@pytest.mark.parametrize("rule", FiascoRule)
@pytest.mark.parametrize(
    ("faces", "secret"),
    [([3], [2, 2, 3]), ([6, 1, 1], []), ([5, 6], []), ([1, 4], [1, 5, 2]), ([], [1, 1, 1]), ([6], [1, 2, 3])],
)
def test_a_reroll_agrees_with_trying_every_throw(faces, secret, rule):
    after = list(rerolls(faces + secret))
    assert reroll_chances(faces, secret, difficulty=2, rule=rule) == (
        share(is_fiasco(throw, rule) for throw in after),
        share(sum(map(count, throw)) >= 2 for throw in after),
        share(bool(secret) and max(throw[len(faces) :]) < 5 for throw in after),
    )
    assert reroll_harm(faces) == share(sum(map(count, throw)) < 0 for throw in rerolls(faces))


@pytest.mark.parametrize("rule", FiascoRule)
@pytest.mark.parametrize("cost", [0, 1, 3])
def test_joint_work_agrees_with_trying_every_throw(cost, rule):
    def adds(faces):
        return -cost if is_fiasco(faces, rule) else max(0, sum(map(count, faces)))

    totals = [adds(throw[:3]) + adds(throw[3:]) + adds(()) for throw in throws(5)]
    expected = tuple(share(total >= needed for total in totals) for needed in range(61))
    assert joint_chances((3, 2, 0), cost=cost, rule=rule) == expected


def test_the_published_joint_work():
    assert round(joint_chances((6,) * 4, cost=3)[3], 2) == 0.37
    assert round(joint_chances((9,) * 4, cost=3)[3], 2) == 0.57


def test_an_empty_table_totals_nothing():
    assert joint_chances((), cost=3) == (1, *[0] * 60)


def test_a_caller_cannot_spoil_the_cache():
    net_distribution(1).clear()
    assert net_distribution(1) == {-1: 1 / 6, 0: 1 / 2, 1: 1 / 3}


@pytest.mark.parametrize("pool", [-1, 64])
def test_an_impossible_pool_is_a_bug(pool):
    with pytest.raises(ValueError, match="dice"):
        chances(pool)
