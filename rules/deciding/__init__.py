"""`decide`: a game and a command give the next game and the move that leads to it."""

from rules.commands import Command, CreateGame, SetAutoVerdicts, Undo
from rules.deciding import actions, course, people, rulings, scenes, silence
from rules.deciding.sitting import Sitting, handle
from rules.deciding.verdicts import settle
from rules.facts import NO_FACTS, Facts
from rules.journal import NOBODY, Move, check_undo, undo
from rules.outcome import is_ready
from rules.refusal import Reason, Refused
from rules.table import Game

# Importing these registers their commands with `handle`.
__all__ = ["actions", "course", "decide", "people", "rulings", "scenes", "silence"]


def decide(game: Game, command: Command, facts: Facts = NO_FACTS) -> tuple[Game, Move]:
    """Never changes `game`. Raises `Refused` where the rules forbid the command or it changes nothing."""
    if not game.version and not isinstance(command, CreateGame):
        raise Refused(Reason.GONE)
    if isinstance(command, Undo):
        return _undo(game, command, facts)
    sitting = Sitting(game, command.actor, facts)
    # Only rounds that this command completes are settled automatically: one that was complete before
    # is there because the Scenarist undid its verdict. Switching automatic verdicts on settles them all.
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
    actor = NOBODY if command.anonymous else command.actor
    return sitting.game, Move(command.at, actor, sitting.game.serial, tuple(sitting.events))


def _undo(game: Game, command: Undo, facts: Facts) -> tuple[Game, Move]:
    """Undo folds the journal anew, so it has no use for a sitting."""
    check_undo(game, command.actor)
    if not facts.journal:
        raise Refused(Reason.NOTHING_TO_UNDO)
    if len(facts.journal) != game.version:
        raise Refused(Reason.UNDO_STALE)
    return undo(game, facts.journal, move=command.move, actor=command.actor, at=command.at)
