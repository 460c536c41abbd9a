"""What the bot remembers of a message that it has read as a sheet or a name, since its author may edit it."""

import msgspec
from aiogram.types import Message
from msgspec import Struct

from bot.cards.buttons.personal import Part
from bot.routing.request import Request
from bot.routing.sequels import digest
from rules.pack import Sheet


class SheetNote(Struct, frozen=True, tag=True):
    digest: str
    game: str
    hero: int
    part: Part | None
    # What the message was read as. None if it was applied at once.
    read: Sheet | None


class NameNote(Struct, frozen=True, tag=True):
    """A reply to a reward's card."""

    game: str
    question: int
    name: str
    # False if it did not put the name on the card, as when someone else had done so.
    proposed: bool


_NOTES: msgspec.json.Decoder[SheetNote | NameNote] = msgspec.json.Decoder(SheetNote | NameNote)


def note_for_edit(request: Request, message: int, note: SheetNote | NameNote) -> None:
    # Below zero, since the message itself is stashed under its id while a doubt is open.
    request.work.change.stash(request.chat, -message, msgspec.json.encode(note).decode())


def note_sheet(request: Request, message: Message, hero: int, part: Part | None, read: Sheet | None) -> None:
    note = SheetNote(digest(message), request.game.id if request.game else "", hero, part, read)
    note_for_edit(request, message.message_id, note)


async def edit_note(request: Request, message: Message) -> SheetNote | NameNote | None:
    stored = await request.work.store.stashed(request.chat, -message.message_id)
    return _NOTES.decode(stored) if stored else None
