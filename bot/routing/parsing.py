"""Reading what people type: numbers, faces, and names of things in the game."""

import re
from collections.abc import Sequence
from typing import TypeVar

from bot.cards.decisions import in_every_language
from bot.cards.voice import Voice, clip
from bot.routing.request import Oops
from rules import limits, names
from rules.prose import Passage, Prose
from rules.styles import StyleKind
from rules.table import Hero, Table
from rules.text import Text, same
from rules.writings import Writing, WritingKind

T = TypeVar("T")

_NUMBER = r"[+−–—-]?\s?[0-9]{1,9}"
_NAMED_NUMBER = re.compile(rf"(.*?)(?:[\s:]+[—–]\s+|[\s:]+|\s*(?=[(+]))\(?({_NUMBER})\)?\.?", re.DOTALL)
_NUMBER_FIRST = re.compile(rf"^({_NUMBER}) (.+)")
_SENTENCE = re.compile(r"(.{8,}?)(?:\.|(?<=[!?…])) +(?=.)")
_SPEAKER = re.compile(r"([^:\n]{1,80}?)(?::(?!//)|\n| [—–-] )")
# A text longer than this is more than a title.
_TITLE = 60
_DICE = re.compile(r"([0-9]{1,9})\s*(?:[dкд]\s*6?)?|[dкд]6", re.IGNORECASE)
# What follows the dice is a note unless it may be more arithmetic, or dice of another kind.
_NOTED_DICE = re.compile(
    r"(?P<dice>[0-9]{1,9}(?: ?[dкд] ?6|[dкд])?|[dкд]6)(?: ?(?:dice|die|кубик(?:а|ов)?|куба?|кости|костей)\b)?"
    r"(?:[.!]?|[,:;.]? (?:[-–—#] )?(?![-+−–*/xх×dкд]? ?[0-9])(?P<note>[^-+−–*/×].*))",
    re.IGNORECASE,
)


def is_number(text: str) -> bool:
    return bool(re.fullmatch(_NUMBER, text.strip()))


def number(text: str) -> int:
    if not is_number(text):
        raise Oops("oops-number", text=clip(text, 40))
    return int(re.sub("[−–—]", "-", "".join(text.split())))


def _named_number(text: str) -> re.Match[str] | None:
    """The number may come first, and its sign may be a word."""
    text = " ".join(text.split())[: 2 * limits.NAME + 20]
    for sign, message in (("-", "term-minus"), ("+", "term-plus")):
        words = "|".join(in_every_language(message).values())
        text = re.sub(rf"\b(?:{words}) ?(?=[0-9])", sign, text, flags=re.IGNORECASE)
    return _NAMED_NUMBER.fullmatch(text) or _NAMED_NUMBER.fullmatch(_NUMBER_FIRST.sub(r"\2 \1", text))


def name_and_number(text: str, example: str) -> tuple[str, int]:
    """`wounded shoulder 2`. `example` is the message that shows the form."""
    found = _named_number(text)
    if len(text) > 2 * limits.NAME:
        raise Oops("refused-too_long", limit=limits.NAME, length=len(text))
    if not found or not found[1].strip():
        raise Oops(example)
    return found[1].strip(), number(found[2])


def ends_signed(text: str) -> bool:
    """Whether the number of `name_and_number` has its sign written out."""
    found = _named_number(text)
    return bool(found and not found[2][0].isdigit())


def title_and_pitch(passage: Passage) -> tuple[str, Passage]:
    """The title is the first line or, of a long line, the first sentence.

    The pitch is the rest, or all of it where the title cannot hold what those words say.
    """
    end = len(passage.text.partition("\n")[0])
    if end > _TITLE and (sentence := _SENTENCE.match(passage.text, 0, min(end, limits.NAME))):
        head, rest = passage.cut(0, sentence.end(1)), passage.cut(sentence.end())
    else:
        head, rest = passage.cut(0, end), passage.cut(end)
    title = head.excerpt()
    if len(title) > limits.NAME:
        return (title[:_TITLE].rpartition(" ")[0] or title[:_TITLE]) + "…", passage
    return title, passage if head.spans(StyleKind.SPOILER, StyleKind.STRUCK, StyleKind.LINK) else rest


def titled_post(prose: Prose) -> tuple[str, Prose]:
    title, pitch = title_and_pitch(prose.passages[0])
    if not title:
        raise Oops("oops-title-due")
    return title, prose.with_passages([pitch])


def speaker_and_line(passage: Passage) -> tuple[str, Passage]:
    """`The mayor: Welcome!`, or the name on a line of its own. The name is empty if there is none."""
    found = _SPEAKER.match(passage.text)
    return (passage.cut(0, found.end(1)).excerpt(), passage.cut(found.end())) if found else ("", passage)


def as_told(writing: Writing, passage: Passage, command: str = "") -> tuple[Passage, str | None]:
    """What a message of this post now gives to it, and to its title or its speaker's name."""
    if command == "as" and writing.kind is WritingKind.NARRATION:
        name, line = speaker_and_line(passage)
        return line, name or None
    if writing.kind is WritingKind.PITCH and passage.source == writing.ever.passages[0].source:
        title, pitch = title_and_pitch(passage)
        return pitch, title or None
    return passage, None


def dice(text: str) -> int:
    found = _DICE.fullmatch(text.strip()[: limits.NAME])
    if not found:
        raise Oops("oops-dice", text=clip(text, 40))
    count = int(found[1] or 1)
    if not 1 <= count <= limits.DICE:
        raise Oops("oops-dice-range", limit=limits.DICE)
    return count


def dice_and_note(text: str) -> tuple[int, str]:
    """`4d6 to pick the lock`, `4 кубика`."""
    found = _NOTED_DICE.fullmatch(" ".join(text[: 2 * limits.NAME].split()))
    return (dice(found["dice"]), found["note"] or "") if found else (dice(text), "")


def are_faces(text: str) -> bool:
    """Digits from 1 to 6 in any grouping, with no word among them but the one for a secret."""
    for word in in_every_language("term-secret").values():
        text = text.casefold().replace(word, "")
    return bool(re.fullmatch(r"[\s,;:./|+·()-]*(?:[1-6][\s,;:./|+·()-]*)+", text))


def faces(text: str) -> tuple[int, ...]:
    if not are_faces(text):
        raise Oops("oops-faces")
    return tuple(map(int, re.findall("[1-6]", text)))


def state_name(typed: str) -> str | None:
    """None for Fatigue, in any language."""
    return None if same(typed, in_every_language("fatigue")) else typed


def unknown(v: Voice, typed: str, known: Sequence[Text], message: str) -> Oops:
    near = names.nearest(typed, known)
    if near is not None:
        return Oops("oops-did-you-mean", text=clip(typed, 40), name=v.short(known[near]))
    if not known:
        return Oops("oops-no-heroes" if message == "oops-no-such-hero" else "oops-no-states")
    return Oops(
        message, text=clip(typed, 40), names=clip(", ".join(v.short(name, 30) for name in known), 400)
    )


def hero(v: Voice, table: Table, typed: str) -> Hero:
    heroes = list(table.heroes.values())
    place = names.find_by_words(typed, [each.name for each in heroes])
    if place is None:
        raise unknown(v, typed, [each.name for each in heroes], "oops-no-such-hero")
    return heroes[place]


def at(items: Sequence[T], place: int) -> T:
    """The item that a button names by its place."""
    if not 0 <= place < len(items):
        raise Oops("oops-stale")
    return items[place]
