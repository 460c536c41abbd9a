"""A screen of the desk is a snapshot. Once it is out of date it becomes the desk's bare menu.

That costs one edit, where keeping it live would cost one for nearly every move. If another has been
shown since, it is removed instead, so that menus do not pile up.
"""

from msgspec.structs import replace

from bot.app.unit_of_work import Held
from bot.cards.desk import menu_card
from bot.cards.kit import card, titled
from bot.presenting.work import Work
from rules.table import Game, Table
from rules.views import view
from storage.posts import Settle
from storage.records import Screen


def _menu(table: Table) -> object:
    own = table.paused if table.automatic else [(hero.id, hero.name) for hero in table.heroes.values()]
    return table.stage, table.phase, own


def _status(game: Game) -> object:
    """All that the desk's home says beside its menu."""
    table = game.table
    due = {wait.hero or wait.key for wait in view(game, table.scenarist.id).waits()}
    return due, table.scenes.keys(), table.proxy


def _is_outdated(held: Held, screen: Screen) -> bool:
    if held.before.table.automatic != held.table.automatic:
        return True
    if screen.scene:
        scene = held.table.scenes.get(screen.scene)
        return not scene or scene.round != screen.round
    if _menu(held.before.table) != _menu(held.table):
        return True
    return not screen.bare and _status(held.before) != _status(held.game)


async def expire_screens(work: Work, held: Held) -> None:
    if not held.moves:
        return
    left = []
    for screen in held.live.screens:
        deposed = screen.chat != held.table.in_charge.id
        if not deposed and (screen.rev == held.rev or not _is_outdated(held, screen)):
            left.append(screen)
            continue
        s = await work.private_scope(held, screen.chat)
        buried = not deposed and screen != held.live.screens[-1]
        content = card([s.v("desk-handed-over")]) if deposed else menu_card(s)
        work.post(screen.chat, Settle(screen.key, titled(held.room, content), remove=buried), held.id)
        if not deposed and not buried:
            left.append(replace(screen, scene=0, round=0, bare=True))
    held.live.screens = tuple(left)
