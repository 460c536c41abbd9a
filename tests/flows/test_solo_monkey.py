"""Whatever the player of a game for one presses or types, the newest message leads on to an ending."""

import random

import pytest

from tests.flows.alone import Alone
from tests.flows.wording import says
from tests.flows.world import transcript

TYPED = (
    "She tries occult lore.", "3", "/act climbs", "/say It rains.", "/project Eel racing", "/sheet",
    "/board", "/undo", "/cancel", "/join", "/project", "/drop", "/export", "/todo", "/solo", "/start",
    "/roll 2",
)  # fmt: skip
SPARED = ("button-delete", "button-solo-afresh", "button-home")


@pytest.mark.parametrize("seed", range(3))
async def test_random_presses_never_strand_the_player(world, seed):
    chance, una = random.Random(seed), Alone(world)
    await una.type("/solo")
    for _ in range(120):
        if says(una.chat, "solo-farewell"):
            break
        roll, spared = chance.random(), set(map(una.t, SPARED))
        if roll < 0.2:
            await una.type(chance.choice(TYPED))
        else:
            messages = [una.newest] if roll < 0.85 else una.chat.messages
            live = [(m, b) for m in messages for b in m.buttons if b.data and b.text not in spared]
            message, button = chance.choice(live)
            await world.read_on()
            await world.do(una.person.tap_data(message, button.data))
        assert una.newest.buttons, transcript(una.chat, -6)
    if not says(una.chat, "solo-farewell"):
        await una.type("/solo")
        await una.finish()
