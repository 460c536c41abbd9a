"""The characters whom the Scenarist plays: those that a game remembers, and the pack's townspeople."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules import events as ev
from rules import names
from rules.journal import Move
from rules.pack import Character, Pack
from rules.text import Text, same
from rules.writings import Writing, writings

# A remembered character's name, and the Scenarist's note on them.
Cast = Mapping[str, str]


def remembered_as(cast: Cast, name: Text) -> str | None:
    return next((each for each in cast if same(each, name)), None)


def characters(cast: Cast, pack: Pack | None) -> list[Character]:
    """Those remembered, then the rest of the pack's. The Scenarist's note takes the place of the pack's."""
    town = list(pack.characters) if pack else []
    known = []
    for name, note in cast.items():
        written = next((each for each in town if same(each.name, name)), Character(name))
        town = [each for each in town if each is not written]
        known.append(replace(written, about=note or written.about))
    return known + town


def resolve(typed: str, cast: Cast, pack: Pack | None) -> Character | None:
    """The character of that name, in any case or language, or the only one whose name has these words."""
    known = characters(cast, pack)
    place = names.find_by_words(typed, [each.name for each in known])
    return None if place is None else known[place]


def _voice(writing: Writing) -> str:
    told = writing.told()
    return told.voice if isinstance(told, ev.Narrated) else ""


def brought_by(line: Writing, cast: Cast, journal: Sequence[Move]) -> str | None:
    """Its speaker, if they are in the cast for this line alone: with no other line, and never noted."""
    name = remembered_as(cast, _voice(line))
    if name is None or cast[name]:
        return None
    if any(each.id != line.id and same(_voice(each), name) for each in writings(journal).values()):
        return None
    added_by_hand = any(move.events == (ev.CharacterNoted(name),) for move in journal)
    return None if added_by_hand else name
