import json
from pathlib import Path

import msgspec
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards.unreadable import explain
from rules.pack import Pack, ProjectIdea, Resource, Sheet, Talent, Trouble
from rules.packs import builtin, builtin_source
from rules.reading import Cause, Unreadable, read_any, read_pack, tree

SMALL = (Path(__file__).parent.parent / "fixtures" / "packs" / "small.yaml").read_text(encoding="utf-8")
ADA = Sheet(
    {"en": "Sister Ada Marsh", "ru": "Сестра Ада Марш"},
    (Talent({"en": "bell ringing", "ru": "колокольный звон"}, 2, "performing"), Talent("light sleeper", 1)),
    (Resource({"en": "a borrowed hearse", "ru": "одолженный катафалк"}, 2),),
    {"en": "answers every knock", "ru": "открывает на любой стук"},
    {"en": "is afraid of candles", "ru": "боится свечей"},
    "Rings for services that nobody announced.",
)
BELFRY = Pack(
    {"en": "Belfry Week", "ru": "Неделя колоколов"},
    (ADA,),
    (ProjectIdea({"en": "Silent concert", "ru": "Беззвучный концерт"}, 3),),
    (
        Trouble(
            {"en": "The thirteenth stroke", "ru": "Тринадцатый удар"},
            4,
            2,
            3,
            "The clock has found another hour.",
        ),
    ),
)
FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def read(text):
    return read_pack(text.encode())


def refusal(text):
    with pytest.raises(Unreadable) as caught:
        read(text)
    assert explain(caught.value, "en") != explain(caught.value, "ru")
    return caught.value


def heroes(count):
    return "heroes:\n" + "".join(
        f"- {{name: h{n}, talents: [{{name: t, strength: 1}}]}}\n" for n in range(count)
    )


def troubles(count):
    return "troubles:\n" + "- {title: t, difficulty: 1, fiasco_limit: 0}\n" * count


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
@pytest.mark.parametrize(
    "text",
    [
        SMALL,
        SMALL.replace("\n", "\r\n"),
        SMALL.replace(" ", "\u00a0"),
        f"---\n{SMALL}---\n",
        SMALL.replace("fiasco_limit: 2", 'Fiasco limit: "2"  #two'),
        json.dumps(yaml.safe_load(SMALL), indent="\t"),
        json.dumps(yaml.safe_load(SMALL), separators=(",", ":"), ensure_ascii=False),
        f"```yaml\n{SMALL}```\n",
        SMALL.replace("kind: performing", "kind: Performing."),
        json.dumps(yaml.safe_load(SMALL), indent=2).replace("\n", "\n  // mine\n", 1),
    ],
    ids=range(10),
)
def test_a_pack_however_it_was_saved(text, encoding):
    assert read_pack(text.encode(encoding)) == BELFRY


def test_without_libyaml(monkeypatch):
    monkeypatch.setattr(tree, "_LOADER", yaml.BaseLoader)
    assert read(SMALL) == BELFRY


def test_the_built_in_pack_means_what_another_reader_says():
    assert builtin() == msgspec.yaml.decode(builtin_source(), type=Pack)


@pytest.mark.parametrize(
    "name", ["No", "1984", "1.10", "null", "2024-01-02", "007", "12:30", "on", "0x1F", "C#"]
)
def test_text_stays_as_typed(name):
    (hero,) = read(f"heroes:\n- name: {name}\n  talents: [{{name: {{en: {name}}}, strength: 010}}]").heroes
    assert hero == Sheet(name, (Talent({"en": name}, 10),))


def test_json_escapes_and_nulls():
    hero = {"name": "🐙 \\ud83d\\udc19 a/b", "talents": [{"name": 1.5, "strength": 2}], "secret": None}
    pack = read(json.dumps({"title": "null", "heroes": [hero], "projects": None}).replace("/", "\\/"))
    assert pack == Pack("null", (Sheet(hero["name"], (Talent("1.5", 2),)),))


def test_any_list_may_be_missing():
    assert read("title: Bare\nheroes:\nprojects: []") == Pack("Bare")
    assert read(troubles(1)) == Pack("", troubles=(Trouble("t", 1, 0, stage=2),))


def test_aliases_and_merges():
    pack = read("troubles:\n- &a {title: A, difficulty: &n 4, fiasco_limit: 2}\n- {<<: *a, fiasco_limit: *n}")
    assert pack.troubles == (Trouble("A", 4, 2), Trouble("A", 4, 4))


@pytest.mark.parametrize(
    ("old", "new", "cause", "line", "path"),
    [
        ("strength: 1", "strenght: 1", Cause.MISSPELT_KEY, 9, ("heroes", 1, "talents", 2)),
        ("strength: 1", "colour: 1", Cause.UNKNOWN_KEY, 9, ("heroes", 1, "talents", 2)),
        ("strength: 1", "Name: again", Cause.REPEATED_KEY, 9, ("heroes", 1, "talents", 2)),
        ("strength: 1", "", Cause.MISSING_KEY, 8, ("heroes", 1, "talents", 2)),
        ("strength: 1", "strength:", Cause.BLANK, 9, ("heroes", 1, "talents", 2, "strength")),
        ("strength: 1", "strength: 21", Cause.OUT_OF_RANGE, 9, ("heroes", 1, "talents", 2, "strength")),
        ("light sleeper", "Bell Ringing", Cause.REPEATED_NAME, 8, ("heroes", 1, "talents", 2)),
        ("light sleeper", "sleeper #1", Cause.COMMENT, 8, ("heroes", 1, "talents", 2, "name")),
        ("light sleeper", "[a, b]", Cause.WRONG_SHAPE, 8, ("heroes", 1, "talents", 2, "name")),
        ("light sleeper", "x" * 201, Cause.TOO_LONG, 8, ("heroes", 1, "talents", 2, "name")),
        ("light sleeper", r'"a\0b"', Cause.BAD_CHARACTER, 8, ("heroes", 1, "talents", 2, "name")),
        ("light sleeper", "sleep: light", Cause.COLON, 8, ()),
        ("light sleeper", '"light sleeper', Cause.UNCLOSED, 8, ()),
        ("light sleeper", "*asleep", Cause.UNKNOWN_ALIAS, 8, ()),
        ("light sleeper", "!!python/name:builtins.len", Cause.TAG, 8, ()),
        ("points: 2}", "points: 2", Cause.UNCLOSED, 11, ()),
        ("    weakness", "\tweakness", Cause.TAB, 12, ()),
        ("    weakness", "   weakness", Cause.SYNTAX, 12, ()),
        ("Belfry Week", "Bells, Books", Cause.COMMA, 2, ("title",)),
        ("ru: Неделя", "rus: Неделя", Cause.MISSPELT_KEY, 2, ("title",)),
        ("difficulty: 3", "difficulty: 2.5", Cause.NOT_WHOLE, 16, ("projects", 1, "difficulty")),
        ("difficulty: 3", "difficulty: yes", Cause.NOT_WHOLE, 16, ("projects", 1, "difficulty")),
        ("stage: 3", "stage: 1", Cause.OUT_OF_RANGE, 20, ("troubles", 1, "stage")),
        ("format: 1", "monsters: []\nformat: 2", Cause.NEWER_FORMAT, 2, ("format",)),
        ("projects:", "---\nprojects:", Cause.SECOND_DOCUMENT, 15, ()),
        ("troubles:", "projects:", Cause.REPEATED_KEY, 17, ()),
    ],
)
def test_a_fault_has_its_cause_and_place(old, new, cause, line, path):
    error = refusal(SMALL.replace(old, new))
    assert (error.cause, error.line, error.path) == (cause, line, path)


def test_a_fault_in_words():
    assert explain(refusal(SMALL.replace("strength: 1", "strenght: 1")), "en") == (
        "Line 9 (heroes › 1 › talents › 2). There is no key “strenght”. Did you mean “strength”?"
    )


def test_two_heroes_may_not_share_a_name():
    error = refusal(heroes(2).replace("h1", "{ru: Ёж, en: H0}"))
    assert (error.cause, error.line, error.details["first"]) == (Cause.REPEATED_NAME, 3, 2)


def test_the_limits_themselves_are_allowed():
    pack = read(heroes(100) + troubles(500))
    assert (len(pack.heroes), len(pack.troubles)) == (100, 500)
    assert refusal("title: " + "[" * 19 + "]" * 19).cause is Cause.WRONG_SHAPE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (heroes(101), Cause.TOO_MANY),
        (troubles(501), Cause.TOO_MANY),
        (SMALL + "#" * 2**20, Cause.FILE_TOO_BIG),
        ("title: " + "[" * 20 + "]" * 20, Cause.TOO_DEEP),
        ("[" * 10**6, Cause.TOO_DEEP),
        ("- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(30)), Cause.TOO_DEEP),
        ("- &a0 x\n" + "".join(f"- &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)), Cause.RUNAWAY),
        (f"- &a {'x' * 10**5}\n" + "- *a\n" * 30, Cause.RUNAWAY),
        ("heroes: &a [*a]", Cause.UNKNOWN_ALIAS),
        ("# only a comment", Cause.EMPTY),
        ("{}", Cause.EMPTY),
        ("title: a" + "\u0301\u0323" * 200_000, Cause.TOO_LONG),
        ("- a list", Cause.WRONG_SHAPE),
    ],
    ids=range(13),
)
def test_past_the_limits(text, cause):
    assert refusal(text).cause is cause


@pytest.mark.parametrize("filename", ["pack.yaml", "PACK.YML", "pack.yaml.txt", ""])
def test_content_tells_a_pack_from_a_sheet(filename):
    assert read_any(SMALL.encode(), filename) == BELFRY
    assert read_any(msgspec.json.encode(BELFRY), filename) == BELFRY
    assert read_any(msgspec.json.encode(ADA), filename) == ADA
    assert read_any(b"Name: A\nTalents: tact 1", filename) == Sheet("A", (Talent("tact", 1),))


def test_one_hero_in_yaml():
    assert read_any(msgspec.yaml.encode(ADA), "ada.yaml") == ADA


WORDS = st.text("abЯё19.:#-,'\"\\{}[]&*!|>%@~/🐙 ", min_size=1, max_size=12)
WORDS = WORDS.map(lambda text: " ".join(text.split())).filter(bool)
TEXTS = WORDS | st.dictionaries(st.sampled_from(["en", "ru"]), WORDS, min_size=1)


@FUZZ
@given(TEXTS, TEXTS, st.integers(1, 20), st.sampled_from([json.dumps, yaml.safe_dump]))
def test_what_a_library_writes_is_read_back(title, name, number, dump):
    pack = Pack(title, (Sheet(name, (Talent(title, number),), secret=name),), (ProjectIdea(name, number),))
    assert read(dump(json.loads(msgspec.json.encode(pack)))) == pack


SCRAPS = st.sampled_from(
    [*"\n\t:#-,'\"\\{}[]&*!|>%?~ ", "<<: ", "&a ", "*a", "\n---\n", '"\\ud800"', '"\\U7fffffff"']
)


@FUZZ
@given(
    st.sampled_from([SMALL, json.dumps(yaml.safe_load(SMALL), indent=1)]),
    st.lists(st.tuples(st.integers(0, 900), st.integers(0, 9), SCRAPS | st.text(max_size=3)), max_size=4),
)
def test_a_mangled_pack_is_read_whole_or_explained(text, edits):
    for at, cut, added in edits:
        text = text[:at] + added + text[at + cut :]
    try:
        pack = read(text)
    except Unreadable as error:
        assert explain(error, "en") != explain(error, "ru")
    else:
        assert read_pack(msgspec.json.encode(pack)) == pack
