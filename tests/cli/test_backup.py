import asyncio
import os
import pty
import sys
from subprocess import PIPE

import pytest

from storage.connection import open_redis
from storage.pool import client_for
from storage.private import throwaway_server
from storage.store import Store
from tests.storage.saved import BOT, GROUP, contents, create


@pytest.fixture
def redhook(tmp_path):
    async def run(*arguments, stderr=PIPE, lang="en", python=(), **settings):
        env = {name: value for name, value in os.environ.items() if not name.startswith("REDHOOK_")}
        env |= {
            "LC_ALL": lang,
            "PYTHONUTF8": "1",
            "TERM": "xterm",
            "REDHOOK_DATA_DIR": str(tmp_path / "data"),
        }
        env |= {f"REDHOOK_{name.upper()}": str(value) for name, value in settings.items()}
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            *python,
            "-m",
            "bot",
            *arguments,
            stdout=PIPE,
            stderr=stderr,
            env=env,
            cwd=tmp_path,
        )
        out, err = await process.communicate()
        return process.returncode, out.decode(), (err or b"").decode()

    return run


@pytest.fixture
async def server():
    async with throwaway_server() as url, client_for(url) as redis:
        await create(Store(redis, BOT))
        yield url, redis


def refusal(result):
    code, out, err = result
    assert (code, out, err.count("\n")) == (1, "", 1)
    return err


async def test_games_move_to_a_private_redis_with_no_token(redhook, server, tmp_path):
    url, redis = server
    await create(Store(redis, BOT), "g2", GROUP - 1)
    code, out, imports = await redhook("backup", "b.gz", redis_url=url, python=["-X", "importtime"])
    assert code == 0 and "Saved 2 games to b.gz" in out
    assert "storage.backup" in imports and "aiogram" not in imports
    assert (tmp_path / "b.gz").stat().st_mode & 0o777 == 0o600
    code, out, err = await redhook("restore", "b.gz", lang="ru")
    assert (code, err) == (0, "") and "восстановлена: 2 игры" in out
    async with open_redis(None, tmp_path / "data", serving=False) as private:
        assert (await Store(private, BOT).record("g2")).game == (await Store(redis, BOT).record("g2")).game


async def test_neither_a_file_nor_a_game_is_overwritten_unasked(redhook, server, tmp_path):
    url, redis = server
    (tmp_path / "b.gz").write_text("precious")
    assert "--overwrite" in refusal(await redhook("backup", "b.gz", redis_url=url))
    assert (tmp_path / "b.gz").read_text() == "precious"
    assert (await redhook("backup", "b.gz", "--overwrite", redis_url=url))[0] == 0
    before = await contents(redis)
    assert "1 game in b.gz exists already" in refusal(await redhook("restore", "b.gz", redis_url=url))
    assert await contents(redis) == before
    assert "replaced: 1" in (await redhook("restore", "b.gz", "--overwrite", redis_url=url))[1]


async def test_a_damaged_file_or_a_full_server_restores_nothing(redhook, server, tmp_path):
    url, redis = server
    await redhook("backup", "b.gz", redis_url=url)
    await redis.flushall()
    (tmp_path / "cut.gz").write_bytes((tmp_path / "b.gz").read_bytes()[:-3])
    assert "cut.gz is damaged" in refusal(await redhook("restore", "cut.gz", redis_url=url))
    await redis.config_set("maxmemory", 1)
    assert "out of memory" in refusal(await redhook("restore", "b.gz", redis_url=url))
    assert await redis.dbsize() == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["backup", "nowhere/b.gz"], "Cannot write nowhere/b.gz: No such file"),
        (["backup", ".", "--overwrite"], "is a folder"),
        (["restore", "."], "is a folder"),
        (["restore", "none.gz"], "none.gz"),
    ],
)
async def test_a_bad_path_is_named_before_redis_is_started(redhook, tmp_path, arguments, words):
    assert words in refusal(await redhook(*arguments))
    assert not list(tmp_path.iterdir())


async def test_an_unreachable_redis_leaves_no_file(redhook, tmp_path):
    assert "Cannot reach Redis" in refusal(await redhook("backup", "b.gz", redis_url=f"unix://{tmp_path}/no"))
    assert not list(tmp_path.iterdir())


async def test_an_empty_redis_is_remarked_on(redhook):
    code, out, _ = await redhook("backup", "b.gz")
    assert code == 0 and "has no games" in out


async def test_a_terminal_shows_progress(redhook, server):
    ours, theirs = pty.openpty()
    await redhook("backup", "b.gz", redis_url=server[0], stderr=theirs)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as terminal:
        shown = terminal.read(2**16).decode(errors="replace")
    assert "Saving" in shown and "100%" in shown
