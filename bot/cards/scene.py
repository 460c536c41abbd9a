"""The card of a project, a trouble's round or a set task, and the card on which a reward is named."""

from markupsafe import Markup

from bot.cards.buttons.group import ClaimReward, PassRound
from bot.cards.buttons.walk import JoinIn
from bot.cards.kit import BLANK, Row, card, hero_name, primary
from bot.cards.scope import Scope
from bot.cards.voice import Voice, listed, plain_number, signed
from rules.outcome import End, Outcome, awaited, is_ready, share
from rules.scene import Scene
from rules.table import Question, Table
from rules.waits import WaitKind, waits
from storage.posts import Card


def scene_heading(v: Voice, table: Table, scene: Scene) -> list[Markup]:
    author = hero_name(v, table.heroes[scene.hero]) if scene.hero else ""
    top = v(f"scene-{scene.kind}", title=scene.title or "…", hero=author, round=scene.round)
    return [top, v("scene-author", hero=author)] if scene.traits.enters_project and author else [top]


def scene_lines(v: Voice, table: Table, scene: Scene) -> list[Markup]:
    """What the scene is, and what each hero has brought to it."""
    lines = scene_heading(v, table, scene)
    if scene.round == 1:
        lines.append(v.quote(scene.about))
    if scene.traits.has_fiasco_limit:
        lines.append(standing(v, scene, scene.progress, scene.fiascos))
    elif scene.needs_difficulty:
        lines.append(v("scene-difficulty-due"))
    elif scene.difficulty:
        lines.append(v("walk-difficulty", difficulty=scene.difficulty))
    elif problem := table.problems.get(scene.problem):
        lines.append(v("scene-rating", rating=problem.rating))
    if scene.traits.shared:
        lines.append(
            v("scene-joint" if scene.joint else "scene-summed", cost=table.house.fiasco_cost(scene.stage))
        )
    return [*lines, BLANK, *share_lines(v, table, scene)]


def share_lines(v: Voice, table: Table, scene: Scene, narration: int = 0) -> list[Markup]:
    """A line for each hero, with up to `narration` characters of what they do."""
    lines = []
    for action in scene.leads:
        name, part = hero_name(v, table.heroes[action.hero]), share(scene, action)
        if not part or not action.kept:
            lines.append(v("scene-acting", hero=name))
        else:
            lines.append(
                v("scene-fiasco" if part.fiasco else "scene-share", hero=name, value=signed(part.value))
            )
        if narration and action.text:
            lines[-1] += " — " + v.short(action.text, narration)
    if out := list(dict.fromkeys(scene.passed + scene.excused)):
        lines.append(v("scene-passed", heroes=listed(hero_name(v, table.heroes[hero]) for hero in out)))
    return lines


def standing(v: Voice, scene: Scene, progress: int, fiascos: int) -> Markup:
    difficulty = scene.difficulty or 0
    return v(
        "scene-standing", progress=progress, difficulty=difficulty, fiascos=fiascos, limit=scene.fiasco_limit
    )


def outcome_lines(
    v: Voice, table: Table, scene: Scene, outcome: Outcome, summed: bool = True
) -> list[Markup]:
    """The arithmetic of a verdict, and what it means. Unless `summed`, the heroes' shares are left out."""
    if not scene.traits.shared:
        return [v(f"end-{outcome.end}", successes=outcome.total, difficulty=outcome.difficulty or 1)]
    terms = [
        f"{hero_name(v, table.heroes[each.hero])} {'💥 ' if each.fiasco else ''}{signed(each.value)}"
        for each in outcome.shares
    ]
    total = plain_number(outcome.total)
    if not terms:
        lines = [v("outcome-no-rolls")]
    elif not summed:
        lines = [v("outcome-total", total=total)] if outcome.end not in (End.ENTERED, End.IMPROVED) else []
    else:
        lines = [v("outcome-sum", sum=listed(terms), total=total) if len(terms) > 1 else listed(terms)]
    if scene.traits.has_fiasco_limit:
        lines.append(standing(v, scene, outcome.progress, outcome.fiascos))
    elif outcome.end in (End.ENTERED, End.IMPROVED):
        lines.append(
            v("outcome-margin", total=total, difficulty=outcome.difficulty, value=signed(outcome.value))
        )
    if scene.traits.has_fiasco_limit or (outcome.end is End.WORKED_OFF and not outcome.value):
        lines.append(v(f"end-{outcome.end}"))
    return lines


def invitation(s: Scope, scene: Scene) -> tuple[Markup, Row]:
    """Whom the scene awaits and until when, and their buttons."""
    v, table = s.v, s.table
    due = [w.key for w in waits(table) if w.kind is WaitKind.ACT and w.scene == scene.id]
    deadline = min((s.timers[key].deadline for key in due if key in s.timers), default=0)
    line = v("scene-waits", heroes=listed(hero_name(v, hero) for hero in awaited(table, scene)))
    message = "button-join-in" if scene.traits.shared else "button-take-task"
    join = primary(s.button(message, JoinIn(scene.id, scene.round)))
    until = " " + v("until", time=v.time(deadline)) if deadline else ""
    return line + until, [join, s.button("button-pass", PassRound(scene.id, scene.round))]


def scene_card(s: Scope, scene: Scene) -> Card:
    v, table = s.v, s.table
    lines, (waiting, buttons) = [*scene_lines(v, table, scene), BLANK], invitation(s, scene)
    if awaited(table, scene):
        return card([*lines, waiting, v("scene-reply")], [buttons], s.asks(JoinIn(scene.id, scene.round)))
    if scene.actions or scene.passed:
        return card([*lines, v("action-awaits-verdict") if is_ready(table, scene) else None])
    return card([*lines, v("scene-unanswered")], [buttons])


def naming_card(s: Scope, question: Question) -> Card:
    named = s.table.modifiers[question.id].name if question.id in s.table.modifiers else question.title
    rows = [
        [s.button("button-keep-name", ClaimReward(question.id))],
        [s.button("button-make-project", ClaimReward(question.id, as_project=True))],
    ]
    text = s.v("naming", title=named, value=signed(question.value))
    return card([text], rows, s.asks(ClaimReward(question.id)))
