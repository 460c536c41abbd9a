"""The next call that brings the messages of a post's copy in line with the post."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from bot.cards.copies import ALBUM, Copied
from bot.telegram.api import Json
from storage.change import Change
from storage.posts import AnyOrder, Card, Remove, Shown

# More than the longest post takes.
_MOST_MESSAGES = 128
# Stays in the place of a message that is removed, and says that the post has had a copy here.
_REMOVED = Shown(0, 0)


def copy_keys(writing: int) -> list[str]:
    """The last is for the text that stands in for a caption whose picture Telegram has refused."""
    return [f"copy.{writing}.{place}" for place in range(_MOST_MESSAGES)]


def _digest(message: Copied) -> int:
    """The picture's is in the upper half, which is 0 for a text."""
    picture = zlib.crc32(msgspec.json.encode(message.picture)) | 1 if message.picture else 0
    return picture << 32 | zlib.crc32(msgspec.json.encode(message.card))


@dataclass
class Step:
    method: str
    payload: Json
    # What it shows, by key. None is for a message that it removes.
    shows: dict[str, Copied | None] = field(default_factory=dict)
    instead: AnyOrder | None = None

    @property
    def sends(self) -> bool:
        return "message_id" not in self.payload

    def note(self, notes: Change, game: str, chat: int, result: Any) -> None:
        """With no result Telegram would not have it, and it is noted all the same, so as to go on."""
        if not self.sends:
            messages = [self.payload["message_id"]]
        elif result:
            messages = [each["message_id"] for each in (result if isinstance(result, list) else [result])]
        else:
            messages = [0] * len(self.shows)
        for (key, shown), message in zip(self.shows.items(), messages, strict=True):
            notes.note_shown(game, chat, key, Shown(message, _digest(shown)) if shown else _REMOVED)
            if message:
                notes.note_prompt(chat, message, shown.card.asks if shown else "")


def _text(card: Card) -> Json:
    return {"text": card.html, "parse_mode": "HTML", "link_preview_options": {"is_disabled": True}}


def _caption(card: Card) -> Json:
    return {"caption": card.html, "parse_mode": "HTML"} if card.html else {}


def _media(message: Copied) -> Json:
    assert message.picture
    spoiler = {"has_spoiler": True} if message.picture.spoiler else {}
    return {"type": "photo", "media": message.picture.file, **_caption(message.card), **spoiler}


def _send(keys: Sequence[str], wanted: Sequence[Copied]) -> Step:
    first = wanted[0]
    if not first.picture:
        return Step("sendMessage", _text(first.card), {keys[0]: first})
    album = [each for each in wanted[:ALBUM] if each.picture]
    shows: dict[str, Copied | None] = dict(zip(keys, album, strict=False))
    if len(album) > 1:
        return Step("sendMediaGroup", {"media": [_media(each) for each in album]}, shows)
    photo = _media(first)
    del photo["type"]
    return Step("sendPhoto", {"photo": photo.pop("media"), **photo}, shows)


def _edit(key: str, wanted: Copied, shown: Shown) -> Step:
    if not wanted.picture:
        method, content = "editMessageText", _text(wanted.card)
    elif shown.digest >> 32 == _digest(wanted) >> 32:
        method, content = "editMessageCaption", _caption(wanted.card)
    else:
        method, content = "editMessageMedia", {"media": _media(wanted)}
    return Step(method, {"message_id": shown.message, **content}, {key: wanted})


def _delete(key: str, shown: Shown, stub: Card) -> Step:
    instead = Remove(shown.message, buttons_only=True, stub=stub)
    return Step("deleteMessage", {"message_id": shown.message}, {key: None}, instead)


def _is_refused(wanted: Copied, was: Shown | None) -> bool:
    """Whether Telegram would not have this picture."""
    return bool(wanted.picture and was and not was.message and was.digest >> 32 == _digest(wanted) >> 32)


def _stand_in(key: str, wanted: Copied | None, was: Shown | None, stub: Card) -> Step | None:
    if not wanted:
        return _delete(key, was, stub) if was and was.message else None
    if was and was.digest == _digest(wanted):
        return None
    return _edit(key, wanted, was) if was and was.message else _send([key], [wanted])


def _must_shrink(wanted: Sequence[Copied], there: dict[int, Shown]) -> bool:
    """A text cannot be edited into a picture, and an album takes no more once it is sent."""
    count = max(there) + 1
    if count > len(wanted) or (count < len(wanted) and wanted[count].picture and count % ALBUM):
        return True
    return any(bool(each.digest >> 32) != bool(wanted[place].picture) for place, each in there.items())


def next_step(
    writing: int, wanted: Sequence[Copied], shown: Sequence[Shown | None], stub: Card
) -> Step | None:
    """None once they are in line. `stub` replaces a message that is too old to delete."""
    *keys, spare = copy_keys(writing)
    caption = Copied(wanted[0].card) if wanted and _is_refused(wanted[0], shown[0]) else None
    if step := _stand_in(spare, caption, shown[-1], stub):
        return step
    there = {place: each for place, each in enumerate(shown[:-1]) if each and each.message}
    if there and _must_shrink(wanted, there):
        return _delete(keys[max(there)], there[max(there)], stub)
    for place, (message, was) in enumerate(zip(wanted, shown[:-1], strict=False)):
        if (not was or was.digest != _digest(message)) and not _is_refused(message, was):
            if place in there:
                return _edit(keys[place], message, there[place])
            return _send(keys[place:], wanted[place:])
    return None
