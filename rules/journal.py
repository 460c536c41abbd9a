"""The journal: a game's moves in order, how it folds, and undo."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile
from operator import or_
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules import events as ev
from rules.applying import apply, roll_key
from rules.pool import fingerprint
from rules.refusal import Reason, Refused
from rules.scene import Action, Scene
from rules.table import BOT, Game, Phase, Table
from rules.waits import awaits_bot

if TYPE_CHECKING:
    AnyEvent = ev.Event
else:
    AnyEvent = reduce(or_, ev.kinds())

# The actor of a move that a timer makes, or that someone makes anonymously.
NOBODY = 0


class Move(Struct, frozen=True):
    """All the events of one command. `serial` is the last id given out, which undo never rewinds."""

    at: int
    actor: int
    serial: int
    events: tuple[AnyEvent, ...]


# Stands in a journal for a move that cannot be read, so that the others keep their places.
LOST = Move(-1, NOBODY, 0, ())

_ANSWERS = (ev.NumberSet, ev.QuestionClosed, ev.StateSet, ev.PenaltyGiven)
_TURNS = (ev.StageBegan, ev.SceneOpened, ev.RoundSettled)
_games = msgspec.msgpack.Decoder(Game)


def clone(game: Game) -> Game:
    return _games.decode(msgspec.msgpack.encode(game))


def events_of(moves: Sequence[Move]) -> list[ev.Event]:
    """Every event of these moves in order, undone or not."""
    return [event for move in moves for event in move.events]


def is_whole(journal: Sequence[Move]) -> bool:
    return all(move.at != LOST.at for move in journal)


def check_whole(journal: Sequence[Move]) -> None:
    if not is_whole(journal):
        raise Refused(Reason.HISTORY_LOST)


def undone(journal: Sequence[Move]) -> set[int]:
    return {event.move for event in events_of(journal) if isinstance(event, ev.MoveUndone)}


def replay(game: Game, events: Sequence[ev.Event]) -> Iterator[ev.Event]:
    """Yield each event while `game` is as it stood just before it, then apply the event."""
    for event in events:
        yield event
        apply(game, event)


def story(game: Game, journal: Sequence[Move]) -> Iterator[tuple[int, Move, ev.Event]]:
    """Replay into an empty `game` every event that stands, each with its move and that move's place."""
    check_whole(journal)
    gone = undone(journal)
    for index, move in enumerate(journal):
        standing = [event for event in move.events if event.lasting] if index in gone else move.events
        for event in replay(game, standing):
            yield index, move, event
        game.version, game.serial = index + 1, move.serial


def fold(game_id: str, journal: Sequence[Move]) -> Game:
    game = Game(game_id)
    for _ in story(game, journal):
        pass
    return game


def _is_aside(journal: Sequence[Move], place: int) -> bool:
    """Whether the bot only narrated, and not about a turn that it had just given the story."""
    move = journal[place]
    if move.actor != BOT.id or not all(isinstance(event, ev.Narrated) for event in move.events):
        return False
    run = takewhile(lambda each: each.actor == BOT.id, reversed(journal[:place]))
    return not any(isinstance(event, _TURNS) for each in run for event in each.events)


def _is_play(journal: Sequence[Move], place: int) -> bool:
    """An opening or an introduction of the bot's is no move to take back: undo leaves it standing."""
    return not all(event.lasting for event in journal[place].events) and not _is_aside(journal, place)


def last_play(journal: Sequence[Move]) -> int:
    """The place of the move that undo would take back."""
    check_whole(journal)
    gone = undone(journal)
    for index in reversed(range(len(journal))):
        if index not in gone and _is_play(journal, index):
            return index
    raise Refused(Reason.NOTHING_TO_UNDO)


def last_turn(journal: Sequence[Move]) -> list[int]:
    """What one undo takes back, the latest first: a play, or all that the bot has done in one run.

    A run that only sets a difficulty or gives a state goes with the play that called for it.
    """
    first = last = last_play(journal)
    while journal[last].actor == journal[first - 1].actor == BOT.id:
        first -= 1
    made = [journal[n] for n in range(first, last + 1) if not _is_aside(journal, n)]
    if journal[last].actor == BOT.id and all(isinstance(e, _ANSWERS) for e in events_of(made)):
        first -= 1
    gone = undone(journal)
    run = reversed(range(first, last + 1))
    return [n for n in run if n not in gone and _is_play(journal, n)]


def staked(scene: Scene, action: Action) -> str:
    """What a roll is made for: if this differs after an undo, the player has used foresight."""
    return str(fingerprint(action.declaration, scene.pool(action), scene.kind, scene.aim, bool(action.lead)))


def check_undo(game: Game, actor: int) -> None:
    if actor != game.table.in_charge.id:
        raise Refused(Reason.ORGANISER_ONLY if game.table.automatic else Reason.SCENARIST_ONLY)
    if game.table.phase is not Phase.PLAYING:
        raise Refused(Reason.GAME_OVER)


def undo(game: Game, journal: Sequence[Move], *, move: int, actor: int, at: int) -> tuple[Game, Move]:
    """Take back `move`, which must be the last play that stands."""
    check_undo(game, actor)
    if move != last_play(journal):
        raise Refused(Reason.UNDO_STALE)
    before, seen = Game(game.id), _seen(game, journal[move])
    foreseen = {
        key: staked(*before.table.action(event.action))
        for index, _, event in story(before, journal)
        if index == move and isinstance(event, ev.DiceRolled) and not event.typed
        if (key := roll_key(event.hero, event.number)) in seen
    }
    made = Move(at, actor, game.serial, (ev.MoveUndone(move, foreseen, seen), *returns(game, journal, move)))
    after = fold(game.id, [*journal, made])
    if (halted := _halts(after.table, journal[move])) != after.table.halted:
        apply(after, halt := ev.HaltSet(halted))
        made = replace(made, events=(*made.events, halt))
    return after, made


def _halts(table: Table, undone_move: Move) -> bool:
    """The bot would make its move again at once, unless what called for it has been undone too."""
    if not table.automatic:
        return False
    if undone_move.actor == BOT.id or any(isinstance(event, ev.RoundSettled) for event in undone_move.events):
        return True
    return table.halted and awaits_bot(replace(table, halted=False, paused=False))


def _seen(game: Game, move: Move) -> dict[str, tuple[int, int]]:
    """For each roll that this move drew for, how many of its dice have been shown, if any."""
    seen: dict[str, tuple[int, int]] = {}
    for event in move.events:
        if isinstance(event, ev.DiceRolled | ev.DiceAdded) and not event.typed:
            key = roll_key(event.hero, event.number)
            pool, secret = seen.get(key) or game.vault.seen.get(key, (0, 0))
            pool = max([pool, *(each.index + 1 for each in event.draws if not each.secret)])
            secret = max([secret, *(each.index + 1 for each in event.draws if each.secret)])
            if pool or secret:
                seen[key] = pool, secret
    return seen


def returns(game: Game, journal: Sequence[Move], move: int) -> list[ev.AwaySet]:
    """A hero whom this move sent away comes back with it, unless they went by their own choice."""
    since = {e.hero for e in events_of(journal[move + 1 :]) if isinstance(e, ev.AwaySet)}
    sent = [game.table.heroes[e.hero] for e in journal[move].events if isinstance(e, ev.AwaySet) and e.away]
    return [
        ev.AwaySet(hero.id, False)
        for hero in sent
        if hero.away and hero.id not in since and hero.player and hero.player.id != journal[move].actor
    ]
