"""Exact odds. Outcomes are counted in whole numbers, and divided only on the way out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rules import limits
from rules.dice import SECRET_DICE, hits
from rules.house import FiascoRule

# How many equally likely outcomes give each value.
_Ways = Mapping[int, int]

_DIE: _Ways = {-1: 1, 0: 3, 1: 2}
# Of 36 pairs of throws, 12 keep their first hit and the other 24 are a plain die again.
_DIE_WITH_EFFORT: _Ways = {-1: 4, 0: 12, 1: 20}


class Chances(NamedTuple):
    fiasco: float
    success: float
    exposure: float


def chances(
    pool: int,
    *,
    secret: bool = False,
    difficulty: int = 1,
    effort: bool = False,
    rule: FiascoRule = FiascoRule.NET,
) -> Chances:
    """The chances of an action not yet rolled. With `effort`, the player always rerolls."""
    at_stake = SECRET_DICE if secret else 0
    return _chances(_checked(pool) + at_stake, 0, at_stake, difficulty, effort, rule)


def reroll_chances(
    faces: Sequence[int],
    secret_faces: Sequence[int],
    *,
    difficulty: int = 1,
    rule: FiascoRule = FiascoRule.NET,
) -> Chances:
    """What a special effort on these very dice would bring."""
    kept = hits(faces) + hits(secret_faces)
    at_stake = 0 if hits(secret_faces) else len(secret_faces)
    return _chances(len(faces) + len(secret_faces) - kept, kept, at_stake, difficulty, False, rule)


def harm(pool: int) -> float:
    """The chance that a helper takes dice from the lead."""
    return _harm(pool, 0)


def reroll_harm(faces: Sequence[int]) -> float:
    """The chance that a helper does harm after a special effort on these very dice."""
    kept = hits(faces)
    return _harm(len(faces) - kept, kept)


def net_distribution(dice: int, *, effort: bool = False) -> dict[int, float]:
    """The chance of each net, from the lowest to the highest."""
    return dict(_distribution(dice, effort))


@lru_cache(maxsize=1024)
def joint_chances(
    pools: tuple[int, ...], *, cost: int, rule: FiascoRule = FiascoRule.NET, start: int = 0
) -> tuple[float, ...]:
    """At [n], the chance that `start` and one round total at least n. Fiascos can take a total below 0."""
    totals: _Ways = {start: 1}
    for pool in pools:
        totals = _add(totals, _contribution(pool, cost, rule))
    everything = sum(totals.values())
    reaching = sum(ways for total, ways in totals.items() if total >= 0)
    result = []
    for needed in range(limits.DIFFICULTY + 1):
        result.append(reaching / everything)
        reaching -= totals.get(needed, 0)
    return tuple(result)


def _checked(dice: int) -> int:
    if not 0 <= dice <= limits.DICE + SECRET_DICE:
        raise ValueError(f"no roll has {dice} dice")
    return dice


def _add(one: _Ways, other: _Ways) -> _Ways:
    sums: defaultdict[int, int] = defaultdict(int)
    for value, ways in one.items():
        for other_value, other_ways in other.items():
            sums[value + other_value] += ways * other_ways
    return dict(sums)


@cache
def _nets(dice: int, effort: bool) -> _Ways:
    if _checked(dice) == 0:
        return {0: 1}
    return _add(_nets(dice - 1, effort), _DIE_WITH_EFFORT if effort else _DIE)


def _no_hits(dice: int, effort: bool) -> int:
    die = _DIE_WITH_EFFORT if effort else _DIE
    return int((die[-1] + die[0]) ** dice)


def _fiascos(dice: int, kept: int, effort: bool, rule: FiascoRule) -> int:
    if rule == FiascoRule.NO_HITS:
        return 0 if kept else _no_hits(dice, effort)
    return sum(ways for net, ways in _nets(dice, effort).items() if net + kept <= 0)


@lru_cache(maxsize=4096)
def _chances(dice: int, kept: int, at_stake: int, difficulty: int, effort: bool, rule: FiascoRule) -> Chances:
    """`dice` are thrown beside `kept` hits; the secret is exposed if `at_stake` of them all miss."""
    nets = _nets(dice, effort)
    everything = sum(nets.values())
    return Chances(
        fiasco=_fiascos(dice, kept, effort, rule) / everything,
        success=sum(ways for net, ways in nets.items() if net + kept >= difficulty) / everything,
        exposure=_no_hits(at_stake, effort) / sum(_nets(at_stake, effort).values()) if at_stake else 0.0,
    )


@cache
def _harm(dice: int, kept: int) -> float:
    nets = _nets(dice, False)
    return sum(ways for net, ways in nets.items() if net + kept < 0) / sum(nets.values())


@cache
def _distribution(dice: int, effort: bool) -> Mapping[int, float]:
    nets = _nets(dice, effort)
    everything = sum(nets.values())
    return {net: nets[net] / everything for net in sorted(nets)}


def _contribution(dice: int, cost: int, rule: FiascoRule) -> _Ways:
    """What one hero adds to a total: a net above 0, the cost of a fiasco, or else nothing."""
    nets = _nets(dice, False)
    fiascos = _fiascos(dice, 0, False, rule)
    adds = {net: ways for net, ways in nets.items() if net > 0}
    adds[0] = sum(nets.values()) - sum(adds.values()) - fiascos
    adds[-cost] = adds.get(-cost, 0) + fiascos
    return adds
