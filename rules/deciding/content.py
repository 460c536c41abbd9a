"""The limits on what a command brings into a game. The readers apply the same ones, with line numbers."""

from rules import limits
from rules.journal import NOBODY
from rules.pack import Sheet
from rules.refusal import Reason, Refused, bounded, named, within
from rules.table import BOT, Player


def check_player(player: Player) -> None:
    # Timers act as NOBODY and as the bot, and would share their rights with whoever had those ids.
    if player.id in (NOBODY, BOT.id):
        raise Refused(Reason.GONE)
    bounded(player.name, limits.NAME)


def check_key(key: str) -> None:
    """A language, a pack's digest or a seed."""
    if not key:
        raise Refused(Reason.EMPTY)
    bounded(key, limits.KEY)


def check_sheet(sheet: Sheet) -> None:
    if not sheet.talents:
        raise Refused(Reason.NO_TALENTS)
    for items, limit in ((sheet.talents, limits.TALENTS), (sheet.resources, limits.RESOURCES)):
        if len(items) > limit:
            raise Refused(Reason.TOO_MANY, limit=limit)
    for talent in sheet.talents:
        within(talent.strength, 1, limits.STRENGTH)
        bounded(talent.kind, limits.NAME)
    for resource in sheet.resources:
        within(resource.points, 1, limits.POINTS)
    for name in (sheet.name, *(each.name for each in sheet.talents + sheet.resources)):
        # A sheet is stored as given, so its length counts before spaces are tidied.
        named(bounded(name, limits.NAME))
    bounded(sheet.weakness, limits.NAME)
    bounded(sheet.secret, limits.NAME)
    bounded(sheet.about, limits.ABOUT)
