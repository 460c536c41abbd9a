"""How the events of seats, of absence and of the Scenarist's chair change a game."""

from msgspec.structs import replace

from rules import events as ev
from rules.table import BOT, Hero, Table, Vault


def peopled(table: Table, vault: Vault, event: ev.Event) -> bool:
    return _absence(table, event) or _people(table, vault, event) or _chair(table, event)


def _excuse(table: Table, hero: int, scenes: tuple[int, ...]) -> None:
    # Undo keeps changes of seat, so the scenes that they name may be gone.
    for scene in scenes:
        if scene in table.scenes and hero not in table.scenes[scene].excused:
            table.scenes[scene].excused.append(hero)


def _absence(table: Table, event: ev.Event) -> bool:
    match event:
        case ev.DeadlineMissed():
            hero = table.heroes[event.hero]
            hero.missed, hero.missed_at, hero.waited_for = event.missed, event.at, False
        case ev.MissesCleared():
            hero = table.heroes[event.hero]
            hero.missed, hero.missed_at, hero.waited_for = 0, 0, False
        case ev.WaitingKept():
            table.heroes[event.hero].waited_for = True
        case _:
            return False
    return True


def _people(table: Table, vault: Vault, event: ev.Event) -> bool:
    match event:
        case ev.HeroAdded():
            points = [resource.points for resource in event.sheet.resources]
            table.heroes[event.hero] = Hero(
                event.hero, event.sheet, event.has_secret, points, author=event.author
            )
        case ev.SecretEntrusted():
            vault.secrets[event.hero] = event.secret
        case ev.HeroTaken():
            hero = table.heroes[event.hero]
            hero.player, hero.away = event.player, event.away
            if event.told:
                hero.told += (event.player.id,)
            _excuse(table, event.hero, event.excused)
        case ev.HeroLeft():
            hero = table.heroes[event.hero]
            hero.former, hero.player, hero.away = hero.player.id if hero.player else 0, None, False
        case ev.AwaySet():
            table.heroes[event.hero].away = event.away
            _excuse(table, event.hero, event.excused)
        case ev.ProxySet():
            table.proxy = event.hero
            _excuse(table, event.hero, event.excused)
        case ev.PlayerRenamed():
            table.rename(event.player)
        case ev.SheetProposed():
            vault.proposals[event.proposal.id] = event.proposal
        case ev.ProposalAnswered():
            del vault.proposals[event.proposal]
        case ev.SheetRevised():
            hero, moved = table.heroes[event.hero], event.talents
            hero.sheet, hero.has_secret, hero.points = event.sheet, event.has_secret, list(event.points)
            hero.spent = {moved[n]: by for n, by in hero.spent.items() if n in moved}
            for scene in table.scenes.values():
                scene.allowed = [
                    (who, moved[talent] if who == hero.id else talent)
                    for who, talent in scene.allowed
                    if who != hero.id or talent in moved
                ]
                scene.used = [
                    replace(use, talent=moved[use.talent]) if use.hero == hero.id else use
                    for use in scene.used
                    if use.hero != hero.id or use.talent in moved
                ]
        case _:
            return False
    return True


def _chair(table: Table, event: ev.Event) -> bool:
    match event:
        case ev.ChairOffered():
            table.chair_offered = event.offered
        case ev.ScenaristChanged():
            table.scenarist, table.chair_offered = event.scenarist, False
            table.organiser, table.standing_in, table.halted = None, False, False
            table.lull, table.done = False, ()
        case ev.BotSeated():
            table.scenarist, table.chair_offered = BOT, False
            table.organiser, table.standing_in = event.organiser, event.standing_in
        case _:
            return False
    return True
