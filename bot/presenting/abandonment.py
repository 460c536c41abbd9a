"""Telling the group, once, that its game waits for someone who is gone."""

from bot.app.clock import HOUR
from bot.app.unit_of_work import Held
from bot.cards.chair import abandoned_card
from bot.cards.voice import mention
from bot.presenting.bulletins import close_bulletin
from bot.presenting.work import Work


async def tell_abandoned(work: Work, held: Held) -> None:
    if not held.live.told_abandoned or not held.old or held.old.live.told_abandoned:
        return
    s, days = work.scope(held), (work.now - held.live.scenarist_seen) // (24 * HOUR)
    words = s.v("room-silent", player=mention(held.table.in_charge), days=days)
    close_bulletin(held)
    work.announce(held, abandoned_card(s, words), loud=True)
