"""What a Scenarist left when they lent the bot their chair."""

from collections.abc import Sequence

from rules import events as ev
from rules.journal import Move, events_of
from rules.table import Game, Phase


def lent_at(journal: Sequence[Move]) -> int:
    """The place of the move that last seated the bot."""
    seatings = (n for n, move in enumerate(journal) if any(isinstance(e, ev.BotSeated) for e in move.events))
    return max(seatings, default=0)


def proxy_to_resume(game: Game, journal: Sequence[Move]) -> int:
    """The hero for whom they were acting, unless someone has played that hero since; else 0."""
    place, table = lent_at(journal), game.table
    proxies = [each.hero for each in events_of(journal[:place]) if isinstance(each, ev.ProxySet)]
    hero = table.heroes.get(proxies[-1]) if proxies else None
    if not hero or table.phase is not Phase.PLAYING:
        return 0
    taken = any(
        isinstance(each, ev.HeroTaken) and each.hero == hero.id for each in events_of(journal[place:])
    )
    moved = hero.player and any(move.actor == hero.player.id for move in journal[place:])
    return 0 if taken or moved else hero.id
