"""A time zone named as in talk."""

import pytest

from bot.app.zones import read_zone


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        *((each, "Europe/Moscow") for each in ("в Москве", "по Москве", "из Казани", "в Нижнем Новгороде")),
        ("живу в Берлине", "Europe/Berlin"),
        ("во Владивостоке", "Asia/Vladivostok"),
        ("в Уфе", "Asia/Yekaterinburg"),
        ("in London", "Europe/London"),
        ("в лесу", None),
    ],
)
def test_a_city_may_follow_a_preposition(typed, zone):
    assert read_zone(typed) == zone
