"""The working copy of a game while one command is decided."""

from functools import singledispatch

from rules import events as ev
from rules.applying import apply
from rules.commands import Command
from rules.facts import NO_FACTS, Facts
from rules.journal import clone
from rules.outcome import is_lost, is_ready
from rules.refusal import Reason, Refused
from rules.table import Game, Hero, Phase, Table


class Sitting:
    def __init__(self, game: Game, actor: int, facts: Facts = NO_FACTS) -> None:
        self.game = clone(game)
        self.table = self.game.table
        self.vault = self.game.vault
        self.actor = actor
        self.facts = facts
        self.events: list[ev.Event] = []

    def emit(self, event: ev.Event) -> None:
        self.events.append(event)
        apply(self.game, event)

    def new_id(self) -> int:
        self.game.serial += 1
        return self.game.serial

    @property
    def by_scenarist(self) -> bool:
        return self.actor == self.table.scenarist.id

    def scenarist(self) -> None:
        if not self.by_scenarist:
            raise Refused(Reason.SCENARIST_ONLY)

    @property
    def has_charge(self) -> bool:
        return self.by_scenarist or self.actor == self.table.in_charge.id

    def organising(self) -> None:
        """The Scenarist's right, which the organiser shares in a game that the bot runs."""
        if not self.has_charge:
            raise Refused(Reason.ORGANISER_ONLY if self.table.automatic else Reason.SCENARIST_ONLY)

    def steering(self) -> None:
        """Either of them changes a game that is being played."""
        self.organising()
        check_playing(self.table)

    def ruling(self) -> None:
        """The Scenarist changes a game that is being played."""
        self.scenarist()
        check_playing(self.table)

    def acting(self, hero_id: int) -> Hero:
        """The hero makes a move, which also brings their player back."""
        hero = check_acting(self.table, self.actor, hero_id)
        if not self.by_scenarist:
            self.come_back(hero)
        return hero

    def come_back(self, hero: Hero) -> None:
        if hero.missed:
            self.emit(ev.MissesCleared(hero.id))
        if hero.away:
            self.emit(ev.AwaySet(hero.id, False, self.missed_rounds(hero.id)))
        if self.table.proxy == hero.id:
            self.emit(ev.ProxySet(0))

    def complete_rounds(self) -> tuple[int, ...]:
        return tuple(scene.id for scene in self.table.scenes.values() if is_ready(self.table, scene))

    def missed_rounds(self, hero: int) -> tuple[int, ...]:
        """The rounds that are complete without this hero. A lost one is not: it may yet reopen."""
        complete = (self.table.scenes[each] for each in self.complete_rounds())
        scenes = (scene for scene in complete if not is_lost(scene))
        return tuple(s.id for s in scenes if not s.action_of(hero) and hero not in s.passed)


def check_playing(table: Table) -> None:
    if table.phase is not Phase.PLAYING:
        raise Refused(Reason.GAME_OVER)


def check_not_ended(table: Table) -> None:
    if table.phase is Phase.ENDED:
        raise Refused(Reason.GAME_OVER)


def check_running(table: Table) -> None:
    check_playing(table)
    if table.paused:
        raise Refused(Reason.PAUSED)


def own_hero(table: Table, actor: int) -> Hero:
    """The hero for whom the actor plays."""
    if hero := table.hero_of(actor):
        return hero
    raise Refused(Reason.SCENARIST_HAS_NO_HERO if table.keeps_chair(actor) else Reason.NO_HERO)


def check_owner(table: Table, actor: int, hero_id: int) -> Hero:
    hero = table.hero(hero_id)
    if table.hero_of(actor) is not hero:
        raise Refused(Reason.NOT_YOURS, hero=hero.name)
    return hero


def check_player_of(hero: Hero, player: int) -> None:
    """A command that names a player must not reach whoever has taken their hero since."""
    if player and hero.player and hero.player.id != player:
        raise Refused(Reason.OTHER_PLAYER, hero=hero.name)


def check_acting(table: Table, actor: int, hero_id: int) -> Hero:
    hero = check_owner(table, actor, hero_id)
    check_running(table)
    return hero


@singledispatch
def handle(command: Command, sitting: Sitting) -> None:
    raise NotImplementedError(type(command).__name__)
