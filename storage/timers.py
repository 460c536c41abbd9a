"""Which games have a timer due, and how long the bot has been down in all."""

from rules.table import PACES
from storage.scripts import Script
from storage.store import Store

# A longer gap between two heartbeats, of any workers, is downtime.
LONGEST_GAP = 120
# No timer is ever set further off than this, except by a wrong clock.
_HORIZON = (max(PACES) + 24) * 60 * 60

_BEAT = f"""
local now = tonumber(ARGV[1])
local last = tonumber(redis.call('HGET', KEYS[1], 'last') or now)
if now - last > {LONGEST_GAP} and ARGV[2] == '1' then redis.call('HINCRBY', KEYS[1], 'lost', now - last) end
-- A heartbeat that is in the future, and stands still, was made by a clock that has since been set back.
if last - now > {LONGEST_GAP} and last == tonumber(ARGV[3]) then
  redis.call('HINCRBY', KEYS[1], 'lost', now - last)
  local timers = redis.call('ZRANGE', KEYS[2], 0, -1, 'WITHSCORES')
  for n = 1, #timers, 2 do redis.call('ZADD', KEYS[2], math.max(1, timers[n + 1] + now - last), timers[n]) end
  last = now
end
if now >= last then redis.call('HSET', KEYS[1], 'last', now) end
local games = redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now, 'LIMIT', 0, 100)
if #games == 0 and now >= last then
  games = redis.call('ZRANGEBYSCORE', KEYS[2], now + {_HORIZON}, '+inf', 'LIMIT', 0, 100)
end
return {{math.max(now, last), games}}
"""


class Timers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._beat = Script(store.redis, _BEAT)
        self._last = 0

    async def beat(self, now: int, *, count_gap: bool = True) -> list[str]:
        """Note that the bot is up, and give some games that are due, or whose timers cannot be right."""
        keys = self._store.keys
        self._last, games = await self._beat([keys.heartbeat, keys.timers], [now, int(count_gap), self._last])
        return [game.decode() for game in games]

    async def earliest(self) -> int | None:
        first = await self._store.redis.zrange(self._store.keys.timers, 0, 0, withscores=True)
        return int(first[0][1]) if first else None

    async def postpone(self, game: str, until: int) -> None:
        await self._store.redis.zadd(self._store.keys.timers, {game: until}, xx=True)
