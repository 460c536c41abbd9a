"""Lua scripts, called by their digest."""

import hashlib
from collections.abc import Sequence
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoScriptError, OutOfMemoryError

# A full server refuses only a script's first write, and never one that frees memory. No key has this name.
_MAKE_WAY = "redis.call('DEL', KEYS[1] .. ':nothing')\n"


class Script:
    """Like redis-py's own, which runs two imports and two checks for a pipeline on every call."""

    def __init__(self, redis: Redis, source: str) -> None:
        self._redis: Any = redis
        self._source = source
        self._digest = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()

    async def __call__(self, keys: Sequence[str], arguments: Sequence[str | bytes | int]) -> Any:
        try:
            return await self._redis.execute_command("EVALSHA", self._digest, len(keys), *keys, *arguments)
        except NoScriptError:
            # Nothing has run, so this repeats nothing. The server keeps the script for the next call.
            return await self._redis.execute_command("EVAL", self._source, len(keys), *keys, *arguments)

    async def even_if_full(self, keys: Sequence[str], arguments: Sequence[str | bytes | int]) -> Any:
        """For the few writes without which nobody could free any memory."""
        try:
            return await self(keys, arguments)
        except OutOfMemoryError:
            source = _MAKE_WAY + self._source
            return await self._redis.execute_command("EVAL", source, len(keys), *keys, *arguments)
