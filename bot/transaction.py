"""Deciding and committing a unit of work, again if another worker got there first."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from redis.exceptions import DataError, RedisError, ResponseError

from bot.aftermath import conclude
from bot.work import Services, Work
from storage.store import Conflict

T = TypeVar("T")

STORAGE_FAILURES = (RedisError, ConnectionError, TimeoutError)
_ATTEMPTS = 50


def will_pass(error: Exception) -> bool:
    """Whether this is Redis being unwell. Some of its errors are our own bugs, and no retry mends those."""
    ours = isinstance(error, DataError) or (isinstance(error, ResponseError) and "WRONGTYPE" in str(error))
    return isinstance(error, STORAGE_FAILURES) and not ours


async def transact(
    services: Services,
    act: Callable[[Work], Awaitable[T]],
    *,
    actor: int = 0,
    once: int | str | None = None,
    wake: bool = True,
) -> T:
    """`act` may run several times, so it must change nothing but its `Work`.

    Raises `AlreadySeen` if a unit with the same `once` has been committed before.
    """
    for attempt in range(_ATTEMPTS):
        work = Work(services, actor)
        result = await act(work)
        for held in work.games.values():
            await conclude(work, held)
        work.save_people()
        for post in work.posts:
            work.change.post(post)
        try:
            if work.change.writes:
                await services.store.commit(work.change, once)
        except Conflict:
            await asyncio.sleep(random.uniform(0, 0.002 * attempt))
            continue
        for chat in work.change.chats if wake else ():
            services.wake(chat)
        return result
    raise TimeoutError
