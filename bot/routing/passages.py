"""A Telegram message as a passage of a post."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

import msgspec
from aiogram.types import Message, MessageEntity, PhotoSize

from bot.telegram.trimming import RICH_PHOTOS
from rules.prose import Passage, Picture, Prose
from rules.styles import Style, StyleKind, tidied

# A phone may put a full stop after it, or be in another layout.
COMMAND = re.compile(r"/(\w{1,32})(?:@(\w+))?[.,:;!?…]*(?:\s+(.*))?", re.DOTALL)
# A field of our own on a message that is kept: its later parts.
SEQUELS = "sequels"

# The same keys in the Russian layout and in the English one.
_LAYOUT = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")
# Wide enough for the chronicle's column.
_SMALL_SIDE = 800
# Any other entity, such as a mention or a hashtag, stays text.
_KINDS = {
    "bold": StyleKind.BOLD,
    "italic": StyleKind.ITALIC,
    "underline": StyleKind.UNDERLINE,
    "strikethrough": StyleKind.STRUCK,
    "spoiler": StyleKind.SPOILER,
    "code": StyleKind.CODE,
    "pre": StyleKind.PRE,
    "blockquote": StyleKind.QUOTE,
    "expandable_blockquote": StyleKind.FOLDED_QUOTE,
    "text_link": StyleKind.LINK,
    "url": StyleKind.LINK,
}
_SCHEME = re.compile(r"[a-z][a-z0-9+-]*:(?![0-9])", re.IGNORECASE)


def styles_of(text: str, entities: Iterable[MessageEntity]) -> tuple[Style, ...]:
    """Telegram's offsets count UTF-16 units, and ours count characters."""
    known = [each for each in entities if each.type in _KINDS]
    if not known:
        return ()
    units = [0, *accumulate(2 if letter > "\uffff" else 1 for letter in text)]
    styles = []
    for each in known:
        start, end = bisect_left(units, each.offset), bisect_left(units, each.offset + each.length)
        url = each.url or "" if each.type == "text_link" else ""
        if each.type == "url":
            url = text[start:end] if _SCHEME.match(text, start, end) else f"https://{text[start:end]}"
        styles.append(Style(_KINDS[each.type], start, end, url))
    return tidied(styles, len(text))


def _picture(sizes: list[PhotoSize], spoiler: bool) -> Picture:
    sizes = sorted(sizes, key=lambda each: each.width * each.height)
    small = [each for each in sizes if max(each.width, each.height) <= _SMALL_SIDE][-1:]
    full = sizes[-1].file_id
    return Picture(full, small[0].file_id if small and small[0].file_id != full else "", spoiler)


def _pictures(message: Message) -> tuple[Picture, ...]:
    if message.photo:
        return (_picture(message.photo, bool(message.has_media_spoiler)),)
    return tuple(
        _picture([PhotoSize(**size) for size in each["photo"]], each["has_media_spoiler"])
        for each in (message.model_extra or {}).get(RICH_PHOTOS, ())
    )


def typed_command(message: Message) -> re.Match[str] | None:
    """A forwarded command is someone else's, and only words here."""
    if message.forward_origin:
        return None
    return COMMAND.fullmatch((message.text or message.caption or "").strip())


def command_in(message: Message) -> str:
    found = typed_command(message)
    return found[1].lower().translate(_LAYOUT) if found else ""


def passage_of(message: Message) -> Passage:
    """All that the message tells, without the command that it may begin with."""
    text = message.text or message.caption or ""
    passage = Passage(
        text,
        styles_of(text, message.entities or message.caption_entities or ()),
        _pictures(message),
        message.chat.id,
        message.message_id,
        int(message.date.timestamp()),
        message.media_group_id or "",
    ).cut(0)
    command = COMMAND.fullmatch(passage.text) if typed_command(message) else None
    return passage.cut(command.start(3) if command[3] else len(text)) if command else passage


def sequels_of(message: Message) -> Prose:
    stored = (message.model_extra or {}).get(SEQUELS, ())
    return Prose(msgspec.convert(stored, tuple[Passage, ...]))


def with_sequels(message: Message, sequels: Prose) -> Message:
    return message.model_copy(update={SEQUELS: msgspec.to_builtins(sequels.passages)})


def prose_of(message: Message) -> Prose:
    """With the rest of its album or text, if the message has been kept until that came."""
    return Prose((passage_of(message), *sequels_of(message).passages))


def has_other_media(message: Message) -> bool:
    """Whether it holds something that a post cannot keep: a video, a file or a sticker, say."""
    return not (message.text or _pictures(message))
