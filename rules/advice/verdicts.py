"""A verdict, its words, and the rulings that follow from it (A11, S2, S4)."""

from collections.abc import Iterator

from rules import commands as do
from rules import parts
from rules.advice.base import Advice
from rules.advice.lines import Lines, shuffled
from rules.advice.recap import Recap
from rules.advice.troubles import is_comeback, story_of
from rules.dials import Dial
from rules.outcome import End, Outcome, reckon
from rules.outlook import is_hopeless
from rules.pack import Pack, Trouble
from rules.scene import Scene
from rules.table import Hero, Question, QuestionKind, Table
from rules.text import Text
from rules.views import View


def verdict(view: View, pack: Pack, recap: Recap, scene: Scene) -> Advice:
    table, lines, outcome = view.table, Lines(view, pack, recap), reckon(scene)
    if scene.traits.in_rounds:
        return _trouble_verdict(view, pack, recap, scene)
    if not scene.leads and not scene.traits.enters_project:
        # Whoever opened it has thought better of it.
        return Advice(do.CancelScene(scene.id))
    hero = table.heroes[scene.hero].name if scene.hero else ""
    words = lines.told(_kind(table, scene, outcome), hero=hero, project=scene.title, problem=scene.title)
    then = tuple(_complication(table, pack, lines, scene, outcome))
    return Advice(do.AnnounceVerdict(scene.id, scene.round, words), then)


def _by_sign(value: int, below: str, level: str, above: str) -> str:
    return above if value > 0 else below if value < 0 else level


def _kind(table: Table, scene: Scene, outcome: Outcome) -> str:
    """Which of the pack's lines suit this outcome."""
    match outcome.end:
        case End.ENTERED:
            return _by_sign(outcome.value, "project-bad", "project-even", "project-good")
        case End.IMPROVED:
            return _by_sign(outcome.value, "spoiled", "unchanged", "improved")
        case End.WORKED_OFF:
            problem = table.problems.get(scene.problem)
            if not problem or outcome.value >= problem.rating:
                return "problem-gone"
            return "problem-eased" if outcome.value else "problem-stays"
    return f"task-{outcome.end}"


def _complication(
    table: Table, pack: Pack, lines: Lines, scene: Scene, outcome: Outcome
) -> Iterator[do.Command]:
    if outcome.end not in (End.ENTERED, End.IMPROVED):
        return
    was = table.projects.get(scene.project)
    if (was.modifier if was else 0) + outcome.value >= 0 or (was and was.complication):
        return
    if name := lines.first([parts.complication_name(pack, scene.title)]) or lines.any("complication"):
        yield do.NameComplication(scene.project or scene.id, name)


def _gives_up(table: Table, scene: Scene) -> bool:
    """Nobody has dice left, or all have passed. Someone who was only silent gets another round."""
    refused = not scene.leads and not any(table.is_present(hero) for hero in scene.silent)
    return refused or is_hopeless(table, scene)


def _trouble_verdict(view: View, pack: Pack, recap: Recap, scene: Scene) -> Advice:
    table, lines, outcome = view.table, Lines(view, pack, recap), reckon(scene)
    story, give_up = story_of(pack, scene.title), outcome.end is End.ANOTHER_ROUND and _gives_up(table, scene)
    goes_on = outcome.end is End.ANOTHER_ROUND and not give_up
    if goes_on:
        words = lines.told("worsens", story.worsens, trouble=scene.title)
    else:
        won = outcome.end in (End.SOLVED, End.SCRAPED)
        words = "\n\n".join(filter(None, _conclusion(table, lines, scene, story, won=won, give_up=give_up)))
    then: list[do.Command] = []
    for hero in (table.heroes[each.hero] for each in outcome.shares if each.fiasco):
        # One trouble marks a hero only once.
        marked = (scene.id, hero.id) in recap.fiascos
        if not marked and (name := lines.first(fiasco_states(view, pack, scene.title))):
            then.append(do.SetState(hero.id, name, 1, add=True))
    if not goes_on:
        over = (each for each in table.modifiers.values() if is_comeback(each, pack, recap))
        then += (do.SetNumber(Dial.MODIFIER, each.id, 0, 0) for each in over)
    return Advice(do.AnnounceVerdict(scene.id, scene.round, words, give_up=give_up), tuple(then))


def _conclusion(
    table: Table, lines: Lines, scene: Scene, story: Trouble, *, won: bool, give_up: bool
) -> Iterator[str]:
    if give_up:
        yield lines.told("spent" if is_hopeless(table, scene) else "given-up", trouble=scene.title)
    yield lines.told("won" if won else "lost", [story.won if won else story.lost], trouble=scene.title)
    # Its opening has threatened a project, and the table will want to know.
    if struck := next((table.projects[each] for each in scene.concerns if each in table.projects), None):
        yield lines.told("spared" if won else "shaken", project=struck.title)


def fiasco_states(view: View, pack: Pack, title: Text) -> list[Text]:
    """For a hero who has had a fiasco in this trouble: its own states, and then those that suit any."""
    return [*story_of(pack, title).states, *shuffled(view, pack, "state")]


def exposure_states(view: View, pack: Pack, hero: Hero) -> list[Text]:
    """Those written for this hero's secret, and then those that suit any."""
    return [*parts.exposed_states(pack, hero), *shuffled(view, pack, "exposed")]


def advised_rating(question: Question) -> int:
    """The dice have said how far the heroes fell short."""
    return question.value


def answers(view: View, pack: Pack, recap: Recap, question: Question) -> Iterator[do.Command]:
    """The best answer first, then one that the rules cannot refuse. A reward's name is for the players."""
    match question.kind:
        case QuestionKind.EXPOSURE:
            lines, hero = Lines(view, pack, recap), view.table.heroes[question.hero]
            if name := lines.first(exposure_states(view, pack, hero)):
                yield do.SetState(hero.id, name, 1, question.id, add=True)
            yield do.WaiveQuestion(question.id)
        case QuestionKind.LIFT:
            yield do.LiftState(question.id)
        case QuestionKind.RATING:
            yield do.RateProblem(question.id, advised_rating(question))
        case QuestionKind.REWARD:
            yield from (do.AwardAdvantage(question.id), do.WaiveQuestion(question.id))
