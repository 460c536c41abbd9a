import copy
import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.chronicle import export_html, export_json
from bot.chronicle.proving import faults, read
from bot.cli import main
from rules.dice import draw, net
from tests.chronicle.games import eventful, exported, finish

EXPORT = exported(finish(eventful()))


@pytest.fixture
def export():
    return copy.deepcopy(EXPORT)


@pytest.fixture
def verify(tmp_path):
    def run(content, locale="en_US.UTF-8"):
        file = tmp_path / "game.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return CliRunner().invoke(main, ["verify", str(file)], env={"LC_ALL": locale})

    return run


@pytest.fixture
def refusal(verify):
    def run(content):
        english, russian = verify(content), verify(content, "ru_RU.UTF-8")
        for result in (english, russian):
            assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
            assert "Error" not in result.stderr
        assert re.search("[а-я]", russian.stderr)
        return english.stderr

    return run


def edits(faces):
    for n, face in enumerate(faces):
        yield [*faces[:n], face % 6 + 1, *faces[n + 1 :]]
        yield faces[:n] + faces[n + 1 :]
    yield [*faces, 3]
    if faces != faces[::-1]:
        yield faces[::-1]


def test_an_honest_export_passes_and_says_what_was_not_checked(verify, export):
    drawn = sum(len(t["faces"] + t["secret_faces"]) for t in export["dice_log"] if not t["typed"])
    result = verify(export)
    assert result.exit_code == 0
    assert f"All {drawn} dice" in result.stdout and "undone: 4; in cancelled actions: 3" in result.stdout
    assert "Not checked: 6 real dice typed in by players (Hero 103 6)" in result.stdout
    assert export["seed_hash"] in result.stdout
    assert "6 настоящих кубиков" in verify(export, "ru_RU.UTF-8").stdout


@pytest.mark.parametrize("part", ["rolls", "dice_log"])
def test_every_changed_missing_added_or_reordered_face_is_traced_to_its_roll(export, part):
    for entry in export[part]:
        for field in ("faces", "secret_faces"):
            honest = entry[field]
            for entry[field] in edits(honest):
                found = faults(read(json.dumps(export).encode()))
                if not found and entry["typed"] and entry.get("kind") == "first":
                    continue  # a typed miss that was then rerolled, changed to another miss
                assert (found[0].place.hero, found[0].place.roll) == (entry["hero"], entry["roll"])
            entry[field] = honest


@pytest.mark.parametrize("part", ["rolls", "dice_log"])
def test_every_missing_repeated_or_moved_entry_fails(export, part):
    entries = export[part]
    for n in range(len(entries)):
        swapped = list(entries)
        swapped[n - 1], swapped[n] = entries[n], entries[n - 1]
        for export[part] in (entries[:n] + entries[n + 1 :], entries[: n + 1] + entries[n:], swapped):
            assert faults(read(json.dumps(export).encode()))


def test_the_message_names_the_roll_and_both_sets_of_faces(refusal, export):
    roll = export["rolls"][2]
    due = " ".join(map(str, roll["faces"]))
    roll["faces"], roll["net"] = [6, 6, 6], 3
    expected = f"Roll 3 of “rolls” (Hero 103, their roll 1): the file has 6 6 6, but the seed gives {due}."
    assert expected in refusal(export)


def throw(export, **like):
    return next(each for each in export["dice_log"] if like.items() <= each.items())


def renumber(export):
    export["throws"] = len(export["dice_log"])
    for number, each in enumerate(export["dice_log"], 1):
        each["throw"] = number
    export["real_dice_from"] = throw(export, typed=True)["throw"]


def drop_effort(export):
    export["dice_log"].remove(throw(export, kind="effort"))
    first, roll = export["dice_log"][1], export["rolls"][1]
    roll.update(faces=first["faces"], secret_faces=first["secret_faces"])
    roll["net"] = net(roll["faces"] + roll["secret_faces"])


def spare_a_miss(export):
    effort = throw(export, kind="effort")
    del effort["faces"][0], effort["places"][0]


def relabel(export):
    for entry in (export["rolls"][0], export["dice_log"][0]):
        entry.update(typed=True, faces=[6, 6], net=2)


def drop_roll(export, **like):
    export["dice_log"] = [each for each in export["dice_log"] if not like.items() <= each.items()]
    renumber(export)


FORGERIES = [
    (lambda e: e.update(seed="another"), "does not match its hash"),
    (lambda e: e.pop("seed"), "has no “seed”"),
    (lambda e: e.pop("dice_log"), "has no “dice_log”"),
    (lambda e: e["rolls"][0].update(net=9), "net is given as 9"),
    (lambda e: e["rolls"][0].update(typed=True), "not marked as typed"),
    (lambda e: e["rolls"][0].update(hero="Hero\n\x1b103"), "(Hero  103, their roll 1): by “dice_log”"),
    (lambda e: e["rolls"][1].update(effort=None), "special effort"),
    (lambda e: e["rolls"][1].update(faces=[True, "6"]), "roll 2 of “rolls”"),
    (lambda e: e["rolls"][-1].update(faces=[6] * 4), "was typed"),
    (lambda e: e["rolls"].pop(), "missing from “rolls”"),
    (lambda e: e["rolls"].append(e["rolls"][0]), "no such standing roll"),
    (lambda e: e["dice_log"].pop(), "but the game had"),
    (lambda e: e["dice_log"][0].update(hero="Hero 101"), "not that of the hero"),
    (lambda e: e["dice_log"][-1].update(faces=[7, 0]), "no such face"),
    (lambda e: e["heroes"][0].pop("id"), "heroes[0]"),
    (lambda e: throw(e, fate="undone").update(faces=[1] * 4), "the seed gives"),
    (lambda e: [each.update(faces=[1]) for each in e["rolls"]], "4 more faults"),
    (relabel, "not playing with real dice"),
    (drop_effort, "a throw is missing"),
    (lambda e: (drop_effort(e), renumber(e)), "special effort"),
    (spare_a_miss, "not the dice that the rules would throw"),
    (lambda e: drop_roll(e, fate="cancelled"), "earlier throws"),
    (lambda e: drop_roll(e, hero="Hero 101"), "Rolls by Hero 101"),
]


@pytest.mark.parametrize(("forge", "words"), FORGERIES)
def test_a_forgery_gets_one_line_in_either_language(refusal, export, forge, words):
    forge(export)
    assert words in refusal(export)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (lambda: export_json("game", eventful().journal), "still running"),
        (lambda: export_html("game", eventful().journal, "Group", "en"), "/export json"),
        (lambda: json.dumps(EXPORT).encode()[:500], "cut short"),
        (lambda: json.dumps(EXPORT).replace('"net":', '"net": 9, "net":').encode(), "“net” is given twice"),
        (lambda: b"```json\n" + json.dumps(EXPORT).encode(), "line 1, column 1"),
        (lambda: EXPORT | {"format": 2}, "format 2"),
        (lambda: EXPORT | {"format": "1"}, "format is incomplete or holds the wrong kind"),
        (lambda: EXPORT | {"seed": "\ud800"}, "not a Red Hook export"),
        (lambda: {"format": 1, "heroes": [], "title": "A pack"}, "not a Red Hook export"),
        (lambda: [EXPORT], "not a Red Hook export"),
        (lambda: b"", "not a Red Hook export"),
        (lambda: bytes(range(255, 0, -1)), "not a Red Hook export"),
        (lambda: b'{"a":' * 100_000, "not a Red Hook export"),
    ],
)
def test_a_file_that_cannot_be_checked_says_why(refusal, content, words):
    assert words in refusal(content())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_saved_again_by_an_editor_passes(verify, encoding):
    text = json.dumps(EXPORT, indent=4, sort_keys=True).replace("Hero", "Герой").replace("\n", "\r\n")
    assert "(Герой 103 6)" in verify(text.encode(encoding)).stdout


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "none.json", tmp_path):
        result = CliRunner().invoke(main, ["verify", str(path)])
        assert result.exit_code == 1 and str(path) in result.stderr


def test_the_recipe_in_the_manual_gives_the_bots_dice(capsys):
    page = (Path(__file__).parents[2] / "docs/dice.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert f"# {capsys.readouterr().out.strip()}\n" in page
    for index in range(500):
        due = draw("seed", 2, 7, secret=True, index=index, effort=True)
        assert names["face"]("seed", 2, 7, "secret", index, "effort") == due
