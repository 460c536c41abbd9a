"""The card of a project, a trouble's round or a set task, and the card on which a reward is named."""

from markupsafe import Markup

from bot.cards.buttons.coauthor import ProposeName
from bot.cards.buttons.group import ClaimReward, PassRound, WithdrawOwnProject
from bot.cards.buttons.walk import JoinIn
from bot.cards.kit import BLANK, Row, card, hero_name, primary
from bot.cards.naming import proposal_rows
from bot.cards.prose import excerpt, outgrows_card, quoted, unless_seen
from bot.cards.scope import Scope
from bot.cards.voice import Voice, listed, plain_number, signed
from rules import limits
from rules.outcome import End, Outcome, awaited, is_lost, is_ready, kept_shares, may_join, share
from rules.scene import Scene
from rules.table import Project, Question, Table
from rules.totals import running_totals
from rules.waits import WaitKind, waits
from storage.posts import Card


def scene_heading(v: Voice, table: Table, scene: Scene) -> list[Markup]:
    author = hero_name(v, table.heroes[scene.hero]) if scene.hero else ""
    top = v(f"scene-{scene.kind}", title=scene.title or "…", hero=author, round=scene.round)
    return [top, v("scene-author", hero=author)] if scene.traits.enters_project and author else [top]


def scene_lines(v: Voice, table: Table, scene: Scene, settled: bool = False) -> list[Markup]:
    """What the scene is, what each hero has brought to it and, until it is settled, what it still needs."""
    lines = scene_heading(v, table, scene)
    if scene.round == 1 and not outgrows_card(pitch := unless_seen(scene.prose(v.language), v.solo)):
        lines.append(quoted(pitch, limits.ABOUT))
    if scene.needs_difficulty:
        lines.append(v("scene-difficulty-due"))
    elif scene.difficulty and not scene.traits.in_rounds:
        lines.append(v("walk-difficulty", difficulty=scene.difficulty))
    elif problem := table.problems.get(scene.problem):
        lines.append(v("scene-rating", rating=problem.rating))
    if concerned := [
        _concerned(v, table.projects[each]) for each in scene.concerns if each in table.projects
    ]:
        lines.append(v("scene-concerns", projects=listed(concerned)))
    if table.automatic and scene.traits.in_rounds:
        lines += _hindrances(v, table, scene)
    if scene.traits.shared and scene.round == 1:
        lines.append(
            v("scene-joint" if scene.joint else "scene-summed", cost=table.house.fiasco_cost(scene.stage))
        )
    lines += [BLANK, *share_lines(v, table, scene)]
    return lines if settled else [*lines, totals_line(v, table, scene)]


def _concerned(v: Voice, project: Project) -> str:
    """With the modifier that it brings to every roll."""
    return v.short(project.title) + (f" ({signed(project.modifier)})" if project.modifier else "")


def _hindrances(v: Voice, table: Table, scene: Scene) -> list[Markup]:
    return [
        v(
            "scene-hindrance",
            name=v.short(each.name),
            value=signed(each.value),
            hero=hero_name(v, table.heroes[each.hero]) if each.hero else "",
            own=int(bool(each.hero)),
        )
        for each in table.modifiers.values()
        if each.value < 0 and (each.hero or each.project in scene.projects)
    ]


def totals_line(v: Voice, table: Table, scene: Scene) -> Markup:
    """How a shared scene stands with the rolls that are kept, and what it still needs."""
    totals = running_totals(table, scene)
    if scene.traits.in_rounds:
        # Progress stops at 0, so it would not explain why more is needed than the difficulty.
        if totals.needed and scene.progress + totals.total < 0 and not is_lost(scene):
            behind = v(
                "scene-behind",
                difficulty=scene.difficulty or 0,
                earlier=scene.progress,
                total=plain_number(totals.total),
                needed=totals.needed,
            )
            return listed(
                [behind, v("scene-fiascos", fiascos=totals.fiascos), _room(v, scene, totals.fiascos)], " "
            )
        line = standing(v, scene, totals.progress, totals.fiascos)
    elif scene.traits.shared and kept_shares(scene):
        line = v("scene-total", total=plain_number(totals.total))
    else:
        return Markup()
    if totals.needed and not is_lost(scene) and totals.needed != scene.difficulty:
        line += " " + v("scene-needs", needed=totals.needed)
    return line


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
        if narration and not action.prose.is_empty:
            lines[-1] += " — " + excerpt(action.prose, narration)
    acted = {action.hero for action in scene.leads}
    silent = [hero for hero in scene.silent if hero not in acted and hero not in scene.passed]
    for message, heroes in (("scene-passed", scene.passed), ("scene-silent", silent)):
        if heroes:
            lines.append(v(message, heroes=listed(hero_name(v, table.heroes[hero]) for hero in heroes)))
    return lines


def standing(v: Voice, scene: Scene, progress: int, fiascos: int, over: bool = False) -> Markup:
    if scene.difficulty and progress > scene.difficulty:
        line = v("scene-ahead", progress=progress, difficulty=scene.difficulty)
        if fiascos:
            line += " " + v("scene-fiascos", fiascos=fiascos)
    else:
        line = v("scene-standing", progress=progress, difficulty=scene.difficulty or 0, fiascos=fiascos)
    if over and progress < (scene.difficulty or 0) and fiascos <= scene.fiasco_limit:
        # It was given up or cut short, and the limit would read as the reason.
        return line
    return line + " " + _room(v, scene, fiascos, over)


def _room(v: Voice, scene: Scene, fiascos: int, over: bool = False) -> Markup:
    """How many more fiascos the trouble can bear or, once it is `over`, could have borne."""
    spare = scene.fiasco_limit - fiascos
    if spare < 0:
        return v("scene-over-limit", limit=scene.fiasco_limit)
    if over:
        return v("scene-within-limit", limit=scene.fiasco_limit, fiascos=fiascos)
    return v("scene-spare", spare=spare, fiascos=fiascos) if spare else v("scene-no-spare")


def outcome_lines(
    v: Voice,
    table: Table,
    scene: Scene,
    outcome: Outcome,
    summed: bool = True,
    cut_short: bool = False,
    announced: bool = False,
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
        lines = [] if cut_short else [v("outcome-no-rolls")]
    elif not summed:
        lines = [v("outcome-total", total=total)] if outcome.end not in (End.ENTERED, End.IMPROVED) else []
    else:
        lines = [v("outcome-sum", sum=listed(terms), total=total) if len(terms) > 1 else listed(terms)]
    if scene.traits.has_fiasco_limit:
        over = outcome.end is not End.ANOTHER_ROUND
        lines.append(standing(v, scene, outcome.progress, outcome.fiascos, over))
    elif announced and outcome.end is End.ENTERED and outcome.value:
        # The news of the project follows, and its modifier is the margin.
        lines.append(v("outcome-against", total=total, difficulty=outcome.difficulty))
    elif outcome.end in (End.ENTERED, End.IMPROVED):
        margin = "spare" if outcome.value > 0 else "short" if outcome.value else "exact"
        lines.append(
            v(f"outcome-{margin}", total=total, difficulty=outcome.difficulty, gap=abs(outcome.value))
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
    joiners = may_join(table, scene)
    if awaited(table, scene):
        lines += [waiting, v("scene-reply")]
    elif is_ready(table, scene):
        lines.append(v("action-awaits-verdict"))
        if joiners:
            lines.append(v("scene-still-open", heroes=listed(hero_name(v, hero) for hero in joiners)))
    elif not scene.actions:
        lines.append(v("scene-unanswered"))
    withdrawable = scene.hero and scene.can_be_withdrawn
    withdraw = [s.opener("button-withdraw-project", WithdrawOwnProject(scene.id))] if withdrawable else []
    if not joiners:
        return card(lines, [withdraw])
    return card(lines, [buttons, withdraw], s.asks(JoinIn(scene.id, scene.round)))


def naming_card(s: Scope, question: Question) -> Card:
    named = s.table.modifiers[question.id].name if question.id in s.table.modifiers else question.title
    rows = [
        *proposal_rows(s, question),
        [s.button("button-keep-name", ClaimReward(question.id))],
    ]
    # Each proposed name has such a button of its own.
    if not question.proposed:
        rows.append([s.button("button-make-project", ClaimReward(question.id, as_project=True))])
    text = s.v("naming", title=question.title, value=signed(question.value))
    hint = s.v("naming-proposed") if question.proposed else None
    return card([text, s.v("naming-meanwhile", name=named), hint], rows, s.asks(ProposeName(question.id)))
