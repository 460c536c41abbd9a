"""What one worker's parts share, and committing a unit of work so that its posts go out at once."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.app.clock import Clock
from bot.app.commit import commit
from bot.app.metrics import Metrics
from bot.app.unit_of_work import Held
from bot.presenting import PRESENTERS
from bot.presenting.work import Work
from bot.telegram.api import Api
from storage.store import Store

T = TypeVar("T")


@dataclass
class Services:
    store: Store
    api: Api
    clock: Clock
    metrics: Metrics
    pacing: bool
    username: str = ""
    # Called after a commit for each chat that has something new to send.
    wake: Callable[[int], None] = lambda chat: None
    presenters: Sequence[Callable[[Work, Held], Awaitable[None]]] = PRESENTERS
    # Who may start a game; anyone, if it is empty.
    allowed_users: frozenset[int] = frozenset()
    # Whether the bot's privacy mode was off when this worker started.
    reads_all: bool = False
    # Called after a commit that leaves the automatic Scenarist a move.
    hurry: Callable[[], None] = lambda: None


async def transact(
    services: Services,
    act: Callable[[Work], Awaitable[T]],
    *,
    actor: int = 0,
    once: int | str | None = None,
    wake: bool = True,
) -> T:
    """`commit` with this worker's store, clock and presenters."""

    def begin() -> Work:
        return Work(services.store, services.clock.now(), actor, services.username)

    result, work = await commit(begin, act, services.presenters, once)
    if wake:
        for chat in work.change.chats:
            services.wake(chat)
    if work.bot_is_due:
        services.hurry()
    return result
