from statistics import fmean

from rules.packs import builtin
from tests.bench.simulate import Habits, simulate


def test_four_sensible_players_solve_about_two_troubles_in_three():
    records = simulate(builtin(), Habits(players=4), games=100, seed="test")
    # A hundred games give about ± 5 points; docs/balance.md has the close figure.
    assert 0.58 < fmean(won for record in records for _, won in record.solved) < 0.76
