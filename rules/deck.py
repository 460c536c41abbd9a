"""What a table has yet to play of its pack's troubles and project ideas."""

from rules.pack import Pack, ProjectIdea, Trouble
from rules.prose import Prose
from rules.table import Table
from rules.text import Text, same

FIRST_TROUBLE_STAGE = 2
# What a trouble of the Scenarist's own starts from.
OWN_DIFFICULTY = 6
OWN_LIMIT = 2


def trouble_stage(table: Table) -> int:
    """The stage whose troubles suit the table now."""
    return max(FIRST_TROUBLE_STAGE, table.stage)


def undrawn_troubles(table: Table, pack: Pack) -> list[tuple[int, Trouble]]:
    """Each with its place in the pack; those that suit this stage come first."""
    deck = [(place, each) for place, each in enumerate(pack.troubles) if place not in table.drawn]
    return sorted(deck, key=lambda pair: pair[1].stage != trouble_stage(table))


def places_of(pack: Pack, trouble: Trouble) -> list[int]:
    """Where the pack has this trouble. One with changed numbers is still known by its title."""
    exact = [place for place, each in enumerate(pack.troubles) if each.bare == trouble.bare]
    return exact or [place for place, each in enumerate(pack.troubles) if same(each.title, trouble.title)]


def own_trouble(table: Table, title: Text, about: str | Prose = "") -> Trouble:
    text, marks = Prose.of(about).stored()
    return Trouble(title, OWN_DIFFICULTY, OWN_LIMIT, trouble_stage(table), text, marks=marks)


def fresh_ideas(table: Table, pack: Pack) -> list[tuple[int, ProjectIdea]]:
    """Each with its place in the pack."""
    used = [each.title for each in table.projects.values()] + [each.title for each in table.scenes.values()]
    return [
        (place, idea)
        for place, idea in enumerate(pack.projects)
        if not any(same(idea.title, title) for title in used)
    ]


def idea_titled(pack: Pack, title: Text) -> ProjectIdea:
    """The pack's idea of that title, or else a new one that suggests no difficulty."""
    return next((idea for idea in pack.projects if same(idea.title, title)), ProjectIdea(title, 0))
