"""What the bot remembers of a message, since more of it, or an edit of it, may follow."""

import zlib

from aiogram.types import Message

from bot.routing.passages import passage_of
from bot.routing.request import Request
from rules.prose import Passage, were_one_text
from storage.records import Sent
from storage.store import Store

# The verbs of an edited message, and of one that goes on with an album or a text that a client has split.
EDIT, SEQUEL = "?edit", "?sequel"


def _outline(message: Message) -> Passage:
    """Enough of a passage to tell whether one message goes on with another. Files are each their own."""
    album = "" if message.document else message.media_group_id or ""
    at = int(message.date.timestamp())
    return Passage(message.text or "", chat=message.chat.id, message=message.message_id, at=at, album=album)


def digest(message: Message) -> str:
    """Of all that its sender can edit. A photo's file id may change by itself, and its unique id does not."""
    photos = [each.file_unique_id for each in message.photo or ()]
    photos += [message.document.file_unique_id] if message.document else []
    content = message.text or message.caption, passage_of(message).styles, photos
    return str(zlib.crc32(ascii(content).encode()))


async def earlier_part(store: Store, message: Message, sender: int) -> Sent | None:
    """The sender's last message, if this one is more of it."""
    sent, now = await store.sent(message.chat.id, sender), _outline(message)
    if not sent or sent.message == now.message:
        return None
    if sent.album or now.album:
        return sent if sent.album == now.album else None
    return sent if were_one_text(sent.length, now.length, now.at - sent.at) else None


async def is_another_try(store: Store, edited: Message) -> bool:
    """Whether the bot refused the message as it was. A reaction can bring an edit that changes nothing."""
    return await store.refused(edited.chat.id, edited.message_id) not in ("", digest(edited))


def note_message(request: Request, *, refused: bool) -> None:
    incoming, message, change = request.incoming, request.incoming.message, request.work.change
    if not message or incoming.intent.verb == EDIT:
        return
    if incoming.intent.verb != SEQUEL and (refused or incoming.edited):
        change.note_refused(request.chat, message.message_id, digest(message) if refused else "")
    outline, earlier = _outline(message), incoming.earlier
    if not incoming.edited and (outline.may_go_on or earlier):
        first = earlier.first if earlier else outline.message
        # A text that was refused may yet be kept for another use, and then its other parts belong with it.
        lost = (refused and not request.keeps_questions) or bool(earlier and earlier.refused)
        sent = Sent(outline.chat, outline.message, outline.at, outline.album, outline.length, first, lost)
        change.expect_sequel(request.user.id, sent)
