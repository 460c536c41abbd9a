"""A secret is never published by a guess."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.pack import Resource, Sheet, Talent
from rules.packs import builtin, builtin_source
from rules.reading import (
    Answer,
    Cause,
    Unreadable,
    is_sheet,
    read_any,
    read_pack,
    read_part,
    read_sheet,
    write_sheet,
)
from tests.rules.test_sheet_reading import FUZZ, refusal

TOP = "Name: Orla\nTalents: tact 1\n"
ORLA = Sheet("Orla", (Talent("tact", 1),))
ABOVE = ["", "Weakness - rum", "About: Runs the pier.", "Биография:\nЖивёт у моря.\n", "Resources: rope 1"]
LABELLED = [
    *("My secret - {}", "my secret: {}", "Secret. {}", "4. Тайна персонажа: {}", "**Secret (GM only):** {}"),
    *("Моя тайна — {}", "Страшная тайна героя: {}", "Her dark secret = {}", "🤫 The secret: {}"),
    *("Тайна (только для мастера) - {}", "Character secret:\n{}", "## My Secret\n\n{}", "Secret: ||{}||"),
    *("А моя тайна - {}", "Secret… {}"),
]
UNSURE = [
    *("The Secret of the Pier\n{}", "## Тайна старого причала\n\n{}", "GM only: {}", "(for the GM) {}"),
    *("Nobody knows that {}", "Никто не знает, что {}", "Secretly, {}", "На самом деле {}", "||{}||"),
    *("Her secret is that {}", "Его тайна в том, что {}", "What she hides - {}", "Hidden: {}", "P.S. {}"),
    *("Скелет в шкафу: {}", "Secert - {}", "Тaйна: {}", "Secreto: {}", "Dark past: {}", "🤫 {}"),
    *("Только для мастера: {}", "secret {}", "Don't tell the other players, {}", "По секрету: {}"),
]
FERRY = "I sank the ferry"


def settled(text, answer, hidden=()):
    """The sheet once every doubt has had this answer."""
    answers = {}
    while True:
        try:
            return read_sheet(text, hidden, answers)
        except Unreadable as error:
            if answer not in error.choices:
                raise
            assert (error.line, error.cause) not in answers
            answers[error.line, error.cause] = answer


def public(sheet):
    return repr(replace(sheet, secret=""))


@pytest.mark.parametrize("above", ABOVE)
@pytest.mark.parametrize("form", LABELLED)
def test_a_secret_under_a_label_in_other_words_is_read(above, form):
    rest = read_sheet(TOP + above)
    assert read_sheet(f"{TOP}{above}\n{form.format(FERRY)}") == replace(rest, secret=FERRY)


@pytest.mark.parametrize("above", ABOVE[1:4])
@pytest.mark.parametrize("form", UNSURE)
def test_what_looks_like_a_secret_is_asked_about_and_each_answer_is_obeyed(above, form):
    text, rest = f"{TOP}{above}\n{form.format(FERRY)}", read_sheet(TOP + above)
    error = refusal(read_sheet, text)
    assert error.line == len(f"{TOP}{above}\n".splitlines()) + 1
    assert FERRY in error.details["text"]
    kept = settled(text, Answer.SECRET)
    assert FERRY in kept.secret
    assert replace(kept, secret="") == settled(text, Answer.DROP) == rest
    assert FERRY in public(settled(text, Answer.PUBLIC))


@pytest.mark.parametrize("above", ["", "Resources: rope 1\n"])
@pytest.mark.parametrize("form", UNSURE)
def test_it_never_becomes_an_item(above, form):
    refusal(read_sheet, TOP + above + form.format(FERRY))


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("Weakness: rum. My secret - {}", "rum."),
        ("Weakness: rum, secret {}", "rum"),
        ("Weakness: rum (secret: {})", "rum"),
        ("Weakness: rum ||{}||", "rum"),
        ("Weakness: rum. Secret: {}", "rum."),
        ("Слабость: ром, а моя тайна в том, что {}", "ром"),
        ("Weakness: rum\n{}", "rum"),
        ("Weakness: rum\n\n{}", "rum"),
        ("Weakness: rum\nwhat I did - {}", "rum"),
        ("Weakness: rum\n- {}", "rum"),
    ],
)
def test_a_weakness_takes_in_nothing_unasked(line, left):
    text = TOP + line.format(FERRY)
    assert refusal(read_sheet, text).choices
    sheet = settled(text, Answer.SECRET)
    assert sheet.weakness == left
    assert FERRY in sheet.secret


def test_each_paragraph_after_a_secret_is_asked_about():
    text = TOP + "About: Tall.\n\nThe Secret of the Pier\n\nI sank it.\n\nTwice."
    assert refusal(read_sheet, text, (), {(5, Cause.LIKE_A_SECRET): Answer.SECRET}).line == 9
    assert settled(text, Answer.SECRET).secret == "The Secret of the Pier I sank it. Twice."


def test_a_second_secret_joins_the_first():
    text = TOP + "Secret: fears fish.\nAbout: Tall.\nHer other secret - I sank it"
    assert settled(text, Answer.SECRET).secret == "fears fish. Her other secret - I sank it"


@pytest.mark.parametrize(
    ("text", "hidden", "left"),
    [
        ("Name: Orla the Drowner\nTalents: tact 1", "the Drowner", ORLA),
        ("Name: Orla\nTalents: tact 1, murder 3", "murder 3", ORLA),
        (TOP + "About: 🐙 Tall. Sank it.\nTwice.", "Sank it.\nTwice.", replace(ORLA, about="🐙 Tall.")),
        (TOP + "Weakness: «rum»", "«rum»", ORLA),
        ("sank it\n" + TOP, "sank it", ORLA),
    ],
)
def test_a_spoiler_in_any_public_part_is_asked_about(text, hidden, left):
    spans = [(text.index(hidden), text.index(hidden) + len(hidden))]
    assert refusal(read_sheet, text, spans).cause is Cause.SPOILER
    assert settled(text, Answer.SECRET, spans) == replace(left, secret=" ".join(hidden.split()))
    assert settled(text, Answer.PUBLIC, spans) == read_sheet(text)


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Weakness: cannot keep a secret",
            "Weakness: cannot keep a secret - ever",
            "Weakness: secret drinker",
        ),
        *(
            "Weakness:\nSecretly loves rum",
            "Слабость: не умеет хранить тайны",
            "Weakness: afraid of\nMrs Marsh",
        ),
        *("Weakness: rum,\ncards and dice", "Weaknesses:\n- rum\n- cards", "About: A secret agent."),
        *("About: Tall. Keeps the secrets of the harbour.", "Описание: Высокая.\nБывший секретарь мэра."),
        *("About: Tall.\nNobody knows where she came from.", "About: Tall.\nOccupation: pilot\nMotto: no"),
        *("Resources: secret passage 2, dark secret: 1", "Resources:\nmy secret - 2\nhidden knife 1"),
        *("Resources: a 2 || b 1 || c 2", 'About: "Tall. Her secret is that she has none."'),
        *("About: Runs a secret society.", "О герое: Основал тайный орден.", "About: The mayor's secretary"),
        *(
            "Weakness: repeats every secret he hears",
            "About: Has eyes only for Mary.",
            "About: A spoiler of fun",
        ),
        *(
            "Слабость: тайно любит ром",
            "Слабость: никому не говорит правды",
            "О герое: Знает секрет причала.",
        ),
        *("Resources: secretly kept boat 2", "About: Lighthouse keeper: tall and grim."),
        *("About: Tall.\nShoe size: nine\nSecret: none of note", "Описание: Охотник. Тайга — его дом."),
    ],
)
def test_a_mere_mention_raises_no_doubt(line):
    sheet = read_sheet(TOP + line)
    assert sheet.secret in ("", "none of note")
    assert read_sheet(write_sheet(sheet, {}, "en")) == sheet


WORDS = st.sampled_from([*LABELLED, *UNSURE, *ABOVE, "{}", "Tall.", "\n", "\n\n", " ", ". ", ", ", "x 2"])


@FUZZ
@given(st.lists(WORDS, max_size=7), st.sampled_from(Answer))
def test_answering_always_ends_and_what_it_gives_can_be_sent_again(pieces, answer):
    try:
        sheet = settled(TOP + "".join(pieces).replace("{}", FERRY), answer)
    except Unreadable as error:
        assert answer not in error.choices
    else:
        assert read_sheet(write_sheet(sheet, {}, "en")) == sheet


@pytest.mark.parametrize(
    "line",
    ["fishing 3 lying 2, singing 1", "fishing (3) lying (2), singing 1", "fishing 3. lying 2; singing 1"],
)
def test_a_lost_comma_is_a_question(line):
    text = f"Name: Orla\nTalents: {line}"
    assert refusal(read_sheet, text).cause is Cause.ONE_OR_TWO
    assert settled(text, Answer.SEVERAL).talents == (
        Talent("fishing", 3),
        Talent("lying", 2),
        Talent("singing", 1),
    )
    assert [each.strength for each in settled(text, Answer.ONE).talents] == [2, 1]


@pytest.mark.parametrize("name", ["has 3 heads", "speaks 4 languages", "знает 5 языков", "level 5 wizard"])
def test_a_number_that_counts_something_is_part_of_the_name(name):
    assert read_sheet(f"{TOP}{name} 2").talents[1] == Talent(name, 2)


@pytest.mark.parametrize(
    ("line", "talents", "about"),
    [
        ("- **Rowing:** +4", [("Rowing", 4)], ""),
        ("*Rowing:* 4, **Knots**: 2", [("Rowing", 4), ("Knots", 2)], ""),
        ("Good (+3): Lying, Knots", [("Lying", 3), ("Knots", 3)], ""),
        ("- **Хороший (+3):** Обман; Узлы", [("Обман", 3), ("Узлы", 3)], ""),
        ("+2: Lying", [("Lying", 2)], ""),
        ("Docker (4) lifting, shouting", [("Docker", 4)], "Docker — lifting, shouting."),
        ("• Докер 4 (таскать, орать)", [("Докер", 4)], "Докер — таскать, орать."),
        ("Docker (4): lifting", [("Docker", 4)], "Docker — lifting."),
    ],
)
def test_other_games_layouts(line, talents, about):
    expected = Sheet("Orla", tuple(Talent(*each) for each in talents), about=about)
    assert read_sheet(f"Name: Orla\nTalents:\n{line}") == expected


def test_words_after_a_rating_may_be_a_secret_too():
    text = TOP + f"Docker (4) lifting. Secretly {FERRY}"
    assert FERRY not in public(settled(text, Answer.SECRET))


def test_other_labels_in_the_first_person():
    sheet = read_sheet("My name - Orla\nТаланты героя: tact 1\nMy secret - hush\nМоя слабость - rum")
    assert sheet == replace(ORLA, weakness="rum", secret="hush")


def test_one_part_is_read_as_it_is_in_a_sheet():
    full = replace(ORLA, weakness="rum", secret="hush", resources=(Resource("rope", 1),))
    assert read_part(full, "weakness", "None") == replace(full, weakness="")
    assert read_part(full, "secret", "нет") == replace(full, secret="")
    assert read_part(full, "resources", "-") == replace(full, resources=())
    assert read_part(ORLA, "weakness", "rum\nMy secret - hush") == replace(full, resources=())
    assert read_part(ORLA, "secret", "Secret: a\nWeakness: b") == replace(ORLA, secret="a Weakness: b")
    assert refusal(read_part, ORLA, "weakness", "rum ||hush||").cause is Cause.SPOILER
    assert refusal(read_part, ORLA, "talents", "none").cause is Cause.NO_TALENTS


def test_a_sheet_is_told_from_talk():
    assert is_sheet("Имя - Орла\nТаланты - всякие")
    assert not is_sheet("Secret: I have one")
    assert not is_sheet("My name is Orla.\nTalents are overrated.")


def test_a_sheet_on_one_line_is_told_how_to_mend_it():
    text = "Имя: Нюра. Таланты: рыбалка 3. Тайна: утопила паром"
    assert is_sheet(text)
    assert refusal(read_sheet, text).cause is Cause.LABEL_INSIDE


def test_a_passage_too_long_for_a_secret_is_refused_as_one():
    text = TOP + "About: Tall.\nThe Secret of the Pier\n" + "It sank. " * 30
    assert refusal(settled, text, Answer.SECRET).cause is Cause.SECRET_TOO_LONG


@pytest.mark.parametrize("secret", ["", "\nSecret: fears cats"])
@pytest.mark.parametrize("label", ["Name", "About", "Weakness"])
@pytest.mark.parametrize(
    "said",
    [
        *(
            "Nobody knows that he sank the ferry",
            "A docker who secretly sank the ferry",
            "Secretly sank the ferry",
        ),
        *("He secretly burns every ferry", "Остальным не говорите, он утопил ferry. (ведущему: он рыба)"),
        *("rum secret i sank the ferry", "ром тайна утопил ferry", "rum (and secretly he sank the ferry)"),
        *(
            "Докер, втайне утопил ferry",
            "Docker (For Sam's eyes only: the ferry)",
            "SPOILER he sank the ferry",
        ),
        *(
            "Docker >!sank the ferry!<",
            "Докер (ведущему: ferry)",
            "Docker. Don't tell the others about the ferry",
        ),
    ],
)
def test_a_confidence_is_asked_about_even_in_a_first_sentence_and_beside_a_secret(label, said, secret):
    text = f"{label}: {said}\nTalents: tact 1{secret}" + ("" if label == "Name" else "\nName: Orla")
    error = refusal(read_sheet, text)
    assert (error.line, Answer.SECRET in error.choices) == (1, True)
    assert "ferry" in public(settled(text, Answer.PUBLIC))
    if label != "Name":
        kept = settled(text, Answer.SECRET)
        assert "ferry" in kept.secret
        assert "ferry" not in public(kept)


def test_the_built_in_heroes_raise_no_doubt():
    assert read_any(builtin_source(), "pack.yaml") == builtin()
    for hero in builtin().heroes:
        for language in ("en", "ru"):
            parts = {key: getattr(hero, key)[language] for key in ("name", "about", "weakness", "secret")}
            sheet = read_sheet(
                "Talents: tact 1\n" + "\n".join(f"{key}: {said}" for key, said in parts.items())
            )
            assert (sheet.about, sheet.secret) == (parts["about"], parts["secret"])


def hero_file(in_pack, **parts):
    hero = {"name": "Joe", "talents": [{"name": "tact", "strength": 1}], **parts}
    return json.dumps({"heroes": [hero]} if in_pack else hero, indent=1, ensure_ascii=False)


@pytest.mark.parametrize("in_pack", [False, True])
@pytest.mark.parametrize(
    "said",
    [
        *(
            "A docker. Secret: the ferry",
            "Docker. ||the ferry||",
            "Docker >!the ferry!<",
            "GM only, the ferry",
        ),
        *("Докер\nтайна: ferry", "Докер (только для мастера) ferry"),
    ],
)
def test_a_marked_secret_in_a_structured_hero_is_refused_with_its_line(in_pack, said):
    for parts in (
        {"about": said},
        {"weakness": {"en": "rum", "ru": said}},
        {"resources": [{"name": said, "points": 1}]},
    ):
        text = hero_file(in_pack, **parts)
        error = refusal(read_any, text.encode(), "a.json")
        assert (error.cause, error.choices) == (Cause.MARKED_SECRET, ())
        assert "ferry" in text.splitlines()[error.line - 1]
    assert read_any(hero_file(in_pack, secret=said).encode(), "a.json")


@pytest.mark.parametrize(
    "said", ["Secretly sank it.", "Nobody knows that he sings.", "Sells one trade secret: glue"]
)
def test_a_structured_hero_is_not_refused_for_a_mere_wording(said):
    text = hero_file(True, about=said)
    assert read_any(text.encode(), "a.json") == read_pack(text)
