"""A person's own cards, in private: home, what awaits them, their games and settings."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from bot.app.zones import local, offset_zone
from bot.cards.buttons.group import NewGame, StepAway
from bot.cards.buttons.personal import (
    Build,
    BuildPart,
    BuildSend,
    ChooseGame,
    DiceMenu,
    Forget,
    ListGames,
    Mute,
    OwnLanguage,
    Part,
    RewriteSheet,
    SetQuiet,
    SetZone,
    ShowGuide,
    ShowHome,
    ShowMoves,
    ShowRules,
    ShowSettings,
    ShowTodo,
)
from bot.cards.buttons.solo import PlaySolo
from bot.cards.buttons.wire import Payload
from bot.cards.chair import is_lender, reclaim_row
from bot.cards.desk_options import language_row
from bot.cards.heroes import alike_lines, own_buttons, sheet_lines
from bot.cards.kit import BLANK, WIDTH, Row, card, game_name, grid, hero_name, packed, primary, wary
from bot.cards.lines import HOUSE_RULES, house_rule
from bot.cards.live import walk_key
from bot.cards.notices import MOST_MOVES, headed, move_lines, move_rows
from bot.cards.scope import Pen, Scope
from bot.cards.sheets import read_back
from bot.cards.solo import add_to_group
from bot.cards.voice import Voice, clip, listed
from locales import LANGUAGES
from rules.house import HouseRules
from rules.pack import Sheet
from rules.pool import fingerprint
from rules.table import Hero, Phase
from rules.waits import OFFERS, Wait, open_moves
from storage.posts import Button, Card
from storage.records import Person, Room

QUIET_HOURS = ((22, 8), (23, 9), (0, 10))
_OFFSETS = (-8, -5, -3, 0, 1, 2, 3, 4, 5, 7, 8, 10)
GAMES_A_PAGE = 10
_OWN_LINES = 12
_DIGEST_LINES = 5
# Leaves room for the marks of a chosen game and a finished one.
_GAME_LABEL = WIDTH - 4


def greeting_card(pen: Pen) -> Card:
    first = sorted(LANGUAGES, key=lambda each: each != pen.v.language)
    rows = [
        [Pen(Voice(each)).opener(label, NewGame(each, automatic))]
        for each in first
        for label, automatic in (("button-new-game", False), ("button-new-automatic", True))
    ]
    return card(
        [pen.v("greeting")], [[primary(rows[0][0])], *rows[1:], [pen.opener("button-rules", ShowRules())]]
    )


def home_card(pen: Pen, bot: str) -> Card:
    buttons = [
        pen.button("button-todo", ShowTodo()),
        pen.button("button-games", ListGames()),
        pen.opener("button-rules", ShowRules()),
        pen.opener("button-guide", ShowGuide()),
        pen.opener("button-free-roll", DiceMenu(chart=False)),
        pen.opener("button-odds", DiceMenu(chart=True)),
        pen.button("button-settings", ShowSettings()),
    ]
    solo = primary(pen.opener("button-solo", PlaySolo(pen.v.language)))
    return card([pen.v("home")], [[solo], [add_to_group(pen, bot)], *packed(buttons)])


def rules_card(v: Voice, house: HouseRules) -> Card:
    own = [
        "• " + house_rule(v, house, r) for r in HOUSE_RULES if getattr(house, r) != getattr(HouseRules(), r)
    ]
    return card([v("rules"), BLANK, v("rules-house") if own else None, *own])


def due_moves(s: Scope) -> list[Wait]:
    """What the table awaits from the reader."""
    return [wait for wait in s.view.waits() if wait.user == s.view.reader and wait.kind not in OFFERS]


def _moves(s: Scope, page: int = 0) -> tuple[list[Markup], list[Row]]:
    """What is due from the reader, then what is open to them though nobody waits, and the way to each."""
    v, reader = s.v, s.view.reader
    due = due_moves(s)
    optional = [wait for wait in s.view.waits() if wait.user == reader and wait.kind in OFFERS]
    optional += open_moves(s.table, reader)
    draft = next((each for each in s.drafts if each.user == reader), None)
    pages = page_count(len(due) + len(optional), MOST_MOVES)
    page = min(max(page, 0), pages - 1)
    shown = (due + optional)[page * MOST_MOVES :][:MOST_MOVES]
    due, optional = [each for each in due if each in shown], [each for each in optional if each in shown]
    lines, rows = move_lines(s, due), move_rows(s, shown)
    if draft:
        lines.append(v("todo-draft"))
        rows.append([Button(v.plain("button-to-draft"), link=f"{s.game}|{walk_key(draft.id)}")])
    if lines:
        lines = headed(v("notice"), lines)
    if optional:
        lines += [BLANK, *headed(v("todo-open"), move_lines(s, optional))]
    hero = s.table.hero_of(reader)
    if hero and hero.away and hero.id != s.table.proxy and s.table.phase is Phase.PLAYING:
        rows.append([s.button("button-return", StepAway(away=False))])
    if pages > 1:
        lines.append(v("load-page", page=page + 1, pages=pages))
        rows.append(_turners(s, page, pages, ShowMoves))
    if is_lender(s):
        return [v("todo-lent"), *lines], [reclaim_row(s), *rows]
    return lines or [v("todo-nothing")], rows


def page_count(items: int, a_page: int) -> int:
    return max(1, -(-items // a_page))


def _turners(pen: Pen, page: int, pages: int, turn: Callable[[int], Payload]) -> Row:
    near = (("load-earlier", page - 1), ("load-later", page + 1))
    return [pen.button(label, turn(other)) for label, other in near if 0 <= other < pages]


def moves_card(s: Scope, page: int) -> Card:
    return card(*_moves(s, page))


def more_games_card(pen: Pen, left: int, page: int) -> Card:
    return card([pen.v("load-todo-more")], [[pen.button("load-more-games", ShowTodo(page), count=left)]])


def _newest(v: Voice, lines: Sequence[Markup], most: int) -> list[Markup]:
    skipped = len(lines) - most
    return [v("todo-skipped", count=skipped), *lines[skipped:]] if skipped > 0 else list(lines)


def todo_card(
    s: Scope, since: Sequence[Markup], own: Sequence[Markup] = (), late: Sequence[str] = ()
) -> Card:
    """`own` is the news of the reader's hero, `late` the others whose time ran out, and `since` the rest."""
    v, (moves, rows) = s.v, _moves(s)
    mine = [v("todo-own"), *_newest(v, own, _OWN_LINES)] if own else []
    others = [v("todo-late", heroes=listed(late), count=len(late))] if late else []
    others += _newest(v, since, _DIGEST_LINES)
    return card([*mine, BLANK, *moves, BLANK, v("todo-since") if others else None, *others], rows)


def home_button(pen: Pen) -> Button:
    return pen.opener("button-home", ShowHome())


def seat_card(s: Scope, hero: Hero) -> Card:
    """For a player who opens the private chat: their hero, their secret and what is due."""
    moves, rows = _moves(s)
    buttons = [*own_buttons(s, hero), home_button(Pen(s.v))]
    return card([*sheet_lines(s, hero), *alike_lines(s, hero), BLANK, *moves], [*rows, *packed(buttons)])


def _game_label(room: Room) -> str:
    """The topic is what tells one forum's games apart, so it is the group's title that gives way."""
    if not room.thread:
        return clip(room.title, _GAME_LABEL)
    topic = clip(room.topic or f"#{room.thread}", _GAME_LABEL // 2)
    return f"{clip(room.title, _GAME_LABEL - len(topic) - 3)} · {topic}"


def which_heading(scopes: Sequence[Scope]) -> str:
    """A game for one is asked about every time."""
    return "games-which-now" if any(s.room.solo for s in scopes) else "games-which"


def _role(s: Scope) -> str:
    v, table, reader = s.v, s.table, s.view.reader
    if table.keeps_chair(reader):
        return v.plain("scenarist")
    roles = [hero_name(v, hero)] if (hero := table.hero_of(reader)) else []
    if reader == table.in_charge.id and not s.room.solo:
        roles.append(v.plain("games-organiser"))
    return ", ".join(roles) or v.plain("games-guest")


def games_card(
    pen: Pen,
    scopes: Sequence[Scope],
    chosen: str,
    heading: str,
    stashed: int = 0,
    page: int = 0,
    needs: int = 0,
) -> Card:
    v, lines, rows = pen.v, [], []
    pages = page_count(len(scopes), GAMES_A_PAGE)
    page = min(max(page, 0), pages - 1)
    for s in scopes[page * GAMES_A_PAGE :][:GAMES_A_PAGE]:
        stage = v(f"stage-{s.table.stage}" if s.table.phase is Phase.PLAYING else f"phase-{s.table.phase}")
        lines.append(v("games-line", game=game_name(s.room), role=_role(s), stage=stage))
        over = "" if s.table.phase is Phase.PLAYING else "🏁 "
        rows.append([s.pick(over + _game_label(s.room), ChooseGame(stashed), on=s.game == chosen)])
    if pages > 1:
        lines.append(v("load-page", page=page + 1, pages=pages))
        with_solo = bool(stashed) and any(s.room.solo for s in scopes)
        rows.append(_turners(pen, page, pages, lambda other: ListGames(other, stashed, needs, with_solo)))
    return card([v(heading if scopes else "games-none"), *lines], rows)


def settings_card(pen: Pen, person: Person, now: int) -> Card:
    v = pen.v
    quiet = "{}:00–{}:00".format(*person.quiet) if person.quiet else v.plain("settings-no-quiet")
    text = v("settings", zone=person.zone or "UTC", time=f"{local(now, person.zone):%H:%M}", quiet=quiet)
    rows = [
        language_row(pen, OwnLanguage, person.language),
        [pen.button("button-zone", SetZone()), pen.button("button-quiet", SetQuiet())],
        [pen.pick(v.plain("button-reminders"), Mute(not person.muted), on=not person.muted)],
        [pen.danger("button-forget", Forget(confirmed=False))],
        pen.back(ShowHome()),
    ]
    return card([text, v("settings-muted" if person.muted else "settings-reminded")], rows)


def zone_card(pen: Pen, person: Person) -> Card:
    zones = [
        pen.pick(offset_zone(60 * n), SetZone(60 * n), on=offset_zone(60 * n) == person.zone)
        for n in _OFFSETS
    ]
    return card([pen.v("settings-zone")], [*grid(zones, 4), pen.back(ShowSettings())], pen.asks(SetZone()))


def quiet_card(pen: Pen, person: Person) -> Card:
    spans = [
        pen.pick("{}–{}".format(*span), SetQuiet(*span), on=span == person.quiet) for span in QUIET_HOURS
    ]
    none = pen.pick(pen.v.plain("settings-no-quiet"), SetQuiet(start=0, end=0), on=not person.quiet)
    return card([pen.v("settings-quiet")], [spans, [none, *pen.back(ShowSettings())]], pen.asks(SetQuiet()))


def builder_card(s: Scope, sheet: Sheet, hero: int = 0, *, unbidden: bool = False) -> Card:
    """The sheet so far. `unbidden`: the card may appear under a finger that is tapping something else."""
    filled = {part: bool(getattr(sheet, part.name.lower())) for part in Part}
    parts = [s.pick(s.v.plain(f"part-{part:d}"), BuildPart(part, hero), on=filled[part]) for part in Part]
    lines, whole = read_back(s, sheet) if any(filled.values()) else ([], [])
    ready = sheet.name and sheet.talents
    send = s.forward("button-build-send", BuildSend(hero, fingerprint(sheet)))
    again = [s.button("button-build-clear", Build(afresh=True, hero=hero))] if lines else []
    rows = [whole, [wary(send) if unbidden else send] if ready else [], *packed(parts), again]
    return card([*lines, BLANK, s.v("sheet-check" if ready else "builder")], rows, s.asks(RewriteSheet(hero)))
