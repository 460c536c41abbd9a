"""The client under lost replies, cancellation, outages and too many tasks."""

import asyncio
import os
import signal
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import DataError
from redis.exceptions import TimeoutError as RedisTimeoutError

from storage.pool import client_for
from storage.private import throwaway_server
from storage.scripts import Script


async def answered(command):
    """Under a short timeout, a busy machine may need several tries."""
    async with asyncio.timeout(20):
        while True:
            with suppress(RedisTimeoutError):
                return await command()


async def test_a_command_whose_reply_is_lost_is_not_sent_again():
    received = []

    async def hang_up_on_incr(reader, writer):
        while data := await reader.read(4096):
            if b"INCR" in data:
                received.append(data)
                break
            writer.write(b"+OK\r\n" * data.count(b"*"))
        writer.close()

    async with await asyncio.start_server(hang_up_on_incr, "127.0.0.1", 0) as server:
        url = f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}?retry_on_timeout=true"
        async with client_for(url) as redis:
            with pytest.raises(RedisConnectionError):
                await redis.incr("moves")
            with pytest.raises(RedisConnectionError):
                await redis.pipeline(transaction=False).incr("moves").execute()
    assert len(received) == 2


async def test_a_late_reply_reaches_nobody_else():
    async with throwaway_server() as url, client_for(f"{url}?socket_timeout=0.3") as redis:
        await answered(lambda: redis.set("move", "made"))
        with pytest.raises(RedisTimeoutError):
            await redis.blpop("nothing")
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(redis.blpop("nothing"), 0.05)
        assert await answered(lambda: redis.get("move")) == b"made"


async def test_more_tasks_than_connections_take_turns():
    async with throwaway_server() as url, client_for(f"{url}?max_connections=4") as redis:
        assert sorted(await asyncio.gather(*(redis.incr("n") for _ in range(300)))) == list(range(1, 301))
        assert (await redis.info("clients"))["connected_clients"] <= 5
        large = os.urandom(8 << 20)
        assert await redis.pipeline().set("large", large).get("large").execute() == [True, large]


async def test_a_connection_that_the_server_closed_while_it_was_idle_is_made_again():
    async with throwaway_server() as url, client_for(url) as redis, client_for(url) as other:
        await other.client_kill_filter(_id=await redis.client_id())
        await other.ping()
        assert await redis.incr("n") == 1


async def test_a_task_gives_up_when_no_connection_comes_free():
    async with throwaway_server() as url, client_for(f"{url}?max_connections=1&timeout=0.05") as redis:
        only = await redis.connection_pool.get_connection()
        with pytest.raises(RedisConnectionError):
            await redis.ping()
        await redis.connection_pool.release(only)
        assert await redis.ping()


@pytest.mark.parametrize("stray", ["short", "long" * 10_000], ids=len)
@pytest.mark.parametrize("connected", [True, False])
@pytest.mark.parametrize("pipelined", [True, False])
async def test_a_cancellation_at_any_moment_stops_the_task_and_frees_its_connection(
    connected, pipelined, stray
):
    async with throwaway_server() as url, client_for(f"{url}?max_connections=1") as redis:
        for turns in range(40):
            if not connected:
                await redis.connection_pool.disconnect()
            command = redis.pipeline().echo(stray).execute() if pipelined else redis.echo(stray)
            task = asyncio.create_task(command)
            for _ in range(turns):
                await asyncio.sleep(0)
            unfinished = task.cancel()
            await asyncio.wait([task])
            assert task.cancelled() == unfinished
            assert await redis.echo("mine") == b"mine"


async def test_an_idle_connection_that_the_server_has_closed_costs_no_command():
    async with throwaway_server() as url, client_for(url) as redis, client_for(url) as admin:
        await redis.incr("n")
        assert await admin.client_kill_filter(_id=await redis.client_id()) == 1
        await admin.ping()  # lets the event loop notice the hang-up
        assert await redis.incr("n") == 2


async def test_failed_attempts_to_connect_use_up_no_connection(tmp_path_factory):
    socket = tmp_path_factory.mktemp("s") / "r"
    async with client_for(f"unix://{socket}?max_connections=1") as redis:
        for _ in range(3):
            with pytest.raises(RedisConnectionError, match="connecting"):
                await redis.ping()
        async with throwaway_server() as url:
            socket.symlink_to(urlsplit(url).path)
            assert await redis.ping()


@pytest.mark.parametrize("size", [1, 32_000, 32 << 20])
async def test_a_server_that_stops_reading_holds_no_command_for_ever(size):
    async with throwaway_server() as url, client_for(f"{url}?socket_timeout=0.3") as redis:
        server = (await answered(redis.info))["process_id"]
        os.kill(server, signal.SIGSTOP)
        try:
            with pytest.raises(RedisTimeoutError):
                await asyncio.wait_for(redis.set("move", b"x" * size), 10)
        finally:
            os.kill(server, signal.SIGCONT)


async def test_a_script_gets_its_arguments_as_any_command_would():
    async with throwaway_server() as url, client_for(url) as redis:
        echo = Script(redis, "return ARGV")
        given = ["", "a b\r\n\0", "ёж 🎲", b"\xff\0", 0, -(10**30)]
        for arguments in (given, given, [*given, 0.5]):
            assert await echo([], arguments) == [await redis.echo(each) for each in arguments]
        for wrong in (True, None):
            with pytest.raises(DataError):
                await echo([], [wrong])


async def test_a_script_that_the_server_has_forgotten_runs_once_and_is_known_again():
    async with throwaway_server() as url, client_for(url) as redis:
        count = Script(redis, "return redis.call('INCR', KEYS[1])")
        assert await count(["n"], []) == 1
        await redis.script_flush()
        assert [await count(["n"], []) for _ in range(3)] == [2, 3, 4]
        assert (await redis.info("commandstats"))["cmdstat_eval"]["calls"] == 2
