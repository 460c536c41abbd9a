"""The Redis client: redis-py's own pool, set up so that no command is ever sent twice."""

import asyncio
from collections.abc import Iterable
from typing import Any

import hiredis
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

TIMEOUT = 3.0
CONNECTIONS = 256
# Half of what a transport buffers before it makes its writer wait.
_BUFFERED = 32 * 1024
_PLAIN = frozenset({str, bytes, int})


class _Writing(AbstractConnection):
    """A shorter way out for a command, mixed into whichever kind of connection the URL asks for."""

    def pack_command(self, *args: Any) -> list[bytes]:
        """redis-py converts each argument in Python before hiredis sees it, and a script has dozens."""
        if args[0] == "EVALSHA" and _PLAIN.issuperset(map(type, args)):
            return [hiredis.pack_command(args)]
        return super().pack_command(*args)

    async def send_packed_command(
        self, command: bytes | str | Iterable[bytes], check_health: bool = True
    ) -> None:
        """redis-py writes under `asyncio.wait_for`, which costs a task for every command."""
        if self.is_connected and isinstance(command, list) and sum(map(len, command)) <= _BUFFERED:
            if check_health:
                await self.check_health()  # type: ignore[no-untyped-call]
            # This write cannot block. The wait for its reply still has the timeout.
            timeout, self.socket_timeout = self.socket_timeout, None
            try:
                await super().send_packed_command(command, check_health=False)
            finally:
                self.socket_timeout = timeout
            return
        # Before Python 3.12, `wait_for` drops a cancellation that arrives just as the write ends.
        # A background loop would then outlive the shutdown that waits for it.
        task = asyncio.current_task()
        assert task
        cancellations = task.cancelling()
        await super().send_packed_command(command, check_health)
        if task.cancelling() > cancellations:
            # Or the next command on this connection would read this one's reply.
            await self.disconnect(nowait=True)
            raise asyncio.CancelledError


class _Pool(BlockingConnectionPool):
    async def get_connection(self, *args: Any, **options: Any) -> Any:
        """redis-py takes two locks and sets a timer, which only a task that has to wait needs."""
        if not self.can_get_connection():
            return await super().get_connection(*args, **options)  # type: ignore[no-untyped-call]
        connection = self.get_available_connection()  # type: ignore[no-untyped-call]
        try:
            await self.ensure_connection(connection)
        except BaseException:
            await self.release(connection)
            raise
        return connection


class _Client(Redis):
    async def execute_command(self, *args: Any, **options: Any) -> Any:
        """Without the stock client's wrappers for retries and metrics, since we use neither."""
        connection = await self.connection_pool.get_connection()  # type: ignore[no-untyped-call]
        try:
            # A connection that fails or is cancelled mid-reply closes itself, so no reply goes astray.
            await connection.send_packed_command(connection.pack_command(*args))
            return await self.parse_response(connection, args[0], **options)
        finally:
            await self.connection_pool.release(connection)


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
        "encoding": "utf-8",
        "protocol": 2,
    }
    # The URL's scheme chooses between TCP, TLS and a unix socket.
    kind = options.get("connection_class", Connection)
    options["connection_class"] = type(kind.__name__, (_Writing, kind), {})
    pool = _Pool(**options)
    pool.make_connection()  # type: ignore[no-untyped-call]  # fails now on an unknown option in the URL
    return _Client.from_pool(pool)
