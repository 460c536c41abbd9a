"""The Redis client: redis-py's own pool, set up so that no command is ever sent twice."""

import asyncio
from collections.abc import Iterable
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

TIMEOUT = 3.0
CONNECTIONS = 256


class _Cancellable(AbstractConnection):
    """Keeps a cancellation that arrives just as a write ends.

    redis-py writes under `asyncio.wait_for`, which before Python 3.12 drops such a cancellation.
    A background loop would then outlive the shutdown that waits for it.
    """

    async def send_packed_command(
        self, command: bytes | str | Iterable[bytes], check_health: bool = True
    ) -> None:
        task = asyncio.current_task()
        assert task
        cancellations = task.cancelling()
        await super().send_packed_command(command, check_health)
        if task.cancelling() > cancellations:
            # Or the next command on this connection would read this one's reply.
            await self.disconnect(nowait=True)
            raise asyncio.CancelledError


def client_for(url: str) -> Redis:
    """A client that connects when first used. Closing it closes its pool."""
    options: dict[str, Any] = {
        "socket_timeout": TIMEOUT,
        "socket_connect_timeout": TIMEOUT,
        "max_connections": CONNECTIONS,
        # How long a task waits when all the connections are in use.
        "timeout": TIMEOUT,
        **parse_url(url),
        # Whatever the URL says: a command that failed may have been carried out all the same.
        "retry": Retry(NoBackoff(), 0),
        "decode_responses": False,
        "protocol": 2,
    }
    # The URL's scheme chooses between TCP, TLS and a unix socket.
    kind = options.get("connection_class", Connection)
    options["connection_class"] = type(kind.__name__, (_Cancellable, kind), {})
    pool = BlockingConnectionPool(**options)
    pool.make_connection()  # type: ignore[no-untyped-call]  # fails now on an unknown option in the URL
    return Redis.from_pool(pool)
