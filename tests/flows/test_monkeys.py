"""People who press any button, old ones too, and answer anything, never meet a bug or a refused message."""

import os
import random

import pytest

from bot.handlers import FLOWS
from bot.turn import Kind
from bot.verbs import Verb, encode
from tests.flows.world import forward

GAMES = int(os.environ.get("MONKEY_GAMES", 2))
TEXTS = [
    "2",
    "sore 1",
    "fog -2",
    "6 5",
    "6",
    "1 2 3",
    "<&>",
    "23-7",
    "Name: Imp\nTalents: biting 2",
    "x" * 300,
]
COMMANDS = ["/act tries", "/act", "/project", "/join", "/board", "/away", "/sheet", "/cancel", "/undo"]
# These would end the fun too soon.
ENDINGS = ("delete:", "finale:", "hand_over:", "chair:", "leave:", "tongue:", "release:")


@pytest.mark.parametrize("seed", range(GAMES))
async def test_random_presses(world, seed):
    luck, language = random.Random(seed), ("en", "ru")[seed % 2]
    table = await world.table(language)
    people = [table.scenarist, *table.players]
    for step in range(500):
        person = luck.choice([table.scenarist, *people])
        chat = person.private if luck.random() < (0.8 if person is table.scenarist else 0.15) else table.group
        cards = [each for each in chat.messages if each.from_bot]
        keyed = [each for each in cards if each.buttons]
        mine = [each for each in keyed if f"{person.name}," in each.text]
        card = luck.choice(
            mine[-2:] if mine and luck.random() < 0.7 else keyed[-luck.choice([1, 1, 3, 30]) :]
        )
        deed = luck.random()
        if deed < 0.08:
            await world.say(
                person, chat, luck.choice(["/desk", "/todo", "/hero"] if chat.person else COMMANDS)
            )
        elif deed < 0.2:
            await world.reply(person, luck.choice([card, cards[-1]]), luck.choice(TEXTS))
        elif deed < 0.205:
            await world.wait(13)
        else:
            button = (
                card.button(forward(card)) if forward(card) and deed < 0.55 else luck.choice(card.buttons)
            )
            if button.data and (step > 450 or not button.data.startswith(ENDINGS)):
                assert await world.do(person.tap_data(card, button.data)) != table.t("oops-bug")
    assert not [entry for entry in world.logs if entry["log_level"] == "error"]


async def test_forged_numbers_on_every_verb(table):
    luck, world = random.Random(0), table.world
    await table.say(table.players[0], "/project Raffle")
    await table.act(table.players[1], "knits", "knits", keep=False)
    in_group, in_private = table.board, table.scenarist.private.messages[1]
    game = in_group.buttons[0].data.split(":")[1]
    for verb in [each for each in Verb if not f"{each}:".startswith(ENDINGS[:3])] * 2:
        for size in range(5):
            data = encode(
                verb, game, *(luck.choice([-1, 0, 1, 1, 2, 3, 4, 5, 99, 2**40]) for _ in range(size))
            )
            for person, card in ((table.scenarist, in_private), (table.players[0], in_group)):
                if len(data) <= 64:
                    assert await world.do(person.tap_data(card, data)) != table.t("oops-bug"), data


def test_every_verb_has_a_handler():
    assert {route.verb for flow in FLOWS for route in flow.routes if route.kind is not Kind.COMMAND} == set(
        Verb
    )
