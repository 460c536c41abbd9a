"""`decide`: a game and a command give the next game and the move that leads to it."""

from rules import events as ev
from rules.commands import Command, CreateGame, SetAutoVerdicts, Undo
from rules.deciding import (
    actions,
    automatic,
    coauthor,
    course,
    people,
    rulings,
    scenes,
    silence,
    story,
    years,
)
from rules.deciding.sitting import Sitting, handle
from rules.deciding.verdicts import settle
from rules.facts import NO_FACTS, Facts
from rules.journal import NOBODY, Move, check_undo, undo
from rules.outcome import is_ready, secrets_to_save
from rules.refusal import Reason, Refused
from rules.scene import Scene
from rules.table import Game, Table

# Importing these registers their commands with `handle`.
__all__ = [
    "actions",
    "automatic",
    "coauthor",
    "course",
    "decide",
    "people",
    "rulings",
    "scenes",
    "silence",
    "story",
    "years",
]

_BEGINNINGS = (ev.SceneOpened, ev.StageBegan, ev.FinaleBegan)


def decide(game: Game, command: Command, facts: Facts = NO_FACTS) -> tuple[Game, Move]:
    """Never changes `game`. Raises `Refused` where the rules forbid the command or it changes nothing."""
    if not game.version and not isinstance(command, CreateGame):
        raise Refused(Reason.GONE)
    if isinstance(command, Undo):
        return _undo(game, command, facts)
    sitting = Sitting(game, command.actor, facts)
    # Only rounds that this command completes are settled automatically: one that was complete before
    # is there because the Scenarist undid its verdict. Switching automatic verdicts on settles them all.
    table = sitting.table
    held = [] if isinstance(command, SetAutoVerdicts) else [scene.id for scene in _self_settling(table)]
    handle(command, sitting)
    if not sitting.events:
        raise Refused(Reason.ALREADY_DONE)
    if table.gathering and any(isinstance(event, _BEGINNINGS) for event in sitting.events):
        sitting.emit(ev.GameBegan())
    for scene in _self_settling(table):
        if scene.id not in held:
            settle(sitting, scene)
    rulings.close_moot_questions(sitting)
    sitting.game.version += 1
    actor = NOBODY if command.anonymous else command.actor
    return sitting.game, Move(command.at, actor, sitting.game.serial, tuple(sitting.events))


def _self_settling(table: Table) -> list[Scene]:
    """The rounds fit for an automatic verdict. A lost one waits while an effort could still save a secret."""
    return [
        scene
        for scene in table.scenes.values()
        if table.auto_verdicts
        and not table.automatic
        and is_ready(table, scene)
        and not secrets_to_save(table, scene)
    ]


def _undo(game: Game, command: Undo, facts: Facts) -> tuple[Game, Move]:
    """Undo folds the journal anew, so it has no use for a sitting."""
    check_undo(game, command.actor)
    if not facts.journal:
        raise Refused(Reason.NOTHING_TO_UNDO)
    if len(facts.journal) != game.version:
        raise Refused(Reason.UNDO_STALE)
    return undo(game, facts.journal, move=command.move, actor=command.actor, at=command.at)
