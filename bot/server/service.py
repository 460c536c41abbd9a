"""A worker from start to stop: listening, telling Telegram where we are, and stopping gracefully."""

import asyncio
import errno
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import structlog
from aiohttp import web
from redis.asyncio import Redis

from bot.app.clock import Clock
from bot.cards.voice import Voice
from bot.handlers import GROUP_MENU, PRIVATE_MENU
from bot.server.console import Stop
from bot.server.diagnosis import unreachable
from bot.server.intake import ALLOWED_UPDATES, TIMEOUT
from bot.server.logs import scrubber
from bot.server.polling import Poller
from bot.server.runtime import Runtime
from bot.server.warming import warm_up
from bot.server.web import Endpoints
from bot.settings import Settings
from bot.telegram.api import Json, Rejected, Unreachable
from locales import DEFAULT, LANGUAGES
from storage.records import FORMAT, NewerFormat

log = structlog.get_logger()


async def run(settings: Settings, redis: Redis, stop: asyncio.Event) -> None:
    warm_up()
    async with AsyncExitStack() as stack:
        # Telegram may be slow to answer, and a signal must not have to wait for it.
        starting = asyncio.create_task(stack.enter_async_context(serving(settings, redis)))
        stopping = asyncio.create_task(stop.wait())
        stack.callback(stopping.cancel)
        await asyncio.wait([starting, stopping], return_when=asyncio.FIRST_COMPLETED)
        if not starting.done():
            await _cancel(starting)
            return
        starting.result()
        # What start-up built is never garbage, and aiogram's models make it slow to scan.
        gc.freeze()
        # A thread at work on a long journal hands back to the event loop this soon, after each of its calls.
        sys.setswitchinterval(0.001)
        await stopping
        log.info("stopping")
    log.info("stopped")


@asynccontextmanager
async def serving(settings: Settings, redis: Redis, clock: Clock | None = None) -> AsyncIterator[Runtime]:
    async with AsyncExitStack() as stack:
        runtime = Runtime(settings, redis, clock)
        stack.push_async_callback(runtime.stop)
        endpoints = Endpoints(runtime)
        runner = web.AppRunner(endpoints.app(), access_log=None, shutdown_timeout=TIMEOUT)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await _listen(runner, settings)
        await _connect(runtime, endpoints)
        if not settings.webhook_url:
            poller = Poller(runtime)
            stack.push_async_callback(poller.finish)
            stack.push_async_callback(_cancel, asyncio.create_task(poller.run()))
        stack.callback(setattr, endpoints, "open", False)
        mode = "webhook" if settings.webhook_url else "polling"
        log.info("serving", bot=runtime.services.username, mode=mode, host=settings.host, port=settings.port)
        yield runtime


async def _cancel(task: asyncio.Task[object]) -> None:
    task.cancel()
    await asyncio.wait([task])


async def _listen(runner: web.AppRunner, settings: Settings) -> None:
    try:
        await web.TCPSite(runner, settings.host, settings.port).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Stop("cli-port-taken", host=settings.host, port=settings.port) from None
        raise Stop(
            "cli-cannot-listen", host=settings.host, port=settings.port, reason=error.strerror or ""
        ) from None


async def _connect(runtime: Runtime, endpoints: Endpoints) -> None:
    settings = runtime.settings
    try:
        await runtime.start()
        await _publish_menus(runtime)
        endpoints.open = True
        await _register(runtime)
    except NewerFormat as newer:
        raise Stop("cli-newer-format", found=newer.found, known=FORMAT) from None
    except Unreachable as failure:
        raise unreachable(settings, failure) from None
    except Rejected as rejection:
        if rejection.status in (401, 404):
            raise Stop("cli-token-rejected") from None
        message = "cli-webhook-refused" if endpoints.open else "cli-doctor-telegram-refuses"
        raise Stop(message, reason=scrubber(settings)(rejection.description)) from None


async def _register(runtime: Runtime) -> None:
    settings = runtime.settings
    webhook: Json = {
        "url": settings.webhook_url,
        "secret_token": settings.secret,
        "allowed_updates": ALLOWED_UPDATES,
    }
    while True:
        try:
            await (
                runtime.api.call("setWebhook", webhook)
                if settings.webhook_url
                else runtime.api.call("deleteWebhook")
            )
            return
        except Rejected as rejection:
            # Workers that start together all register at once.
            if not rejection.retry_after:
                raise
            await asyncio.sleep(rejection.retry_after)


async def _publish_menus(runtime: Runtime) -> None:
    """The bot works without its menus, so a failure here stops nothing."""
    menus = {"all_group_chats": GROUP_MENU, "all_private_chats": PRIVATE_MENU}
    try:
        for code in ("", *LANGUAGES):
            v, language = Voice(code or DEFAULT), {"language_code": code} if code else {}
            for scope, names in menus.items():
                commands = [{"command": name, "description": v.plain(f"menu-{name}")} for name in names]
                await runtime.api.call(
                    "setMyCommands", {"commands": commands, "scope": {"type": scope}, **language}, wait=5
                )
    except Rejected as refusal:
        log.warning("command menus not set", reason=refusal.words)
    except Unreachable as failure:
        log.warning("command menus not set", reason=failure.cause)
