"""The Scenarist's desk: its home, heroes and the project sheet."""

from bot.cards import organiser
from bot.cards.board import fitted, project_lists, wait_text
from bot.cards.buttons.chair import LendChair, ShowAdvice
from bot.cards.buttons.coauthor import ShowCast, ShowCue
from bot.cards.buttons.desk import (
    AskNarration,
    Finale,
    FreeHero,
    GiveState,
    Grant,
    GrantToWhom,
    MarkAway,
    MeantState,
    NextStage,
    PickState,
    Proxy,
    Refresh,
    Retire,
    ShowDecision,
    ShowDesk,
    ShowDial,
    ShowHero,
    ShowNumbers,
    ShowOptions,
    ShowProjects,
    ShowSeat,
    TakeBack,
    TurnDial,
    TypeLevel,
)
from bot.cards.buttons.desk_scenes import ListScenes, ListTroubles, SetTask, ShowScene, TaskText
from bot.cards.buttons.group import ShowFestival
from bot.cards.buttons.organiser import ShowPlayers
from bot.cards.buttons.personal import DropText, ExportGame, RewriteSheet, SendWhisper
from bot.cards.buttons.sheets import MeantHero
from bot.cards.chair import is_lender, reclaim_row
from bot.cards.decisions import STATE_IDEAS, in_every_language
from bot.cards.heroes import sheet_lines
from bot.cards.kit import (
    BLANK,
    Row,
    card,
    grid,
    hero_name,
    numbered,
    packed,
    primary,
    scene_name,
    state_name,
    wary,
)
from bot.cards.lines import dial_name
from bot.cards.live import decisions
from bot.cards.naming import renaming_rows
from bot.cards.outlook import outlook
from bot.cards.scope import Scope
from bot.cards.voice import listed, plain_number, signed
from rules import limits
from rules.dials import Dial, read_dial
from rules.outcome import entrants
from rules.pool import fingerprint
from rules.table import FATIGUE, LAST_STAGE, Hero, Phase, State
from rules.waits import OFFERS, Wait, WaitKind
from storage.posts import Button, Card

_MOST_DECISIONS = 10


def _title(s: Scope) -> str:
    table = s.table
    return s.v(
        "desk", stage=s.v(f"stage-{table.stage}" if table.phase is Phase.PLAYING else f"phase-{table.phase}")
    )


def _status_lines(s: Scope) -> list[str]:
    v, table, waits = s.v, s.table, s.view.waits()
    lines: list[str] = [v("todo-lent")] if is_lender(s) else []
    due = [wait for wait in decisions(s.view).values() if wait.kind not in OFFERS]
    if mine := due + [wait for wait in waits if wait.hero and wait.user == table.scenarist.id]:
        lines += [v("desk-awaits"), *(f"• {wait_text(v, s.view, wait)}" for wait in mine[:_MOST_DECISIONS])]
    elif table.phase is Phase.PLAYING and not lines:
        idle = any(wait.kind is WaitKind.NEXT for wait in waits)
        lines.append(
            v(f"desk-next-{table.stage}" if idle else "desk-nothing" if table.seated else "desk-no-heroes")
        )
    if others := dict.fromkeys(hero_name(v, table.heroes[wait.hero]) for wait in waits if wait.hero):
        lines.append(v("desk-others", heroes=listed(others)))
    awaited = {wait.scene for wait in waits}
    unanswered = [scene_name(v, table, each) for each in table.scenes.values() if each.id not in awaited]
    if unanswered and not table.paused and not table.automatic:
        lines.append(v("desk-unanswered", scenes=listed(unanswered[:5])))
    if table.proxy:
        lines.append(v("desk-proxy", hero=hero_name(v, table.heroes[table.proxy])))
    return lines


def _menu(s: Scope, scenes: Button) -> list[Row]:
    table, options = s.table, s.button("button-options", ShowOptions())
    if table.automatic:
        return [reclaim_row(s), *organiser.menu_rows(s)]
    if table.phase is not Phase.PLAYING:
        advice = [s.button("button-advice", ShowAdvice())] if table.phase is Phase.FINALE else []
        return [advice, [s.button("button-chronicle", ExportGame()), options]]
    heroes = packed(s.pick(f"🎭 {hero_name(s.v, hero)}", ShowHero(hero.id)) for hero in table.heroes.values())
    onward = [s.button("button-finale", Finale())]
    if table.stage < LAST_STAGE:
        onward.insert(0, s.button("button-next-stage", NextStage(table.stage + 1, seal=0)))
    return [
        *heroes,
        [s.button("button-advice", ShowAdvice()), s.button("button-lend", LendChair())],
        [scenes, s.button("button-troubles", ListTroubles(page=0))],
        [s.button("button-project-sheet", ShowProjects()), s.button("button-narrate", AskNarration())],
        [s.button("button-cast", ShowCast()), *([] if s.cues_off else [s.opener("button-cue", ShowCue())])],
        [s.button("button-undo", TakeBack()), options],
        onward,
    ]


def _decision_button(s: Scope, wait: Wait) -> Button:
    what, show = wait_text(s.v, s.view, wait), ShowDecision(fingerprint(wait.key))
    return s.pick(f"💡 {what}", show) if wait.kind in OFFERS else primary(s.pick(f"👉 {what}", show))


def desk_card(s: Scope) -> Card:
    due = list(decisions(s.view).values())[:_MOST_DECISIONS]
    ruling = s.table.phase is Phase.PLAYING and not s.table.automatic
    hint = s.v("desk-hint") if s.table.heroes and ruling else None
    menu = _menu(s, s.button("button-scenes", ListScenes(), count=len(s.table.scenes)))
    return card(
        [_title(s), BLANK, *_status_lines(s), BLANK, hint],
        [*([_decision_button(s, each)] for each in due), *menu],
    )


def menu_card(s: Scope) -> Card:
    """The desk with no word of how things stand, so that it stays true."""
    menu = _menu(s, s.button("button-scenes", ListScenes(), count="none"))
    return card([_title(s)], [[s.button("button-what-awaits", ShowDesk())], *menu])


def dial_button(s: Scope, label: str, dial: Dial, owner: int, item: int = 0) -> Button:
    value = read_dial(s.table, dial, owner, item).value
    shown = signed(value) if dial in (Dial.MODIFIER, Dial.PROJECT) else str(value)
    return s.pick(numbered(shown, label), ShowDial(dial, owner, item))


def hero_card(s: Scope, hero: Hero) -> Card:
    v = s.v
    states = [
        dial_button(s, f"✏️ {state_name(v, each)}", Dial.STATE, hero.id, each.id)
        for each in hero.states.values()
    ]
    if FATIGUE not in hero.states:
        states.append(s.pick(f"+ {v.plain('fatigue')}", ShowDial(Dial.STATE, hero.id, FATIGUE)))
    states += [s.pick(f"+ {v.plain(f'state-idea-{n}')}", PickState(hero.id, n)) for n in range(STATE_IDEAS)]
    states.append(s.button("button-own-state", PickState(hero.id, idea=-1)))
    rest = [
        s.button("button-task", SetTask(hero.id)),
        s.button("button-whisper", SendWhisper(hero.id)),
        s.button("button-modifier", Grant(hero.id, project=0)),
        s.button("button-numbers", ShowNumbers(hero.id)),
        s.button("button-seat", ShowSeat(hero.id)),
    ]
    rows = [*packed(states), *packed([*rest, *s.back(ShowDesk())])]
    return card([*sheet_lines(s, hero), BLANK, v("desk-hero-hint")], rows)


def level_card(s: Scope, hero: Hero, idea: int) -> Card:
    """It adds to a state that the hero has. Each button holds the sum, so a second tap is harmless."""
    v, known = s.v, hero.state_named(in_every_language(f"state-idea-{idea}"))
    now, name = known.level if known else 0, v.plain(f"state-idea-{idea}")
    levels = [
        s.pick(signed(more) if now else str(more), GiveState(hero.id, idea, now + more))
        for more in range(1, min(5, limits.LEVEL - now) + 1)
    ]
    text = (
        v("desk-level-more", hero=hero_name(v, hero), name=name, level=now)
        if now
        else v("desk-level", hero=hero_name(v, hero), name=name)
    )
    return card([text], [levels, s.back(ShowHero(hero.id))], s.asks(TypeLevel(hero.id, idea)))


def near_miss_card(s: Scope, hero: Hero, near: State, typed: str, message: int, *, may_be_new: bool) -> Card:
    v, name = s.v, state_name(s.v, near)
    text = v("desk-near-miss", hero=hero_name(v, hero), name=name, level=near.level, typed=v.short(typed))
    rows = [
        [s.forward("button-same-state", MeantState(message, near.id), name=name)],
        [s.button("button-new-state", MeantState(message, state=-1), name=typed)] if may_be_new else [],
        [s.button("button-cancel", DropText(message))],
    ]
    return card([text], rows)


def which_hero_card(s: Scope, typed: str, heroes: list[Hero], message: int) -> Card:
    buttons = [s.pick(f"🎭 {hero_name(s.v, each)}", MeantHero(message, each.id)) for each in heroes]
    rows = [*packed(buttons), [s.button("button-cancel", DropText(message))]]
    return card([s.v("which-hero", text=s.v.short(typed, 40))], rows)


def numbers_card(s: Scope, hero: Hero) -> Card:
    v, sheet = s.v, hero.sheet
    buttons = [
        dial_button(s, v.plain(f"dial-{dial}", name=""), dial, hero.id)
        for dial in (Dial.EXPERIENCE, Dial.EFFORTS)
    ]
    buttons += [
        dial_button(s, v.text(each.name), Dial.STRENGTH, hero.id, n) for n, each in enumerate(sheet.talents)
    ]
    buttons += [
        dial_button(s, v.text(each.name), Dial.POINTS, hero.id, n) for n, each in enumerate(sheet.resources)
    ]
    spent = [s.pick(f"♻️ {v.short(sheet.talents[n].name, 30)}", Refresh(hero.id, n)) for n in hero.spent]
    if spent:
        spent.append(s.button("button-refresh-all", Refresh(hero.id, talent=-1)))
    rows = [
        *packed(buttons),
        *packed(spent),
        [s.button("button-rewrite", RewriteSheet(hero.id))],
        s.back(ShowHero(hero.id)),
    ]
    return card([*sheet_lines(s, hero), BLANK, v("desk-numbers")], rows)


def dial_screen(s: Scope, dial: Dial, owner: int) -> ShowHero | ShowNumbers | ShowProjects | ShowScene:
    """The screen to which a dial belongs."""
    if owner in s.table.heroes:
        return ShowHero(owner) if dial is Dial.STATE else ShowNumbers(owner)
    return ShowProjects() if dial in (Dial.MODIFIER, Dial.PROJECT, Dial.PROBLEM) else ShowScene(owner)


def dial_card(s: Scope, dial: Dial, owner: int, item: int) -> Card:
    v, table = s.v, s.table
    reading = read_dial(table, dial, owner, item)
    first = max(reading.low, min(reading.value - 5, reading.high - 11))
    values = sorted({*range(first, min(first + 12, reading.high + 1))} | {max(0, reading.low)})
    buttons = [s.pick(plain_number(n), TurnDial(dial, owner, item, n), on=n == reading.value) for n in values]
    lines = [v("desk-dial", label=dial_name(v, table, dial, owner, item), value=plain_number(reading.value))]
    if dial in (Dial.STATE, Dial.MODIFIER, Dial.PROBLEM):
        lines.append(v("desk-dial-zero"))
    if dial is Dial.DIFFICULTY:
        scene = table.scenes[owner]
        heroes = entrants(table, scene)
        lines += outlook(v, table, heroes, scene, reading.value)
    retire = [s.danger("button-retire", Retire(owner))] if dial is Dial.PROJECT else []
    names = renaming_rows(s, owner) if dial in (Dial.MODIFIER, Dial.PROJECT) else []
    rows = [*grid(buttons, 6), *names, retire, s.back(dial_screen(s, dial, owner))]
    return card(lines, rows, s.asks(TurnDial(dial, owner, item)))


def seat_card(s: Scope, hero: Hero) -> Card:
    acting = s.table.proxy == hero.id
    proxy = s.button("button-stop-proxy" if acting else "button-proxy", Proxy(hero.id, not acting))
    buttons, back = ([], s.back(ShowPlayers())) if s.table.automatic else ([proxy], s.back(ShowHero(hero.id)))
    if hero.player:
        buttons.append(
            s.button(
                "button-mark-back" if hero.away else "button-mark-away", MarkAway(hero.id, not hero.away)
            )
        )
        buttons.append(wary(s.button("button-release", FreeHero(hero.id, hero.player.id))))
    lines = [sheet_lines(s, hero)[0], BLANK, s.v("desk-seat")]
    return card(lines, [*([button] for button in buttons), back])


def task_card(s: Scope, hero: Hero) -> Card:
    lines = [s.v("desk-task", hero=hero_name(s.v, hero)), *outlook(s.v, s.table, [hero], None, 1)]
    difficulties = [s.pick(str(n), TaskText(hero.id, n)) for n in range(1, 7)]
    return card(lines, [difficulties, s.back(ShowHero(hero.id))], s.asks(SetTask(hero.id)))


def projects_card(s: Scope) -> Card:
    v, table = s.v, s.table
    buttons = [
        dial_button(s, f"🎡 {v.text(each.title)}", Dial.PROJECT, each.id) for each in table.projects.values()
    ]
    buttons += [
        dial_button(s, v.text(each.name), Dial.MODIFIER, each.id) for each in table.modifiers.values()
    ]
    buttons += [
        dial_button(s, f"🕳 {v.text(each.title)}", Dial.PROBLEM, each.id) for each in table.problems.values()
    ]
    more = [s.button("button-modifier", GrantToWhom())]
    if table.stage == LAST_STAGE:
        more.append(s.button("button-festival", ShowFestival()))
    hint = v("desk-projects" if buttons else "desk-projects-empty")
    lines, whole = fitted(s, [*project_lists(v, table), BLANK, hint])
    return card(lines, [whole, *packed(buttons[-90:]), *packed(more), s.back(ShowDesk())])


def grant_to_card(s: Scope) -> Card:
    v, table = s.v, s.table
    buttons = [s.pick(v.plain("owner-table"), Grant(hero=0, project=0))]
    buttons += [
        s.pick(f"🎭 {hero_name(v, hero)}", Grant(hero.id, project=0)) for hero in table.heroes.values()
    ]
    buttons += [
        s.pick(f"🎡 {v.short(each.title, 32)}", Grant(hero=0, project=each.id))
        for each in table.projects.values()
    ]
    return card([v("desk-grant-to")], [*packed(buttons), s.back(ShowProjects())])
