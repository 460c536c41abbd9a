"""Freeing memory outside play: games that the operator deletes, and packs that no game uses.

Every write here takes none, so all of it works on a full Redis.
"""

from collections.abc import Collection
from contextlib import suppress

from storage.records import NewerFormat
from storage.scripts import Script
from storage.store import Conflict, Store
from storage.survey import scan

# A dummy member of a pack's set of games, so that the pack is kept until its games are restored.
KEEPER = "restoring"

_UNPOINT = """
local pointers = redis.call('HGETALL', KEYS[1])
for n = 1, #pointers, 2 do
  for _, game in ipairs(ARGV) do
    if pointers[n + 1] == game then redis.call('HDEL', KEYS[1], pointers[n]) end
  end
end
"""


async def delete_games(store: Store, games: Collection[str]) -> None:
    """What leads to them is searched for, since a damaged game cannot say. A move under way finds it gone."""
    redis, keys, unpoint = store.redis, store.keys, Script(store.redis, _UNPOINT)
    for game in games:
        await redis.delete(keys.game(game), keys.journal(game), keys.cards(game), keys.aside("live", game))
    await redis.zrem(keys.timers, *games)
    async for found in scan(redis, keys.prefix + "*"):
        for key in found:
            match key.decode(errors="replace").removeprefix(keys.prefix).split(":"):
                case ["chat", _]:
                    await unpoint([key.decode()], list(games))
                case ["person", _, "games"]:
                    await redis.srem(key, *games)
                case ["pack", digest, "games"]:
                    for game in games:
                        await store.drop_pack(digest, game)


async def free_packs(store: Store) -> None:
    """A commit frees the pack that it replaces. This finds those that the first release left behind."""
    async for found in scan(store.redis, store.keys.pack_games("*")):
        for key in found:
            digest = key.decode().split(":")[-2]
            async for game in store.redis.sscan_iter(key):
                if not await _let_go(store, digest, game.decode()):
                    break


async def _let_go(store: Store, digest: str, game: str) -> bool:
    """False if the game needs the pack, or may."""
    with suppress(Conflict, NewerFormat):
        glance = await store.glance(game)
        record = glance.record
        if game == KEEPER or glance.set_aside or (record and record.game.table.pack == digest):
            return False
        change = store.change()
        change.checks += [store.keys.game(game), "rev", record.rev if record else ""]
        change.released.append((digest, game))
        change.when_full = True
        await store.commit(change)
        return True
    return False
