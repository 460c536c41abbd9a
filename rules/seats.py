"""Which heroes are free to be taken, and when the Scenarist's chair is."""

from msgspec import Struct

from rules.facts import Facts
from rules.pack import Pack, Sheet
from rules.packs import builtin
from rules.refusal import Reason, Refused
from rules.table import Game, Hero, Table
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


def hours_to_abandon(table: Table) -> int:
    """How long the Scenarist must be silent before an admin may take the chair."""
    return max(ABANDONED_HOURS, ABANDONED_PACES * table.pace)


def is_abandoned(table: Table, facts: Facts) -> bool:
    return facts.scenarist_left or facts.scenarist_silent >= hours_to_abandon(table) * 3600


def check_takeover(table: Table, facts: Facts) -> None:
    if not facts.is_admin:
        raise Refused(Reason.ADMINS_ONLY)
    if not is_abandoned(table, facts):
        raise Refused(Reason.NOT_ABANDONED, days=hours_to_abandon(table) // 24)
