"""Each hero's luck against expectation, and where it falls on a plot.

Every die thrown is one trial, and a rerolled die is two. Counting only the faces that stand would
call a hero lucky for having paid for an effort.
"""

from math import ceil, sqrt

from msgspec import Struct

from bot.chronicle.ledger import Ledger
from rules.dice import net

MEAN = 1 / 6
DEVIATION = sqrt(1 / 2 - MEAN**2)
# The plot's drawing area, in its own units.
WIDTH, HEIGHT = 260, 120
_BAND_STEPS = 40


class Point(Struct, frozen=True):
    """A hero's totals after a throw."""

    dice: int
    net: int
    effort: bool = False

    @property
    def expected(self) -> float:
        return self.dice * MEAN

    @property
    def luck(self) -> float:
        return self.net - self.expected

    @property
    def mood(self) -> str:
        deviations = self.luck / (DEVIATION * sqrt(self.dice))
        if abs(deviations) < 1:
            return "even"
        if abs(deviations) < 2:
            return "lucky" if deviations > 0 else "unlucky"
        return "blessed" if deviations > 0 else "cursed"


def luck(dice: Ledger) -> dict[int, list[Point]]:
    """Each hero's running totals. Cancelled and undone rolls do not count."""
    paths = {hero: [Point(0, 0)] for hero in dice.table.heroes}
    for throw in dice.throws:
        if throw.fate == "stands" and (faces := [die.face for die in throw.event.draws]):
            path = paths[throw.event.hero]
            path.append(Point(path[-1].dice + len(faces), path[-1].net + net(faces), throw.kind == "effort"))
    return {hero: path for hero, path in paths.items() if len(path) > 1}


class Plot:
    """One scale for all the heroes, so that their plots can be compared."""

    width, height = WIDTH, HEIGHT

    def __init__(self, paths: dict[int, list[Point]]) -> None:
        points = [point for path in paths.values() for point in path]
        self.dice = max((point.dice for point in points), default=1)
        self.reach = ceil(max([_usual(self.dice), *(abs(point.luck) for point in points)]))

    def x(self, dice: float) -> float:
        return round(WIDTH * dice / self.dice, 1)

    def y(self, luck: float) -> float:
        return round(HEIGHT / 2 * (1 - luck / self.reach), 1)

    def line(self, path: list[Point]) -> str:
        return " ".join(f"{self.x(point.dice)},{self.y(point.luck)}" for point in path)

    def band(self) -> str:
        steps = [self.dice * (step / _BAND_STEPS) ** 2 for step in range(_BAND_STEPS + 1)]
        edge = [(dice, _usual(dice)) for dice in steps] + [(dice, -_usual(dice)) for dice in reversed(steps)]
        return " ".join(f"{self.x(dice)},{self.y(luck)}" for dice, luck in edge)


def _usual(dice: float) -> float:
    """Two standard deviations of the net of that many dice."""
    return 2 * DEVIATION * sqrt(dice)
