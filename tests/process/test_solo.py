"""A game for one through `redhook serve`."""

import asyncio

from locales import LANGUAGES
from tests.flows.alone import Alone
from tests.process.forking import ForkedWorker
from tests.process.rig import process_world


async def play(world, language):
    una = Alone(world, language)
    await una.type("/start")
    await una.press("button-solo")
    await una.finish()
    assert una.chat.messages[-2].document


async def test_a_game_for_one_by_buttons_alone_in_each_language(parent, folder):
    async with process_world(folder) as world:
        world.workers.append(worker := ForkedWorker(parent, world.tg, folder))
        await worker.start()
        await asyncio.gather(*(play(world, language) for language in LANGUAGES))
        assert not [entry for entry in worker.logs if entry["level"] in ("warning", "error")]
