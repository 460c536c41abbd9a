import re
from collections import Counter

import pytest

from rules.names import find
from rules.packs import builtin
from rules.text import fold, say

PACK = builtin()
LANGUAGES = ("en", "ru")
EXAMPLE = {
    ("Medea", "Медея"): [
        ("priestess of Hecate", "жрица Гекаты", 2),
        ("occult lore", "оккультные знания", 2),
        ("political wisdom", "политическая мудрость", 2),
        ("persuasive speech", "убедительные речи", 1),
        ("broad outlook", "широкий кругозор", 1),
    ],
    ("Moira", "Мойра"): [("clever talk", "умные речи", 1)],
    ("Georg Sabellicus Jr.", "Георг Сабелликус-младший"): [
        ("wordsmith", "мастер слова", 1),
        ("guile", "хитрость и коварство", 1),
        ("famous writer", "известный писатель", 1),
        ("much knowledge", "многие знания", 1),
        ("keen psychologist", "тонкий психолог", 2),
    ],
}


def public_texts():
    yield PACK.title
    for hero in PACK.heroes:
        yield from (hero.name, hero.about, hero.weakness)
        yield from (item.name for item in hero.talents + hero.resources)
    for card in PACK.projects + PACK.troubles:
        yield from (card.title, card.about)


def test_its_size():
    assert (len(PACK.heroes), len(PACK.projects), len(PACK.troubles)) == (8, 12, 16)
    assert Counter(trouble.stage for trouble in PACK.troubles) == {2: 8, 3: 8}


@pytest.mark.parametrize("hero", PACK.heroes, ids=lambda hero: say(hero.name, "en"))
def test_a_hero_is_balanced_and_fits_on_buttons(hero):
    assert 7 <= len(hero.talents) <= 9
    assert 12 <= sum(talent.strength for talent in hero.talents) <= 14
    assert 2 <= len(hero.resources) <= 3
    labels = [label for item in hero.talents + hero.resources for label in item.name.values()]
    assert [label for label in labels if len(label) > 22] == []


def test_every_text_is_in_both_languages():
    for text in [*public_texts(), *(hero.secret for hero in PACK.heroes)]:
        assert tuple(text) == LANGUAGES
        assert re.search("[a-z]", text["en"])
        assert not re.search("[а-я]", text["en"])
        assert not re.search("[a-z]", text["ru"])


def test_the_heroes_of_the_printed_example():
    heroes = {tuple(hero.name.values()): hero for hero in PACK.heroes}
    for name, talents in EXAMPLE.items():
        assert set(talents) <= {(*talent.name.values(), talent.strength) for talent in heroes[name].talents}
    assert heroes["Moira", "Мойра"].secret["en"] == "ties to Arkham's academics"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_first_word_names_each_hero(language):
    names = [hero.name for hero in PACK.heroes]
    assert [find(name[language].split()[0], names) for name in names] == list(range(8))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_public_text_gives_away_a_word_of_a_secret(language):
    def stems(text):
        return {word[:6] for word in re.findall(r"\w{4,}", fold(text[language]))}

    public = set().union(*map(stems, public_texts()))
    secret = set().union(*(stems(hero.secret) for hero in PACK.heroes))
    assert secret & public <= {"every", "even", "only", "даже", "него"}


def test_each_kind_is_shared_between_heroes_but_never_within_one():
    kinds = [[talent.kind for talent in hero.talents if talent.kind] for hero in PACK.heroes]
    assert all(len(own) == len(set(own)) > 0 for own in kinds)
    assert min(Counter(kind for own in kinds for kind in own).values()) >= 2
