"""What the bot remembers of a message that it has read as a sheet, since its author may edit it."""

import msgspec
from aiogram.types import Message
from msgspec import Struct

from bot.cards.buttons.personal import Part
from bot.routing.request import Request
from bot.routing.sequels import digest
from rules.pack import Sheet


class SheetNote(Struct, frozen=True):
    digest: str
    game: str
    hero: int
    part: Part | None
    # What the message was read as. None if it was applied at once.
    read: Sheet | None


def note_sheet(request: Request, message: Message, hero: int, part: Part | None, read: Sheet | None) -> None:
    note = SheetNote(digest(message), request.game.id if request.game else "", hero, part, read)
    # Below zero, since the message itself is stashed under its id while a doubt is open.
    request.work.change.stash(request.chat, -message.message_id, msgspec.json.encode(note).decode())


async def sheet_note(request: Request, message: Message) -> SheetNote | None:
    stored = await request.work.store.stashed(request.chat, -message.message_id) if request.private else ""
    return msgspec.json.decode(stored, type=SheetNote) if stored else None
