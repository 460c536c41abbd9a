import json

import pytest
from typer.testing import CliRunner

from bot.cli import main


def odds(line, locale="en_US.UTF-8"):
    return CliRunner().invoke(main, ["odds", *line.split()], env={"LC_ALL": locale})


@pytest.mark.parametrize(
    ("line", "fiasco", "success"),
    [
        ("8 --difficulty 3", 0.3305, 0.2777),
        ("8d6 --difficulty 3 --effort", 0.0640, 0.7175),
        ("9к6 --secret --difficulty 3", 0.2624, 0.4212),
        ("2 --fiasco no-hits", 4 / 9, 4 / 9),
        ("0", 1, 0),
    ],
)
def test_json(line, fiasco, success):
    found = json.loads(odds(f"{line} --json").stdout)
    assert (found["fiasco"], found["success"]) == pytest.approx((fiasco, success), abs=5e-5)


def test_words_and_a_chart():
    assert odds("1").stdout.splitlines() == [
        "1 die against difficulty 1",
        "Success: 33.3%",
        "Fiasco: 66.7%",
        "",
        "The chance of each net:",
        "  -1  16.7% " + "█" * 10,
        "   0  50.0% " + "█" * 30,
        "   1  33.3% " + "█" * 20,
    ]


def test_in_russian():
    lines = odds("1 --secret --effort", "ru_RU.UTF-8").stdout.splitlines()
    assert lines[0] == "4 кубика против сложности 1, с особым усилием"
    assert lines[2:4] == ["Фиаско: 17,5%", "Раскрытие тайны: 8,8%"]


def test_a_terminal_with_no_bars():
    result = CliRunner(charset="ascii").invoke(main, ["odds", "1"], env={"LC_ALL": "C"})
    assert (result.exit_code, result.stdout.splitlines()[-1].split()[:2]) == (0, ["1", "33.3%"])


def test_rounding_promises_no_certainty():
    assert odds("60 --effort").stdout.splitlines()[1:3] == ["Success: >99.9%", "Fiasco: <0.1%"]
    assert odds("0").stdout.splitlines()[1:3] == ["Success: 0.0%", "Fiasco: 100.0%"]


@pytest.mark.parametrize(
    "line", ["61", "many", "2.5", "8d20", "-- -1", "8 --difficulty 0", "8 --difficulty x"]
)
def test_a_bad_number_is_one_line_with_the_limit(line):
    result = odds(line)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert "to 60" in result.stderr
