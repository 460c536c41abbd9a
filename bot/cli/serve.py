"""`redhook serve`: the process around the bot."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from bot.cli.common import load_settings
from bot.server.console import Stop
from storage.problems import RedisProblem

if TYPE_CHECKING:
    from bot.settings import Settings


def serve() -> None:
    settings = load_settings()
    if settings.bot_token is None:
        raise Stop("cli-token-missing")

    # structlog loads rich if it can, 3 MB for tracebacks that our logs never show.
    with _hidden("rich"):
        import structlog

    from bot.server.logs import setup_logging

    setup_logging(settings)
    try:
        run_until_signalled(lambda stop: _serve(settings, stop))
    except (Stop, RedisProblem):
        raise
    except Exception:
        structlog.get_logger().exception("crashed")
        raise


@contextmanager
def _hidden(package: str) -> Iterator[None]:
    """Importing it fails meanwhile, unless it is loaded already."""
    modules: dict[str, Any] = sys.modules
    modules.setdefault(package, None)
    try:
        yield
    finally:
        if modules[package] is None:
            del modules[package]


def run_until_signalled(work: Callable[[asyncio.Event], Coroutine[Any, Any, None]]) -> None:
    """Run `work(stop)` on the fastest loop there is. SIGTERM, Ctrl-C or a closed terminal sets `stop`."""

    async def run() -> None:
        stop = asyncio.Event()
        loop = asyncio.get_running_loop()
        for name in ("SIGTERM", "SIGINT", "SIGHUP"):
            number = getattr(signal, name, None)
            if number is None or (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
                continue  # not on this system, or under nohup
            try:
                loop.add_signal_handler(number, stop.set)
            except NotImplementedError:
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await work(stop)

    try:
        import uvloop
    except ImportError:
        asyncio.run(run())
    else:
        uvloop.run(run())


async def _serve(settings: "Settings", stop: asyncio.Event) -> None:
    from storage.connection import open_redis

    async with AsyncExitStack() as stack:
        # A large store takes a while to load, and a signal must not have to wait for it.
        opening = asyncio.create_task(
            stack.enter_async_context(open_redis(settings.redis, settings.data_dir, serving=True))
        )
        stopping = asyncio.create_task(stop.wait())
        stopping.add_done_callback(lambda _: opening.cancel())
        await asyncio.wait([opening])
        stopping.cancel()
        if opening.cancelled():
            return
        redis = opening.result()

        from bot.server.service import run

        await run(settings, redis, stop)
