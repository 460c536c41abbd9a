import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import main

ROOT = Path(__file__).parents[2]
SHEET = ROOT / "tests/fixtures/sheets/hero.ru.txt"
PACK = ROOT / "tests/fixtures/packs/small.yaml"


def check(*arguments, locale="en_US.UTF-8"):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], env={"LC_ALL": locale})


def test_a_sheet_as_json_has_every_key(tmp_path):
    file = tmp_path / "hero.txt"
    file.write_bytes("Имя: Ада\r\nТаланты: такт (2)\r\nРесурсы: свечи — 3".encode("cp1251"))
    assert json.loads(check(file, "--json").stdout) == {
        "name": "Ада",
        "talents": [{"name": "такт", "strength": 2, "kind": ""}],
        "resources": [{"name": "свечи", "points": 3}],
        "weakness": "",
        "secret": "",
        "about": "",
    }


def test_a_sheet_in_words():
    result = check(SHEET, locale="ru_RU.UTF-8")
    assert result.exit_code == 0
    assert result.stdout.startswith("Имя: Сестра Ада Марш\nТаланты:\n- колокольный звон 2\n")


def test_a_pack_in_words():
    lines = [line.strip() for line in check(PACK).stdout.splitlines()]
    assert lines[0] == "Pack: Belfry Week"
    assert {"Heroes: 1", "Name: Sister Ada Marsh", "Silent concert: difficulty 3"} < set(lines)
    assert lines[-1] == "The thirteenth stroke: stage 3, difficulty 4, fiasco limit 2"


@pytest.mark.parametrize("source", [SHEET, PACK])
def test_its_json_can_be_checked_again(source, tmp_path):
    file = tmp_path / "again.json"
    file.write_text(check(source, "--json").stdout, encoding="utf-8")
    assert json.loads(check(file, "--json").stdout) == json.loads(file.read_bytes())


@pytest.mark.parametrize(
    ("name", "words"),
    [("bad.txt", "Line 2. “tact” needs a number"), ("big.yaml", "1 MB"), ("gone", "no file"), ("", "folder")],
)
def test_a_failure_is_one_line(name, words, tmp_path):
    (tmp_path / "bad.txt").write_text("Name: A\nTalents: tact")
    (tmp_path / "big.yaml").write_bytes(b"#" * 2**21)
    result = check(tmp_path / name, "--json")
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert words in result.stderr


def test_a_terminal_with_no_cyrillic():
    def run(*arguments):
        return CliRunner(charset="ascii").invoke(main, ["check", str(SHEET), *arguments], env={"LC_ALL": "C"})

    assert json.loads(run("--json").stdout)["name"] == "Сестра Ада Марш"
    assert run().stdout.startswith("Name: \\u0421")


def test_check_and_odds_do_not_load_aiogram():
    code = "import sys, bot.cli.check, bot.cli.odds; sys.exit('aiogram' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


@pytest.mark.parametrize("line", ["I sank the ferry", "The Secret of the Pier\nI sank it", "||I sank it||"])
def test_a_doubt_about_a_secret_is_refused_with_its_line(tmp_path, line):
    file = tmp_path / "hero.txt"
    file.write_text(f"Name: Ada\nTalents: tact 2\nWeakness - rum\n{line}", encoding="utf-8")
    result = check(file, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Line 4" in result.stderr
