"""`redhook doctor`, against the emulator and a real Redis."""

import time

import aiohttp
import pytest

from bot.cli.checkup import Verdict, judge_redis
from storage.connection import open_redis
from storage.pool import client_for
from storage.private import throwaway_server


@pytest.fixture
def hook(tg):
    """A webhook's address. No update is made here, so nothing calls it."""
    return f"{tg.url}/telegram"


async def register(tg, url):
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        await session.post(f"{tg.url}/bot{tg.token}/setWebhook", json={"url": url})


async def test_a_healthy_bot_passes_and_keeps_its_redis(doctor, tmp_path):
    async with open_redis(None, tmp_path, serving=True) as redis:
        before = (await redis.info())["process_id"]
        report = await doctor(exit_code=0)
        assert (await redis.info())["process_id"] == before
    for words in ("ok The token belongs to @", "ok No webhook", "ok Persistence", "ok Eviction"):
        assert words in report
    assert "warning" not in report


@pytest.mark.parametrize(
    ("token", "words"), [("", "FAULT There is no bot token"), ("1:hush", "FAULT Telegram rejected")]
)
async def test_a_bad_token_does_not_hide_the_rest(doctor, token, words):
    report = await doctor(exit_code=1, BOT_TOKEN=token)
    assert words in report
    assert "ok Persistence" in report
    assert report.endswith("1 fault.")


async def test_telegram_in_trouble(doctor, tg):
    tg.faults.fail(502)
    assert "FAULT Telegram answers with an error: Bad Gateway" in await doctor(exit_code=1)
    tg.faults.down = True
    assert f"FAULT Cannot reach the Telegram Bot API at {tg.url}" in await doctor(exit_code=1)


async def test_the_webhook_is_compared_with_the_settings(doctor, tg, hook):
    assert "not registered yet" in await doctor(exit_code=0, WEBHOOK_URL=hook)
    await register(tg, hook)
    assert f"ok The webhook is registered at {hook}" in await doctor(exit_code=0, WEBHOOK_URL=hook)
    assert "would remove it" in await doctor(exit_code=0)
    assert f"FAULT Telegram's webhook is {hook}, not" in await doctor(exit_code=1, WEBHOOK_URL=hook + "2")


async def test_a_token_in_the_webhook_is_hidden(doctor, tg, hook):
    await register(tg, f"{hook}/{tg.token}")
    assert f"{hook}/[hidden]" in await doctor(exit_code=0)


@pytest.mark.parametrize(("minutes", "exit_code"), [(2, 1), (120, 0)])
async def test_the_last_error_is_shown_and_fails_only_while_fresh(doctor, tg, hook, minutes, exit_code):
    await register(tg, hook)
    tg.updates.last_error = (int(time.time()) - 60 * minutes, "Connection refused")
    assert f"{minutes} min ago: Connection refused" in await doctor(exit_code=exit_code, WEBHOOK_URL=hook)


async def test_a_redis_set_up_as_a_cache_fails(doctor):
    async with throwaway_server() as url, client_for(url) as redis:
        await redis.config_set("maxmemory-policy", "allkeys-lru")
        report = await doctor(exit_code=1, REDIS_URL=url)
        assert "FAULT Persistence: appendonly is off" in report
        assert "FAULT Eviction: the policy is allkeys-lru" in report
        assert (await doctor(exit_code=1, language="ru", REDIS_URL=url)).endswith("Найдены 2 неполадки.")


async def test_a_hosted_redis_is_checked_as_far_as_it_allows(doctor):
    async with throwaway_server() as url, client_for(url) as redis:
        await redis.config_set("appendonly", "yes")
        assert "warning Persistence: appendfsync is everysec" in await doctor(exit_code=0, REDIS_URL=url)
        await redis.execute_command("ACL", "SETUSER", "bot", "on", ">hush", "~*", "+@all", "-config")
        restricted = f"{url}?username=bot&password=hush"
        assert "hides its appendfsync" in await doctor(exit_code=0, REDIS_URL=restricted)
        await redis.execute_command("ACL", "SETUSER", "bot", "-info")
        assert "forbids INFO" in await doctor(exit_code=0, REDIS_URL=restricted)
        assert "did not accept" in await doctor(exit_code=1, REDIS_URL=restricted + "-not")


@pytest.mark.parametrize(
    ("info", "fault"),
    [
        ({"role": "slave"}, "replica"),
        ({"cluster_enabled": 1}, "cluster"),
        ({"aof_last_write_status": "err"}, "disk"),
        ({"maxmemory": 100, "used_memory": 101}, "memory"),
    ],
)
def test_a_redis_that_cannot_take_a_move_is_a_fault(info, fault):
    findings = judge_redis({"aof_enabled": 1} | info, "always")
    assert [f.message_id for f in findings if f.verdict is Verdict.FAULT] == [f"cli-doctor-{fault}"]


@pytest.mark.parametrize(
    ("rule", "named"), [("-@scripting", "EVAL"), ("-eval", "EVAL"), ("-time", "TIME"), ("-lmove", "LMOVE")]
)
async def test_a_redis_user_who_lacks_a_command_is_a_fault(doctor, tmp_path, rule, named):
    async with throwaway_server() as url, client_for(url) as redis:
        await redis.config_set("appendonly", "yes")
        await redis.execute_command("ACL", "SETUSER", "bot", "on", ">hush", "~*", "+@all", rule)
        restricted = f"{url}?username=bot&password=hush"
        report = await doctor(exit_code=1, REDIS_URL=restricted)
        assert f"FAULT Redis does not let this user run {named}" in report
        cure = report.partition("ACL SETUSER name ")[2].partition(" The doctor")[0].split()
        await redis.execute_command("ACL", "SETUSER", "bot", "reset", "on", ">hush", *cure)
        assert "Redis never drops a game" in await doctor(exit_code=0, REDIS_URL=restricted)
