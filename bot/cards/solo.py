"""The cards of a game for one, and which of them holds its next move."""

from bot.cards.board import project_lists
from bot.cards.buttons.desk import DeleteGame
from bot.cards.buttons.personal import ExportGame
from bot.cards.buttons.solo import BackToGame, PlaySolo, StartAfresh
from bot.cards.folding import unfolded
from bot.cards.heroes import ideas_card, roster_card, sheet_lines
from bot.cards.kit import BLANK, Row, card, hero_name, packed, primary, scene_name, wary
from bot.cards.lessons import with_lessons
from bot.cards.live import FAREWELL, HEROES, IDEAS, decisions, key_for, walk_key
from bot.cards.scope import Pen, Scope
from bot.cards.years import again_row
from rules.pack import Pack
from rules.table import Hero, Phase
from rules.waits import OFFERS, WaitKind
from storage.posts import Button, Card

# Of the moves that are due at once, the one that was asked for first is made first.
_ORDER = (WaitKind.FACES, WaitKind.KEEP, WaitKind.ROLL, WaitKind.NAMING, WaitKind.ACT, WaitKind.PRESENT)


def foremost(s: Scope) -> str:
    """The key of the card on which the game goes on; "" while nothing is due from its player."""
    if s.table.phase is Phase.ENDED:
        return FAREWELL
    if held_up := [key for key, wait in decisions(s.view).items() if wait.kind not in OFFERS]:
        return held_up[0]
    if not s.table.seated:
        return HEROES
    if s.drafts:
        return walk_key(max(draft.id for draft in s.drafts))
    due = [wait for wait in s.view.waits() if wait.hero]
    first = min(due, key=lambda wait: (*_ORDER, wait.kind).index(wait.kind), default=None)
    if not first:
        return ""
    return IDEAS if first.kind is WaitKind.PRESENT else key_for(s.view, first)


def own_card(s: Scope, pack: Pack, key: str) -> Card | None:
    """The cards that are sent once, and not kept up to date: a menu's own buttons turn its pages."""
    if key == FAREWELL:
        return farewell_card(s)
    if key == HEROES:
        return roster_card(s, pack, 0, s.table.in_charge)
    return with_lessons(s, key, ideas_card(s, pack, 0, s.table.in_charge)) if key == IDEAS else None


def add_to_group(pen: Pen, bot: str) -> Button:
    return Button(pen.v.plain("button-add-to-group"), url=f"https://t.me/{bot}?startgroup=new")


def farewell_card(s: Scope) -> Card:
    words = s.v("solo-farewell-again" if s.table.last_year else "solo-farewell")
    anew = s.opener("button-solo-anew", PlaySolo(s.table.language))
    return card([words], [[primary(add_to_group(s, s.bot))], again_row(s), [anew]])


def way_back(s: Scope) -> Row:
    return [s.forward("button-solo-on", BackToGame())]


def hero_card(s: Scope, hero: Hero) -> Card:
    """`s` is its player's own scope, which has the secret."""
    return card(sheet_lines(s, hero))


def standing_card(s: Scope, language: str) -> Card:
    """How the game stands, and all that can be done with it. A fresh one would be in `language`."""
    v, table = s.v, s.table
    stage = v(f"stage-{table.stage}" if table.phase is Phase.PLAYING else f"phase-{table.phase}")
    cast = [v("hero-name", hero=hero_name(v, hero)) for hero in table.seated]
    scenes = [v("board-scene", scene=scene_name(v, table, each)) for each in table.scenes.values()]
    lines = [v("solo-standing", stage=stage), *cast, *scenes, BLANK, *unfolded(project_lists(v, table))]
    keeping = [
        s.opener("button-chronicle", ExportGame()),
        s.button("button-delete", DeleteGame(confirmed=False)),
    ]
    if table.phase is Phase.ENDED:
        return card(lines, [again_row(s), *packed(keeping)])
    return card(
        lines, [way_back(s), [s.button("button-solo-afresh", StartAfresh(language))], *packed(keeping)]
    )


def afresh_card(s: Scope, language: str) -> Card:
    confirm = wary(s.danger("button-solo-replace", StartAfresh(language, confirmed=True)))
    return card([s.v("solo-afresh")], [[confirm], [s.opener("button-chronicle", ExportGame())], way_back(s)])
