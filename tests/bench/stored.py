"""Long games and idle games, written straight to the store, and what a bot does while nobody plays."""

import asyncio
import time
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from bot.app import deadlines
from bot.cards.buttons.walk import Act
from bot.cards.buttons.wire import write
from rules import commands as do
from rules.deciding import decide
from rules.pool import Choice
from storage.records import Room
from tests.bench.rig import Cpu, require
from tests.bench.taps import DEED
from tests.flows.world import last

_BATCH = 100
_IDLE_CHATS = -(10**12) - 9 * 10**9
# More than a worker keeps in memory.
_VISITED = 600


async def lengthen(rig, table, events):
    """Play tasks through the rules until the journal has this many events."""
    old = await rig.record(table)
    game, moves, serial, scenarist = old.game, [], old.live.serial, table.scenarist.id
    count = sum(len(move.events) for move in await rig.store.journal(game))

    def play(actor, command):
        nonlocal game, count
        game, move = decide(game, replace(command, actor=actor, at=int(time.time())))
        moves.append(move)
        count += len(move.events)

    for hero in cycle(game.table.seated):
        if count >= events:
            break
        serial += 1
        play(hero.player.id, do.DeclareAction(serial, hero.id, DEED, Choice().with_talent(0, True)))
        scene, action = game.table.action(serial)
        if not action.kept:
            play(hero.player.id, do.KeepRoll(serial))
        play(scenarist, do.AnnounceVerdict(scene.id, scene.round))
        play(scenarist, do.RefreshTalents(hero.id))
    change = rig.store.change()
    change.save_game(old, game, replace(old.live, serial=serial), moves)
    await rig.store.commit(change)


def _idle_id(number):
    return f"idle{number:06}"


async def add_idle(rig, games):
    """Copies of a four-player game that waits on a project, each with its own chat and a running timer."""
    table = await rig.table(players=4)
    await table.say(table.players[0], "/project A lantern parade")
    model = await rig.record(table)
    journal, due = await rig.store.journal(model.game), deadlines.next_due(model.live)
    require(due, "the idle game has no timer")
    for first in range(1, games, _BATCH):
        change = rig.store.change()
        for number in range(first, min(games, first + _BATCH)):
            game, chat = _idle_id(number), _IDLE_CHATS - number
            live = replace(model.live, room=Room(chat, "Idle"))
            change.save_game(None, replace(model.game, id=game), live, journal)
            change.point(chat, 0, "", game)
            change.schedule(game, due + number)
        await rig.store.commit(change)
    require(await rig.redis.zcard(rig.store.keys.timers) >= games, "the idle games were not stored")


async def fill_cache(rig):
    """A button that names another table's game is refused, but only once that game has been read.

    The games are copies of one that this bot stored itself, so that any commit can read them.
    """
    table, other = await rig.table(players=4), await rig.table(players=1)
    await table.say(table.players[0], "/project A lantern parade")
    model, card = (await rig.store.games_in(table.group.id))[0], last(other.group)
    for number in range(_VISITED):
        await rig.redis.copy(rig.store.keys.game(model), rig.store.keys.game(_idle_id(number)))
        await other.players[0].tap_data(card, write(Act(), _idle_id(number)))


class Idling(NamedTuple):
    """Per second."""

    cpu: Cpu
    commands: float


async def idling(rig, seconds):
    async def commands():
        return (await rig.redis.info("stats"))["total_commands_processed"]

    counted, before, started = await commands(), rig.cpu(), time.perf_counter()
    await asyncio.sleep(seconds)
    took = time.perf_counter() - started
    # Less our own first INFO.
    return Idling(rig.cpu().since(before, took), (await commands() - counted - 1) / took)
