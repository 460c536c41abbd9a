"""People's time zones and quiet hours."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from rules.text import fold
from storage.records import Person

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+−–-]?)\s*([0-9]{1,2})(?::?([0-5][0-9]))?", re.IGNORECASE)
_FROM_MOSCOW = re.compile(r"(?:мск|msk) ?([-+−–]) ?([0-9]{1,2})", re.IGNORECASE)
_FILLER = re.compile(r"^(?:г|город|время) | (?:time|время)$")
_PREPOSITION = re.compile(r"^(?:(?:я|живу|я живу) )?(?:во?|из|по|на) |^(?:(?:i am|i'm|i live) )?(?:in|from) ")
_CASE_ENDING = re.compile(r"(?<=[а-я]{2})(?:ем|ом|ему|ому|его|ого|ий|ый|[аеиуыьюяй])\b")
_LONGEST = 64
# What people say, and the zone database lacks or gets wrong: whoever writes EST means summer time as well.
_CALLED = {
    "Europe/Moscow": "MSK, МСК, московское, по Москве, Питер, СПб, Петербург, Санкт-Петербург, "
    "St Petersburg, Saint Petersburg, Казань, Kazan, Нижний Новгород, Ростов-на-Дону, "
    "Краснодар, Воронеж, Сочи",
    "Asia/Yekaterinburg": "Екб, Челябинск, Пермь, Уфа, Тюмень",
    "Asia/Almaty": "Алма-Ата, Астана, Astana",
    "America/New_York": "EST, EDT, ET, Eastern, NYC, Boston, Washington",
    "America/Chicago": "CST, CDT, CT, Central, Dallas, Houston",
    "America/Denver": "MST, MDT, MT, Mountain",
    "America/Los_Angeles": "PST, PDT, PT, Pacific, LA, San Francisco, Seattle",
    "America/Anchorage": "AKST, AKDT",
    "Europe/London": "BST, UK",
    "Europe/Lisbon": "WET, WEST",
    "Europe/Berlin": "CET, CEST",
    "Europe/Athens": "EET, EEST",
    "Asia/Kolkata": "India, Delhi, Mumbai",
    "Asia/Shanghai": "Beijing, Пекин",
    "Asia/Tokyo": "JST",
    "Australia/Sydney": "AEST, AEDT",
}


def offset_zone(minutes: int) -> str:
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'-' if minutes < 0 else '+'}{hours}" + (f":{rest:02}" if rest else "") if minutes else "UTC"


def _minutes(typed: str) -> int | None:
    found = _OFFSET.fullmatch(typed.strip())
    if not found:
        return None
    minutes = (int(found[2]) * 60 + int(found[3] or 0)) * (1 if found[1] in ("", "+") else -1)
    return minutes if -12 * 60 <= minutes <= 14 * 60 else None


def _key(name: str) -> str:
    return fold(re.sub(r"[-_.]", " ", name))


@cache
def _named() -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    named = {_key(zone.rpartition("/")[2]): zone for zone in zones} | {_key(zone): zone for zone in zones}
    for zone, names in Locale("ru").time_zones.items():
        if "city" in names and zone in zones:
            named[_key(names["city"])] = zone
    return named | {_key(name): zone for zone, names in _CALLED.items() for name in names.split(", ")}


@cache
def _stems() -> dict[str, str]:
    return {_CASE_ENDING.sub("", name): zone for name, zone in _named().items()}


def _place(typed: str) -> str | None:
    """After a preposition a Russian name is declined: `в Москве`, `из Казани`."""
    name = _FILLER.sub("", _key(typed))
    if name in _named() or not _PREPOSITION.match(name):
        return _named().get(name)
    name = _PREPOSITION.sub("", name)
    return _named().get(name) or _stems().get(_CASE_ENDING.sub("", name))


def read_zone(typed: str) -> str | None:
    """A zone from an offset such as `+3` or `МСК+2`, a name such as `Europe/Berlin` or `EST`, or a city."""
    if len(typed) > _LONGEST:
        return None
    if found := _FROM_MOSCOW.fullmatch(typed.strip()):
        hours = 3 + int(found[2]) * (1 if found[1] == "+" else -1)
        typed = f"{hours:+}"
    minutes = _minutes(typed)
    return _place(typed) if minutes is None else offset_zone(minutes)


def _zone(zone: str) -> tzinfo:
    minutes = _minutes(zone)
    if minutes is not None:
        return timezone(timedelta(minutes=minutes))
    return ZoneInfo(zone) if zone else UTC


def local(moment: int, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, _zone(zone))


def quiet_spell(person: Person, moment: int) -> tuple[int, int] | None:
    """When the quiet hours that hold this moment begin and end."""
    if not person.quiet:
        return None
    start, end = person.quiet
    now = local(moment, person.zone)
    length, passed = (end - start) % 24, (now.hour - start) % 24
    if passed >= length:
        return None
    began = now.replace(minute=0, second=0) - timedelta(hours=passed)
    return int(began.timestamp()), int((began + timedelta(hours=length)).timestamp())
