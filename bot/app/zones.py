"""People's time zones and quiet hours."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from storage.records import Person

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+−–-]?)\s*([0-9]{1,2})(?::?([0-5][0-9]))?", re.IGNORECASE)


def offset_zone(minutes: int) -> str:
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'-' if minutes < 0 else '+'}{hours}" + (f":{rest:02}" if rest else "") if minutes else "UTC"


def _minutes(typed: str) -> int | None:
    found = _OFFSET.fullmatch(typed.strip())
    if not found:
        return None
    minutes = (int(found[2]) * 60 + int(found[3] or 0)) * (1 if found[1] in ("", "+") else -1)
    return minutes if -12 * 60 <= minutes <= 14 * 60 else None


@cache
def _named() -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    return {zone.rpartition("/")[2].lower(): zone for zone in zones} | {zone.lower(): zone for zone in zones}


def read_zone(typed: str) -> str | None:
    """A zone from an offset such as `+3`, a name such as `Europe/Berlin`, or that name's city."""
    minutes = _minutes(typed)
    return _named().get("_".join(typed.lower().split())) if minutes is None else offset_zone(minutes)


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
