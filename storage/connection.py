"""Opening Redis: the operator's, our private one, or one to throw away."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import Redis
from redis.exceptions import (
    AuthenticationError,
    BusyLoadingError,
    NoPermissionError,
    RedisError,
    ResponseError,
)

from storage.pool import client_for
from storage.private import OLDEST_VERSION, private_server, throwaway_server
from storage.problems import BadUrl, NoServer, NotAdmitted, TooOld, Unreachable, WrongPassword


@asynccontextmanager
async def open_redis(url: str | None, data_dir: Path, *, serving: bool) -> AsyncIterator[Redis]:
    """A client that has been answered once. With no URL it talks to the private server in `data_dir`."""
    async with AsyncExitStack() as stack:
        if url is None:
            url = await stack.enter_async_context(private_server(data_dir, serving=serving))
        try:
            redis = client_for(url)
        except (ValueError, TypeError, RedisError):
            raise BadUrl from None
        stack.push_async_callback(redis.aclose)
        await _greet(redis, shown_address(url))
        yield redis


@asynccontextmanager
async def throwaway_redis() -> AsyncIterator[Redis]:
    """An empty Redis that keeps nothing: a real server if there is one, else an imitation in memory."""
    async with AsyncExitStack() as stack:
        try:
            redis = client_for(await stack.enter_async_context(throwaway_server()))
        except (NoServer, TooOld):
            from fakeredis import FakeAsyncRedis, FakeServer

            redis = FakeAsyncRedis(server=FakeServer(), protocol=2, max_connections=2**16)
        stack.push_async_callback(redis.aclose)
        yield redis


def shown_address(url: str) -> str:
    """Where the URL points, without its credentials."""
    parts = urlsplit(url)
    return parts.path if parts.scheme == "unix" else parts.netloc.rpartition("@")[2]


def server_version(info: dict[str, Any]) -> str:
    return str(info.get("valkey_version") or info.get("redis_version", ""))


async def _greet(redis: Redis, address: str) -> None:
    """Wait until the server has loaded its data. Errors are not chained: they may quote the password."""
    while True:
        try:
            await redis.ping()
            version = await _version(redis)
            break
        except BusyLoadingError:
            await asyncio.sleep(0.1)
        except AuthenticationError:
            raise WrongPassword(address=address) from None
        except ResponseError as error:
            if "AUTH" in str(error):
                raise WrongPassword(address=address) from None
            raise NotAdmitted(address=address) from None
        except (RedisError, OSError, UnicodeError):
            raise Unreachable(address=address) from None
    major = version.partition(".")[0]
    if major.isdecimal() and int(major) < OLDEST_VERSION:
        raise TooOld(address=address, version=version)


async def _version(redis: Redis) -> str:
    try:
        return server_version(await redis.info("server"))
    except NoPermissionError:
        return ""  # a restricted user; the bot itself has no need of INFO
