"""What a host would never say aloud. Unlike the flows, these tests hold the very words."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from bot.cards.dice import arithmetic, pool_lines
from bot.cards.voice import Voice
from bot.telegram.fitting import as_text
from locales import LANGUAGES, ROOT, translate
from rules.scene import Declaration, Factor
from tests.cards.test_locales import messages, nodes, variables

RU, EN = Voice("ru"), Voice("en")


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        ([2, 3, 4], "Ни одного успеха"),
        ([5, 6, 2], "Пятёрки и шестёрки дают 2 успеха"),
        ([1, 1, 3], "Ни одного успеха, а с единицами выходит −2"),
        ([6, 6, 1], "Успехов 2, но один съеден единицей: остаётся 1"),
        ([6, 6, 5, 1, 1], "Успехов 3, но 2 съедено единицами: остаётся 1"),
        ([6, 1], "Единица съедает единственный успех"),
        ([6, 5, 1, 1], "Единицы съедают оба успеха"),
        ([6, 1, 1], "Единицы съедают единственный успех и уводят в минус: −1"),
    ],
)
def test_a_roll_is_counted_without_its_zeros(dice, said):
    assert as_text(arithmetic(RU, dice)) == said
    assert "0" not in arithmetic(EN, dice)


GUILE, WOUND = Factor(id=0, name="хитрость", value=2), Factor(id=1, name="рана", value=-3)


@pytest.mark.parametrize(
    ("picks", "said"),
    [
        ({}, "Кубиков пока нет."),
        ({"fatigue": 1}, "Кубиков пока нет. Усталость отнимет один."),
        (
            {"fatigue": 1, "factors": (WOUND,)},
            "Кубиков пока нет, а штрафы отнимут 4: рана (−3), Усталость (−1).",
        ),
        ({"factors": (WOUND,)}, "Кубиков пока нет, а «рана» отнимет 3."),
        ({"talents": (GUILE,), "fatigue": 1}, "В броске 1 кубик (хитрость 2 − Усталость 1)"),
        ({"talents": (GUILE,), "factors": (WOUND,)}, "Штрафы съедают все кубики (хитрость 2 − рана 3)"),
        ({"talents": (GUILE,), "secret": True}, "В броске 2 кубика (хитрость 2) и ещё 3 за тайну"),
        ({"secret": True}, "В броске только 3 кубика тайны"),
        (
            {"secret": True, "fatigue": 1},
            "В броске только 3 кубика тайны, штрафы им не страшны (− Усталость 1)",
        ),
    ],
)
def test_a_pool_is_told_with_no_bounds_and_no_false_sum(picks, said):
    assert as_text(pool_lines(RU, Declaration(**picks))[0]) == said


@pytest.mark.parametrize(
    ("language", "banned"),
    [("ru", r"ведущ|\w\((?:а|ла|ась)\)"), ("en", r"\bfaces\b|\bserves?\b|as it lies|is entered")],
)
def test_no_message_has_the_ledgers_words(language, banned):
    elsewhere = {"backup", "chronicle", "cli", "playground"}
    files = {path.stem for path in (ROOT / language).glob("*.ftl")} - elsewhere
    for name, entry in messages(language, files).items():
        text = " ".join(node["value"] for node in nodes(entry, "TextElement"))
        assert not re.search(banned, text, re.IGNORECASE), name


@pytest.mark.parametrize(
    ("language", "title", "quoted"),
    [
        ("ru", "«Дагон» на льду", "«„Дагон“ на льду»"),
        ("ru", 'Клуб "Дагон"', "«Клуб „Дагон“»"),
        ("ru", "Клуб “Дагон”", "«Клуб „Дагон“»"),
        ("ru", "Вечер «Клуба „Дагон“»", "«Вечер „Клуба «Дагон»“»"),
        ("ru", "Клуб «Даг…", "«Клуб „Даг…»"),
        ("en", 'A stray " mark', '“A stray " mark”'),
        ("en", "“Dagon” on ice", "“‘Dagon’ on ice”"),
        ("en", '"Dagon" and "Hydra"', "“‘Dagon’ and ‘Hydra’”"),
        ("en", "«Dagon’s» own", "“‘Dagon’s’ own”"),
        ("en", 'The sailors’ 12" eel', '“The sailors’ 12" eel”'),
    ],
)
def test_a_quoted_title_nests_its_own_quotes(language, title, quoted):
    v = Voice(language)
    assert v.plain("scene-name-project", title=title) == quoted
    assert v("scene-name-project", title=title).unescape() == quoted
    assert quoted in v("told-opened", scene=v.plain("scene-name-project", title=title)).unescape()


@pytest.mark.parametrize(("language", "marks"), [("ru", "«»„“"), ("en", "“”‘’")])
def test_every_message_that_quotes_an_argument_nests_it(language, marks):
    opening, closing, inner, inner_closing = marks
    quoting = 0
    for name, entry in messages(language).items():
        for argument in variables(entry):
            others = dict.fromkeys(variables(entry), 2)
            try:
                bare = translate(language, name, **others | {argument: "Dagon"})
            except LookupError:
                continue  # It takes only a number.
            if f"{opening}Dagon{closing}" in bare:
                quoting += 1
                text = translate(language, name, **others | {argument: "«Dagon»"})
                assert f"{opening}{inner}Dagon{inner_closing}{closing}" in text, name
    assert quoting > 50


def test_quotes_stay_as_typed_outside_a_quote_and_inside_a_tag():
    assert as_text(RU("scene-project", title="«Дагон»")).endswith(": «Дагон»")
    link = Markup('<a href="tg://user?id=1">Ann</a>')
    assert RU("scene-name-task", title=link) == f"«{link}»"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("«»„“”‘’\"' aя<&\0"), st.sampled_from(LANGUAGES))
def test_nesting_changes_nothing_but_quotes(title, language):
    def unmarked(text):
        return re.sub('[«»„“”‘’"]', '"', text)

    said = Voice(language).plain("scene-name-task", title=title)
    assert unmarked(said) == unmarked(f'"{title}"')
