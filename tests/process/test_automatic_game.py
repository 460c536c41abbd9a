"""A game that the bot runs for a group, through the real process."""

from locales import LANGUAGES
from tests.flows.thumbs import Thumbs, start
from tests.flows.wording import says
from tests.process.forking import ForkedWorker
from tests.process.rig import process_world


async def test_a_group_finishes_a_game_by_buttons_alone_in_each_language(parent, folder):
    async with process_world(folder) as world:
        world.workers.append(worker := ForkedWorker(parent, world.tg, folder))
        await worker.start()
        for language in LANGUAGES:
            table = await start(world, language, opened=False)
            await Thumbs(table).until("told-ended")
            assert says(table.group.pinned, "board-ended", language)
            assert [each for each in table.group.messages if each.document]
            assert all(each.from_bot for each in table.group.messages)
            journal = await world.journal(table)
            assert {person.id for person in table.players} <= {move.actor for move in journal}
