"""The characters whom the Scenarist plays: those that a game remembers, and the pack's townspeople."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules import names
from rules.pack import Character, Pack
from rules.text import Text, same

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
    """The character of that name, in any case or language, or the only one whose name begins with it."""
    known = characters(cast, pack)
    place = names.find(typed, [each.name for each in known])
    return None if place is None else known[place]


def split_speaker(typed: str, cast: Cast, pack: Pack | None) -> tuple[Character, str] | None:
    """The character whom a text's first words name, and the words after them."""
    known = characters(cast, pack)
    split = names.split_name(typed, [each.name for each in known])
    return (known[split[0]], split[1]) if split else None
