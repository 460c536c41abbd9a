"""Starting next year's festival with last year's table."""

from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules.deciding.course import creation
from rules.deciding.sitting import Sitting, handle
from rules.refusal import Reason, Refused
from rules.table import Game, Hero
from rules.years import check_caller, own_scenarist, remembered


@handle.register
def _play_again(command: do.PlayAgain, sitting: Sitting) -> None:
    if sitting.game.version:
        return
    was = command.former.table
    check_caller(was, command.scenarist.id)
    if not command.automatic and command.scenarist.id != own_scenarist(was):
        raise Refused(Reason.SCENARIST_ONLY)
    sitting.emit(
        replace(
            creation(command),
            last_year=remembered(was, command.troubles),
            house=was.house,
            pace=was.pace,
            auto_verdicts=was.auto_verdicts and not command.automatic,
        )
    )
    sitting.emit(ev.SeedChosen(command.seed))
    for hero in was.heroes.values():
        _bring_back(sitting, command, hero)
    if not command.automatic:
        _keep_notes(sitting, command.former)


def _bring_back(sitting: Sitting, command: do.PlayAgain, hero: Hero) -> None:
    """With all that was spent restored, and the secret a secret again."""
    player = hero.player if hero.player and hero.player.id not in command.gone else None
    # A hero with an author and no player would be held for the author.
    author = hero.author if player or hero.held_for else 0
    new, secret = sitting.new_id(), command.former.vault.secrets.get(hero.id, "")
    sitting.emit(ev.HeroAdded(new, hero.sheet, hero.has_secret, author))
    sitting.emit(ev.SecretEntrusted(new, secret))
    if player:
        calls = player.id == command.scenarist.id
        told = player.id in hero.told and not hero.exposed
        player = command.scenarist if calls else player
        sitting.emit(ev.HeroTaken(new, player, told=told, returns=True, away=hero.away and not calls))


def _keep_notes(sitting: Sitting, former: Game) -> None:
    for name, note in former.vault.cast.items():
        sitting.emit(ev.CharacterNoted(name, note))
    for trouble in former.vault.prepared.values():
        sitting.emit(ev.TroublePrepared(sitting.new_id(), trouble))
