import pytest

from rules.names import find, nearest, split_name

NAMES = [
    {"en": "Medea", "ru": "Медея"},
    {"en": "Georg Sabellicus Jr.", "ru": "Георг Сабелликус-младший"},
    "Captain Orla Finn",
    "Captain Ahab",
    "Пётр",
    "Пётр Второй",
    "🐙",
    "Jean-Luc Marsh",
    "Jean O'Dell",
]


@pytest.mark.parametrize(
    ("typed", "index"),
    [
        ("medea", 0),
        (" МЕДЕЯ ", 0),
        ("«Медея»", 0),
        ("georg", 1),
        ("Georg\u00a0Sabellicus jr", 1),
        ("георг сабелликус младшии\u0306", 1),
        ("captain orla", 2),
        ("петр", 4),
        ("Петр второй", 5),
        ("🐙", 6),
        ("jean-luc", 7),
        ("jean", 8),
        ("Jean O’Dell", 8),
        ("captain", None),
        ("Med", None),
        ("Medea Smith", None),
        ("", None),
        ("...", None),
    ],
)
def test_find(typed, index):
    assert find(typed, NAMES) == index


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Georg Sabellicus Jr. wounded shoulder 2", (1, "wounded shoulder 2")),
        ("georg Wounded  Shoulder 2", (1, "Wounded  Shoulder 2")),
        ("Георг Сабелликус-младший испуг 1", (1, "испуг 1")),
        ("Medea: cursed 1", (0, "cursed 1")),
        ("Medea — cursed 1", (0, "cursed 1")),
        ("Medea 🔥 1", (0, "🔥 1")),
        ("Петр Второй насморк 1", (5, "насморк 1")),
        ("Петр насморк 1", (4, "насморк 1")),
        ("Medea", (0, "")),
        ("Captain seasick 1", None),
        ("", None),
    ],
)
def test_split_name(typed, expected):
    assert split_name(typed, NAMES) == expected


@pytest.mark.parametrize(
    ("typed", "index"),
    [
        ("Medae", 0),
        ("Мидея", 0),
        ("med", 0),
        ("Goerg", 1),
        ("George Sabelicus", 1),
        ("Sabellicus", 1),
        ("orla", 2),
        ("Captian Ahab", 3),
        ("Nyarlathotep", None),
        ("x", None),
        ("", None),
    ],
)
def test_nearest(typed, index):
    assert nearest(typed, NAMES) == index


def test_nobody_to_find():
    assert (find("a", []), split_name("a b", []), nearest("a", [])) == (None, None, None)
