"""Which workers are alive, and which updates were in the hands of those that died."""

from enum import StrEnum

from storage.scripts import Script
from storage.store import SEEN_LIFE, Store

# A worker that has been silent so long is dead, and is remembered as such for a while.
SILENT_MS = 5000
MOURNED_MS = 10 * 60 * 1000
# After so many deaths an update is tried alone.
DEATHS = 2

_NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
"""

_BEAT = f"""
{_NOW}
redis.call('ZADD', KEYS[1], now, ARGV[1])
local all = redis.call('ZRANGE', KEYS[1], 0, -1, 'WITHSCORES')
local silence = now - tonumber(all[2])
if silence > {MOURNED_MS} then redis.call('ZREM', KEYS[1], all[1]) end
return {{#all / 2 - 1, silence}}
"""

# A worker takes its name off an update when it is done with it, so any other name there has died.
_TAKE = f"""
if redis.call('EXISTS', KEYS[3]) == 1 then return 'shared' end
{_NOW}
local holders, deaths = redis.call('HGETALL', KEYS[1]), 0
for n = 1, #holders, 2 do
  if holders[n] ~= ARGV[1] then
    if holders[n + 1] == 'alone' then
      local heard = tonumber(redis.call('ZSCORE', KEYS[2], holders[n]) or 0)
      return now - heard > {SILENT_MS} and 'fatal' or 'elsewhere'
    end
    deaths = deaths + 1
  end
end
if deaths >= {DEATHS} and ARGV[2] ~= 'alone' then return 'alone' end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], {SEEN_LIFE})
return ARGV[2]
"""


class Handling(StrEnum):
    SHARED = "shared"
    ALONE = "alone"
    # A worker that may still be alive has it alone.
    ELSEWHERE = "elsewhere"
    # A worker died while it had nothing else in hand.
    FATAL = "fatal"


class Hands:
    def __init__(self, store: Store, worker: str) -> None:
        self._redis, self._keys, self._worker = store.redis, store.keys, worker
        self._beat = Script(store.redis, _BEAT)
        self._take = Script(store.redis, _TAKE)

    async def beat(self) -> tuple[bool, bool]:
        """Whether other workers have not signed off, and whether one of them is dead."""
        others, silence = await self._beat.even_if_full([self._keys.workers], [self._worker])
        return others > 0, silence > SILENT_MS

    async def sign_off(self) -> None:
        await self._redis.zrem(self._keys.workers, self._worker)

    async def take(self, update: int, how: Handling) -> Handling:
        """How it must be handled. It is noted as in hand only if that is `how`."""
        keys = [self._keys.in_hand(update), self._keys.workers, self._keys.seen(update)]
        return Handling((await self._take.even_if_full(keys, [self._worker, how.value])).decode())

    async def let_go(self, update: int, *, done: bool) -> None:
        """Unless it is `done`, it will come again, and earlier deaths still count."""
        key = self._keys.in_hand(update)
        await (self._redis.delete(key) if done else self._redis.hdel(key, self._worker))
