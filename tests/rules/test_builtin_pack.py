import re
from collections import Counter
from itertools import combinations

import pytest

from rules.names import find
from rules.pack import ENDINGS, LINES, NAMING_LINES, STAGES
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

HEROES = {hero.name["en"]: hero for hero in PACK.heroes}
TIES = [(hero, HEROES[say(tie.hero, "en")], tie.text) for hero in PACK.heroes for tie in hero.ties]
ENDS = list(PACK.endings.values())
SAID = [text for kind, texts in PACK.lines.items() if kind not in NAMING_LINES for text in texts]
# Each kind of story part: the most characters that suit a phone or a button, and its texts.
PARTS = {
    "opening": (600, [PACK.opening]),
    "stage": (240, list(PACK.stages.values())),
    "character": (24, [each.name for each in PACK.characters]),
    "note": (240, [each.about for each in PACK.characters]),
    "line": (220, [each.line for each in PACK.characters]),
    "intro": (220, [hero.intro for hero in PACK.heroes]),
    "tie": (220, [text for _, _, text in TIES]),
    "exposed state": (24, [state for hero in PACK.heroes for state in hero.exposed_states]),
    "complication": (40, [idea.complication for idea in PACK.projects]),
    "behind": (220, [each.behind for each in PACK.troubles]),
    "worsens": (220, [text for each in PACK.troubles for text in each.worsens]),
    "state": (24, [text for each in PACK.troubles for text in each.states]),
    "hindrance": (24, [text for each in PACK.troubles for text in each.hindrances]),
    "outcome": (220, [text for each in PACK.troubles for text in (each.won, each.lost)]),
    "ending title": (40, [end.title for end in ENDS]),
    "ending": (450, [end.text for end in ENDS]),
    "mention": (140, [text for end in ENDS for text in (end.project, end.problem)]),
    "said": (240, SAID),
    "general name": (24, [text for kind in ("state", "exposed", "notoriety") for text in PACK.lines[kind]]),
    "general complication": (40, list(PACK.lines["complication"])),
}
# Words of a secret that tell nothing about it.
PLAIN = {"en": "does", "ru": "бога видом него"}


def parts(*kinds):
    return [text for kind in kinds for text in PARTS[kind][1]]


def mentions(text, name):
    """Whether the text has this one word of a name, in any Russian case."""
    return re.search(rf"\b{name.rstrip('аяь')}\w{{0,2}}\b", text) is not None


def first_name(hero, language):
    return hero.name[language].split()[0]


def public_texts():
    yield from parts(*(kind for kind in PARTS if kind != "exposed state"))
    yield PACK.title
    for hero in PACK.heroes:
        yield from (hero.name, hero.about, hero.weakness)
        yield from (item.name for item in hero.talents + hero.resources)
    for card in PACK.projects + PACK.troubles:
        yield from (card.title, card.about)


def test_its_size():
    assert (len(PACK.heroes), len(PACK.projects), len(PACK.troubles)) == (8, 12, 24)
    assert Counter(trouble.stage for trouble in PACK.troubles) == {2: 12, 3: 12}


@pytest.mark.parametrize("hero", PACK.heroes, ids=lambda hero: say(hero.name, "en"))
def test_a_hero_is_balanced_and_fits_on_buttons(hero):
    assert 7 <= len(hero.talents) <= 9
    assert 12 <= sum(talent.strength for talent in hero.talents) <= 14
    assert 2 <= len(hero.resources) <= 3
    labels = [label for item in hero.talents + hero.resources for label in item.name.values()]
    assert [label for label in labels if len(label) > 22] == []


def test_every_text_is_in_both_languages():
    for text in [*public_texts(), *parts("exposed state"), *(hero.secret for hero in PACK.heroes)]:
        assert tuple(text) == LANGUAGES
        assert re.search("[a-z]", text["en"])
        assert not re.search("[а-я]", text["en"])
        assert not re.search("[a-z]", re.sub(r"{\w+}", "", text["ru"]))
        assert not re.search('["«»]', text["en"])
        assert not re.search('["“”]', text["ru"])


def test_the_heroes_of_the_printed_example():
    heroes = {tuple(hero.name.values()): hero for hero in PACK.heroes}
    for name, talents in EXAMPLE.items():
        assert set(talents) <= {(*talent.name.values(), talent.strength) for talent in heroes[name].talents}
    assert heroes["Moira", "Мойра"].secret["en"] == "ties to Arkham's academics"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_first_word_names_each_hero_and_character(language):
    names = [each.name for each in PACK.heroes + PACK.characters]
    assert [find(name[language].split()[0], names) for name in names] == list(range(len(names)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_public_text_gives_away_a_word_of_a_secret(language):
    def stems(text):
        return {word[:6] for word in re.findall(r"\w{4,}", fold(text[language]))}

    public = set().union(*map(stems, public_texts()))
    secret = set().union(*(stems(hero.secret) for hero in PACK.heroes))
    assert secret & public <= stems(PLAIN)


def test_each_kind_is_shared_between_heroes_but_never_within_one():
    kinds = [[talent.kind for talent in hero.talents if talent.kind] for hero in PACK.heroes]
    assert all(len(own) == len(set(own)) > 0 for own in kinds)
    assert min(Counter(kind for own in kinds for kind in own).values()) >= 2


def test_no_story_part_is_missing():
    assert (tuple(PACK.stages), tuple(PACK.endings), len(PACK.characters)) == (STAGES, ENDINGS, 10)
    assert {len(hero.exposed_states) for hero in PACK.heroes} == {3}
    assert {(len(each.worsens), len(each.states), len(each.hindrances)) for each in PACK.troubles} == {
        (3, 2, 2)
    }


@pytest.mark.parametrize("kind", PARTS)
def test_a_story_part_is_short_enough(kind):
    assert [line for text in parts(kind) for line in text.values() if len(line) > PARTS[kind][0]] == []


def test_states_and_hindrances_read_as_names_within_a_sentence():
    names = [
        name
        for text in parts(
            "exposed state", "state", "hindrance", "complication", "general name", "general complication"
        )
        for name in text.values()
    ]
    assert [name for name in names if name != name.lower() or name.endswith(".")] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_line_is_used_twice(language):
    lines = Counter(fold(text[language]) for text in [*public_texts(), *parts("exposed state")])
    assert [line for line, count in lines.items() if count > 1] == []


def test_every_pair_of_heroes_has_one_tie():
    pairs = [sorted((one.name["en"], other.name["en"])) for one, other, _ in TIES]
    assert sorted(map(tuple, pairs)) == list(combinations(sorted(HEROES), 2))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_story_part_names_no_hero_who_may_be_absent(language):
    def named(text):
        return {name for name, hero in HEROES.items() if mentions(text[language], first_name(hero, language))}

    for one, other, text in TIES:
        assert named(text) == {one.name["en"], other.name["en"]}
    for name, hero in HEROES.items():
        assert named(hero.intro) == {name}
    assert [
        text for text in parts(*(kind for kind in PARTS if kind not in ("tie", "intro"))) if named(text)
    ] == []


def test_the_townspeople_are_behind_the_troubles():
    def culprits(trouble):
        return {each.name["en"] for each in PACK.characters if each.name["en"] in trouble.behind["en"]}

    assert all(map(culprits, PACK.troubles))
    counts = Counter(name for trouble in PACK.troubles for name in culprits(trouble))
    assert min(counts[each.name["en"]] for each in PACK.characters) >= 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_of_the_story_parts_only_an_endings_mentions_hold_a_placeholder_and_the_bot_quotes_it(language):
    def holes(text):
        return re.findall(r"[“«]?{.*?}", text[language])

    assert [(holes(end.project), holes(end.problem)) for end in ENDS] == [(["{project}"], ["{problem}"])] * 5
    assert [text for text in public_texts() if holes(text) and text not in SAID] == parts("mention")


def test_there_are_lines_of_every_kind_and_enough_for_a_full_table():
    assert set(PACK.lines) == set(LINES)
    assert min(map(len, PACK.lines.values())) >= 2
    for_each_hero = [kind for kind in LINES if kind.startswith(("intro", "project-", "task-", "exposed"))]
    assert min(len(PACK.lines[kind]) for kind in for_each_hero) >= 8


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_line_quotes_a_title_and_never_a_hero(language):
    said = " ".join(text[language] for text in SAID)
    assert re.findall(r".{0,20}(?<![“«„]){(?!hero)\w+}", said) == []
    assert re.findall(r"[“«]{hero}[”»]", said) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_line_has_a_stretch_of_words_that_no_other_text_has(language):
    everything = "\n".join(text[language] for text in public_texts())
    stretches = [max(re.split(r"{\w+}", text[language]), key=len) for text in SAID]
    assert [each for each in stretches if len(each) < 16 or everything.count(each) > 1] == []
