"""Deciding and committing a unit of work, again if another worker got there first."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from redis.exceptions import RedisError

from bot.aftermath import conclude
from bot.work import Services, Work
from storage.store import Conflict

T = TypeVar("T")

STORAGE_FAILURES = (RedisError, OSError, TimeoutError)
_ATTEMPTS = 50


async def transact(
    services: Services, act: Callable[[Work], Awaitable[T]], *, actor: int = 0, once: int | str | None = None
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
        for chat in work.change.chats:
            services.wake(chat)
        return result
    raise TimeoutError
