"""Which of the commands that the bot needs its Redis user may not run."""

from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoPermissionError, ResponseError

from storage.keys import Keys
from storage.scripts import Script

# Each with arguments enough to be looked at. KEY stands for one of the bot's keys.
NEEDED = (
    "DEL KEY",
    "EXISTS KEY",
    "EXPIRE KEY 1",
    "GET KEY",
    "HDEL KEY 1",
    "HGET KEY 1",
    "HGETALL KEY",
    "HINCRBY KEY 1 1",
    "HLEN KEY",
    "HMGET KEY 1",
    "HSET KEY 1 1",
    "INCRBY KEY 1",
    "LINDEX KEY 0",
    "LLEN KEY",
    "LMOVE KEY KEY LEFT LEFT",
    "LPUSH KEY 1",
    "LRANGE KEY 0 0",
    "LREM KEY 0 1",
    "LTRIM KEY 0 0",
    "MGET KEY",
    "MGET KEY",
    "PEXPIRE KEY 1",
    "PTTL KEY",
    "RENAME KEY KEY",
    "RPUSH KEY 1",
    "SADD KEY 1",
    "SCAN 0",
    "SCARD KEY",
    "SET KEY 1",
    "SISMEMBER KEY 1",
    "SMEMBERS KEY",
    "SREM KEY 1",
    "SSCAN KEY 0",
    "STRLEN KEY",
    "STRLEN KEY",
    "TIME",
    "TYPE KEY",
    "ZADD KEY 0 1",
    "ZRANGE KEY 0 0",
    "ZRANGEBYSCORE KEY 0 0",
    "ZREM KEY 1",
    "ZSCORE KEY 1",
)

# It runs none of them. A command that the server has renamed away makes the check itself fail.
_CHECK = """
local forbidden = {}
for n = 2, redis.acl_check_cmd and #ARGV or 0 do
  local words = {}
  for word in string.gmatch(ARGV[n], '%S+') do words[#words + 1] = word == 'KEY' and ARGV[1] or word end
  local known, allowed = pcall(redis.acl_check_cmd, unpack(words))
  if not (known and allowed) then forbidden[#forbidden + 1] = words[1] end
end
return forbidden
"""


async def forbidden_commands(redis: Redis, keys: Keys) -> list[str]:
    client: Any = redis
    try:
        # A script that the server remembers needs only EVALSHA, which would hide the lack of EVAL.
        await client.execute_command("EVAL", "return 1", 0)
        names = await Script(redis, _CHECK)([], [keys.format, *NEEDED])
    except ResponseError as error:
        if isinstance(error, NoPermissionError) or "unknown command" in str(error):
            return ["EVAL", "EVALSHA"]
        raise
    return [name.decode() for name in names]
