"""What a person writes, as one value: its text, styles and pictures, and where it was said."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rules.styles import Style, StyleKind

# What stands for a spoiler wherever text has no styles.
MASK = "▒▒▒"
# A client splits a text that outgrows one message, somewhere past its half, and sends the parts at once.
# The lengths allow for the command and the title, which a passage has lost.
_SPLIT_PAST, _SPLIT_FROM = 3800, 1800
_SPLIT_SECONDS = 5


def were_one_text(first: int, second: int, seconds: int) -> bool:
    """Whether two messages of these lengths, sent so far apart, are a text that a client has split."""
    return first >= _SPLIT_FROM and first + second > _SPLIT_PAST and seconds <= _SPLIT_SECONDS


class Picture(Struct, frozen=True, omit_defaults=True):
    """Telegram's ids of a photo: at its full size and, if there is one, at a size fit to embed."""

    file: str
    small: str = ""
    spoiler: bool = False


class Passage(Struct, frozen=True, omit_defaults=True):
    """One message's worth. Its styles are tidy: see `rules.styles.tidied`."""

    text: str = ""
    styles: tuple[Style, ...] = ()
    pictures: tuple[Picture, ...] = ()
    chat: int = 0
    message: int = 0
    at: int = 0
    album: str = ""

    @property
    def source(self) -> tuple[int, int]:
        return self.chat, self.message

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.pictures)

    @property
    def may_go_on(self) -> bool:
        """Whether it may be the first part of an album, or of a text that was split."""
        return bool(self.album) or self.length >= _SPLIT_FROM

    @property
    def length(self) -> int:
        """As Telegram counts it, in UTF-16 units."""
        return len(self.text.encode("utf-16-le", "replace")) // 2

    def is_continued_by(self, later: "Passage") -> bool:
        if later.chat != self.chat or later.message == self.message:
            return False
        if self.album or later.album:
            return self.album == later.album
        return later.message > self.message and were_one_text(self.length, later.length, later.at - self.at)

    def spans(self, *kinds: StyleKind) -> list[tuple[int, int]]:
        return [(each.start, each.end) for each in self.styles if each.kind in kinds]

    def cut(self, start: int, end: int | None = None) -> "Passage":
        """That stretch of the text with its styles, less any space around it."""
        stretch = self.text[start:end]
        start += len(stretch) - len(stretch.lstrip())
        text = stretch.strip()
        end = start + len(text)
        styles = tuple(
            replace(each, start=max(each.start, start) - start, end=min(each.end, end) - start)
            for each in self.styles
            if max(each.start, start) < min(each.end, end)
        )
        return replace(self, text=text, styles=styles)

    def masked(self) -> tuple[str, str]:
        """The text with a mask for each spoiler, and the characters that the masks hide."""
        spans = self.spans(StyleKind.SPOILER)
        bounds = [0, *(bound for span in spans for bound in span), len(self.text)]
        stretches = [self.text[start:end] for start, end in pairwise(bounds)]
        return MASK.join(stretches[::2]), "".join(stretches[1::2])

    def excerpt(self) -> str:
        """One line for where there are no styles: spoilers masked, and what is struck out left out."""
        letters = list(self.text)
        for start, end in self.spans(StyleKind.STRUCK):
            letters[start:end] = [""] * (end - start)
        for start, end in self.spans(StyleKind.SPOILER):
            letters[start:end] = [MASK] + [""] * (end - start - 1)
        return " ".join("".join(letters).split() or self.masked()[0].split())


class Marks(Struct, frozen=True, omit_defaults=True):
    """What is stored of a passage beside the masked text. `length` is its share of that text."""

    length: int = 0
    hidden: str = ""
    styles: tuple[Style, ...] = ()
    pictures: tuple[Picture, ...] = ()
    chat: int = 0
    message: int = 0
    at: int = 0
    album: str = ""


class Prose(Struct, frozen=True):
    """A post's content. It is stored as a text and its `Marks`, so a bare text never gives a spoiler away."""

    passages: tuple[Passage, ...] = ()

    @classmethod
    def of(cls, text: "str | Prose") -> "Prose":
        if isinstance(text, Prose):
            return text
        return cls((Passage(text.strip()),) if text.strip() else ())

    @classmethod
    def from_stored(cls, text: str, marks: Sequence[Marks]) -> "Prose":
        if not marks:
            return cls((Passage(text),) if text else ())
        passages, start = [], 0
        for each in marks:
            whole = _unmasked(text[start : start + each.length], each)
            passages.append(
                Passage(whole, each.styles, each.pictures, each.chat, each.message, each.at, each.album)
            )
            start += each.length + 1 if each.length else 0
        return cls(tuple(passages))

    def stored(self) -> tuple[str, tuple[Marks, ...]]:
        texts, marks = [], []
        for each in self.passages:
            text, hidden = each.masked()
            texts.append(text)
            marks.append(
                Marks(
                    len(text),
                    hidden,
                    each.styles,
                    each.pictures,
                    each.chat,
                    each.message,
                    each.at,
                    each.album,
                )
            )
        text = "\n".join(filter(None, texts))
        return text, (() if text and marks == [Marks(len(text))] else tuple(marks))

    @property
    def is_empty(self) -> bool:
        return all(each.is_empty for each in self.passages)

    @property
    def is_from_group(self) -> bool:
        return any(each.chat < 0 for each in self.passages)

    @property
    def pictures(self) -> list[Picture]:
        return [picture for each in self.passages for picture in each.pictures]

    def whole(self) -> Passage:
        """All of it as one passage, with a line break between its messages."""
        texts, styles, start = [], [], 0
        for each in (each for each in self.passages if each.text):
            texts.append(each.text)
            styles += [
                replace(style, start=style.start + start, end=style.end + start) for style in each.styles
            ]
            start += len(each.text) + 1
        return Passage("\n".join(texts), tuple(styles), tuple(self.pictures))

    def excerpt(self) -> str:
        return self.whole().excerpt()

    def passage(self, source: tuple[int, int]) -> Passage | None:
        return next((each for each in self.passages if each.source == source), None)

    def is_continued_by(self, later: Passage) -> bool:
        """Any photo of an album leads to the others, but only the part just before it to a part of a text."""
        earlier = [each for each in self.passages if each.chat == later.chat and each.message < later.message]
        return any(each.is_continued_by(later) for each in (self.passages if later.album else earlier[-1:]))

    def message_in(self, chat: int) -> int:
        """The message with which it begins, if it was written in that chat."""
        return next((each.message for each in self.passages if each.chat == chat), 0)

    def with_passages(self, passages: Iterable[Passage]) -> "Prose":
        """Each takes the place of the one from the same message, or else its own place in their order."""
        result = list(self.passages)
        for new in passages:
            if any(each.source == new.source for each in result):
                result = [new if each.source == new.source else each for each in result]
            else:
                later = (n for n, each in enumerate(result) if _comes_before(new, each))
                result.insert(next(later, len(result)), new)
        return Prose(tuple(result))

    def without(self, source: tuple[int, int]) -> "Prose":
        return Prose(tuple(each for each in self.passages if each.source != source))

    def sendings(self) -> list[list[Passage]]:
        """Its passages in groups that were each sent at one go, as an album is."""
        groups: list[list[Passage]] = []
        for each in self.passages:
            if groups and groups[-1][-1].is_continued_by(each):
                groups[-1].append(each)
            else:
                groups.append([each])
        return groups


def _comes_before(one: Passage, other: Passage) -> bool:
    # Message ids start again when a group becomes a supergroup.
    return one.message < other.message if one.chat == other.chat else one.at < other.at


def _unmasked(text: str, marks: Marks) -> str:
    stretches, shown, hidden, end = [], 0, 0, 0
    for spoiler in (each for each in marks.styles if each.kind is StyleKind.SPOILER):
        before, length = spoiler.start - end, spoiler.end - spoiler.start
        stretches += [text[shown : shown + before], marks.hidden[hidden : hidden + length]]
        shown, hidden, end = shown + before + len(MASK), hidden + length, spoiler.end
    return "".join(stretches) + text[shown:]
