"""Zones, names and dice as people type them."""

import re
from datetime import UTC, datetime

import pytest

from bot.app.zones import local, read_zone
from bot.cards.dice import faces
from bot.routing import parsing
from bot.routing.request import Oops
from bot.telegram.fitting import as_text
from rules import names
from tests.flows.wording import says
from tests.flows.world import labels, last

JULY = int(datetime(2027, 7, 1, 12, tzinfo=UTC).timestamp())
CARD_NUMBER = re.compile(r"\d(?:[ -]*\d){12}")


@pytest.mark.parametrize(
    ("typed", "hour"),
    [
        *(("Москва", 15), ("МСК", 15), ("Питер", 15), ("г. Санкт-Петербург", 15), ("мск+2", 17)),
        *(("Новосибирск", 19), ("нью йорк", 8), ("PST", 5), ("EST", 8), ("Eastern time", 8), ("UTC", 12)),
    ],
)
def test_a_zone_by_what_people_call_it(typed, hour):
    assert local(JULY, read_zone(typed)).hour == hour


async def test_a_zone_is_shown_back_with_its_time(table):
    world, ann = table.world, table.players[0]
    await table.press(ann, await world.private(ann, "/settings"), "button-zone")
    shown = await world.private(ann, "Питер")
    assert says(shown, "settings", zone="Europe/Moscow")
    assert re.search(r"\d\d:\d\d", shown.text)


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        *(("Медее", 0), ("Медею", 0), ("Medea's", 0), ("Георгу Сабелликусу", 1), ("Павлу", 2), ("Льву", 3)),
        *(
            ("матушке Тине", 4),
            ("Александру", None),
            ("Александре", None),
            ("Александр", 5),
            ("Медведю", None),
        ),
    ],
)
def test_a_name_in_any_case(typed, place):
    known = [{"en": "Medea", "ru": "Медея"}, "Георг Сабелликус", "Павел", "Лев", "Матушка Тина"]
    assert names.find(typed, [*known, "Александр", "Александра"]) == place


async def states(table):
    return {hero["name"]: hero["states"] for hero in (await table.export())["heroes"] if hero["states"]}


async def test_a_state_for_an_inflected_name(world):
    table = await world.table("ru", players=1)
    await world.private(table.scenarist, "/state Медее ранена 2")
    assert await states(table) == {"Медея": [{"name": "ранена", "level": 2}]}


async def test_a_real_doubt_about_the_hero_gets_a_button(table):
    world, sam = table.world, table.scenarist
    for name in ("Captain Orla", "Captain Ahab"):
        await world.private(sam, f"/hero Name: {name}\nTalents: tact 1")
    asked = await world.private(sam, "/state captain soaked 2")
    assert labels(asked)[:2] == ["🎭 Captain Orla", "🎭 Captain Ahab"]
    assert await states(table) == {}
    await table.tap(sam, asked, "Ahab")
    await table.tap(sam, await world.private(sam, "/state Meda wounded 1"), "Medea")
    await table.tap(sam, await world.private(sam, "/state Meda woundid +2"), "Medea")
    await table.press(sam, last(sam.private), "button-same-state")
    assert await states(table) == {
        "Captain Ahab": [{"name": "soaked", "level": 2}],
        "Medea": [{"name": "wounded", "level": 3}],
    }


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        *(("4 на взлом", "на взлом"), ("4 кубика", ""), ("4к6 к замку", "к замку"), ("4 к замку", "к замку")),
        *(("4 dice to climb", "to climb"), ("4d6: door 2", "door 2"), ("4 - luck", "luck"), ("4 d6", "")),
        ("4 diesel", "diesel"),
    ],
)
def test_dice_with_a_note(typed, note):
    assert parsing.dice_and_note(typed) == (4, note)


@pytest.mark.parametrize(
    "typed", ["4x", "4d20 luck", "4 d20", "4 + 2", "4 - 1", "4 5", "4.5", "luck 4", "99 luck"]
)
def test_what_may_be_other_dice_is_no_note(typed):
    with pytest.raises(Oops):
        parsing.dice_and_note(typed)


async def test_a_free_roll_shows_its_note_and_no_card_number(table):
    rolled = await table.say(table.players[0], "/roll 16 на <взлом>")
    assert says(rolled, "free-roll", dice=16)
    assert "на <взлом>" in rolled.text
    assert not CARD_NUMBER.search(rolled.text)


def test_no_number_of_dice_looks_like_a_card_number():
    for count in range(1, 64):
        shown = as_text(faces([4] * count))
        assert shown.count("4") == count
        assert not CARD_NUMBER.search(shown)
