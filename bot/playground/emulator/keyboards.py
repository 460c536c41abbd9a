"""Inline keyboards and deep links, with Telegram's limits."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, urlsplit

from bot.playground.emulator.errors import CannotDo, Json, bad
from bot.playground.emulator.formatting import units

ROW_BUTTONS = 8
ALL_BUTTONS = 100
DATA_BYTES = 64
_STYLES = (None, "success", "danger", "primary")
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    style: str | None = None
    data: str | None = None
    url: str | None = None

    def json(self) -> Json:
        fields = {"text": self.text, "style": self.style, "callback_data": self.data, "url": self.url}
        return {name: value for name, value in fields.items() if value is not None}


Rows = list[list[Button]]


def deep_link(url: str, username: str, kind: str = "start") -> str | None:
    """The payload, if this link starts that bot."""
    parts = urlsplit(url)
    if parts.hostname != "t.me" or parts.path.strip("/").lower() != username.lower():
        return None
    if not parts.query and kind == "start":
        return ""
    values = parse_qs(parts.query, keep_blank_values=True).get(kind)
    return values[0] if values else None


def check_url(url: str, username: str) -> None:
    try:
        parts = urlsplit(url)
    except ValueError:
        raise bad("BUTTON_URL_INVALID") from None
    if parts.scheme not in ("http", "https", "tg") or not parts.netloc:
        raise bad("BUTTON_URL_INVALID")
    for kind in ("start", "startgroup"):
        # A real client would silently lose such a payload; a refusal is easier to notice.
        if not _PAYLOAD.fullmatch(deep_link(url, username, kind) or ""):
            raise bad("START_PARAM_INVALID")


def read_keyboard(markup: Json | None, username: str) -> Rows:
    rows = (markup or {}).get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad('field "inline_keyboard" must be an Array of Arrays')
    if any(len(row) > ROW_BUTTONS for row in rows) or sum(map(len, rows)) > ALL_BUTTONS:
        raise bad("reply markup is too long")
    return [[_read_button(button, username) for button in row] for row in rows if row]


def _read_button(raw: Any, username: str) -> Button:
    if not isinstance(raw, dict) or not isinstance(raw.get("text"), str) or not raw["text"].strip():
        raise bad("can't parse inline keyboard button: Can't find field \"text\"")
    data, url, style = raw.get("callback_data"), raw.get("url"), raw.get("style")
    units(raw["text"])
    if style not in _STYLES:
        raise bad("can't parse inline keyboard button: Invalid button style specified")
    if url:
        check_url(str(url), username)
        return Button(raw["text"], style, url=str(url))
    if not data:
        raise bad("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
    if not isinstance(data, str) or not units(data) or len(data.encode()) > DATA_BYTES:
        raise bad("BUTTON_DATA_INVALID")
    return Button(raw["text"], style, data)


def find_button(buttons: list[Button], label: str) -> Button:
    """The button with exactly this label, or else the only one that contains it."""
    found = [b for b in buttons if b.text == label] or [b for b in buttons if label in b.text]
    if len(found) != 1:
        problem = f"{len(found)} buttons match" if found else "No button matches"
        raise CannotDo(f"{problem} {label!r}. The labels are {[button.text for button in buttons]}")
    return found[0]
