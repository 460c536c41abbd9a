"""Making a call that Telegram has refused simpler, with the same sense."""

from bot.telegram import fitting
from bot.telegram.api import Json

_LENGTHS = {"text": fitting.MESSAGE, "caption": fitting.CAPTION}


def drop_markup(payload: Json) -> bool:
    """Make its text and captions plain. False if they are that already."""
    media = payload.get("media", [])
    parts = [payload, *(media if isinstance(media, list) else [media])]
    marked = [part for part in parts if part.pop("parse_mode", None)]
    for part in marked:
        for name in _LENGTHS.keys() & part.keys():
            part[name] = fitting.as_plain(part[name], _LENGTHS[name])
    return bool(marked)


def as_caption(payload: Json) -> None:
    """Make the edit of a text one of a caption."""
    payload["caption"] = payload.pop("text")
    del payload["link_preview_options"]


def drop_frills(payload: Json) -> bool:
    """Leave out the reply, the links among its buttons, and their colours. False if it has none."""
    dropped = bool(payload.pop("reply_parameters", None))
    if rows := payload.get("reply_markup", {}).get("inline_keyboard"):
        bare = [[_bare(button) for button in row if "callback_data" in button] for row in rows]
        payload["reply_markup"] = {"inline_keyboard": [row for row in bare if row]}
        dropped = dropped or bare != rows
    return dropped


def _bare(button: Json) -> Json:
    return {"text": button["text"], "callback_data": button["callback_data"]}
