"""Which heroes are free to be taken, and when the Scenarist's chair is."""

from msgspec import Struct

from rules.facts import Facts
from rules.pack import Pack, Sheet
from rules.packs import builtin
from rules.refusal import Reason, Refused
from rules.table import Game, Hero, Player, Proposal, Table
from rules.text import Text, same

ABANDONED_PACES = 3
ABANDONED_HOURS = 72


class Offer(Struct, frozen=True):
    """A hero who can be taken: `ref` is a hero's id or, below 0, a place in the pack counted from −1."""

    ref: int
    sheet: Sheet

    @property
    def hero(self) -> int | Sheet:
        """How `TakeHero` names this hero."""
        return self.ref if self.ref > 0 else self.sheet


def namesake(table: Table, sheet: Sheet) -> Hero | None:
    return next((hero for hero in table.heroes.values() if same(hero.name, sheet.name)), None)


def offers(table: Table, pack: Pack, user: int = 0) -> list[Offer]:
    """The game's heroes whom this person may take, then the pack's who have not entered the game."""
    free = (hero for hero in table.heroes.values() if not hero.player and hero.held_for in (0, user))
    vacant = [Offer(hero.id, hero.sheet) for hero in free]
    fresh = [Offer(-1 - n, sheet) for n, sheet in enumerate(pack.heroes) if not namesake(table, sheet)]
    return vacant + fresh


def former_hero(table: Table, user: int) -> Hero | None:
    """A hero who is held for this person, or else one whom they left and nobody has taken since."""
    left = [hero for hero in table.heroes.values() if not hero.player and hero.former == user]
    left += [hero for hero in table.heroes.values() if hero.held_for and hero.held_for == user]
    return left[-1] if left else None


def is_own_secret(secret: Text) -> bool:
    """Anyone can look up the built-in heroes' secrets. The rest were written for this table."""
    return bool(secret) and not any(same(secret, each.secret) for each in builtin().heroes)


def would_learn(game: Game, hero: Hero, user: int) -> bool:
    """Whether taking the hero tells this person a secret of the table's own."""
    knows = hero.exposed or user in (hero.author, hero.former, *hero.told)
    return not knows and is_own_secret(game.vault.secrets[hero.id])


def secrets_learnt(table: Table, user: int) -> list[Hero]:
    return [hero for hero in table.heroes.values() if user in hero.told and not hero.exposed]


def _dice(sheet: Sheet) -> tuple[int, int]:
    return sum(each.strength for each in sheet.talents), sum(each.points for each in sheet.resources)


def is_in_range(sheet: Sheet) -> bool:
    """Whether it has no more dice in talents, nor in resources, than some built-in hero has."""
    most = map(max, zip(*(_dice(each) for each in builtin().heroes), strict=True))
    return all(own <= limit for own, limit in zip(_dice(sheet), most, strict=True))


def approver(table: Table, proposal: Proposal) -> Player:
    """The bot can only count dice, so it leaves every other doubt to the organiser."""
    played = proposal.hero in table.heroes and table.heroes[proposal.hero].rolls > 0
    plain = not proposal.wish and not played and is_in_range(proposal.sheet)
    return table.scenarist if plain else table.in_charge


def hours_to_abandon(table: Table) -> int:
    """How long the person in charge must be silent before another may take over."""
    return max(ABANDONED_HOURS, ABANDONED_PACES * table.pace)


def _may_stay_away(table: Table) -> bool:
    """A Scenarist for whom the bot stands in is expected to be silent, while the game can go on.

    At the live pace it may not: only they can release it from a player who has vanished.
    """
    return table.standing_in and bool(table.pace) and not (table.paused or table.halted)


def is_abandoned(table: Table, facts: Facts) -> bool:
    silent = facts.scenarist_silent >= hours_to_abandon(table) * 3600
    return facts.scenarist_left or (silent and not _may_stay_away(table))


def check_takeover(table: Table, facts: Facts, user: int = 0) -> None:
    """An organiser knows no secrets, so any player may succeed one."""
    if not facts.is_admin and not (table.automatic and table.hero_of(user)):
        raise Refused(Reason.ADMINS_ONLY)
    if is_abandoned(table, facts):
        return
    if _may_stay_away(table):
        raise Refused(Reason.LENT_NOT_STUCK)
    raise Refused(Reason.NOT_ABANDONED, days=hours_to_abandon(table) // 24)
