"""Looking over all that is stored, and writing nothing: the games, their sizes and their damage."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator
from typing import Any

from msgspec import Struct
from redis.exceptions import ResponseError

from rules.journal import is_whole
from rules.table import Table
from storage import damage
from storage.damage import Damage
from storage.journals import PAGE
from storage.keys import ROOT, Keys
from storage.records import Room, check_format

SCANNED = 1000

_KEY = re.compile(rf"{ROOT}:(\d+):(?:game:([^:]+)$)?".encode())


class Surveyed(Struct):
    """A stored game. What damage hides is left empty."""

    bot: int
    id: str
    room: Room | None = None
    table: Table | None = None
    # The bytes of its journal, snapshot and live state. Its pack may be shared, so it is counted apart.
    size: int = 0
    pack_size: int = 0
    moves: int = 0
    last_move: int = 0
    damage: Damage | None = None


async def scan(redis: Any, pattern: str) -> AsyncIterator[list[bytes]]:
    cursor = None
    while cursor != 0:
        cursor, keys = await redis.scan(cursor or 0, pattern, SCANNED)
        if keys:
            yield keys


async def games_by_bot(redis: Any) -> dict[int, set[str]]:
    bots: dict[int, set[str]] = defaultdict(set)
    async for keys in scan(redis, f"{ROOT}:*"):
        for found in filter(None, map(_KEY.match, keys)):
            bots[int(found[1])].update([found[2].decode(errors="replace")] if found[2] else [])
    return bots


async def set_aside(redis: Any, kind: str) -> list[str]:
    """The keys that keep what was damaged (`person`, `live`), or updates that killed workers (`update`)."""
    return sorted({key.decode() async for keys in scan(redis, f"{ROOT}:*:aside:{kind}:*") for key in keys})


async def survey(redis: Any) -> AsyncIterator[Surveyed]:
    """Every game of every bot. Raises `NewerFormat` rather than take a newer game for a damaged one."""
    for bot, games in sorted((await games_by_bot(redis)).items()):
        keys, packs = Keys(bot), dict[str, tuple[int, bool]]()
        for game in sorted(games):
            found = Surveyed(bot, game)
            try:
                if not await _examine(redis, keys, found, packs):
                    continue
            except ResponseError as error:
                if not damage.is_wrong_type(error):
                    raise
                found.damage = Damage.JOURNAL if found.table else Damage.GAME
            yield found


async def _examine(redis: Any, keys: Keys, found: Surveyed, packs: dict[str, tuple[int, bool]]) -> bool:
    """False if the game has been deleted meanwhile. `packs` has the size and soundness of those seen."""
    fields = await redis.hgetall(keys.game(found.id))
    if not fields:
        return False
    check_format(damage.number(fields.get(b"format")))
    game = damage.read_snapshot(fields.get(b"snapshot"), fields.get(b"stamp"))
    live = damage.read_live(fields.get(b"live"))
    usable = live or damage.read_live(fields.get(b"spare"))
    found.room, found.table = usable.room if usable else None, game.table if game else None
    found.size = sum(map(len, fields.values()))
    journal = []
    while entries := await redis.lrange(keys.journal(found.id), found.moves, found.moves + PAGE - 1):
        journal += damage.read_moves(entries)
        found.size, found.moves = found.size + sum(map(len, entries)), len(journal)
    found.last_move = max((move.at for move in journal if move.at > 0), default=0)
    state = game or damage.refold(found.id, journal)
    if state:
        found.table, digest = state.table, state.table.pack
        if digest not in packs:
            (stored,) = await redis.mget(keys.pack(digest))
            packs[digest] = len(stored or b""), damage.read_pack(stored) is not None
        found.pack_size = packs[digest][0]
    if not (usable and damage.number(fields.get(b"rev"))):
        found.damage = Damage.GAME
    elif not state:
        found.damage = Damage.STATE
    elif not live:
        found.damage = Damage.LIVE
    elif not game:
        found.damage = Damage.SNAPSHOT
    elif not is_whole(journal) or len(journal) < game.version:
        found.damage = Damage.JOURNAL
    elif not packs[state.table.pack][1]:
        found.damage = Damage.PACK
    return True
