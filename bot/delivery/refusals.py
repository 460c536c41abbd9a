"""Telling Telegram's refusals apart by their words, of which it may invent more at any time."""

from enum import Enum, auto

from bot.telegram.api import Rejected

_REMOVED = (
    "was kicked",
    "not a member",
    "was blocked",
    "deactivated",
    "can't initiate",
    "chat not found",
    "chat was deleted",
)
_MUTED = ("topic_closed", "chat_write_forbidden", "chat_restricted", "no write access", "user_banned_in")
_NO_RIGHTS = ("not enough rights", "have no rights", "administrator rights", "admin_required", "_forbidden")
_MARKUP = ("entit", "parse", "markup", "button", "keyboard", "url", "too long", "too_long", "emoji")
_BAD_FILE = ("file", "photo", "image", "media")
_UNTOUCHABLE = ("not found", "can't be", "message_id_invalid", "reaction", "no text in", "no caption in")
_TEXT_METHODS = ("sendMessage", "editMessageText")
_TOO_LARGE = 413


class Refusal(Enum):
    # The token, or a flood: nothing is wrong with the call.
    WAIT = auto()
    MOVED = auto()
    REMOVED = auto()
    MUTED = auto()
    NO_TOPIC = auto()
    # The message that it replies to is at fault.
    NO_REPLY = auto()
    MARKUP = auto()
    # This call cannot be made, but others can: a pin, a photo, an edit of what is gone.
    IMPOSSIBLE = auto()
    UNKNOWN = auto()


def kind_of(why: Rejected, method: str, *, group: bool, barred: bool) -> Refusal:
    """`barred` says that the bot already knows it may not write in this group."""
    sends = method.startswith("send")
    if why.status in (401, 429):
        return Refusal.WAIT
    if why.migrate_to:
        return Refusal.MOVED
    if why.says(*_REMOVED) or (why.status == 403 and not group):
        return Refusal.REMOVED
    no_rights = why.status == 403 or why.says(*_NO_RIGHTS)
    if group and (why.says(*_MUTED) or (no_rights and (method in _TEXT_METHODS or (barred and sends)))):
        return Refusal.MUTED
    if why.says("thread not found", "topic_deleted"):
        return Refusal.NO_TOPIC
    if why.says(*_MARKUP) and not why.says("file identifier"):
        return Refusal.MARKUP
    if why.says("replied", "reply_to", "reply message"):
        return Refusal.NO_REPLY
    if method == "sendMessage":
        return Refusal.UNKNOWN
    known = no_rights or why.status == _TOO_LARGE or why.says(*(_BAD_FILE if sends else _UNTOUCHABLE))
    return Refusal.IMPOSSIBLE if known else Refusal.UNKNOWN
