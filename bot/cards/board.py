"""The board, the finale, and the words for whose move it is."""

from collections import defaultdict

from markupsafe import Markup

from bot.cards.kit import BLANK, Row, Scope, card, hero_name, packed, primary, scene_name
from bot.cards.lines import modifier_owner
from bot.cards.voice import Voice, listed, plain_number, signed
from bot.verbs import Verb
from rules.scene import SceneKind
from rules.table import LAST_STAGE, Phase, Table
from rules.views import View
from rules.waits import Wait, WaitKind, has_presented
from storage.posts import Button, Card

_MOST_WAITS = 12
_MOST_CARDS = 4


def wait_text(v: Voice, view: View, wait: Wait) -> str:
    """What is due, with no word of whom it is due from."""
    table, about = view.table, ""
    if wait.kind is WaitKind.HELP:
        about = hero_name(v, table.heroes[table.action(wait.ref)[1].hero])
    elif wait.scene:
        about = scene_name(v, table, table.scenes[wait.scene])
    elif wait.kind is WaitKind.APPROVAL:
        about = v.short(view.proposals[wait.ref].sheet.name)
    elif question := table.questions.get(wait.ref):
        about = hero_name(v, table.heroes[question.hero]) if question.hero else v.short(question.title)
    return v.plain(f"wait-{wait.kind}", about=about)


def until(s: Scope, wait: Wait) -> Markup:
    timer = s.live.timers.get(wait.key)
    return " " + s.v("until", time=s.v.time(timer.deadline)) if timer and timer.deadline else Markup()


def project_sheet(v: Voice, table: Table) -> list[Markup]:
    lines = [
        v("sheet-project", title=v.short(p.title), value=signed(p.modifier)) for p in table.projects.values()
    ]
    for each in table.modifiers.values():
        owner = modifier_owner(v, table, each)
        message = "sheet-advantage" if each.value > 0 else "sheet-hindrance"
        lines.append(v(message, name=v.short(each.name), value=signed(each.value), owner=owner))
    lines += [v("sheet-problem", title=v.short(p.title), rating=p.rating) for p in table.problems.values()]
    return [v("sheet-heading"), *lines] if lines else []


def waiting_lines(s: Scope, most: int) -> list[Markup]:
    groups: defaultdict[tuple[WaitKind, int, int], list[Wait]] = defaultdict(list)
    for wait in s.view.waits():
        groups[wait.kind, wait.scene, wait.ref].append(wait)
    lines = []
    for group in list(groups.values())[:most]:
        names = [hero_name(s.v, s.table.heroes[w.hero]) if w.hero else s.v.plain("scenarist") for w in group]
        soonest = min(group, key=lambda w: s.live.timers[w.key].deadline if w.key in s.live.timers else 0)
        what = wait_text(s.v, s.view, group[0])
        lines.append(s.v("board-wait", who=listed(names), what=what) + until(s, soonest))
    return lines + [s.v("board-more", count=len(groups) - most)] * (len(groups) > most)


def stage_buttons(s: Scope) -> Row:
    """What players may open in this stage, beside a task."""
    table = s.table
    if table.stage == 1 and not all(has_presented(table, hero) for hero in table.seated):
        return [s.opener("button-project", Verb.IDEAS)]
    undone = table.problems or not all(project.improved for project in table.projects.values())
    return [s.opener("button-festival", Verb.FESTIVAL)] if table.stage == LAST_STAGE and undone else []


def onward_buttons(s: Scope) -> Row:
    """What the Scenarist may do when the table waits for the story to move."""
    stage = s.table.stage
    buttons = [s.opener("button-troubles", Verb.TROUBLES, 0)] * (stage > 1)
    if stage < LAST_STAGE:
        buttons.append(s.opener("button-next-stage", Verb.STAGE, stage + 1, 0))
    else:
        buttons.append(s.opener("button-finale", Verb.FINALE, 0))
    return [*buttons, s.opener("button-desk", Verb.DESK)]


def _cast(s: Scope) -> list[Markup]:
    v = s.v
    heroes = [
        v(
            "board-away" if hero.away else "board-hero",
            hero=hero_name(v, hero),
            player=v.short(hero.player.name, 20),
        )
        for hero in s.table.heroes.values()
        if hero.player
    ]
    scenarist = v("board-scenarist", name=v.short(s.table.scenarist.name, 40))
    return [scenarist, v("board-cast", heroes=listed(heroes)) if heroes else v("board-nobody")]


def board_card(s: Scope) -> Card:
    v, table = s.v, s.table
    if table.phase is Phase.PLAYING:
        top = [v("board-title", stage=v(f"stage-{table.stage}")), v(f"stage-hint-{table.stage}")]
        top += [v("board-paused")] * table.paused
    else:
        top = [v(f"board-{table.phase}", score=plain_number(table.score))]
    scenes = [
        v("board-trouble", title=v.short(each.title), progress=each.progress, difficulty=each.difficulty or 0,
          fiascos=each.fiascos, limit=each.fiasco_limit)
        if each.kind is SceneKind.TROUBLE
        else v("board-scene", scene=scene_name(v, table, each))
        for each in table.scenes.values()
        if not each.own_task
    ]  # fmt: skip
    waiting = waiting_lines(s, _MOST_WAITS)
    lines = [*top, BLANK, *_cast(s), BLANK, *scenes, BLANK, *[v("board-waiting")] * bool(waiting), *waiting]
    lines += [BLANK, *project_sheet(v, table)]
    return card(lines, _board_rows(s))


def _board_rows(s: Scope) -> list[Row]:
    table = s.table
    more = s.opener("button-more", Verb.MORE)
    if table.phase is not Phase.PLAYING:
        return [[s.opener("button-chronicle", Verb.EXPORT, 0), more]]
    heroes = s.opener("button-heroes", Verb.HEROES, 0)
    if not table.seated:
        return [[primary(heroes)], [s.opener("button-rules", Verb.RULES), more]]
    moves = [*stage_buttons(s), s.button("button-act", Verb.ACT)]
    buried: list[Button] = [
        s.pick(f"⬇️ {s.v.short(scene.title or scene_name(s.v, table, scene), 28)}", Verb.BRING, scene.id)
        for scene in list(table.scenes.values())[-_MOST_CARDS:]
    ]
    return [*packed(moves), *packed(buried), [heroes, s.opener("button-sheet", Verb.SHEET, 0)], [more]]


def more_card(s: Scope) -> Card:
    playing = s.table.phase is Phase.PLAYING
    seat = [s.button("button-away", Verb.AWAY, 1), s.button("button-return", Verb.AWAY, 0)]
    seat += [s.button("button-ask-pause", Verb.ASK_PAUSE), s.button("button-leave", Verb.LEAVE, 0)]
    buttons = [
        s.button("button-rules", Verb.RULES),
        s.button("button-guide", Verb.GUIDE),
        s.button("button-free-roll", Verb.DICE, 0),
        s.button("button-odds", Verb.DICE, 1),
        s.button("button-chronicle", Verb.EXPORT, 0),
        s.button("button-json", Verb.EXPORT, 1),
        *seat * playing,
        *[s.opener("button-project", Verb.IDEAS)] * (playing and s.table.stage > 1),
        s.button("button-bring-board", Verb.BRING, 0),
        s.button("button-take-over", Verb.TAKE_OVER),
        s.private_link("button-private"),
    ]
    return card([s.v("more")], packed(buttons))


def festival_card(s: Scope) -> Card:
    v, table = s.v, s.table
    buttons = [
        s.button(
            "button-improve",
            Verb.IMPROVE,
            each.id,
            title=v.short(each.title, 28),
            value=signed(each.modifier),
        )
        for each in table.projects.values()
        if not each.improved
    ]
    buttons += [
        s.button("button-work-off", Verb.WORK_OFF, each.id, title=v.short(each.title, 28), rating=each.rating)
        for each in table.problems.values()
    ]
    return card([v("festival" if buttons else "festival-nothing")], packed(buttons[:90]))


def finale_card(s: Scope) -> Card:
    v, table = s.v, s.table
    modifiers = sum(project.modifier for project in table.projects.values())
    ratings = sum(problem.rating for problem in table.problems.values())
    score = v(
        "finale-score",
        projects=len(table.projects),
        modifiers=f"{'−' if modifiers < 0 else '+'} {abs(modifiers)}",
        problems=ratings,
        score=plain_number(table.score),
    )
    lines = [
        v("told-finale"),
        BLANK,
        *project_sheet(v, table),
        BLANK,
        score,
        BLANK,
        v("finale-seed", seed=table.revealed_seed),
        BLANK,
    ]
    if table.phase is Phase.ENDED:
        return card(lines)
    silent = listed(hero_name(v, hero) for hero in table.present if not hero.epilogue)
    lines.append(v("finale-epilogues", heroes=silent) if silent else v("finale-last-word"))
    rows = [[s.button("button-no-epilogue", Verb.EPILOGUE)] * bool(silent)]
    return card(lines, rows, s.asks(Verb.EPILOGUE))
