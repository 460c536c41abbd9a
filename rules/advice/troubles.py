"""Which trouble comes next, and how it is tied to what the table has done."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from rules import commands as do
from rules import limits
from rules.advice.base import Advice
from rules.advice.lines import Lines, whim
from rules.advice.recap import Recap
from rules.advice.scaling import scaled_trouble
from rules.deck import trouble_stage, undrawn_troubles
from rules.pack import Pack, Trouble
from rules.packs import builtin
from rules.parts import written
from rules.table import Modifier, Project
from rules.text import Text, same, say
from rules.views import View
from rules.years import recency

_WORST_STRUCK = -2


def coming_troubles(view: View, pack: Pack) -> list[tuple[int, Trouble]]:
    """The pack's undrawn troubles with their places, in this game's order and scaled to its table.

    Those that the table has met in an earlier year come last, and of them the longest ago first.
    """
    table = view.table

    def rank(pair: tuple[int, Trouble]) -> tuple[bool, bool, int, bytes]:
        met = recency(table, pair[1].title)
        return met > 0, pair[1].stage != trouble_stage(table), met, whim(view, "trouble", pair[0])

    deck = sorted(undrawn_troubles(table, pack), key=rank)
    return [(place, scaled_trouble(table, trouble)) for place, trouble in deck]


def story_of(pack: Pack, title: Text) -> Trouble:
    """The story parts of a trouble. A pack that has none for it borrows any that the built-in pack has."""
    known = (each for each in pack.troubles + builtin().troubles if same(each.title, title))
    return next((each for each in known if each != each.bare), Trouble(title, 1, 0))


def _unmet(view: View, pack: Pack, recap: Recap) -> Iterator[tuple[int | None, Trouble]]:
    """When a pack runs out, the built-in one lends its troubles."""
    # One that a Scenarist has prepared is theirs to unleash. A change of pack forgets which have been drawn.
    kept = [each.title for each in view.prepared.values()] + [scene.title for scene in recap.troubles]
    yield from (pair for pair in coming_troubles(view, pack) if not _is_among(pair[1], kept))
    lent = coming_troubles(replace(view, table=replace(view.table, drawn=[])), builtin())
    yield from ((None, each) for _, each in lent if not _is_among(each, kept))


def _is_among(trouble: Trouble, titles: list[Text]) -> bool:
    return any(same(trouble.title, title) for title in titles)


def _struck(view: View, recap: Recap) -> Project | None:
    """Each project gets its turn, unless its complication would leave the heroes no dice to meet it with."""
    sound = (each for each in view.table.projects.values() if each.modifier >= _WORST_STRUCK)
    projects = sorted(sound, key=lambda each: whim(view, "project", each.id))
    times = Counter(project for scene in recap.troubles for project in scene.concerns)
    return min(projects, key=lambda each: times[each.id], default=None)


def is_comeback(modifier: Modifier, pack: Pack, recap: Recap) -> bool:
    """Whether it is the hindrance that a secret or a problem has brought to a trouble."""
    names = (*written(pack, "notoriety"), *(scene.title for scene in recap.troubles))
    return modifier.value < 0 and any(same(modifier.name, each) for each in names)


def _comeback(
    view: View, pack: Pack, recap: Recap, lines: Lines, project: int
) -> tuple[str, do.Command] | None:
    """An exposed secret or an unsolved problem, once each. It is a hindrance while the trouble lasts."""
    table, back = view.table, [each for each in recap.hindrances if is_comeback(each, pack, recap)]
    for hero in table.present:
        due = hero.exposed and all(each.hero != hero.id for each in back)
        if (
            due
            and (name := lines.any("notoriety"))
            and (words := lines.told("secret-returns", hero=hero.name))
        ):
            return words, do.GrantModifier(name, -1, hero=hero.id)
    for problem in sorted(table.problems.values(), key=lambda each: -each.rating):
        due = not any(same(each.name, problem.title) for each in back)
        if due and (words := lines.told("problem-returns", problem=problem.title)):
            return words, do.GrantModifier(problem.title, -1, project=project)
    return None


def next_troubles(view: View, pack: Pack, recap: Recap) -> Iterator[Advice]:
    language, project = view.table.language, _struck(view, recap)
    for place, trouble in _unmet(view, pack, recap):
        lines = Lines(view, pack, recap)
        story = [say(trouble.about, language), say(story_of(pack, trouble.title).behind, language)]
        ties = [lines.told("strikes", project=project.title)] if project else []
        then = []
        if comeback := _comeback(view, pack, recap, lines, project.id if project else 0):
            ties.append(comeback[0])
            then.append(comeback[1])
        # What the card has no room for is left to its cue, or narrated.
        if len(_paragraphs(story, ties)) > limits.ABOUT:
            story.pop()
        if len(_paragraphs(story, ties)) > limits.ABOUT:
            then.insert(0, do.Narrate(_paragraphs([], ties)))
            ties = []
        dressed = replace(trouble, about=_paragraphs(story, ties))
        yield Advice(do.OpenTrouble(dressed, place, (project.id,) if project else ()), tuple(then))


def _paragraphs(story: list[str], ties: list[str]) -> str:
    return "\n\n".join(filter(None, [" ".join(filter(None, story)), *ties]))
