"""Making the moves of everyone but the visitor, one at a time and slowly enough to follow."""

import asyncio
from collections import Counter
from contextlib import suppress

import structlog

from bot.playground import players, scenarist
from bot.playground.director import Way
from bot.playground.emulator import Account, CannotDo
from bot.playground.moves import Gesture
from bot.playground.rig import Rig
from bot.playground.sight import Sight, look

log = structlog.get_logger()

PAUSE = 1.1
# Taps within one card come quicker than moves that bring something new to read.
_QUICK = {"talents", "resources", "advantage", "extras"}
_UNDER_WAY = _QUICK | {"what", "aim", "call", "roll", "faces", "effort", "keep"}
_ONWARD = {"trouble", "stage", "finale", "done"}
# The others hold still for this many pauses after the visitor's last tap on a card, so that it stays in view.
_COURTESY = 15
_TRIES = 3


def move_of(sight: Sight, person: Account, *, keen: bool = False) -> Gesture | None:
    """The person's next move. A Scenarist with no ruling to make may still have a hero to act for."""
    ruling = scenarist.next_move(sight) if person is sight.scenarist else None
    return ruling or players.next_move(sight, person, keen)


class Autoplay:
    def __init__(self, rig: Rig, visitor: Account | None, pause: float = PAUSE) -> None:
        self._rig, self._visitor, self._pause = rig, visitor, pause
        self._state: object = None
        self._tried: Counter[tuple[Account, Gesture]] = Counter()

    async def run(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            try:
                move = await self.step()
            except Exception:
                log.exception("automatic move failed")
                move = None
            pause = self._pause / 3 if move and move.topic in _QUICK else self._pause
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), pause if move else max(pause / 2, 0.05))

    async def step(self) -> Gesture | None:
        """Make one move, if anyone but the visitor has one."""
        sight = await look(self._rig)
        state = sight and (sight.record.game.id, sight.record.game.version, sight.record.live.slots)
        if state != self._state:
            self._state, self._tried = state, Counter()
        for person, move in self._choices(sight):
            # A move that the bot keeps refusing is left until the game changes.
            self._tried[person, move] += 1
            if self._tried[person, move] <= _TRIES:
                with suppress(CannotDo):  # The visitor has changed the card meanwhile.
                    await move.make(person)
                return move
        return None

    def _choices(self, sight: Sight | None) -> list[tuple[Account, Gesture]]:
        table, visitor = self._rig.table, self._visitor
        if not sight:
            return (
                []
                if visitor is table.cast[0] or table.way is Way.SOLO
                else [(table.cast[0], scenarist.new_game(table))]
            )
        others = (each for each in table.cast if each is not visitor)
        moves = [(each, move) for each in others if (move := move_of(sight, each))]
        draft = sight.draft(visitor) if visitor else None
        if draft and table.telegram.clock() - draft.touched < _COURTESY * self._pause:
            moves = [(each, move) for each, move in moves if move.topic == "difficulty"]
        if visitor and sight.table.hero_of(visitor.id):
            # Any player may name a reward, so that is left to the visitor.
            moves = [(each, move) for each, move in moves if move.topic != "naming"]
        moves.sort(key=lambda pair: _rank(pair[1]))
        # A way out is reached only once the walk's own move has been tried in vain.
        return [(each, way) for each, move in moves for way in (move, *players.ways_out(sight, each))]


def _rank(move: Gesture) -> int:
    """One action is finished before the next begins, and the story moves on when nothing else is left."""
    if move.topic == "difficulty":
        return 0
    if move.topic in _UNDER_WAY:
        return 1
    return 3 if move.topic in _ONWARD else 2
