import json

import msgspec
import pytest
from typer.testing import CliRunner

from bot.cards.unreadable import explain
from bot.cli import main
from rules.pack import LINES, Pack
from rules.reading import Cause, read_any, read_pack
from storage.change import pack_digest
from tests.rules.test_pack_reading import BELFRY, refusal

PACK = """\
title: Belfry Week
lines:
  project-good:
    - The bats give “{project}” a hanging ovation.
    - {en: "“{project}” rings true.", ru: "Проект «{project}» звучит как надо."}
  task-fiasco:
    - "{hero} pulls the wrong rope."
    - The bell comes down.
  state: [ringing ears, rope burn]
  last-word:
"""
ROPE = '"{hero} pulls the wrong rope."'


def test_lines_are_read_by_kind():
    assert read_pack(PACK).lines == {
        "project-good": (
            "The bats give “{project}” a hanging ovation.",
            {"en": "“{project}” rings true.", "ru": "Проект «{project}» звучит как надо."},
        ),
        "task-fiasco": ("{hero} pulls the wrong rope.", "The bell comes down."),
        "state": ("ringing ears", "rope burn"),
    }


@pytest.mark.parametrize("typed", ["project_good", "Project good", "PROJECT-GOOD"])
def test_a_kind_is_spelt_as_freely_as_any_key(typed):
    assert read_pack(PACK.replace("project-good", typed)) == read_pack(PACK)


def test_every_kind_takes_its_placeholders_and_is_stored_whole():
    lines = {kind: ("Hark " + " ".join(f"{{{each}}}" for each in LINES[kind]) + "!",) for kind in LINES}
    pack = read_pack(json.dumps({"lines": lines}))
    assert pack.lines == lines
    assert msgspec.json.decode(msgspec.json.encode(pack), type=Pack) == pack


def test_lines_alone_are_a_pack_whatever_the_file_is_called():
    assert read_any(b"lines:\n  state: [damp]", "a.txt").lines == {"state": ("damp",)}


def test_lines_change_a_packs_digest():
    assert pack_digest(msgspec.structs.replace(BELFRY, lines={"state": ("damp",)})) != pack_digest(BELFRY)


FAULTS = {
    "misspelt kind": ("task-fiasco", "task-fiasko", Cause.MISSPELT_KEY, 6, "task-fiasco"),
    "unknown kind": ("task-fiasco", "weather", Cause.UNKNOWN_KEY, 6, "problem-stays"),
    "kind twice": ("task-fiasco", "project_good", Cause.REPEATED_KEY, 6, "project_good"),
    "another kind's": ("{hero}", "{project}", Cause.LINE_PLACEHOLDER, 7, "{hero}"),
    "translated": ("«{project}»", "«{проект}»", Cause.LINE_PLACEHOLDER, 5, "{проект}"),
    "capital": ("{hero}", "{Hero}", Cause.LINE_PLACEHOLDER, 7, "{Hero}"),
    "doubled": ("{hero}", "{{hero}}", Cause.LINE_PLACEHOLDER, 7, "{{hero}}"),
    "unclosed": ("{hero}", "{hero", Cause.LINE_PLACEHOLDER, 7, "{hero"),
    "unopened": ("{hero}", "hero}", Cause.LINE_PLACEHOLDER, 7, "hero}"),
    "in a name": ("rope burn", '"{hero} burns"', Cause.LINE_PLACEHOLDER, 9, "state"),
    "unquoted": (ROPE, ROPE.strip('"'), Cause.UNQUOTED_PLACEHOLDER, 7, "{hero}"),
    "unquoted language": (ROPE, "en: {hero} pulls.", Cause.UNQUOTED_PLACEHOLDER, 7, "{hero}"),
    "unquoted in brackets": (ROPE, "{en: Up goes {hero}.}", Cause.UNQUOTED_PLACEHOLDER, 7, "{hero}"),
    "repeated": ("The bell comes down.", ROPE, Cause.REPEATED_NAME, 8, "7"),
    "blank": ("The bell comes down.", "", Cause.BLANK, 8, "task-fiasco"),
    "no list": ("[ringing ears, rope burn]", "ringing ears", Cause.WRONG_SHAPE, 9, "state"),
    "long line": ("The bell comes down.", "x" * 601, Cause.TOO_LONG, 8, "600"),
    "long name": ("rope burn", "x" * 201, Cause.TOO_LONG, 9, "200"),
    "many": ("rope burn", ", ".join(map(str, range(100))), Cause.TOO_MANY, 9, "100"),
}


@pytest.mark.parametrize(("old", "new", "cause", "line", "named"), FAULTS.values(), ids=FAULTS)
def test_a_fault_has_its_cause_and_line_in_each_language(old, new, cause, line, named):
    error = refusal(PACK.replace(old, new))
    assert (error.cause, error.line) == (cause, line)
    for language, opening in (("en", "Line"), ("ru", "Строка")):
        said = explain(error, language)
        assert said.startswith(f"{opening} {line}")
        assert named in said


def test_check_counts_the_lines_and_its_json_reads_back(tmp_path):
    file = tmp_path / "pack.yaml"
    file.write_text(PACK, encoding="utf-8")

    def check(*options):
        return CliRunner().invoke(main, ["check", str(file), *options], env={"LC_ALL": "en_US.UTF-8"}).stdout

    assert (
        "Lines for the automatic Scenarist: 6\n  project-good (2)\n  task-fiasco (2)\n  state (2)\n"
        in check()
    )
    assert read_pack(check("--json")) == read_pack(PACK)
