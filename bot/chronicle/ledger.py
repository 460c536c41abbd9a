"""Every die of a game: the rolls that stand, and the log of all throws."""

import copy
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from rules import events as ev
from rules.dice import Roll
from rules.house import DiceRule
from rules.journal import Move, fold, undone
from rules.scene import Action, Scene
from rules.table import Table
from rules.views import history, view, visible

Kind = Literal["first", "added", "effort"]
Fate = Literal["stands", "cancelled", "undone"]

_KINDS: dict[type[ev.Event], Kind] = {ev.DiceRolled: "first", ev.DiceAdded: "added", ev.EffortMade: "effort"}


class Standing(Struct, frozen=True):
    scene: Scene
    action: Action
    roll: Roll


class Throw(Struct):
    """Dice thrown at once. `cut_to` is the (pool, secret) count left if a correction then dropped dice."""

    event: ev.DiceDrawn
    kind: Kind
    fate: Fate
    cut_to: tuple[int, int] | None = None


class Ledger(Struct, frozen=True):
    table: Table
    rolls: list[Standing]
    throws: list[Throw]
    # The number of the first throw made after real dice were switched on.
    real_dice_from: int | None


def ledger(game_id: str, journal: Sequence[Move]) -> Ledger:
    table = view(fold(game_id, journal)).table
    rounds = [
        copy.deepcopy(before.table.scenes[event.scene])
        for _, _, event, before in history(game_id, journal)
        if isinstance(event, ev.RoundSettled)
    ]
    standing = {
        (action.hero, action.roll.number): Standing(scene, action, action.roll)
        for scene in [*rounds, *table.scenes.values()]
        for action in scene.actions
        if action.roll
    }
    gone = undone(journal)
    rolls: list[Standing] = []
    throws: list[Throw] = []
    latest: dict[int, Throw] = {}
    real_dice_from = None
    # The whole journal, undone moves included: the players saw those dice too.
    for index, move in enumerate(journal):
        for event in (each for each in move.events if visible(each, table)):
            match event:
                case ev.HouseRulesSet() if event.house.dice is DiceRule.REAL:
                    real_dice_from = real_dice_from or len(throws) + 1
                case ev.DiceDrawn() if index in gone:
                    throws.append(Throw(event, _KINDS[type(event)], "undone"))
                case ev.DiceDrawn():
                    stands = standing.get((event.hero, event.number))
                    throws.append(Throw(event, _KINDS[type(event)], "stands" if stands else "cancelled"))
                    latest[event.action] = throws[-1]
                    if stands and isinstance(event, ev.DiceRolled):
                        rolls.append(stands)
                case ev.DiceDropped() if index not in gone:
                    throw = latest[event.action]
                    pool, secret = throw.cut_to or (event.pool, event.secret)
                    throw.cut_to = min(pool, event.pool), min(secret, event.secret)
    return Ledger(table, rolls, throws, real_dice_from)
