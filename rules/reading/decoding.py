"""From the bytes that an editor saved, or the text that was pasted, to plain lines."""

import codecs
import re
import unicodedata

from rules import limits
from rules.reading.errors import Cause, Unreadable

# UTF-32 goes first, since its mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_DOCUMENTS = (
    b"PK\x03\x04",
    b"%PDF",
    b"{\\rtf",
    b"\xd0\xcf\x11\xe0",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"\x1f\x8b",
)

_LINE_BREAK = re.compile("\r\r\n|\r\n|[\r\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
# The joiner U+200D stays: emoji are built with it.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Composed letter by letter: on a whole text, a long run of marks takes quadratic time.
_ACCENTED = re.compile(r"\w[\u0300-\u036f]{1,4}")
FORBIDDEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffd-\uffff]")

_WORD = re.compile(r"[^\W\d_]{2,}")
_RUSSIAN_WORD = re.compile("[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+")
_WESTERN_WORD = re.compile("(?!.*[^A-Za-z]{3})[A-Za-zÀ-ÿŒœŠšŽž]+")


def decode(source: str | bytes) -> str:
    if len(source) > limits.FILE_BYTES:
        raise Unreadable(Cause.FILE_TOO_BIG, megabytes=limits.FILE_BYTES // 2**20)
    text = source if isinstance(source, str) else _text_of(source)
    # DOS ends a file with Ctrl-Z.
    text = normalise(text.rstrip("\x1a"))
    if found := FORBIDDEN.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Unreadable(Cause.BAD_CHARACTER, line, code=f"U+{ord(found[0]):04X}")
    if not text.strip():
        raise Unreadable(Cause.EMPTY)
    return text


def normalise(text: str) -> str:
    text = _ODD_SPACE.sub(" ", _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text)))
    return _ACCENTED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def _text_of(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise Unreadable(Cause.NOT_TEXT)
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _strictly(data[len(mark) :], encoding)
    if b"\0" in data:
        return _strictly(data, _unmarked_utf16(data))
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    salvaged = data.decode(errors="replace")
    lost = salvaged.count("\ufffd")
    if len(salvaged) - len(salvaged.encode("ascii", "ignore")) - lost >= lost:
        # Mostly sound UTF-8 is a damaged file, not one in another encoding.
        return _strictly(data, "utf-8")
    return _legacy(data)


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Unreadable(Cause.ENCODING, line) from None


def _unmarked_utf16(data: bytes) -> str:
    """In Latin and Cyrillic text nearly every high byte is 0 or 4."""
    for encoding, high in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high.count(0) + high.count(4) > 0.7 * len(high):
            return encoding
    raise Unreadable(Cause.NOT_TEXT)


def _legacy(data: bytes) -> str:
    """Any bytes decode in a Windows code page, so one is believed only if it gives likely words."""
    for encoding, likely in (("cp1251", _RUSSIAN_WORD), ("cp1252", _WESTERN_WORD)):
        text = data.decode(encoding, "replace")
        words = [word for word in _WORD.findall(text) if not word.isascii()]
        # With no such words to go by, the page matters only if a lone letter differs.
        if not words and text != data.decode("cp1252", "replace"):
            break
        if "\ufffd" not in text and sum(not likely.fullmatch(word) for word in words) <= len(words) // 20:
            if encoding == "cp1251" and _is_koi8(text, data):
                break
            return text
    raise Unreadable(Cause.ENCODING)


def _is_koi8(text: str, data: bytes) -> bool:
    """KOI8-R read as Windows-1251 is Cyrillic too, in capitals and with the wrong letters common."""

    def common(letters: str) -> int:
        return sum(map(letters.lower().count, "оеаинтср"))

    other = data.decode("koi8-r")
    return sum(map(str.islower, other)) > sum(map(str.islower, text)) and common(other) > common(text)
