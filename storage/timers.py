"""Which games have a timer due, and how long the bot has been down in all."""

from storage.store import Store

# A longer gap between two heartbeats, of any workers, is downtime.
LONGEST_GAP = 120

_BEAT = f"""
local now = tonumber(ARGV[1])
local last = tonumber(redis.call('HGET', KEYS[1], 'last') or now)
if now - last > {LONGEST_GAP} and ARGV[2] == '1' then redis.call('HINCRBY', KEYS[1], 'lost', now - last) end
if now >= last then redis.call('HSET', KEYS[1], 'last', now) end
return redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now, 'LIMIT', 0, 100)
"""


class Timers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._beat = store.redis.register_script(_BEAT)

    async def beat(self, now: int, *, count_gap: bool = True) -> list[str]:
        """Note that the bot is up, and give some of the games that are due."""
        keys = self._store.keys
        return [
            game.decode() for game in await self._beat([keys.heartbeat, keys.timers], [now, int(count_gap)])
        ]

    async def earliest(self) -> int | None:
        first = await self._store.redis.zrange(self._store.keys.timers, 0, 0, withscores=True)
        return int(first[0][1]) if first else None

    async def postpone(self, game: str, until: int) -> None:
        await self._store.redis.zadd(self._store.keys.timers, {game: until}, xx=True)
