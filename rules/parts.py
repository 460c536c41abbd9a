"""Finding a pack's story parts for what is on the table. A hero is known by name, and the rest by title."""

import re

from rules.deck import idea_titled
from rules.outcome import End
from rules.pack import Pack, Sheet, Trouble
from rules.packs import builtin
from rules.scene import Scene
from rules.table import Hero, Table
from rules.text import Text, same, say

# Leaves room in one message for the card around it.
_LONGEST_INTRODUCTION = 3300
PLACEHOLDER = re.compile(r"\{(\w+)\}")
# After an opening quote, a title's own quotes become those of the next level.
_INNER_QUOTES = {"«": str.maketrans("«»", "„“"), "“": str.maketrans("“”", "‘’")}


def written_hero(pack: Pack, hero: Hero) -> Sheet | None:
    return next((each for each in pack.heroes if same(each.name, hero.name)), None)


def trouble_place(pack: Pack, scene: Scene) -> int | None:
    """Where the pack has the trouble of this scene. Of two with one title, it is the one that was drawn."""
    if not scene.traits.has_fiasco_limit:
        return None
    places = [place for place, each in enumerate(pack.troubles) if same(each.title, scene.title)]
    drawn = scene.origin.drawn if scene.origin else None
    return drawn if drawn in places else next(iter(places), None)


def written_trouble(pack: Pack, scene: Scene) -> Trouble | None:
    place = trouble_place(pack, scene)
    return None if place is None else pack.troubles[place]


def introduction(table: Table, pack: Pack, hero: Hero) -> str:
    """With their ties to those who sat down before them, so that each tie is told once."""
    own = written_hero(pack, hero)
    if not own:
        return ""
    earlier = [sheet for each in table.seated if each.id < hero.id and (sheet := written_hero(pack, each))]
    ties = [
        tie.text
        for other in earlier
        for one, two in ((own, other), (other, own))
        for tie in one.ties
        if same(tie.hero, two.name)
    ]
    told = say(own.intro, table.language)
    for tie in ties:
        longer = f"{told}\n\n{say(tie, table.language)}".strip()
        told = longer if len(longer) <= _LONGEST_INTRODUCTION else told
    return told


def outcome_words(pack: Pack, scene: Scene, end: End) -> Text:
    """How a trouble ends. Blank if it goes on."""
    trouble = written_trouble(pack, scene)
    if not trouble or end is End.ANOTHER_ROUND:
        return ""
    return trouble.lost if end is End.FAILED else trouble.won


def exposed_states(pack: Pack, hero: Hero) -> tuple[Text, ...]:
    """None suit a secret that has been rewritten since it left the pack."""
    own = written_hero(pack, hero)
    return own.exposed_states if own and same(own.secret, hero.exposed) else ()


def complication_name(pack: Pack, title: Text) -> Text:
    return idea_titled(pack, title).complication


def written(pack: Pack, kind: str) -> tuple[Text, ...]:
    """A pack with no lines of a kind borrows the built-in pack's."""
    return pack.lines.get(kind) or builtin().lines.get(kind, ())


def filled(line: str, names: dict[str, str]) -> str:
    text, *rest = PLACEHOLDER.split(line)
    for key, after in zip(rest[::2], rest[1::2], strict=True):
        name = names.get(key, f"{{{key}}}").translate(_INNER_QUOTES.get(text[-1:], {}))
        # A name that ends in a full stop ends the sentence too.
        text += name + (after.removeprefix(".") if name.endswith(".") else after)
    return text
