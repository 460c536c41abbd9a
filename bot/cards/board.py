"""The board, the finale, and the words for whose move it is."""

from collections import defaultdict
from collections.abc import Sequence

from markupsafe import Markup

from bot.cards import organiser
from bot.cards.buttons.chair import ShowAdvice
from bot.cards.buttons.desk import Finale, NextStage, ShowDesk
from bot.cards.buttons.desk_scenes import ListTroubles, ShowScene
from bot.cards.buttons.group import (
    AskPause,
    BringCards,
    Epilogue,
    Improve,
    LeaveHero,
    ListHeroes,
    ListIdeas,
    ShowFestival,
    ShowMore,
    ShowSheet,
    StepAway,
    WorkOff,
)
from bot.cards.buttons.personal import DiceMenu, ExportGame, ShowGuide, ShowRules
from bot.cards.buttons.sheets import WholeProjects
from bot.cards.buttons.walk import Act
from bot.cards.chair import takeover_buttons
from bot.cards.ending import ending_lines
from bot.cards.folding import Listing, folded, unfolded
from bot.cards.kit import BLANK, Row, card, hero_name, packed, primary, scene_name
from bot.cards.lines import modifier_owner
from bot.cards.naming import complication_note
from bot.cards.scene import standing
from bot.cards.scope import Scope
from bot.cards.voice import Voice, listed, plain_number, signed
from bot.cards.years import again_row
from rules.endings import floors
from rules.scene import Action, Scene
from rules.table import LAST_STAGE, Phase, Table
from rules.totals import running_totals
from rules.views import View
from rules.waits import OFFERS, Wait, WaitKind, has_presented, waits
from storage.posts import Button, Card

_MOST_WAITS = 12
_MOST_CARDS = 4


def wait_text(v: Voice, view: View, wait: Wait) -> str:
    """What is due, with no word of whom it is due from."""
    table, about = view.table, ""
    if wait.kind is WaitKind.NEXT and (unanswered := next(iter(table.scenes.values()), None)):
        return v.plain("wait-unanswered", about=scene_name(v, table, unanswered))
    if wait.kind is WaitKind.HELP:
        about = hero_name(v, table.heroes[table.action(wait.ref)[1].hero])
    elif wait.kind is WaitKind.ABSENT:
        about = hero_name(v, table.heroes[wait.ref])
    elif wait.scene:
        about = scene_name(v, table, table.scenes[wait.scene])
    elif wait.kind is WaitKind.APPROVAL:
        about = v.short(view.proposals[wait.ref].sheet.name)
    elif question := table.questions.get(wait.ref):
        about = hero_name(v, table.heroes[question.hero]) if question.hero else v.short(question.title)
    return v.plain(f"wait-{wait.kind}", about=about)


def until(s: Scope, wait: Wait) -> Markup:
    timer = s.timers.get(wait.key)
    return " " + s.v("until", time=s.v.time(timer.deadline)) if timer and timer.deadline else Markup()


def project_lists(v: Voice, table: Table) -> list[str | Listing]:
    projects = [
        v("sheet-project", title=v.short(p.title), value=signed(p.modifier)) + complication_note(v, p)
        for p in table.projects.values()
    ]
    modifiers = []
    for each in table.modifiers.values():
        owner = modifier_owner(v, table, each)
        message = "sheet-advantage" if each.value > 0 else "sheet-hindrance"
        modifiers.append(v(message, name=v.short(each.name), value=signed(each.value), owner=owner))
    problems = [v("sheet-problem", title=v.short(p.title), rating=p.rating) for p in table.problems.values()]
    lists = [Listing(each) for each in (projects, modifiers, problems) if each]
    return [v("sheet-heading"), *lists] if lists else []


def project_sheet(v: Voice, table: Table) -> list[Markup]:
    return [Markup(line) for line in unfolded(project_lists(v, table))]


def fitted(s: Scope, sections: Sequence[str | Listing | None]) -> tuple[list[str], Row]:
    """A card's lines and, if they have no room for all of the project sheet, the way to it."""
    lines, shortened = folded(s.v, sections)
    return lines, [s.opener("button-whole-projects", WholeProjects())] if shortened else []


def _helped_action(table: Table, wait: Wait) -> Action | None:
    """The helped action of which this wait is a step. Its card follows each step, so the board need not."""
    if wait.kind not in (WaitKind.HELP, WaitKind.ROLL, WaitKind.FACES, WaitKind.KEEP):
        return None
    scene, action = table.action(wait.ref)
    lead = table.action(action.lead)[1] if action.lead else action
    return lead if lead.help_open or scene.helpers(lead) else None


def _call(s: Scope, group: list[Wait]) -> Markup:
    """Calls on those from whom one and the same move is due."""
    what = wait_text(s.v, s.view, group[0])
    if names := [hero_name(s.v, s.table.heroes[wait.hero]) for wait in group if wait.hero]:
        return s.v("board-wait", who=listed(names), what=what)
    if group[0].kind is WaitKind.LAST_WORD:
        return s.v("board-wait-last-word")
    if group[0].kind is WaitKind.NEXT and not s.table.scenes:
        return s.v("board-wait-story")
    return s.v("board-wait-scenarist", what=what)


def waiting_lines(s: Scope, most: int) -> list[Markup]:
    groups: defaultdict[tuple[WaitKind, int, int], list[Wait]] = defaultdict(list)
    helped = {}
    for wait in s.view.waits():
        if lead := _helped_action(s.table, wait):
            helped[lead.id] = s.v("board-helped", hero=hero_name(s.v, s.table.heroes[lead.hero]))
        elif wait.kind not in OFFERS:
            groups[wait.kind, wait.scene, wait.ref].append(wait)
    lines = list(helped.values())
    for group in list(groups.values())[:most]:
        soonest = min(group, key=lambda w: s.timers[w.key].deadline if w.key in s.timers else 0)
        lines.append(_call(s, group) + until(s, soonest))
    if len(groups) > most:
        lines.append(s.v("board-more", count=len(groups) - most))
    return lines


def stage_buttons(s: Scope) -> Row:
    """What players may open in this stage, beside a task."""
    table = s.table
    if table.stage == 1 and not all(has_presented(table, hero) for hero in table.seated):
        return [s.opener("button-project", ListIdeas())]
    undone = table.problems or not all(project.improved for project in table.projects.values())
    return [s.opener("button-festival", ShowFestival())] if table.stage == LAST_STAGE and undone else []


def onward_buttons(s: Scope) -> Row:
    """What the Scenarist may do when the table waits for the story to move."""
    stage = s.table.stage
    last = [s.opener("button-advice", ShowAdvice()), s.opener("button-desk", ShowDesk())]
    if unanswered := next(iter(s.table.scenes), 0):
        return [s.opener("button-open-scene", ShowScene(unanswered)), *last]
    buttons = [s.opener("button-troubles", ListTroubles(page=0))] if stage > 1 else []
    if stage < LAST_STAGE:
        buttons.append(s.opener("button-next-stage", NextStage(stage + 1, seal=0)))
    else:
        buttons.append(s.opener("button-finale", Finale()))
    return [*buttons, *last]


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
    scenarist = v("board-scenarist", name=v.short(s.table.in_charge.name, 40))
    length = v("length-short" if s.table.short else "length-full") if s.table.automatic else Markup()
    return [scenarist, length, v("board-cast", heroes=listed(heroes)) if heroes else v("board-nobody")]


def _scene_line(v: Voice, table: Table, scene: Scene) -> Markup:
    if not scene.traits.has_fiasco_limit:
        return v("board-scene", scene=scene_name(v, table, scene))
    totals = running_totals(table, scene)
    stands = standing(v, scene, totals.progress, totals.fiascos)
    return v("board-trouble", title=v.short(scene.title), standing=stands)


def _is_quiet(table: Table) -> bool:
    """Whether the bot could move the story on, but has nobody to play with."""
    its_move = table.automatic and any(wait.kind is WaitKind.NEXT for wait in waits(table))
    return its_move and (bool(table.scenes) or not table.present)


def board_card(s: Scope) -> Card:
    v, table = s.v, s.table
    if table.phase is Phase.PLAYING:
        top = [v("board-title", stage=v(f"stage-{table.stage}")), v(f"stage-hint-{table.stage}")]
        if table.paused:
            top.append(v("board-paused"))
    else:
        top = [v(f"board-{table.phase}", score=plain_number(table.score))]
    scenes = [_scene_line(v, table, each) for each in table.scenes.values() if not each.own_task]
    waiting = waiting_lines(s, _MOST_WAITS)
    due = [v("board-waiting"), *waiting] if waiting else []
    if _is_quiet(table):
        due.append(v("board-quiet"))
    lines, whole = fitted(
        s, [*top, BLANK, *_cast(s), BLANK, Listing(scenes), BLANK, *due, BLANK, *project_lists(v, table)]
    )
    return card(lines, [*organiser.board_rows(s), *_board_rows(s), whole])


def _board_rows(s: Scope) -> list[Row]:
    table = s.table
    more = s.opener("button-more", ShowMore())
    if table.phase is not Phase.PLAYING:
        return [again_row(s), [s.opener("button-chronicle", ExportGame()), more]]
    heroes = s.opener("button-heroes", ListHeroes(page=0))
    if not table.seated:
        return [[primary(heroes)], [s.opener("button-rules", ShowRules()), more]]
    moves = [*stage_buttons(s), s.button("button-act", Act())]
    buried: list[Button] = [
        s.pick(f"⬇️ {s.v.short(scene.title or scene_name(s.v, table, scene), 28)}", BringCards(scene.id))
        for scene in list(table.scenes.values())[-_MOST_CARDS:]
    ]
    return [*packed(moves), *packed(buried), [heroes, s.opener("button-sheet", ShowSheet())], [more]]


def more_card(s: Scope) -> Card:
    playing = s.table.phase is Phase.PLAYING
    seat = [s.button("button-away", StepAway(away=True)), s.button("button-return", StepAway(away=False))]
    seat += [s.button("button-ask-pause", AskPause()), s.button("button-leave", LeaveHero(hero=0))]
    buttons = [
        s.button("button-rules", ShowRules()),
        s.button("button-guide", ShowGuide()),
        s.button("button-free-roll", DiceMenu(chart=False)),
        s.button("button-odds", DiceMenu(chart=True)),
        s.button("button-chronicle", ExportGame()),
        s.button("button-json", ExportGame(as_json=True)),
        *(seat if playing else []),
        *([s.opener("button-project", ListIdeas())] if playing and s.table.stage > 1 else []),
        s.button("button-bring-board", BringCards(scene=0)),
        *(takeover_buttons(s) if s.table.phase is not Phase.ENDED else []),
        s.private_link("button-private"),
        *([organiser.desk_link(s)] if s.table.automatic else []),
    ]
    return card([s.v("more")], packed(buttons))


def festival_card(s: Scope) -> Card:
    v, table = s.v, s.table
    buttons = [
        s.button(
            "button-improve",
            Improve(each.id),
            title=v.short(each.title, 28),
            value=signed(each.modifier),
        )
        for each in table.projects.values()
        if not each.improved
    ]
    buttons += [
        s.button("button-work-off", WorkOff(each.id), title=v.short(each.title, 28), rating=each.rating)
        for each in table.problems.values()
    ]
    return card([v("festival" if buttons else "festival-nothing")], packed(buttons[:90]))


def score_line(v: Voice, table: Table) -> Markup:
    modifiers = [project.modifier for project in table.projects.values()]
    terms = {
        "finale-score-projects": len(table.projects),
        "finale-score-advantages": sum(each for each in modifiers if each > 0),
        "finale-score-complications": -sum(each for each in modifiers if each < 0),
        "finale-score-problems": sum(problem.rating for problem in table.problems.values()),
    }
    parts = listed(v(message, value=value) for message, value in terms.items() if value)
    return v("finale-score", score=plain_number(table.score), parts=parts or v("finale-score-nothing"))


def _next_ending(v: Voice, table: Table) -> Markup | None:
    """The scale depends on the table, so a bare score would not explain its ending."""
    above = [each for each in floors(len(table.seated), table.short) if each > table.score]
    return v("finale-scale", score=plain_number(above[0])) if above else None


def finale_card(s: Scope) -> Card:
    v, table = s.v, s.table
    sections: list[str | Listing | None] = [
        v("told-finale"),
        BLANK,
        *ending_lines(v, table),
        BLANK,
        *project_lists(v, table),
        BLANK,
        score_line(v, table),
        _next_ending(v, table),
        v("finale-uncounted") if table.modifiers else None,
        BLANK,
        v("finale-seed", seed=table.revealed_seed),
        BLANK,
    ]
    if table.phase is Phase.ENDED:
        lines, whole = fitted(s, sections)
        return card(lines, [whole])
    silent = listed(hero_name(v, hero) for hero in table.present if not hero.epilogue)
    prompt = v("finale-epilogues", heroes=silent) if silent else v("finale-last-word")
    lines, whole = fitted(s, [*sections, prompt])
    rows = [whole, [s.button("button-no-epilogue", Epilogue())] if silent else []]
    return card(lines, rows, s.asks(Epilogue()))
