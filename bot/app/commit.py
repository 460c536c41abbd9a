"""Deciding and committing a unit of work, again if another worker got there first."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from redis.exceptions import DataError, RedisError

from bot.app import advice, deadlines, drafts, games
from bot.app.unit_of_work import Held, UnitOfWork
from storage.damage import is_wrong_type
from storage.store import Conflict

T = TypeVar("T")
W = TypeVar("W", bound=UnitOfWork)

STORAGE_FAILURES = (RedisError, ConnectionError, TimeoutError)
_ATTEMPTS = 50


def will_pass(error: Exception) -> bool:
    """Whether this is Redis being unwell. Some of its errors are our own bugs, and no retry mends those."""
    ours = isinstance(error, DataError) or is_wrong_type(error)
    return isinstance(error, STORAGE_FAILURES) and not ours


async def commit(
    begin: Callable[[], W],
    act: Callable[[W], Awaitable[T]],
    presenters: Sequence[Callable[[W, Held], Awaitable[None]]] = (),
    once: int | str | None = None,
) -> tuple[T, W]:
    """`act` may run several times, so it must change nothing but its unit of work.

    Each presenter sees each game that changed, and what it posts is committed with the change.
    Raises `AlreadySeen` if a unit with the same `once` has been committed before.
    """
    for attempt in range(_ATTEMPTS):
        work = begin()
        result = await act(work)
        for held in work.games.values():
            await conclude(work, held, presenters)
            if len(work.games) > 1:
                # Someone may be in hundreds of games.
                await asyncio.sleep(0)
        work.save_people()
        for post in work.posts:
            work.change.post(post)
        try:
            if work.change.writes:
                await work.store.commit(work.change, once)
        except Conflict:
            await asyncio.sleep(random.uniform(0, 0.002 * attempt))
            continue
        return result, work
    raise TimeoutError


async def conclude(work: W, held: Held, presenters: Sequence[Callable[[W, Held], Awaitable[None]]]) -> None:
    """Bring a game's drafts, members, cues and timers in line with its moves, present it, and save it."""
    if held.deleted or not held.changed:
        return
    if held.moves:
        drafts.drop_overtaken(held)
        games.note_members(work, held)
        games.note_pack(work, held)
        await advice.note_cues(work, held)
    drafts.tidy(held)
    held.new_waits += await deadlines.set_timers(work, held)
    for present in presenters:
        await present(work, held)
    work.change.save_game(held.old, held.game, held.live, held.moves)
