"""The real bot, wired as in production, with the emulator for its Telegram and a table of five people."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from secrets import token_hex

from pydantic import SecretStr
from redis.asyncio import Redis

from bot.app.clock import Clock
from bot.playground.director import Gathering, Way
from bot.playground.emulator import Emulator, NoAnswer
from bot.server.runtime import Runtime
from bot.server.service import serving
from bot.settings import Settings
from locales import translate

SEATS = 5


@dataclass(frozen=True)
class Rig:
    table: Gathering
    runtime: Runtime

    async def settle(self) -> None:
        """Wait until the bot has sent all that follows from what was done."""
        try:
            await asyncio.wait_for(self.runtime.settled(), self.table.telegram.patience)
        except TimeoutError:
            raise NoAnswer("The outbox did not empty") from None


def _settings(telegram: Emulator) -> Settings:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # Unlike the constructor, this reads neither the environment nor `.env`.
    return Settings.model_construct(
        bot_token=SecretStr(telegram.token),
        api_url=telegram.url,
        port=port,
        webhook_url=f"http://127.0.0.1:{port}/telegram",
        webhook_secret=SecretStr(token_hex()),
        pacing=False,
    )


@asynccontextmanager
async def rigged(redis: Redis, language: str, way: Way = Way.HOSTED) -> AsyncIterator[Rig]:
    """A group that the bot has just greeted. Whatever `redis` held is lost."""
    await redis.flushdb()
    clock = Clock()
    async with Emulator(clock=clock) as telegram, serving(_settings(telegram), redis, clock) as runtime:
        names = (translate(language, f"playground-name-{seat}") for seat in range(SEATS))
        cast = [telegram.person(name, language) for name in names]
        for person in cast:
            await person.say(person.private, "/start")
        group = await telegram.group(translate(language, "playground-group-title"), cast, bot_admin=True)
        rig = Rig(Gathering(telegram, group, cast, language, way=way), runtime)
        await rig.settle()
        yield rig
