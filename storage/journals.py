"""Reading a journal, and working on it, without holding up other games."""

import asyncio
from collections.abc import Callable, Sized
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from redis.exceptions import ResponseError

from rules.journal import Move
from storage.damage import is_wrong_type, read_moves

T = TypeVar("T")

# Moves: so many are read, or folded on the event loop, in a few milliseconds.
PAGE = 200

# One, since each more would take its own turn at the interpreter's lock ahead of the event loop.
_thread = ThreadPoolExecutor(1, "journal")


async def read_journal(redis: Any, key: str, first: int = 0, end: int | None = None) -> list[Move]:
    """From place `first` up to `end`, or as many as there are. One that cannot be read is `LOST`."""
    moves: list[Move] = []
    while end is None or first < end:
        stop = first + PAGE if end is None else min(end, first + PAGE)
        try:
            entries = await redis.lrange(key, first, stop - 1)
        except ResponseError as error:
            if not is_wrong_type(error):
                raise
            break
        moves += read_moves(entries)
        if len(entries) < stop - first:
            break
        first = stop
    return moves


async def worked_through(journal: Sized, job: Callable[..., T], /, *arguments: Any) -> T:
    """The result of a pure `job` whose time grows with the journal. A long one is done in a thread."""
    if len(journal) <= PAGE:
        return job(*arguments)
    return await asyncio.get_running_loop().run_in_executor(_thread, partial(job, *arguments))
