import codecs
import unicodedata
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.cards.unreadable import explain
from rules.pack import Resource, Sheet, Talent
from rules.packs import builtin
from rules.reading import Cause, Unreadable, read_any, read_items, read_sheet, write_sheet
from rules.text import fold, say

FIXTURES = Path(__file__).parent.parent / "fixtures" / "sheets"
EN, RU = ((FIXTURES / f"hero.{language}.txt").read_text(encoding="utf-8") for language in ("en", "ru"))
ADA = Sheet(
    "Sister Ada Marsh",
    (
        Talent("bell ringing", 2),
        Talent("café gossip", 1),
        Talent("knows every cellar", 2),
        Talent("light sleeper", 1),
    ),
    (Resource("a borrowed hearse", 2), Resource("jar of pickled stars", 1)),
    "answers every knock",
    "is afraid of candles",
)
ADA_RU = Sheet(
    "Сестра Ада Марш",
    (
        Talent("колокольный звон", 2),
        Talent("свежие сплетни", 1),
        Talent("знает все подвалы", 2),
        Talent("чуткий сон", 1),
    ),
    (Resource("одолженный катафалк", 2), Resource("банка мочёных звёзд", 1)),
    "открывает на любой стук",
    "боится свечей",
)
BOTH = pytest.mark.parametrize(("text", "sheet"), [(EN, ADA), (RU, ADA_RU)], ids=["en", "ru"])
FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def refusal(read, *arguments):
    with pytest.raises(Unreadable) as caught:
        read(*arguments)
    for language in ("en", "ru"):
        assert 0 < len(explain(caught.value, language)) < 500
    return caught.value


def each_label(text, form):
    return "\n".join(form(*line.split(": ")) for line in text.splitlines())


@BOTH
@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  \n\n\n  "),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" ", " \u200b "),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "\ufeff" + text + "\x1a",
        lambda text: "/hero " + text,
        lambda text: "Red Hook: my hero\nHero sheet 2\n=====\n\n" + text,
        lambda text: "Лист героя\n" + text,
        lambda text: "Game: Red Hook\nMy hero: a draft\nHERO\n" + text,
        lambda text: f"```\n{text}```",
        lambda text: "\n".join(reversed(text.splitlines())),
        lambda text: each_label(text, lambda label, value: f"{label.upper()} : {value}"),
        lambda text: each_label(text, lambda label, value: f"{label.lower()}:{value}"),
        lambda text: each_label(text, lambda label, value: f"**{label}:** {value}"),
        lambda text: each_label(text, lambda label, value: f"🐙 *{label}*: {value}"),
        lambda text: each_label(text, lambda label, value: f"## {label}\n\n{value}"),
        lambda text: each_label(text, lambda label, value: f"1. {label} — {value}"),
        lambda text: each_label(text, lambda label, value: f"- {label} - {value}"),
        lambda text: each_label(text, lambda label, value: f"{label}\t{value}"),
        lambda text: each_label(text, lambda label, value: f"{label}:\n- {value}".replace(", ", "\n- ")),
    ],
)
def test_a_sheet_as_people_type_it(text, sheet, retype):
    assert read_sheet(retype(text)) == sheet


@BOTH
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_files(text, sheet, encoding):
    assert read_sheet(text.encode(encoding)) == sheet


def test_other_files():
    assert read_sheet(RU.encode("cp1251")) == ADA_RU
    assert read_sheet(RU.upper().encode("cp1251")).secret == "БОИТСЯ СВЕЧЕЙ"
    assert read_sheet(EN.encode("cp1252")) == ADA
    assert read_sheet(codecs.BOM_UTF16_BE + RU.encode("utf-16-be")) == ADA_RU
    assert read_sheet("Name: “Jo”\nTalents: tact — 2".encode("cp1252")) == Sheet("Jo", (Talent("tact", 2),))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (RU.encode("koi8-r"), Cause.ENCODING),
        (RU.lower().encode("koi8-r"), Cause.ENCODING),
        (RU.encode("cp866"), Cause.ENCODING),
        (RU.encode()[:-2], Cause.ENCODING),
        (RU.encode("utf-16")[:-1], Cause.ENCODING),
        (b"PK\x03\x04 a word processor's file", Cause.NOT_TEXT),
        (bytes(range(256)), Cause.NOT_TEXT),
        (b"Name: \x1b[31m", Cause.BAD_CHARACTER),
        (b" \r\n", Cause.EMPTY),
        (b"a" * (2**20 + 1), Cause.FILE_TOO_BIG),
        (b"a" * 2**20, Cause.SHEET_TOO_LONG),
    ],
    ids=range(11),
)
def test_files_that_are_refused(data, cause):
    assert refusal(read_sheet, data).cause is cause


@pytest.mark.parametrize(
    "form",
    [
        *("{} {}", "{} ({})", "{}({})", "{} [{}]", "{}: {}", "{}:{}", "{} — {}", "{}—{}", "{} – {}"),
        *("{} - {}", "{}-{}", "{} +{}", "{}+{}", "{} (+{})", "{}: +{}", "{} = {}", "{} x{}", "{}\t{}"),
        *("«{}» {}", "“{}” {}", '"{}" ({})', "‘{}’ {}", "„{}“ {}", "«{} {}»", "**{}** {}", "{} {}d6"),
        *("{} ({} кубика)", "{} {}.", "{} {}.0"),
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        *("{}, {}", "{},{}", "{}; {};", "{}\n{}", "{},\n{}", "{}, and {}", "{} • {}", "- {}\n- {}"),
        *("•{}\n•{}", "* {};\n* {}", "— {}\n\n— {}", "1. {}\n2. {}", "1) {}, 2) {}"),
    ],
)
def test_every_form_of_item_in_every_layout(form, layout):
    text = layout.format(form.format("bell ringing", 2), form.format("чуткий сон", 1))
    assert read_items(text, "talents") == [("bell ringing", 2), ("чуткий сон", 1)]


@pytest.mark.parametrize(
    "name",
    [
        *("agent 007", "catch-22", "1920s slang", "7 seas", "1.5 litres", "Apollo 13", "room 101 key"),
        *("knows 7 languages", "3D chess", "the ferry «Hope, Faith»", "lore (old, new)", "sailor’s luck"),
        *('6" nails', "secret passages", "name dropping", "<b>&{x}", "🐙", "the 5:15 train", "hero-worship"),
    ],
)
def test_names_that_could_confuse(name):
    sheet = read_sheet(f"Name: A\nTalents: tact 1, {name} 2\nResources:\n{name} (3)")
    assert (sheet.talents[1], sheet.resources) == (Talent(name, 2), (Resource(name, 3),))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("- tall, dark 2", "tall, dark"),
        ("tall, dark 2; tact 1", "tall, dark"),
        ("«tall, dark» 2, tact 1", "tall, dark"),
        ('"has 2 heads" 2', "has 2 heads"),
        ("- has 2 heads 2", "has 2 heads"),
        ("has 2 heads (2)", "has 2 heads"),
        ("family secret: 2, tact: 1", "family secret"),
        ("“lore: old” 2", "lore: old"),
        ("Talents: tact 2", "tact"),
        ("1 tact 2\n2 guile 1", "tact"),
        ("1 ring 2\n7 seas 1", "1 ring"),
    ],
)
def test_the_layout_can_settle_a_doubt(text, name):
    assert read_items(text, "talents")[0] == (name, 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("juggling", Cause.NO_NUMBER),
        ("2 juggling", Cause.NO_NUMBER),
        ("juggling two", Cause.NO_NUMBER),
        ("juggling, guile 2", Cause.NO_NUMBER),
        ("juggling 1/2", Cause.NO_NUMBER),
        ("2", Cause.NUMBER_ALONE),
        ("juggling 0", Cause.OUT_OF_RANGE),
        ("juggling -2", Cause.OUT_OF_RANGE),
        ("juggling −2", Cause.OUT_OF_RANGE),
        ("juggling 21", Cause.OUT_OF_RANGE),
        ("juggling 1.5", Cause.NOT_WHOLE),
        ("juggling 1,5", Cause.NOT_WHOLE),
        ("juggling 2 guile 1", Cause.ONE_OR_TWO),
        ("juggling (2) guile (1)", Cause.ONE_OR_TWO),
        ("juggling: 2 guile: 1", Cause.ONE_OR_TWO),
        ("juggling +4 guile +1", Cause.ONE_OR_TWO),
        ("juggling 2. guile 1", Cause.ONE_OR_TWO),
        ("lord of 1,000 masks 2", Cause.ONE_OR_TWO),
        ("flies a U-2", Cause.NAME_OR_NUMBER),
        ("juggling 1-2", Cause.NO_NUMBER),
        ("ТАСТ 1, таст 2", Cause.REPEATED_NAME),
        ("ёж 1, еж 2", Cause.REPEATED_NAME),
        ("Gear: rope 2", Cause.UNKNOWN_LABEL),
        ("Resorces: rope 2", Cause.MISSPELT_LABEL),
        ("- secret: 2", Cause.LABEL_OR_TEXT),
        ("guile 1. Resources: rope 2", Cause.LABEL_INSIDE),
        ("Имя: B", Cause.REPEATED_LABEL),
        ("x" * 201 + " 1", Cause.TOO_LONG),
        (", ".join(f"t{n} 1" for n in range(20)), Cause.TOO_MANY),
    ],
)
def test_a_doubtful_item_names_its_line(line, cause):
    error = refusal(read_sheet, f"Name: A\r\n\r\nTalents: tact 1\r\n{line}\r\nWeakness: cake")
    assert (error.cause, error.line) == (cause, 4)
    assert explain(error, "en").startswith("Line 4. ")


@pytest.mark.parametrize("above", ["Weakness: cake", "About: tall", "Resources: rope 1", "Weakness:"])
@pytest.mark.parametrize(
    "rest",
    [
        "\nSecert: hush",
        "\nSecret hush",
        "\nТайн — hush",
        "\nSecrit\nhush",
        ". Secret: hush",
        "; secret - hush",
    ],
)
def test_a_secret_never_runs_into_public_text(above, rest):
    assert refusal(read_sheet, f"Name: A\nTalents: tact 1\n{above}{rest}").line in (3, 4)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("Ada\nTalents: tact 1", Cause.NO_NAME, None),
        ("Name:\nTalents: tact 1", Cause.NO_NAME, 1),
        ("Name: A", Cause.NO_TALENTS, None),
        ("Name: A\nTalents: none", Cause.NO_TALENTS, 2),
        ("Name: A\nof Dunwich\nTalents: tact 1", Cause.STRAY_LINE, 2),
        ("Name: A\nAge: 40\nTalents: tact 1", Cause.UNKNOWN_LABEL, 2),
        ("Weaknes: cake\nName: A\nTalents: tact 1", Cause.MISSPELT_LABEL, 1),
        ("Gear: rope 2\nName: A\nTalents: tact 1", Cause.UNKNOWN_LABEL, 1),
        ("- rope 2\nName: A\nTalents: tact 1", Cause.STRAY_LINE, 1),
        ("Name: A\nTalents: tact 1\nSecret: hush\n\nSent from my phone", Cause.STRAY_LINE, 5),
        ("Name: A\nTalents: tact 1\nWeakness: cake\nguile 2", Cause.STRAY_LINE, 4),
        ("Name: A\nTalents: tact 1\nSecret: " + "hush " * 50, Cause.TOO_LONG, 3),
    ],
)
def test_a_faulty_sheet(text, cause, line):
    error = refusal(read_sheet, text)
    assert (error.cause, error.line) == (cause, line)


def test_only_a_name_and_a_talent_are_needed():
    bare = Sheet("No", (Talent("tact", 1),))
    assert read_sheet("Имя: No\nTalents: tact 1") == bare
    assert read_sheet("Name: No\nTalents: tact 1\nResources: none\nWeakness: —\nТайна: нет") == bare


def test_prose_may_be_wrapped():
    sheet = read_sheet("Name: A\nAbout: Tall.\n\nAge: 40\nTalents: tact 1\nWeakness: cannot keep\na secret")
    assert (sheet.about, sheet.weakness) == ("Tall. Age: 40", "cannot keep a secret")


def test_a_bare_list_has_the_sheets_limits():
    assert read_items("нет", "resources") == []
    assert refusal(read_items, "none", "talents").cause is Cause.NO_TALENTS
    assert refusal(read_items, "Resources: rope 1", "talents").cause is Cause.STRAY_LINE
    eleven = "\n".join(f"r{n} 1" for n in range(11))
    assert len(read_items(eleven, "talents")) == 11
    assert explain(refusal(read_items, eleven, "resources"), "ru") == (
        "Строка 11. Слишком много ресурсов: предел — 10."
    )


def test_an_explanation_clips_the_input_and_a_log_has_none():
    error = refusal(read_items, "hush " * 30, "talents")
    assert "hush " * 11 + "hush…" in explain(error, "en")
    assert "hush" not in f"{error} {error!r}"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_built_in_heroes_survive_being_written_out(language):
    for hero in builtin().heroes:
        assert read_sheet(write_sheet(hero, {}, language)) == Sheet(
            say(hero.name, language),
            tuple(Talent(say(t.name, language), t.strength, t.kind) for t in hero.talents),
            tuple(Resource(say(r.name, language), r.points) for r in hero.resources),
            *(say(text, language) for text in (hero.weakness, hero.secret, hero.about)),
        )


def test_a_secret_that_is_a_number_is_not_written_like_a_talent():
    sheet = Sheet("A", (Talent("tact", 1),), secret="42")
    assert read_sheet(write_sheet(sheet, {}, "en")) == sheet


def test_a_label_that_would_not_be_read_back_is_replaced():
    sheet = Sheet("A", (Talent("tact", 1),))
    assert write_sheet(sheet, {"name": "Hero", "talents": "Knacks"}, "en") == "Hero: A\nTalents:\n- tact 1"


SCRAPS = st.sampled_from(
    [*"\"'«»“”‘’„,;:.()[]-—+*_|•#=/`ёx🐙 12", " ", "Secret", "name", "Тайна", "none", "kind: ", "and ", "ab"]
)
TEXTS = st.lists(SCRAPS, min_size=1, max_size=8).map(lambda s: " ".join("".join(s).split())).filter(bool)
KINDS = st.just("") | TEXTS.map(lambda text: fold(text).rstrip(". "))
NUMBERS = st.integers(1, 20)


@FUZZ
@given(
    st.builds(
        Sheet,
        TEXTS,
        st.lists(st.builds(Talent, TEXTS, NUMBERS, KINDS), min_size=1, max_size=3).map(tuple),
        st.lists(st.builds(Resource, TEXTS, NUMBERS), max_size=2).map(tuple),
        *[st.just("") | TEXTS] * 3,
    )
)
def test_any_sheet_is_read_back_as_written(sheet):
    for items in (sheet.talents, sheet.resources):
        assume(len({fold(item.name) for item in items}) == len(items))
    assert read_sheet(write_sheet(sheet, {}, "ru")) == sheet


@FUZZ
@given(
    st.lists(st.tuples(st.integers(0, len(EN)), st.integers(0, 5), SCRAPS | st.text(max_size=3)), max_size=5)
)
def test_a_mangled_sheet_is_read_within_the_limits_or_explained(edits):
    text = EN
    for at, cut, added in edits:
        text = text[:at] + added + text[at + cut :]
    try:
        sheet = read_sheet(text)
    except Unreadable as error:
        assert explain(error, "en") != explain(error, "ru")
    else:
        assert all(talent.name and 1 <= talent.strength <= 20 for talent in sheet.talents)
        assert read_sheet(write_sheet(sheet, {}, "en")) == sheet


@FUZZ
@given(st.binary(), st.sampled_from(["a.txt", "a.yaml", ""]))
def test_noise_is_explained(data, filename):
    refusal(read_any, data, filename)
