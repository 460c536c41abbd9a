"""`decide`: a game and a command give the next game and the move that leads to it."""

from rules.commands import AskForPause, Command, CreateGame, SetAutoVerdicts
from rules.deciding import actions, course, people, rulings, scenes, silence
from rules.deciding.sitting import Sitting, handle
from rules.deciding.verdicts import settle
from rules.journal import NOBODY, Move
from rules.outcome import is_ready
from rules.refusal import Reason, Refused
from rules.table import Game

# Importing these registers their commands with `handle`.
__all__ = ["actions", "course", "decide", "people", "rulings", "scenes", "silence"]


def decide(game: Game, command: Command) -> tuple[Game, Move]:
    """Never changes `game`. Raises `Refused` where the rules forbid the command or it changes nothing."""
    if not game.version and not isinstance(command, CreateGame):
        raise Refused(Reason.GONE)
    sitting = Sitting(game, command.actor)
    # A verdict that the Scenarist has undone stays theirs to give.
    held = () if isinstance(command, SetAutoVerdicts) else sitting.complete_rounds()
    handle(command, sitting)
    if not sitting.events:
        raise Refused(Reason.ALREADY_DONE)
    table = sitting.table
    if table.auto_verdicts:
        for scene in list(table.scenes.values()):
            if scene.id not in held and is_ready(table, scene):
                settle(sitting, scene)
    sitting.game.version += 1
    actor = NOBODY if isinstance(command, AskForPause) else command.actor
    return sitting.game, Move(command.at, actor, sitting.game.serial, tuple(sitting.events))
