"""The private and throwaway servers, against real processes."""

import asyncio
import os
import signal
import socket
import stat
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from shlex import quote

import psutil
import pytest
from redis.exceptions import RedisError

from storage import problems
from storage.connection import open_redis, throwaway_redis
from storage.private import find_server, throwaway_server

ROOT = Path(__file__).parents[2]
HOLDER = """
import asyncio, pathlib, signal, sys
from storage.connection import open_redis, throwaway_redis

async def main():
    interrupted = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGINT, interrupted.set)
    folder = sys.argv[1]
    async with open_redis(None, pathlib.Path(folder), serving=True) if folder else throwaway_redis() as redis:
        await redis.set("move", "made")
        print((await redis.info())["process_id"], flush=True)
        await interrupted.wait()
        await asyncio.sleep(0.3)
        await redis.set("last words", "said")

asyncio.run(main())
"""


def alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        await asyncio.sleep(0.02)


async def answered(command):
    async with asyncio.timeout(20):
        while True:
            with suppress(RedisError):
                return await command()
            await asyncio.sleep(0.02)


async def pid_of(redis):
    return (await redis.info("server"))["process_id"]


@asynccontextmanager
async def another_process(folder=""):
    """A process that serves from that folder, or holds a throwaway server. Gives it and the server's id."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOLDER, str(folder), cwd=ROOT, stdout=-1, start_new_session=True
    )
    server = psutil.Process(int(await process.stdout.readline()))
    try:
        yield process, server.pid
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        with suppress(psutil.NoSuchProcess):
            server.kill()


@pytest.fixture
def only_on_path(tmp_path, monkeypatch):
    """Leaves nothing on PATH but the shell scripts given."""

    def install(scripts):
        folder = tmp_path / "bin"
        folder.mkdir()
        for name, text in scripts.items():
            (folder / name).write_text(f"#!/bin/sh\n{text}\n")
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))

    return install


@pytest.mark.parametrize("name", ["data", "long/" * 40 + "x" * 200, "папка с %41 ?и# 'знаками\""])
async def test_data_outlives_the_server_in_any_folder(tmp_path, name):
    async with open_redis(None, tmp_path / name, serving=True) as redis:
        await redis.set("move", "made")
        pid = await pid_of(redis)
    assert not alive(pid)
    async with open_redis(None, tmp_path / name, serving=False) as redis:
        assert await redis.get("move") == b"made"
        pid = await pid_of(redis)
    assert not alive(pid)


async def test_it_is_durable_and_private(tmp_path):
    async with open_redis(None, tmp_path / "data", serving=True) as redis:
        config = await redis.config_get()
        wanted = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction", "port": "0"}
        assert {name: config[name] for name in wanted} == wanted
        for path in [tmp_path / "data", *(tmp_path / "data").rglob("*")]:
            assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


async def test_a_server_left_by_a_killed_bot_is_adopted_and_then_stopped(tmp_path):
    async with another_process(tmp_path) as (bot, pid):
        bot.kill()
        await bot.wait()
        async with open_redis(None, tmp_path, serving=False) as redis:
            assert await pid_of(redis) == pid
        assert alive(pid), "only serve stops a server that it did not start"
        async with open_redis(None, tmp_path, serving=True) as redis:
            assert await pid_of(redis) == pid
            assert await redis.get("move") == b"made"
        await eventually(lambda: not alive(pid))


@pytest.mark.parametrize("first_is_serving", [True, False])
async def test_the_starter_leaves_the_server_to_a_serve_that_came_later(tmp_path, first_is_serving):
    async with AsyncExitStack() as first:
        await first.enter_async_context(open_redis(None, tmp_path, serving=first_is_serving))
        async with open_redis(None, tmp_path, serving=True) as redis:
            pid = await pid_of(redis)
            await first.aclose()
            assert await pid_of(redis) == pid
    await eventually(lambda: not alive(pid))


async def test_many_starting_at_once_share_one_server(tmp_path):
    async with AsyncExitStack() as stack:
        opening = [stack.enter_async_context(open_redis(None, tmp_path, serving=True)) for _ in range(6)]
        (pid,) = {await pid_of(redis) for redis in await asyncio.gather(*opening)}
    assert not alive(pid)
    assert (tmp_path / "redis/redis.log").read_text().count("Server initialized") == 1


async def test_a_killed_server_comes_back_with_every_write(tmp_path):
    async with open_redis(None, tmp_path, serving=True) as redis:
        for expected in (20, 40):
            await asyncio.gather(*(redis.incr("moves") for _ in range(20)))
            pid = await pid_of(redis)
            os.kill(pid, signal.SIGKILL)
            await eventually(lambda pid=pid: not alive(pid))
            await answered(redis.ping)
            # Every pooled connection went to the dead server, and none of them may fail a command.
            assert set(await asyncio.gather(*(redis.get("moves") for _ in range(20)))) == {b"%d" % expected}


async def test_a_write_cut_short_is_dropped(tmp_path):
    async with open_redis(None, tmp_path, serving=True) as redis:
        await redis.set("move", "made")
    (journal,) = tmp_path.rglob("*.incr.aof")
    with journal.open("ab") as file:
        file.write(b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSET\r\n$4\r\nmove\r\n$6\r\nun")
    async with open_redis(None, tmp_path, serving=True) as redis:
        assert await redis.get("move") == b"made"


async def test_a_damaged_file_is_reported_and_left_alone(tmp_path):
    async with open_redis(None, tmp_path, serving=True) as redis:
        await redis.set("move", "made")
    (journal,) = tmp_path.rglob("*.incr.aof")
    damaged = b"?" + journal.read_bytes()
    journal.write_bytes(damaged)
    with pytest.raises(problems.WillNotStart) as caught:
        async with open_redis(None, tmp_path, serving=True):
            pass
    assert "append only file" in caught.value.facts["reason"]
    assert journal.read_bytes() == damaged


async def test_it_waits_while_the_server_loads(tmp_path, only_on_path):
    async with open_redis(None, tmp_path, serving=True) as redis:
        await redis.eval("for i = 1, 3000 do redis.call('set', i, i) end", 0)
    only_on_path({"redis-server": f'exec {quote(find_server())} "$@" --key-load-delay 200'})
    async with open_redis(None, tmp_path, serving=True) as redis:
        assert await redis.dbsize() == 3000
        assert "errorstat_LOADING" in await redis.info("errorstats")


async def test_ctrl_c_leaves_the_server_up_until_the_bot_has_finished(tmp_path):
    async with another_process(tmp_path) as (bot, pid):
        os.killpg(bot.pid, signal.SIGINT)
        assert await bot.wait() == 0
        assert not alive(pid)
    async with open_redis(None, tmp_path, serving=False) as redis:
        assert await redis.get("last words") == b"said"


async def test_valkey_serves_when_redis_is_too_old(tmp_path, only_on_path):
    old, new = "echo Redis server v=6.2.1", f'exec {quote(find_server())} "$@"'
    only_on_path({"redis-server": old, "valkey-server": new})
    async with open_redis(None, tmp_path, serving=True) as redis:
        assert await redis.ping()


@pytest.mark.parametrize(
    ("scripts", "problem"),
    [({}, problems.NoServer), ({"redis-server": "echo Redis server v=6.2.1"}, problems.TooOld)],
)
async def test_with_no_usable_server_only_a_throwaway_works(tmp_path, only_on_path, scripts, problem):
    only_on_path(scripts)
    with pytest.raises(problem):
        async with open_redis(None, tmp_path, serving=True):
            pass
    async with throwaway_redis() as redis:
        assert await redis.eval("return redis.call('incr', KEYS[1])", 1, "moves") == 1


async def test_a_file_in_place_of_the_folder_is_reported(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(problems.BadFolder):
        async with open_redis(None, tmp_path / "data", serving=True):
            pass


async def test_another_users_folder_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: tmp_path.stat().st_uid + 1)
    with pytest.raises(problems.ForeignFolder):
        async with open_redis(None, tmp_path, serving=False):
            pass
    assert not any((tmp_path / "redis").iterdir())


async def test_a_throwaway_leaves_nothing_behind():
    async with throwaway_redis() as redis:
        pid, folder = await pid_of(redis), (await redis.config_get("dir"))["dir"]
    assert not alive(pid)
    assert not Path(folder).exists()


async def test_a_throwaway_dies_with_a_killed_owner():
    async with another_process() as (owner, pid):
        folder = Path(psutil.Process(pid).cwd())
        owner.kill()
        await eventually(lambda: not alive(pid) and not folder.exists())


async def test_a_bad_url_is_told_apart_and_never_shows_the_password(tmp_path):
    async with throwaway_server() as url:
        async with open_redis(url, tmp_path, serving=False) as redis:
            await redis.config_set("requirepass", "hush-right")
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            cases = {
                url: problems.WrongPassword,
                f"{url}?password=hush-wrong": problems.WrongPassword,
                f"{url}?password=hush-right&db=99": problems.NotAdmitted,
                f"{url}?password=hush-right&colour=red": problems.BadUrl,
                f"redis://:hush@127.0.0.1:{closed.getsockname()[1]}": problems.Unreachable,
            }
            for bad, problem in cases.items():
                with pytest.raises(problem) as caught:
                    async with open_redis(bad, tmp_path, serving=True):
                        pass
                assert "hush" not in repr(caught.value)


def test_the_released_name_of_a_problem_still_catches_it():
    with pytest.raises(problems.Refused) as caught:
        raise problems.NotAdmitted(address="here")
    assert (caught.value.reason, caught.value.facts) == ("refused", {"address": "here"})
