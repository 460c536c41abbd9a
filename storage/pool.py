"""A redis-py client with a short path for each command, which never sends a command twice.

The stock client spends most of a command's CPU on locks, metrics and a task for each write.
"""

import asyncio
from collections.abc import Iterable
from typing import Any, cast

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as RedisConnectionError

TIMEOUT = 3.0
CONNECTIONS = 256


class _Direct(AbstractConnection):
    """Mixed into whichever kind of connection the URL asks for."""

    @property
    def usable(self) -> bool:
        """False once the server has hung up, which is how an idle connection outlives a restart."""
        if self._reader is None or self._writer is None:
            return False
        return not (self._reader.at_eof() or self._writer.is_closing())

    async def send_packed_command(
        self, command: bytes | str | Iterable[bytes], check_health: bool = True
    ) -> None:
        if self._writer is None or self._writer.is_closing() or isinstance(command, bytes | str):
            await super().send_packed_command(command, check_health)
        else:
            # No wait for the buffer to drain: the wait for the reply covers it, under the same timeout.
            self._writer.writelines(command)


class _Pool(ConnectionPool):
    """Lends connections, and makes a task wait for its turn when all are out."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._turns = asyncio.Semaphore(self.max_connections)

    async def get_connection(self, *_args: Any, **_options: Any) -> AbstractConnection:
        if self._turns.locked():
            try:
                async with asyncio.timeout(TIMEOUT):
                    await self._turns.acquire()
            except TimeoutError:
                raise RedisConnectionError("No connection came free in time") from None
        else:
            await self._turns.acquire()
        connection = cast(_Direct, self.get_available_connection())  # type: ignore[no-untyped-call]
        if not connection.usable:
            try:
                await connection.disconnect(nowait=True)
                await connection.connect()  # type: ignore[no-untyped-call]
            except BaseException:
                try:
                    await connection.disconnect(nowait=True)
                finally:
                    await self.release(connection)
                raise
        return connection

    async def release(self, connection: AbstractConnection) -> None:
        self._in_use_connections.remove(connection)
        self._available_connections.append(connection)
        self._turns.release()


class _Client(Redis):
    async def execute_command(self, *args: Any, **options: Any) -> Any:
        pool = cast(_Pool, self.connection_pool)
        connection = cast(Connection, await pool.get_connection())
        try:
            # A connection that fails or is cancelled mid-reply closes itself, so no reply goes astray.
            await connection.send_packed_command(connection.pack_command(*args))
            return await self.parse_response(connection, args[0], **options)
        finally:
            await pool.release(connection)


def client_for(url: str) -> Redis:
    """A client that connects when first used. Closing it closes its pool."""
    options: dict[str, Any] = {
        "socket_timeout": TIMEOUT,
        "socket_connect_timeout": TIMEOUT,
        "max_connections": CONNECTIONS,
        **parse_url(url),
        # Whatever the URL says: a command that failed may have been carried out all the same.
        "retry": Retry(NoBackoff(), 0),
        "decode_responses": False,
        "protocol": 2,
    }
    kind = options.get("connection_class", Connection)
    options["connection_class"] = type(kind.__name__, (_Direct, kind), {})
    pool = _Pool(**options)
    pool.make_connection()  # type: ignore[no-untyped-call]  # fails now on an unknown option in the URL
    return _Client.from_pool(pool)
