"""What the doctor looks at."""

import asyncio
import time
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError

from bot.server.diagnosis import shown_proxy, unreachable
from bot.settings import Settings
from bot.telegram.api import Api, Rejected, Unreachable
from bot.telegram.transport import Cause
from storage.connection import open_redis, server_version, shown_address
from storage.keys import Keys
from storage.problems import RedisProblem
from storage.records import FORMAT, NewerFormat
from storage.rights import forbidden_commands
from storage.survey import set_aside, survey

TELEGRAM_TIMEOUT = 10
# Telegram goes on reporting a webhook's last error long after deliveries have resumed.
RECENT_ERROR_SECONDS = 600
NEARLY_FULL = 0.9


class Verdict(Enum):
    FINE = "fine"
    WARNING = "warning"
    FAULT = "fault"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    message_id: str
    facts: dict[str, str | int] = field(default_factory=dict)


def _finding(verdict: Verdict, name: str, /, **facts: str | int) -> Finding:
    return Finding(verdict, f"cli-doctor-{name}", facts)


async def examine(settings: Settings) -> list[Finding]:
    telegram, redis = await asyncio.gather(_examine_telegram(settings), _examine_redis(settings))
    return telegram + redis


async def _examine_telegram(settings: Settings) -> list[Finding]:
    if settings.bot_token is None:
        return [Finding(Verdict.FAULT, "cli-token-missing")]
    api = Api(settings.api_url, settings.token, proxy=settings.proxy_url)
    try:
        me = await api.call("getMe", wait=TELEGRAM_TIMEOUT)
        webhook = await api.call("getWebhookInfo", wait=TELEGRAM_TIMEOUT)
        if not isinstance(me, dict) or not isinstance(webhook, dict):
            raise Unreachable(Cause.STRANGER, "JSON")
    except Rejected as refusal:
        if refusal.status in (401, 404):
            return [Finding(Verdict.FAULT, "cli-token-rejected")]
        return [
            _finding(Verdict.FAULT, "telegram-refuses", reason=refusal.description or str(refusal.status))
        ]
    except Unreachable as failure:
        if failure.description:
            return [_finding(Verdict.FAULT, "telegram-refuses", reason=failure.description)]
        stop = unreachable(settings, failure)
        return [Finding(Verdict.FAULT, stop.message_id, {name: str(v) for name, v in stop.arguments.items()})]
    finally:
        await api.close()
    findings = [_finding(Verdict.FINE, "token", name=me.get("username", ""))]
    if settings.proxy_url:
        findings.append(_finding(Verdict.FINE, "proxy", proxy=shown_proxy(settings)))
    if me.get("can_join_groups") is False:
        findings.append(_finding(Verdict.FAULT, "no-groups"))
    return findings + judge_webhook(settings.webhook_url, webhook, time.time())


def judge_webhook(wanted: str | None, info: dict[str, Any], now: float) -> list[Finding]:
    registered = info.get("url") or None
    pending = info.get("pending_update_count", 0)
    if registered is None:
        if wanted is None:
            findings = [_finding(Verdict.FINE, "polling")]
        else:
            findings = [_finding(Verdict.WARNING, "webhook-unregistered", url=wanted)]
    elif wanted is None:
        findings = [_finding(Verdict.WARNING, "webhook-unwanted", url=registered)]
    elif wanted != registered:
        findings = [_finding(Verdict.FAULT, "webhook-elsewhere", url=registered, wanted=wanted)]
    else:
        findings = [_finding(Verdict.FINE, "webhook", url=registered)]
    if registered and (reason := info.get("last_error_message")):
        age = max(0, now - info.get("last_error_date", now))
        verdict = Verdict.FAULT if pending or age < RECENT_ERROR_SECONDS else Verdict.WARNING
        findings.append(_finding(verdict, "webhook-error", reason=reason, minutes=int(age // 60)))
    if pending:
        findings.append(_finding(Verdict.WARNING, "pending", count=pending))
    return findings


async def _examine_redis(settings: Settings) -> list[Finding]:
    address = shown_address(settings.redis) if settings.redis else str(settings.data_dir)
    try:
        async with open_redis(settings.redis, settings.data_dir, serving=False) as redis:
            findings = await _examine_server(redis, "redis" if settings.redis else "redis-private", address)
            keys = Keys(settings.bot_id if settings.bot_token else 0)
            if commands := await forbidden_commands(redis, keys):
                findings.append(_finding(Verdict.FAULT, "redis-forbids", commands=", ".join(commands)))
                return findings
            return findings + await _examine_data(redis)
    except RedisProblem as problem:
        return [Finding(Verdict.FAULT, f"cli-redis-{problem.reason}", dict(problem.facts))]
    except RedisError:
        return [Finding(Verdict.FAULT, "cli-redis-unreachable", {"address": address})]


async def _examine_data(redis: Redis) -> list[Finding]:
    """Damage is a warning, since the bot and all the other games go on."""
    games, findings = 0, []
    try:
        async for game in survey(redis):
            games += 1
            if game.damage:
                findings.append(_finding(Verdict.WARNING, f"damage-{game.damage}", game=game.id))
    except NewerFormat as newer:
        return [Finding(Verdict.FAULT, "cli-newer-format", {"found": newer.found, "known": FORMAT})]
    findings = findings or [_finding(Verdict.FINE, "games-sound", count=games)]
    for kind in ("person", "live", "update"):
        findings += [
            _finding(Verdict.WARNING, f"aside-{kind}", key=key) for key in await set_aside(redis, kind)
        ]
    return findings


async def _examine_server(redis: Redis, kind: str, address: str) -> list[Finding]:
    try:
        info = await redis.info()
    except ResponseError:
        return [_finding(Verdict.WARNING, "redis-silent", address=address)]
    reached = _finding(Verdict.FINE, kind, address=address, version=server_version(info))
    return [reached, *judge_redis(info, await _fsync_policy(redis))]


async def _fsync_policy(redis: Redis) -> str | None:
    try:
        policy = (await redis.config_get("appendfsync")).get("appendfsync")
    except ResponseError:
        return None  # hosted servers often forbid CONFIG
    return None if policy is None else str(policy)


def judge_redis(info: dict[str, Any], fsync: str | None) -> list[Finding]:
    findings = []
    if not info.get("aof_enabled"):
        findings.append(_finding(Verdict.FAULT, "no-aof"))
    elif fsync is None:
        findings.append(_finding(Verdict.WARNING, "fsync-unknown"))
    elif fsync != "always":
        findings.append(_finding(Verdict.WARNING, "fsync-lax", policy=fsync))
    else:
        findings.append(_finding(Verdict.FINE, "durable"))
    if "err" in (info.get("aof_last_write_status"), info.get("rdb_last_bgsave_status")):
        findings.append(_finding(Verdict.FAULT, "disk"))

    policy = info.get("maxmemory_policy", "noeviction")
    if policy == "noeviction":
        findings.append(_finding(Verdict.FINE, "no-eviction"))
    else:
        findings.append(_finding(Verdict.FAULT, "eviction", policy=policy))
    used, limit = info.get("used_memory", 0), info.get("maxmemory", 0)
    if limit and used >= NEARLY_FULL * limit:
        verdict = Verdict.FAULT if used >= limit else Verdict.WARNING
        findings.append(_finding(verdict, "memory", percent=100 * used // limit))

    if info.get("role", "master") != "master":
        findings.append(_finding(Verdict.FAULT, "replica"))
    if info.get("cluster_enabled"):
        findings.append(_finding(Verdict.FAULT, "cluster"))
    return findings
