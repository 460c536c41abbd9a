"""The visitor's words and files, sent as a Telegram client would send them."""

from bot.playground.emulator import Account, Chat, Message
from bot.playground.emulator.formatting import CAPTION_UNITS, TEXT_UNITS, to_html, units
from bot.playground.emulator.params import Upload
from bot.playground.emulator.writing import ALBUM_SIZES
from bot.playground.marks import read_marks

LONGEST_TEXT = 10 * TEXT_UNITS
_PICTURES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif"}


class Problem(Exception):
    """Why the page's request is refused: the end of a `playground-error-` text's name, and its numbers."""

    def __init__(self, cause: str, **arguments: int) -> None:
        self.cause, self.arguments = cause, arguments


def picture_type(data: bytes) -> str | None:
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return "image/webp"
    return next((kind for magic, kind in _PICTURES.items() if data.startswith(magic)), None)


async def say(person: Account, chat: Chat, typed: str, replied: Message | None) -> None:
    if len(typed) > LONGEST_TEXT:
        raise Problem("endless", limit=LONGEST_TEXT)
    await person.say_long(chat, to_html(*read_marks(typed)), replied, styled=True, wait=False)


async def edit(person: Account, message: Message, typed: str) -> None:
    html = _fitted(typed, CAPTION_UNITS if message.file else TEXT_UNITS)
    await person.edit(message, html, styled=True, wait=False)


def delete(person: Account, message: Message) -> None:
    """The page shows an album as one message, so it goes as one."""
    album = [each for each in message.chat.messages if each.album and each.album == message.album]
    for each in album or [message]:
        person.delete(each)


async def send_files(
    person: Account, chat: Chat, files: list[Upload], typed: str, replied: Message | None, spoiler: bool
) -> None:
    """Pictures go first, in albums, and other files one by one. The first of them all has the caption."""
    if not files or not all(file.data for file in files):
        raise Problem("empty")
    caption, most = _fitted(typed, CAPTION_UNITS), max(ALBUM_SIZES)
    pictures = [file for file in files if picture_type(file.data)]
    for start in range(0, len(pictures), most):
        first, *others = album = pictures[start : start + most]
        if others:
            photos = [file.data for file in album]
            await person.send_album(chat, photos, caption, replied, spoiler=spoiler, styled=True, wait=False)
        else:
            await person.send_photo(
                chat, first.name, first.data, caption, replied, spoiler=spoiler, styled=True, wait=False
            )
        caption = ""
    for file in files:
        if not picture_type(file.data):
            await person.send_document(chat, file.name, file.data, caption, replied, styled=True, wait=False)
            caption = ""


def _fitted(typed: str, limit: int) -> str:
    text, entities = read_marks(typed[: LONGEST_TEXT + 1])
    if len(typed) > LONGEST_TEXT or units(text) > limit:
        raise Problem("long", limit=limit)
    return to_html(text, entities)
