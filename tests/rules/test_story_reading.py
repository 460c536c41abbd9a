from pathlib import Path

import msgspec
import pytest
from typer.testing import CliRunner

from bot.cli import main
from rules.pack import Character, Tie
from rules.reading import Cause, read_any, read_pack
from storage.change import pack_digest
from tests.rules.test_pack_reading import BELFRY, refusal

FILE = Path(__file__).parents[1] / "fixtures" / "packs" / "story.yaml"
STORY = FILE.read_text(encoding="utf-8")
TOM = "    intro: {en: Tom is"


def test_every_part_is_read_as_another_reader_reads_it():
    pack = read_pack(STORY)
    assert pack == msgspec.yaml.decode(STORY, type=type(pack)) == read_pack(msgspec.json.encode(pack))
    assert pack.characters[1] == Character({"en": "Widow Crake", "ru": "Вдова Крейк"})
    assert pack.troubles[0].worsens[1]["en"] == "Wednesday is cancelled."


def test_a_tie_names_a_hero_in_any_case_and_language():
    (tie,) = read_pack(STORY.replace("hero: Tom Gull", "hero: том галл")).heroes[0].ties
    assert tie == Tie(
        "том галл", {"en": "Tom still has her ladder.", "ru": "Том так и не вернул ей лестницу."}
    )


def test_story_parts_alone_are_a_pack():
    assert read_any(b"characters:\n- name: Pym\nstages:\nendings: {flop: }", "a.txt").characters == (
        Character("Pym"),
    )


def test_a_pack_with_no_story_keeps_its_digest():
    assert pack_digest(BELFRY) == "ebd0477869caf9914811db7b07d78547"
    assert pack_digest(msgspec.structs.replace(BELFRY, opening="Hark.")) != pack_digest(BELFRY)


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("hero: Tom Gull", "hero: Tom Gul", Cause.MISSPELT_HERO, 20),
        ("hero: Tom Gull", "hero: Ада Марш", Cause.TIE_TO_SELF, 20),
        (TOM, "    ties: [{hero: Ada Marsh, text: Again.}]\n" + TOM, Cause.REPEATED_TIE, 27),
        ("проекта {project}", "проекта", Cause.NO_PLACEHOLDER, 48),
        ("blames {problem}", "blames {problem} and {project}", Cause.STRAY_PLACEHOLDER, 49),
        ("  catastrophe:", "  catastrophy:", Cause.MISSPELT_KEY, 45),
        ("  eve:", "  2:", Cause.UNKNOWN_KEY, 5),
        ("Widow Crake", "verger pym", Cause.REPEATED_NAME, 11),
        ("hindrances: [", "hindrances: [a, b, c, d, e, f, ", Cause.TOO_MANY, 41),
        ("The clock apologises.", "x" * 2001, Cause.TOO_LONG, 42),
        ("[{en: shunned by bats, ru: в ссоре с мышами}]", "shunned", Cause.WRONG_SHAPE, 22),
    ],
    ids=range(11),
)
def test_a_fault_has_its_cause_and_line(old, new, cause, line):
    error = refusal(STORY.replace(old, new))
    assert (error.cause, error.line) == (cause, line)


def test_a_hero_can_be_renamed_without_mending_the_ties_to_them():
    assert read_pack(STORY.replace("hero: Tom Gull", "hero: Zebedee")).heroes[0].ties[0].hero == "Zebedee"


def test_check_reports_the_parts():
    said = CliRunner().invoke(main, ["check", str(FILE)], env={"LC_ALL": "en_US.UTF-8"}).stdout
    assert {
        "Story parts: opening, stages (preparation, eve, festival), endings (catastrophe)",
        "Characters: 2",
        "Story parts: intro, ties (1), exposed_states (1)",
        "Story parts: complication",
        "Story parts: behind, worsens (2), states (2), hindrances (1), won, lost",
    } < {line.strip() for line in said.splitlines()}
